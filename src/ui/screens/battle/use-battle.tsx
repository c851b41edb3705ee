import { useLayoutEffect, useMemo, useReducer } from 'react';
import type { Odds } from '../../../ai/odds.js';
import { indexOf, type Cell } from '../../../game/cell.js';
import { isBesideWreck } from '../../../game/chart.js';
import { volleySize } from '../../../game/game.js';
import { isComputer } from '../../../game/player.js';
import { targetError } from '../../../game/reducer.js';
import { other, type Seat } from '../../../game/seat.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { seatToAct, soleHuman, type MatchView } from '../../../session/match/view.js';
import { describeRefusal } from '../../../text/refusals.js';
import { useStep } from '../../board/board.js';
import { AIM_KEYS, useAim, type Aiming } from '../../board/use-aim.js';
import { useJob } from '../../hooks/use-job.js';
import { useLastDefined } from '../../hooks/use-kept.js';
import { useScreens } from '../../hooks/use-screens.js';
import { ANY_KEY, DIGITS, type Binding } from '../../keys.js';
import { useGameKeys } from '../game/use-game-keys.js';
import { ReviewScreen } from '../review/review-screen.js';
import { ShotsDialog } from '../shots/shots-dialog.js';
import { BATTLE_KEYS as KEYS } from './keys.js';
import { PeekScreen } from './peek-screen.js';
import { BATTLE_START, reduceBattle, type BattleState } from './reducer.js';
import { useTurnTaking } from './use-turn-taking.js';

export interface Battle extends BattleState {
  /** The one person here, or of two, the one whose turn it is. */
  readonly seat: Seat;
  readonly aim: Aiming;
  /** The hint, if it is on. */
  readonly odds: Odds | undefined;
  readonly keys: readonly Binding[];
  /** On the grid that `shooter` fires at. */
  readonly click: (shooter: Seat, cell: Cell) => void;
}

function useSeatAim(match: Match, view: MatchView, seat: Seat, odds: Odds | undefined): Aiming {
  const { game } = view;
  const { rules, charts } = game;
  const isEmpty = (cell: Cell): boolean =>
    isBesideWreck(rules, charts[seat], cell) || odds?.chances[indexOf(rules, cell)] === 0;
  const aim = useAim({ game, seat, isEmpty }, (cells) => {
    if (seatToAct(view) !== seat) return 'It is not your turn yet.';
    const refusal = match.person(seat).fire(cells);
    return refusal && describeRefusal(rules, refusal);
  });
  // Marks made while waiting stay, unless a sinking has shrunk the salvo or another copy has fired.
  const { dispatch, marks } = aim;
  const isStale =
    marks.length > volleySize(game, seat) || marks.some((cell) => targetError(game, seat, cell));
  useLayoutEffect(() => void (isStale && dispatch({ type: 'done' })), [isStale, dispatch]);
  return aim;
}

/** The battle's state, and what the keys and the mouse do to it. */
export function useBattle(match: Match, view: MatchView): Battle {
  const { game, players } = view;
  const { rules, charts, outcome } = game;
  const { open, openDialog } = useScreens();
  const [state, dispatch] = useReducer(reduceBattle, BATTLE_START);
  const { inspecting, isHinting, isCardAside } = state;
  const seat = soleHuman(players) ?? game.turn;
  const chart = isHinting && !outcome ? charts[seat] : null;
  const asked = useMemo(() => chart && { rules, chart }, [rules, chart]);
  // The last map stays up while the next is worked out.
  const latest = useLastDefined(useJob('odds', asked).result);
  const odds = (chart && latest) ?? undefined;
  const aim = [useSeatAim(match, view, 0, odds), useSeatAim(match, view, 1, odds)][seat]!;
  const waiting = useTurnTaking(match, view, aim.typed !== null);
  const step = useStep(rules);
  const inspect = (cell: Cell | null): void => dispatch({ type: 'inspect', cell });
  const fired = charts[seat];
  useLayoutEffect(() => dispatch({ type: 'inspect', cell: null }), [fired]);

  const { quit, help, menu } = useGameKeys(match, seat, () => keys);
  const common: Binding[] = [
    { ...KEYS.scores, run: () => openDialog(<ShotsDialog match={match} topic="scores" />) },
    { ...KEYS.boards, run: () => openDialog(<ShotsDialog match={match} topic="boards" />) },
    quit,
    help,
  ];
  // Inspection starts at the last shot there, which is what a player most often looks for.
  const lastShot = charts[other(seat)].shots.at(-1)?.cell ?? { col: 0, row: 0 };
  const otherGrid = { ...KEYS.inspect, run: () => inspect(inspecting ? null : lastShot) };
  const aids: Binding[] = [
    {
      ...KEYS.hint,
      when: players.some(isComputer),
      run: () => match.takeHint() && dispatch({ type: 'toggle-hint' }),
    },
    {
      ...KEYS.peek,
      when: soleHuman(players) === null,
      run: () => open(<PeekScreen match={match} seat={seat} />),
    },
  ];
  const move = (key: string): void =>
    inspecting
      ? inspect(step(inspecting, key))
      : aim.dispatch({ type: 'point', cell: step(aim.cursor, key) });
  const after: Binding[] = [
    { keys: AIM_KEYS.aim.keys, run: move },
    {
      keys: ['enter', 'space'],
      label: isCardAside ? 'result' : 'see the fleets',
      run: () => dispatch({ type: 'toggle-card' }),
    },
    { ...KEYS.rematch, run: () => match.rematch() },
    { ...KEYS.replay, run: () => open(<ReviewScreen replayed={reviewedFrom(view)} />) },
    ...common,
    menu,
    otherGrid,
  ];
  const aiming = aim.keys([...common, ...aids, menu, otherGrid]);
  // A typed position is always a shot, so it takes the cursor back to the grid to fire at.
  const looking: Binding[] = [
    { keys: aiming.find(({ label }) => label === AIM_KEYS.aim.label)?.keys ?? [], run: move },
    { keys: AIM_KEYS.fire.keys, run: () => dispatch({ type: 'misplaced-shot' }) },
  ];
  const isLooking = inspecting !== null && aim.typed === null;
  // The game can end under a position being typed, whose digits must not quit or start a rematch.
  const close = (): void => aim.dispatch({ type: 'close-prompt' });
  const unfinished: Binding[] = [
    { keys: DIGITS, run: () => {} },
    { keys: ['enter'], run: close },
    { keys: [ANY_KEY], passes: true, run: close },
  ];
  const keys = outcome
    ? [...(aim.typed === null ? [] : unfinished), ...after]
    : [...waiting, ...(isLooking ? looking : []), ...aiming];

  const click = (shooter: Seat, cell: Cell): void => {
    inspect(shooter === seat ? null : cell);
    if (shooter !== seat) return;
    if (inspecting || outcome) aim.dispatch({ type: 'point', cell });
    else aim.click(cell);
  };
  return { ...state, inspecting: isLooking ? inspecting : null, seat, aim, odds, keys, click };
}
