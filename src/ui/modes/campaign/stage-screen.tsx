import { useState, type ReactElement } from 'react';
import { isComplete } from '../../../game/fleet.js';
import { phaseOf, type GameState } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import type { MatchView } from '../../../session/match/view.js';
import { stageProgressOf, type StageProgress } from '../../../session/modes/campaign/progress.js';
import { STAGES, type Stage } from '../../../session/modes/campaign/stages.js';
import type { Letters } from '../../../session/settings.js';
import { habitOf, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import { describeClue, isDue } from '../../../text/modes/campaign-help.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import { TACTICS, tipFor, type Tip } from '../../../text/modes/campaign-tips.js';
import { backAction, quitAction } from '../../actions.js';
import { FIRE, MARK } from '../../board/aim.js';
import { arming } from '../../board/use-aim.js';
import { useSettings } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  Gap,
  HELP,
  howTo,
  nameOf,
  Optional,
  Paragraph,
  Passage,
  Picture,
  useScreens,
} from '../../kit/index.js';
import { useAppraisal } from '../../screens/game/coach-note.js';
import { OPEN_MENU, useGameActions } from '../../screens/game/game-actions.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { PLACING } from '../battle/use-placing.js';
import { Ending, useMap } from './map-screen.js';
import { PORTRAITS } from './portraits.js';
import { briefingPages, goalLines, resultPages, Story } from './story.js';

const TIPS: Record<Tip, string> = {
  ...TACTICS,
  // The first hit is also when water first turns calm.
  follow: `${TACTICS.follow} Ships never touch, so corners are empty.`,
  fire: howTo({
    keys: `Arrows aim, ${nameOf(FIRE)} fires. Or click.`,
    touch: `Tap a cell to aim, and then press ${nameOf(FIRE)}.`,
  }),
  type: howTo({
    keys: 'You can also type a cell, like c4.',
    touch: 'A second tap on the same cell fires too.',
  }),
  help: howTo({
    keys: `${nameOf(HELP)} lists every key. ${nameOf(OPEN_MENU)} is the menu.`,
    touch: 'Every move is saved, so you can leave at any time.',
  }),
  salvo: howTo({
    keys: `${nameOf(MARK)} marks a cell. ${nameOf(FIRE)} fires all.`,
    touch: 'Tap a cell for each shot, and then fire them all.',
  }),
  bomb: `Your bomb is ready: press ${nameOf(arming('bomb'))}.`,
  missile: `Your missile is ready: press ${nameOf(arming('missile'))}.`,
  strike: `Your strike is ready: press ${nameOf(arming('strike'))}.`,
};

/** While placing: the keys in the first stage, and later a rumour that says where to hide. */
function placingNote({ fleets }: MatchView, stage: Stage, clue?: string): string | undefined {
  // The last stage has no rumour, but its advice is about hiding too.
  if (stage.enemy.hunts || stage === STAGES.at(-1)) return clue;
  if (stage.number > 1 || isComplete(fleets[0])) return undefined;
  const { shuffle, rotate, drop } = PLACING;
  return fleets[0].some(Boolean)
    ? `In a hurry? Press ${nameOf(shuffle)} to place them all.`
    : howTo({
        keys: `Arrows move the ship, ${nameOf(rotate)} turns it, and ${nameOf(drop)} drops it. Or click twice.`,
        touch: '',
      });
}

/** What the enemy has said since the player last fired. */
function freshRemark({ id, name }: Stage, game: GameState): string | null {
  const { volleys, text } = remarksOf(id, game).at(-1)!;
  const isStale = volleys === 0 || game.volleys.slice(volleys).some(({ seat }) => seat === 0);
  return isStale ? null : `${name}: "${text}"`;
}

/** Under the log of a battle: what the enemy has just said or else the rumour, and a tip. */
function battleNotice(game: GameState, record: StageProgress, letters: Letters): ReactElement {
  const { stage } = record;
  const tip = tipFor(stage.id, game);
  const remark = freshRemark(stage, game);
  // How the enemy hunts is of no more use once the fleet is placed.
  const habit = stage.enemy.hides && !game.outcome && habitOf(stage.id, letters);
  const clue = habit && (isDue('plainWords', record) ? habit.truth : `Rumour: ${habit.gist}`);
  return (
    <>
      <Optional>
        <Paragraph tone={remark ? 'player2' : 'player1'}>{remark ?? clue}</Paragraph>
      </Optional>
      <Paragraph tone="good">{tip && TIPS[tip]}</Paragraph>
    </>
  );
}

interface ResultProps {
  readonly match: Match;
  readonly stage: Stage;
  readonly seeFleets: () => void;
}

/** The stars and the truth behind the rumour. The last victory leads on to the ending. */
function Result({ match, stage, seeFleets }: ResultProps): ReactElement {
  const view = useMatch(match, 0);
  const { open } = useScreens();
  const { rematch, review, quit } = useGameActions(match, 0);
  const toMap = useMap();
  const { saves } = useSaves();
  const pages = resultPages(view, saves, useAppraisal(view, 0), useSettings().letters);
  const isWon = view.game.outcome?.winner === 0;
  const leave = (): void => toMap(isWon ? undefined : stage);
  const finish =
    isWon && stage === STAGES.at(-1)
      ? { label: 'sail home', run: () => open(<Ending onEnd={leave} />) }
      : { label: 'map', run: leave };
  const actions = [
    { ...rematch, label: 'again' },
    review,
    { keys: ['tab'], label: 'fleets', run: seeFleets },
    { keys: ['escape'], run: finish.run },
    quit,
  ];
  return <Story {...{ pages, finish, actions }} />;
}

/** A stage of the campaign: an ordinary battle, with the enemy's story before and after it. */
export function StageScreen({ match }: { readonly match: Match }): ReactElement {
  const { quit } = useScreens();
  const { letters } = useSettings();
  const toMap = useMap();
  const view = useMatch(match, 0);
  const campaign = view.campaign!;
  const record = stageProgressOf(useSaves().saves ?? [], campaign.stage);
  const { stage } = record;
  const [clue] = describeClue(record, letters);
  const isPlacing = phaseOf(view.game) === 'placing';
  const [isBriefing, setBriefing] = useState(true);
  if (isPlacing && isBriefing) {
    return (
      <Story
        pages={briefingPages(campaign, record, letters)}
        finish={{ label: 'hide your fleet', run: () => setBriefing(false) }}
        actions={[backAction(() => toMap(stage), 'map'), quitAction(quit)]}
      />
    );
  }
  if (isPlacing)
    return <PlacementScreen match={match} seat={0} purpose={placingNote(view, stage, clue)} />;
  const enemy = (
    <Optional rank="spare">
      <Picture art={PORTRAITS[stage.id]} isAfloat />
      <Paragraph tone="player2" isBold isCentered>
        {stage.name}
      </Paragraph>
      <Gap />
      <Paragraph tone="player1">{clue ?? SCRIPTS[stage.id].lesson}</Paragraph>
      <Gap />
      <Passage pieces={goalLines(campaign, campaign.stars)} />
    </Optional>
  );
  return (
    <BattleScreen
      match={match}
      notice={battleNotice(view.game, record, letters)}
      panel={enemy}
      result={(seeFleets) => <Result {...{ match, stage, seeFleets }} />}
    />
  );
}
