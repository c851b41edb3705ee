import { useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Odds } from '../../../ai/odds.js';
import { formatCell, indexOf, type Cell } from '../../../game/cell.js';
import { mustBeEmpty } from '../../../game/chart.js';
import { volleySize } from '../../../game/game.js';
import { isSalvo } from '../../../game/rules.js';
import { other, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import {
  isComputerToFire,
  seatToAct,
  soleKeyboardSeat,
  type MatchView,
} from '../../../session/match/view.js';
import { describeOutcome } from '../../../text/battle.js';
import { describeChance } from '../../../text/grids.js';
import { describeWait } from '../../../text/network.js';
import { describeRefusal } from '../../../text/refusals.js';
import { summarizeRules } from '../../../text/rules.js';
import { mainAction, type Action } from '../../actions.js';
import { FIRE } from '../../board/aim.js';
import { useAim, type Aiming } from '../../board/use-aim.js';
import { useAnimation } from '../../board/use-animation.js';
import { useBattleGrid, type Aimed } from '../../board/use-battle-grid.js';
import { useMatch, useShotSounds } from '../../hooks/use-match.js';
import {
  howTo,
  nameOf,
  Paragraph,
  ShadeKey,
  Status,
  Text,
  useGridInput,
  useScreens,
} from '../../kit/index.js';
import { BATTLE_ACTIONS, useGameActions } from '../../screens/game/game-actions.js';
import { MatchScreen } from '../../screens/game/match-screen.js';
import { useLog } from '../../screens/game/use-log.js';
import { toneOf } from '../../theme/tones.js';
import { BattleCard, describeArmed, Epilogue, ShotsPanel, Weapons } from './battle-panels.js';
import { PeekScreen } from './curtain.js';
import { ShotsDialog } from './shots-dialog.js';
import { useHint } from './use-hint.js';
import { useTurnTaking } from './use-turn-taking.js';

function useSeatAim(match: Match, view: MatchView, seat: Seat, odds: Odds | undefined): Aiming {
  const { game } = view;
  const { rules, charts } = game;
  const isEmpty = (cell: Cell): boolean =>
    mustBeEmpty(rules, charts[seat], cell) || odds?.chances[indexOf(rules, cell)] === 0;
  return useAim({ game, seat, isEmpty }, (move) => {
    if (seatToAct(view) !== seat) return 'It is not your turn yet.';
    const refusal = match.person(seat).move(move);
    return refusal && describeRefusal(rules, refusal);
  });
}

interface BattleStatusProps {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly cursor: Cell;
  readonly marked: number;
  readonly isLooking: boolean;
}

/** Whose turn it is, and where the cursor points. */
function BattleStatus({ view, seat, cursor, marked, isLooking }: BattleStatusProps): ReactElement {
  const { game, players } = view;
  const { name } = players[game.turn];
  const isWaiting = seatToAct(view) === null;
  const waiting = isComputerToFire(view) ? `${name} is aiming…` : describeWait(view);
  return (
    <Status
      badge={isWaiting ? waiting : `${name} to fire`}
      tone={toneOf(game.turn)}
      isWaiting={isWaiting}
    >
      {isLooking ? 'Looking at: ' : isWaiting ? 'Your aim: ' : 'Aim: '}
      <Text tone="accent" isBold>
        {formatCell(cursor)}
      </Text>
      {isSalvo(game.rules) && !isLooking && ` · ${marked} of ${volleySize(game, seat)} marked`}
    </Status>
  );
}

/** What a mode adds to the end of a battle. */
export interface Sequel extends Pick<Action, 'keys' | 'label' | 'run'> {
  /** For the result's card. */
  readonly note?: string | null;
  /** For an end that decides nothing yet: it is said in place of the result, its card and its actions. */
  readonly interim?: string;
}

interface BattleScreenProps {
  readonly match: Match;
  /** What a mode has to say, shown while there is no hint or refusal. */
  readonly notice?: ReactNode;
  /** The main action once the game is over, if there is more to do. */
  readonly next?: Sequel | undefined;
  /** An action of the mode's own. */
  readonly extra?: Action;
  /** In place of the list of shots. */
  readonly panel?: ReactNode;
  /** A whole screen in place of the result's card. */
  readonly result?: (seeFleets: () => void) => ReactElement;
}

const SWAP = nameOf(BATTLE_ACTIONS.inspect);
const HOW_TO_SWAP = howTo({
  keys: `${SWAP} goes to the other grid and back.`,
  touch: 'Tap a cell to aim.',
});

/** The battle, from the first shot to the result. */
export function BattleScreen({
  match,
  notice,
  next,
  extra,
  panel,
  result,
}: BattleScreenProps): ReactElement {
  const human = soleKeyboardSeat(match.view().players);
  const view = useMatch(match, human);
  const { game, players } = view;
  const { rules, charts, outcome } = game;
  const { open, openDialog } = useScreens();
  const [isCardAside, setCardAside] = useState(false);
  const seat = human ?? game.turn;
  const { odds, ...hint } = useHint(match, view, seat);
  const aim = [useSeatAim(match, view, 0, odds), useSeatAim(match, view, 1, odds)][seat]!;
  const { pointed, typed, hand } = aim.input;
  const waiting = useTurnTaking(match, view, typed !== null);
  const animation = useAnimation(game);
  const opening = useMemo(() => `${HOW_TO_SWAP}\n${summarizeRules(rules)}`, [rules]);
  const log = useLog(view, opening);
  useShotSounds(view);

  // A typed position is always a shot, so it takes the cursor back to the grid to fire at.
  const { pointed: lookedAt, update, ...look } = useGridInput(rules, null, null);
  const isLooking = lookedAt !== null && typed === null;
  const fired = charts[seat];
  useLayoutEffect(() => update({ pointed: null }), [fired, update]);
  // Once the game is over, the cursor shows only if it is moved.
  const [atEnd, setAtEnd] = useState<{ pointed: Cell | null } | null>(null);
  if (outcome && !atEnd) setAtEnd({ pointed });
  const own = { ...aim.input, hasCursor: !outcome || pointed !== atEnd?.pointed };
  const input = isLooking ? { ...aim.input, cursor: lookedAt, move: look.move } : own;
  const left = human ?? 0;
  const aimed = (shooter: Seat): Aimed =>
    shooter === seat && !outcome ? { marks: hand.marks, preview: aim.preview, odds } : {};
  const grids = [
    useBattleGrid(view, left, animation, aimed(left)),
    useBattleGrid(view, other(left), animation, aimed(other(left))),
  ];
  const ownSide = Number(seat !== left);
  const click = (cell: Cell, side: number): void => {
    look.point(side === ownSide ? null : cell);
    if (side === ownSide) (isLooking || outcome ? aim.input.point : aim.click)(cell);
  };

  const { quit, menu, help, rematch, review, home } = useGameActions(match, seat);
  const shots = (['scores', 'boards'] as const).map((topic): Action => {
    const { keys, ...action } = BATTLE_ACTIONS[topic];
    const run = (): void => openDialog(<ShotsDialog {...{ match, topic }} />);
    // A weapon's name can be typed straight away, as a cell can.
    return { ...action, keys: rules.weapons ? keys.slice(0, 1) : keys, run };
  });
  // It starts at the last shot there, which is what a player most often looks for.
  const lastShot = charts[other(seat)].shots.at(-1)?.cell ?? { col: 0, row: 0 };
  const swap = { ...BATTLE_ACTIONS.inspect, run: () => look.point(isLooking ? null : lastShot) };
  const misplaced = (): void =>
    aim.input.refuse(`This grid is only for looking. ${SWAP} goes back to aim.`);
  const during: Action[] = [
    ...(isLooking ? [{ keys: FIRE.keys, run: misplaced }] : []),
    ...aim.actions.map((one) => (isLooking && one.isMain ? { ...one, when: false } : one)),
    ...(extra ? [extra] : []),
    ...shots,
    quit,
    hint.action,
    {
      ...BATTLE_ACTIONS.peek,
      when: human === null,
      run: () => open(<PeekScreen {...{ match, seat }} />),
    },
    isLooking ? { ...swap, label: 'back to aim', shown: undefined, isMain: true } : swap,
    { ...menu, when: !hand.armed },
  ];
  const card = mainAction(isCardAside ? 'result' : 'see the fleets', () =>
    setCardAside(!isCardAside),
  );
  const after: Action[] = [
    ...(next ? [{ ...next, isMain: true }] : []),
    ...(next?.interim
      ? []
      : [next ? { ...card, keys: ['space'], isMain: false } : card, rematch, review, home]),
    ...[swap, ...shots].map((one): Action => ({ ...one, shown: 'spare' })),
    quit,
    menu,
  ];

  const isResultDue = outcome && !next?.interim && !isCardAside && !animation.isPlaying;
  // Not under a position that is being typed, whose digit would be a command there.
  if (isResultDue && result && typed === null) return result(() => setCardAside(true));
  const words = !outcome && (describeArmed(hand) ?? hint.words);
  const { winner = null } = outcome ?? {};
  return (
    <MatchScreen
      {...{ match, view, grids, input, help, log }}
      inPlay={isLooking ? 1 - ownSide : ownSide}
      use={outcome ? undefined : aim.use}
      onCell={click}
      first={waiting}
      actions={outcome ? after : during}
      lead={rules.weapons && !outcome && <Weapons {...{ game, players, seat, aim }} />}
      notice={
        view.remote?.verdict ? (
          <Epilogue view={view} />
        ) : words ? (
          <Paragraph tone="good">{words}</Paragraph>
        ) : (
          notice
        )
      }
      status={
        outcome ? (
          <Status
            badge={next?.interim ?? describeOutcome(view)}
            tone={winner === null ? 'accent' : toneOf(winner)}
          />
        ) : (
          <BattleStatus
            {...{ view, seat, isLooking }}
            cursor={input.cursor}
            marked={hand.marks.length}
          />
        )
      }
      aside={
        outcome
          ? false
          : odds && <ShadeKey>{describeChance(rules, odds.chances, aim.input.cursor)}</ShadeKey>
      }
      card={isResultDue && !result && <BattleCard view={view} note={next?.note} />}
    >
      {panel ?? <ShotsPanel {...{ game, players }} seat={left} />}
    </MatchScreen>
  );
}
