import { useState, type ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import { describeHabit, describeHabitSeen } from '../../../text/modes/voyage-habit.js';
import {
  describeCharts,
  describeLives,
  describeVoyageScore,
  describeThreat,
  sayingOf,
} from '../../../text/modes/voyage.js';
import { backAction, mainAction, quitAction, type Action } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import {
  Gap,
  Illustrated,
  Optional,
  Panel,
  Paragraph,
  Passage,
  Phrases,
  Screen,
  SmallGrids,
  useScreens,
  type GridView,
  type Piece,
} from '../../kit/index.js';
import { useGameActions } from '../../screens/game/game-actions.js';
import { BattleScreen } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';
import { chartGrids, overlayGrids, revealGrids } from './charts.js';
import { portraitOf } from './portraits.js';
import { useSailOn, VoyageCard } from './voyage-card.js';

interface MeetingProps {
  readonly match: Match;
  readonly grids: readonly GridView[];
  /** Says how to read the grids. */
  readonly legend: string;
  readonly words: readonly Piece[];
  readonly actions: readonly Action[];
}

/** Before a battle and after it: grids, and the enemy with a few words. */
function Meeting({ match, grids, legend, words, actions }: MeetingProps): ReactElement {
  const view = match.view();
  const voyage = view.voyage!;
  const { help } = useGameActions(match, 0);
  const { quit } = useScreens();
  const standing = [
    `VOYAGE ${voyage.number}`,
    `Enemy ${voyage.enemy}`,
    describeLives(voyage),
    `${voyage.beaten} beaten`,
  ];
  const enemy = (
    <Panel rank="main" title={view.players[1].name}>
      <Illustrated art={portraitOf(voyage.looks)} isAside>
        <Passage pieces={[...words, { text: sayingOf(view), tone: 'player2' }]} />
      </Illustrated>
    </Panel>
  );
  // A small window scrolls, so what matters most comes first.
  const isOver = view.game.outcome !== null;
  return (
    <Screen actions={[...actions, { ...quitAction(quit), shown: 'spare' }]} help={help}>
      <Phrases phrases={standing} tone="accent" isBold />
      {isOver && enemy}
      <Gap />
      <SmallGrids grids={grids} />
      <Optional>
        <Paragraph tone="dim" isCentered>
          {legend}
        </Paragraph>
      </Optional>
      {!isOver && enemy}
    </Screen>
  );
}

/** With colour, and without. */
const LEGENDS = {
  charts: [
    'Long ships, of 3 or 4 cells, are gold. Short ones, of 2, are grey.',
    'Long ships have 3 or 4 cells, and short ones 2.',
  ],
  overlay: [
    'The stronger the shade, the more charts have a ship there.',
    'The higher the figure, the more charts have a ship there.',
  ],
} as const;

function Charts({ match, actions }: Pick<MeetingProps, 'match' | 'actions'>): ReactElement {
  const view = match.view();
  const [isOverlaid, setOverlaid] = useState(false);
  const grids = (isOverlaid ? overlayGrids : chartGrids)(view.voyage!.charts);
  const overlay: Action = {
    keys: ['tab', 'o', '1'],
    label: isOverlaid ? 'side by side' : 'overlay',
    help: 'lay the charts over each other, or side by side',
    run: () => setOverlaid(!isOverlaid),
  };
  const legend = LEGENDS[isOverlaid ? 'overlay' : 'charts'][useSettings().color ? 0 : 1];
  const words: Piece[] = [
    { text: describeCharts(view) },
    { text: describeThreat(view), tone: 'player1' },
  ];
  return <Meeting {...{ match, grids, legend, words }} actions={[overlay, ...actions]} />;
}

function Reveal({ match, seeFleets }: { match: Match; seeFleets: () => void }): ReactElement {
  const view = useMatch(match, 0);
  const voyage = view.voyage!;
  const { letters, color } = useSettings();
  const { open, home } = useScreens();
  const { review } = useGameActions(match, 0);
  const sailOn = useSailOn(voyage, 'next enemy');
  const isWon = view.game.outcome!.winner === 0;
  const verdict = `${isWon ? 'Victory!' : 'Defeat.'} ${describeVoyageScore(voyage)}`;
  const words: Piece[] = [
    { text: verdict, tone: isWon ? 'accent' : 'bad', isBold: true },
    { text: `Habit: ${describeHabit(voyage.habit!, letters)}`, tone: 'good', isBold: true },
    { text: describeHabitSeen(view) },
  ];
  const actions: Action[] = [
    voyage.lives > 0
      ? sailOn
      : mainAction('your score', () => open(<VoyageCard voyage={voyage} />)),
    review,
    { keys: ['tab'], label: 'fleets', shown: 'spare', run: seeFleets },
    backAction(home, 'home'),
  ];
  const legend = `The marked water is where ${view.players[1].name} hides.`;
  return <Meeting {...{ match, legend, words, actions }} grids={revealGrids(view, color)} />;
}

/** A battle of the voyage: the enemy's old charts, an ordinary battle, and then the habit. */
export function VoyageScreen({ match }: { readonly match: Match }): ReactElement {
  const { open, back } = useScreens();
  const view = useMatch(match, 0);
  const isPlacing = phaseOf(view.game) === 'placing';
  const [isStudying, setStudying] = useState(true);
  if (isPlacing && isStudying) {
    const actions = [
      mainAction('place your fleet', () => setStudying(false)),
      backAction(back, 'home'),
    ];
    return <Charts {...{ match, actions }} />;
  }
  const keys = ['6', 'v'];
  const closing = [mainAction('back', back, ['enter', 'escape', ...keys])];
  const extra: Action = {
    keys,
    label: 'charts',
    help: "look at the enemy's old charts again",
    run: () => open(<Charts match={match} actions={closing} />),
  };
  if (isPlacing)
    return <PlacementScreen {...{ match, extra }} seat={0} purpose={describeThreat(view)} />;
  return (
    <BattleScreen
      {...{ match, extra }}
      result={(seeFleets) => <Reveal {...{ match, seeFleets }} />}
    />
  );
}
