import { memo, type ReactElement } from 'react';
import { isComplete } from '../../../game/fleet.js';
import type { GameState } from '../../../game/game.js';
import type { MatchView } from '../../../session/match/view.js';
import type { StageProgress } from '../../../session/modes/campaign/progress.js';
import { stageOf, STAGES, type Stage } from '../../../session/modes/campaign/stages.js';
import type { Letters } from '../../../session/settings.js';
import { habitOf, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import { describeClue, isDue } from '../../../text/modes/campaign-help.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import { TACTICS, tipFor, type Tip } from '../../../text/modes/campaign-tips.js';
import { FIRE, MARK } from '../../board/aim.js';
import { arming } from '../../board/use-aim.js';
import { useSettings } from '../../context.js';
import {
  Gap,
  HELP,
  howTo,
  nameOf,
  Optional,
  Paragraph,
  Passage,
  Picture,
} from '../../kit/index.js';
import { MENU } from '../../screens/game/game-actions.js';
import { PLACING } from '../battle/use-placing.js';
import { goalLines } from './pages.js';
import { PORTRAITS } from './portraits.js';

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
    keys: `${nameOf(HELP)} lists every key. ${nameOf(MENU)} is the menu.`,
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

interface AsideProps {
  readonly view: MatchView;
  /** Missing until the saves have been read. */
  readonly record: StageProgress | undefined;
}

/** What the enemy has said since the player last fired. */
function freshRemark({ id, name }: Stage, game: GameState): string | null {
  const { volleys, text } = remarksOf(id, game).at(-1)!;
  const isStale = volleys === 0 || game.volleys.slice(volleys).some(({ seat }) => seat === 0);
  return isStale ? null : `${name}: "${text}"`;
}

/** Under the log of a battle: what the enemy has just said or else the rumour, and a tip. */
export const BattleNotice = memo(function BattleNotice({ view, record }: AsideProps): ReactElement {
  const { game } = view;
  const stage = stageOf(view.campaign!.stage);
  const tip = tipFor(stage.id, game);
  const remark = freshRemark(stage, game);
  const { letters } = useSettings();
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
});

/** For a large window: the enemy, the rumour and the stars to play for. */
export const EnemyPanel = memo(function EnemyPanel({ view, record }: AsideProps): ReactElement {
  const campaign = view.campaign!;
  const stage = stageOf(campaign.stage);
  const advice = describeClue(stage, useSettings().letters, record)[0] ?? SCRIPTS[stage.id].lesson;
  return (
    <Optional rank="spare">
      <Picture art={PORTRAITS[stage.id]} isAfloat />
      <Paragraph tone="player2" isBold isCentered>
        {stage.name}
      </Paragraph>
      <Gap />
      <Paragraph tone="player1">{advice}</Paragraph>
      <Gap />
      <Passage pieces={goalLines(campaign, campaign.stars)} />
    </Optional>
  );
});

/** While placing: the keys in the first stage, and later a rumour that says where to hide. */
export function placingNote(
  { campaign, fleets }: MatchView,
  letters: Letters,
  record: StageProgress | undefined,
): string | undefined {
  const stage = stageOf(campaign!.stage);
  // The last stage has no rumour, but its advice is about hiding too.
  if (stage.enemy.hunts || stage === STAGES.at(-1)) return describeClue(stage, letters, record)[0];
  if (stage.number > 1 || isComplete(fleets[0])) return undefined;
  const { shuffle, rotate, drop } = PLACING;
  return fleets[0].some(Boolean)
    ? `In a hurry? Press ${nameOf(shuffle)} to place them all.`
    : howTo({
        keys: `Arrows move the ship, ${nameOf(rotate)} turns it, and ${nameOf(drop)} drops it. Or click twice.`,
        touch: '',
      });
}
