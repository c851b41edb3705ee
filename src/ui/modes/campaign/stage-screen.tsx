import { useMemo, useState, type ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import type { MatchView } from '../../../session/match/view.js';
import { campaignProgressOf, differenceMadeBy } from '../../../session/modes/campaign/progress.js';
import { stageOf, STAGES } from '../../../session/modes/campaign/stages.js';
import { backAction, quitAction } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useScreens } from '../../kit/index.js';
import { useAppraisal } from '../../screens/game/coach-note.js';
import { useGameActions } from '../../screens/game/game-actions.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { BattleNotice, EnemyPanel, placingNote } from './asides.js';
import { Ending, useMap } from './map-screen.js';
import { briefingPages, resultPages } from './pages.js';
import { Story } from './story.js';

interface ResultProps {
  readonly match: Match;
  readonly view: MatchView;
  readonly seeFleets: () => void;
}

/** The stars and the truth behind the rumour. The last victory leads on to the ending. */
function Result({ match, view, seeFleets }: ResultProps): ReactElement {
  const { open } = useScreens();
  const { rematch, review, quit } = useGameActions(match, 0);
  const { letters } = useSettings();
  const toMap = useMap();
  const { saves } = useSaves();
  const difference = useMemo(() => saves && differenceMadeBy(view.id, saves), [saves, view.id]);
  const stage = stageOf(view.campaign!.stage);
  const appraisal = useAppraisal(view, 0);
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
  const pages = resultPages(view, difference, appraisal, letters);
  return <Story {...{ pages, finish, actions }} />;
}

/** A stage of the campaign: an ordinary battle, with the enemy's story before and after it. */
export function StageScreen({ match }: { readonly match: Match }): ReactElement {
  const { quit } = useScreens();
  const { letters } = useSettings();
  const toMap = useMap();
  const view = useMatch(match, 0);
  const { saves } = useSaves();
  const { number } = stageOf(view.campaign!.stage);
  const record = useMemo(
    () => (saves ? campaignProgressOf(saves).stages[number - 1] : undefined),
    [saves, number],
  );
  const isPlacing = phaseOf(view.game) === 'placing';
  const [isBriefing, setBriefing] = useState(isPlacing);
  if (isPlacing && isBriefing) {
    return (
      <Story
        pages={briefingPages(view, letters, record)}
        finish={{ label: 'hide your fleet', run: () => setBriefing(false) }}
        actions={[backAction(() => toMap(stageOf(view.campaign!.stage)), 'map'), quitAction(quit)]}
      />
    );
  }
  if (isPlacing)
    return <PlacementScreen match={match} seat={0} purpose={placingNote(view, letters, record)} />;
  return (
    <BattleScreen
      match={match}
      notice={<BattleNotice {...{ view, record }} />}
      panel={<EnemyPanel {...{ view, record }} />}
      result={(seeFleets) => <Result {...{ match, view, seeFleets }} />}
    />
  );
}
