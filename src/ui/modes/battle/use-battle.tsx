import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Odds } from '../../../ai/odds.js';
import { indexOf, type Cell } from '../../../game/cell.js';
import { mustBeEmpty } from '../../../game/chart.js';
import { volleySize } from '../../../game/game.js';
import { isComputer } from '../../../game/player.js';
import { targetError } from '../../../game/reducer.js';
import { other, type Seat } from '../../../game/seat.js';
import type { Move } from '../../../game/weapons.js';
import { reviewedFrom, weaponHintRequest } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import {
  isComputerToFire,
  seatToAct,
  soleKeyboardSeat,
  type MatchView,
} from '../../../session/match/view.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { describeRefusal } from '../../../text/refusals.js';
import { useStep } from '../../board/board.js';
import { AIM_KEYS, useAim, type Aiming } from '../../board/use-aim.js';
import { ConfirmDialog } from '../../components/dialog.js';
import { useJob } from '../../hooks/use-job.js';
import { useLastDefined } from '../../hooks/use-latest.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useHeldKeyGuard, useRetryKey } from '../../host/hooks.js';
import { ANY_KEY, DIGITS, TYPED_CELL, type Binding } from '../../keys.js';
import { BATTLE_KEYS, useGameKeys } from '../../screens/game/game-keys.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { PeekScreen } from './curtain.js';
import { ShotsDialog } from './shots-dialog.js';
import { useWeapons, type Weapons } from './use-weapons.js';

const FINISH_TYPING_MS = 2000;
const TRIGGERS = ['enter', 'space', 'click'];

/** Keeps a held key from acting for the next player. Returns the keys that skip the computer's pause. */
function useTurnTaking(match: Match, view: MatchView, isTyping: boolean): Binding[] {
  const guard = useHeldKeyGuard();
  const retryKey = useRetryKey();
  const { turn, outcome, turnsTaken } = view.game;
  const sharedTurn = soleKeyboardSeat(view.players) === null ? turn : null;
  const isOver = outcome !== null;
  useLayoutEffect(() => {
    if (sharedTurn === null || isOver) guard.raiseAfterEnter();
    else guard.raise();
  }, [guard, sharedTurn, isOver]);

  const hurried = useRef(-1);
  const hurry = (): Promise<void> | null => {
    hurried.current = turnsTaken[turn];
    return match.hurry();
  };
  // The key that skips the pause must not fire too. One that follows other keys is meant as a shot.
  const trigger = (): void => {
    const isShot = isTyping || hurried.current === turnsTaken[turn];
    const done = hurry();
    if (isShot && done) retryKey(done);
    else guard.raiseAfterEnter();
  };
  const when = isComputerToFire(view);
  return [
    { keys: isTyping ? ['enter'] : TRIGGERS, when, run: trigger },
    { keys: [ANY_KEY], when, passes: true, run: hurry },
  ];
}

/** What a mode adds to the end of a battle. */
export interface Sequel extends Pick<Binding, 'keys' | 'label' | 'run'> {
  /** For the result's card. */
  readonly note?: string | null;
  /** For an end that decides nothing yet: it is said in place of the result, its card and its keys. */
  readonly interim?: string;
}

interface Battle {
  /** The cursor on the other grid, while it is there. */
  readonly inspecting: Cell | null;
  /** A shot was tried there. */
  readonly isMisplaced: boolean;
  /** The result's card has been put aside, to see the fleets. */
  readonly isCardAside: boolean;
  readonly putCardAside: () => void;
  /** The one person here, or of two, the one whose turn it is. */
  readonly seat: Seat;
  readonly aim: Aiming;
  /** The hint, if it is on. */
  readonly odds: Odds | undefined;
  /** What the hint adds once a weapon is ready. */
  readonly bestMove: Move | undefined;
  readonly weapons: Omit<Weapons, 'aim'>;
  readonly keys: readonly Binding[];
  /** On the grid that `shooter` fires at. */
  readonly click: (shooter: Seat, cell: Cell) => void;
}

/** Returns why the move was refused, if it was. */
function fire(match: Match, view: MatchView, seat: Seat, move: Move): string | null {
  if (seatToAct(view) !== seat) return 'It is not your turn yet.';
  const refusal = match.person(seat).move(move);
  return refusal && describeRefusal(view.game.rules, refusal);
}

function useSeatAim(match: Match, view: MatchView, seat: Seat, odds: Odds | undefined): Aiming {
  const { game } = view;
  const { rules, charts } = game;
  const isEmpty = (cell: Cell): boolean =>
    mustBeEmpty(rules, charts[seat], cell) || odds?.chances[indexOf(rules, cell)] === 0;
  const aim = useAim({ game, seat, isEmpty }, (cells) => fire(match, view, seat, { cells }));
  // Marks made while waiting stay, unless a sinking has shrunk the salvo or another copy has fired.
  const { dispatch, marks } = aim;
  const isStale =
    marks.length > volleySize(game, seat) || marks.some((cell) => targetError(game, seat, cell));
  useLayoutEffect(() => void (isStale && dispatch({ type: 'done' })), [isStale, dispatch]);
  return aim;
}

/** The battle's state, and what the keys and the mouse do to it. */
export function useBattle(match: Match, view: MatchView, next?: Sequel): Battle {
  const { game, players } = view;
  const { rules, charts, outcome } = game;
  const { open, openDialog } = useScreens();
  const [inspecting, setInspecting] = useState<Cell | null>(null);
  const [isMisplaced, setMisplaced] = useState(false);
  const [isHinting, setHinting] = useState(false);
  const [isCardAside, setCardAside] = useState(false);
  const seat = soleKeyboardSeat(players) ?? game.turn;
  const chart = isHinting && !outcome ? charts[seat] : null;
  const asked = useMemo(() => chart && match.hintRequest(seat), [match, seat, chart]);
  // The last map stays up while the next is worked out, less the cell that was just fired at.
  const latest = useLastDefined(useJob('odds', asked).result);
  const odds = useMemo(() => {
    if (!chart || !latest) return undefined;
    const fired = new Set(chart.shots.map(({ cell }) => indexOf(rules, cell)));
    return { ...latest, chances: latest.chances.map((one, at) => (fired.has(at) ? 0 : one)) };
  }, [rules, chart, latest]);
  const armedHint = useMemo(() => {
    const request = asked && weaponHintRequest(game, seat);
    return request && { ...request, expect: asked.expect };
  }, [asked, game, seat]);
  const bestMove = useJob('volley', armedHint).result;
  const seatAim = [useSeatAim(match, view, 0, odds), useSeatAim(match, view, 1, odds)][seat]!;
  const { aim, ...weapons } = useWeapons(game, seat, seatAim, (made) =>
    fire(match, view, seat, made),
  );
  const waiting = useTurnTaking(match, view, aim.typed !== null);
  const step = useStep(rules);
  const inspect = (cell: Cell | null): void => {
    setInspecting(cell);
    setMisplaced(false);
  };
  const fired = charts[seat];
  useLayoutEffect(() => setInspecting(null), [fired]);

  const { quit, help, menu } = useGameKeys(match, seat, () => keys);
  const common: Binding[] = [
    { ...BATTLE_KEYS.scores, run: () => openDialog(<ShotsDialog match={match} topic="scores" />) },
    { ...BATTLE_KEYS.boards, run: () => openDialog(<ShotsDialog match={match} topic="boards" />) },
    quit,
    help,
  ];
  // Inspection starts at the last shot there, which is what a player most often looks for.
  const lastShot = charts[other(seat)].shots.at(-1)?.cell ?? { col: 0, row: 0 };
  const otherGrid = { ...BATTLE_KEYS.inspect, run: () => inspect(inspecting ? null : lastShot) };
  const hintQuestion = MODE_TEXT[view.mode].hintQuestion?.(view);
  const toggleHint = (): void => void (match.takeHint() && setHinting(!isHinting));
  const aids: Binding[] = [
    {
      ...BATTLE_KEYS.hint,
      when: players.some(isComputer),
      run: () =>
        hintQuestion
          ? openDialog(<ConfirmDialog title="Hint" question={hintQuestion} onYes={toggleHint} />)
          : toggleHint(),
    },
    {
      ...BATTLE_KEYS.peek,
      when: soleKeyboardSeat(players) === null,
      run: () => open(<PeekScreen match={match} seat={seat} />),
    },
  ];
  const move = (key: string): void =>
    inspecting
      ? inspect(step(inspecting, key))
      : aim.dispatch({ type: 'point', cell: step(aim.cursor, key) });
  const onResult: Binding[] = [
    {
      keys: next ? ['space'] : ['enter', 'space'],
      label: isCardAside ? 'result' : 'see the fleets',
      run: () => setCardAside(!isCardAside),
    },
    { ...BATTLE_KEYS.rematch, run: () => match.rematch() },
    { ...BATTLE_KEYS.review, run: () => open(<ReviewScreen reviewed={reviewedFrom(view)} />) },
  ];
  const after: Binding[] = [
    { keys: AIM_KEYS.aim.keys, run: move },
    ...(next ? [next] : []),
    ...(next?.interim ? [] : onResult),
    ...common,
    menu,
    otherGrid,
  ];
  const aiming = aim.keys([...common, ...aids, menu, otherGrid]);
  // A typed position is always a shot, so it takes the cursor back to the grid to fire at.
  const looking: Binding[] = [
    { keys: aim.moveKeys, run: move },
    { keys: AIM_KEYS.fire.keys, run: () => setMisplaced(true) },
  ];
  const isLooking = inspecting !== null && aim.typed === null;
  // The game can end under a position being typed, whose digits must not quit or start a rematch.
  const close = (): void => aim.dispatch({ type: 'close-prompt' });
  const { dispatch } = aim;
  const isLeftOpen = outcome !== null && aim.typed !== null;
  useEffect(() => {
    if (!isLeftOpen) return;
    const timer = setTimeout(() => dispatch({ type: 'close-prompt' }), FINISH_TYPING_MS);
    return () => clearTimeout(timer);
  }, [isLeftOpen, dispatch]);
  const unfinished: Binding[] = [
    { keys: [...DIGITS, TYPED_CELL], run: () => {} },
    { keys: ['enter'], run: close },
    { keys: [ANY_KEY], passes: true, run: close },
  ];
  const keys = outcome
    ? [...(isLeftOpen ? unfinished : []), ...after]
    : [...waiting, ...(isLooking ? looking : []), ...aiming];

  const click = (shooter: Seat, cell: Cell): void => {
    inspect(shooter === seat ? null : cell);
    if (shooter !== seat) return;
    if (inspecting || outcome) aim.dispatch({ type: 'point', cell });
    else aim.click(cell);
  };
  return {
    isMisplaced,
    isCardAside,
    putCardAside: () => setCardAside(true),
    inspecting: isLooking ? inspecting : null,
    seat,
    aim,
    odds,
    bestMove,
    weapons,
    keys,
    click,
  };
}
