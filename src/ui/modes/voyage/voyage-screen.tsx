import { useMemo, useState, type ReactElement } from 'react';
import { readingOf } from '../../../ai/coach/reading.js';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import type { MatchView } from '../../../session/match/view.js';
import { describeHabit, describeReading } from '../../../text/modes/voyage-habit.js';
import {
  describeCharts,
  describeLives,
  describeScore,
  describeThreat,
  sayingOf,
} from '../../../text/modes/voyage.js';
import { backAction, mainAction, quitAction, type Action } from '../../actions.js';
import { useGames, useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useMatch } from '../../hooks/use-match.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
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
import { VoyageCard } from './voyage-card.js';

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
  const portrait = useMemo(() => portraitOf(voyage.looks), [voyage.looks]);
  const standing = [
    `VOYAGE ${voyage.number}`,
    `Enemy ${voyage.enemy}`,
    describeLives(voyage),
    `${voyage.beaten} beaten`,
  ];
  const enemy = (
    <Panel rank="main" title={view.players[1].name}>
      <Illustrated art={portrait} isAside>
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
  const { charts } = view.voyage!;
  const [isOverlaid, setOverlaid] = useState(false);
  const grids = useMemo(
    () => (isOverlaid ? overlayGrids : chartGrids)(charts),
    [isOverlaid, charts],
  );
  const overlay: Action = {
    keys: ['tab', 'o', '1'],
    label: isOverlaid ? 'side by side' : 'overlay',
    help: 'lay the charts over each other, or side by side',
    run: () => setOverlaid(!isOverlaid),
  };
  const legend = LEGENDS[isOverlaid ? 'overlay' : 'charts'][useSettings().color ? 0 : 1];
  const threat = describeThreat(view);
  const words: Piece[] = [
    { text: describeCharts(view) },
    ...(threat ? [{ text: threat, tone: 'player1' as const }] : []),
  ];
  return <Meeting {...{ match, grids, legend, words }} actions={[overlay, ...actions]} />;
}

interface RevealProps {
  readonly match: Match;
  readonly view: MatchView;
  readonly seeFleets: () => void;
}

function Reveal({ match, view, seeFleets }: RevealProps): ReactElement {
  const { game, players } = view;
  const voyage = view.voyage!;
  const { modes } = useGames();
  const { letters, color } = useSettings();
  const { open, home } = useScreens();
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const { review } = useGameActions(match, 0);
  const grids = useMemo(() => revealGrids(view, color), [view, color]);
  const reading = useMemo(
    () => readingOf(game.rules, game.charts[0], voyage.habit!),
    [game, voyage],
  );
  const isWon = game.outcome!.winner === 0;
  const words: Piece[] = [
    {
      text: `${isWon ? 'Victory!' : 'Defeat.'} ${describeScore(voyage)}`,
      tone: isWon ? 'accent' : 'bad',
      isBold: true,
    },
    { text: `Habit: ${describeHabit(voyage.habit!, letters)}`, tone: 'good', isBold: true },
    { text: describeReading(reading) },
  ];
  const next =
    voyage.lives > 0
      ? mainAction('next enemy', () =>
          openGame((saves) => modes.voyage.next(saves, voyage), tell('Voyage')),
        )
      : mainAction('your score', () => open(<VoyageCard voyage={voyage} />));
  const fleets: Action = { keys: ['tab'], label: 'fleets', shown: 'spare', run: seeFleets };
  const legend = `The marked water is where ${players[1].name} hides.`;
  return (
    <Meeting
      {...{ match, grids, legend, words }}
      actions={[next, review, fleets, backAction(home, 'home')]}
    />
  );
}

/** A battle of the voyage: the enemy's old charts, an ordinary battle, and then the habit. */
export function VoyageScreen({ match }: { readonly match: Match }): ReactElement {
  const { open, back } = useScreens();
  const view = useMatch(match, 0);
  const isPlacing = phaseOf(view.game) === 'placing';
  const [isStudying, setStudying] = useState(isPlacing);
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
      result={(seeFleets) => <Reveal {...{ match, view, seeFleets }} />}
    />
  );
}
