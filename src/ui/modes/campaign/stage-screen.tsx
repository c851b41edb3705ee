import { useMemo, useState, type ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import type { MatchView } from '../../../session/match/view.js';
import { differenceMadeBy } from '../../../session/modes/campaign/progress.js';
import { stageOf, STAGES, type Stage } from '../../../session/modes/campaign/stages.js';
import { useSettings } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useScreens } from '../../hooks/use-screens.js';
import { backKey, quitKey } from '../../keys.js';
import { BATTLE_KEYS } from '../../screens/game/game-keys.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { BattleNotice, EnemyPanel, hasRoomForEnemy, usePlacingNote } from './asides.js';
import { ChartScreen, Ending } from './chart-screen.js';
import { briefingPages, resultPages } from './pages.js';
import { Story } from './story.js';

/** Leaves the game for the chart, with that stage chosen, or else the next to play. */
function useChart(): (stage?: Stage) => void {
  const { home, open } = useScreens();
  return (stage) => {
    home();
    open(<ChartScreen first={stage} />);
  };
}

interface ResultProps {
  readonly match: Match;
  readonly view: MatchView;
  readonly seeFleets: () => void;
}

/** The stars and the truth behind the rumour. The last victory leads on to the ending. */
function Result({ match, view, seeFleets }: ResultProps): ReactElement {
  const { open, quit } = useScreens();
  const { letters } = useSettings();
  const toChart = useChart();
  const { saves } = useSaves();
  const difference = useMemo(() => saves && differenceMadeBy(view.id, saves), [saves, view.id]);
  const stage = stageOf(view.campaign!.stage);
  const isWon = view.game.outcome?.winner === 0;
  const leave = (): void => toChart(isWon ? undefined : stage);
  const finish =
    isWon && stage === STAGES.at(-1)
      ? { label: 'sail home', run: () => open(<Ending onEnd={leave} />) }
      : { label: 'map', run: leave };
  const keys = [
    { ...BATTLE_KEYS.rematch, label: 'again', run: () => match.rematch() },
    { ...BATTLE_KEYS.review, run: () => open(<ReviewScreen reviewed={reviewedFrom(view)} />) },
    { keys: ['tab'], label: 'fleets', run: seeFleets },
    { keys: ['escape'], run: finish.run },
    quitKey(quit),
  ];
  return <Story pages={resultPages(view, difference, letters)} {...{ finish, keys }} />;
}

/** A stage of the campaign: an ordinary battle, with the enemy's story before and after it. */
export function StageScreen({ match }: { readonly match: Match }): ReactElement {
  const { quit } = useScreens();
  const { letters } = useSettings();
  const toChart = useChart();
  const view = useMatch(match, 0);
  const placingNote = usePlacingNote(view);
  const isPlacing = phaseOf(view.game) === 'placing';
  const [isBriefing, setBriefing] = useState(isPlacing);
  if (isPlacing && isBriefing) {
    return (
      <Story
        pages={briefingPages(view, letters)}
        finish={{ label: 'hide your fleet', run: () => setBriefing(false) }}
        keys={[backKey(() => toChart(stageOf(view.campaign!.stage)), 'map'), quitKey(quit)]}
      />
    );
  }
  if (isPlacing) return <PlacementScreen match={match} seat={0} purpose={placingNote} />;
  return (
    <BattleScreen
      match={match}
      notice={(fit) => <BattleNotice {...{ view, fit }} />}
      between={(fit) => hasRoomForEnemy(fit) && <EnemyPanel {...{ view, fit }} />}
      result={(seeFleets) => <Result {...{ match, view, seeFleets }} />}
    />
  );
}
