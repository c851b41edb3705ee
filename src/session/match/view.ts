import isEqual from 'fast-deep-equal';
import { isComplete, type Draft } from '../../game/fleet.js';
import { phaseOf, type GameState } from '../../game/game.js';
import { isComputer, isAtKeyboard, isRemote, type Player } from '../../game/player.js';
import { other, pairOf, SEATS, type Pair, type Seat } from '../../game/seat.js';
import { MODE_SAVES, shownOf, type ModeShown } from '../modes/saves.js';
import type { Address, GameWithRecord, Verdict } from '../record.js';
import type { Autosave } from './autosave.js';

/** What a host sends to a friend. */
export interface Invitation {
  readonly code: string;
  /** Null online, where the code alone finds the host. */
  readonly address: Address | null;
  /** The host's less likely addresses. */
  readonly otherAddresses: readonly Address[];
  readonly relay: Address | null;
  /** Where the page is, if not at the address. */
  readonly url?: string | undefined;
}

export interface ChatLine {
  /** Counts from 1 through the sitting. */
  readonly number: number;
  readonly name: string;
  readonly text: string;
  readonly isOwn: boolean;
  /** How many volleys had been fired when it was said. */
  readonly volleys: number;
}

export interface ChatView {
  /** The latest lines, oldest first. */
  readonly lines: readonly ChatLine[];
  /** Whether the other side's lines are dropped. */
  readonly muted: boolean;
}

export interface RemoteView {
  /** `inviting`: nobody has joined yet. `away`: down, and being tried again. `closed`: not tried. */
  readonly link: 'inviting' | 'connected' | 'away' | 'closed';
  /** For a host, while it listens. */
  readonly invitation: Invitation | null;
  /** What last went wrong with the link, and what to try. */
  readonly problem: string | null;
  readonly hasQuit: boolean;
  /** Whether an online game may try the public relay. `advised` if the wait may be for want of it. */
  readonly publicRelay: 'advised' | 'possible' | null;
  /** Once the game is over. */
  readonly verdict: Verdict | null;
  /** `asked` by this side, `offered` by the other. */
  readonly rematch: 'asked' | 'offered' | null;
  readonly chat: ChatView;
}

/** All that a front end gets of a game: the public state, and at most the viewer's own fleet. */
export interface MatchView extends ModeShown {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly game: GameState;
  /** Of a hidden fleet, only the wrecks. */
  readonly fleets: Pair<Draft>;
  /** False for a new game in which there is nothing to lose yet. */
  readonly hasSave: boolean;
  readonly saveProblem: string | null;
  readonly overtaken: boolean;
  readonly remote: RemoteView | null;
}

export function visibleFleets({ record, game }: GameWithRecord, viewer: Seat | null): Pair<Draft> {
  return pairOf((seat) => {
    const fleet = record.fleets[seat];
    const shown = seat === viewer || (game.outcome !== null && isComplete(fleet));
    return shown ? fleet : game.charts[other(seat)].wrecks;
  });
}

/** The one person at this keyboard, or null when two share it. */
export function soleKeyboardSeat(players: Pair<Player>): Seat | null {
  const [first = null, second] = SEATS.filter((seat) => isAtKeyboard(players[seat]));
  return second === undefined ? first : null;
}

/** Who at this keyboard is to place or fire now, if anyone. */
export function seatToAct({ game, players }: Pick<MatchView, 'game' | 'players'>): Seat | null {
  const phase = phaseOf(game);
  const acts = (seat: Seat): boolean =>
    phase === 'placing' ? !game.ready[seat] : phase === 'firing' && game.turn === seat;
  return SEATS.find((seat) => isAtKeyboard(players[seat]) && acts(seat)) ?? null;
}

/** Whether this program is to fire: for the computer, or from a friend's recorded shots. */
export function isComputerToFire({ game, players }: MatchView): boolean {
  const shooter = players[game.turn];
  return phaseOf(game) === 'firing' && !isAtKeyboard(shooter) && !isRemote(shooter);
}

export function hasHint({ mode, players }: MatchView): boolean {
  return players.some(isComputer) && !MODE_SAVES[mode].hasNoHint;
}

export function canHint(view: MatchView): boolean {
  return hasHint(view) && phaseOf(view.game) === 'firing' && seatToAct(view) !== null;
}

/** The game is over, and the other side of a live link is about to reveal its fleet. */
export function isAuditDue({ remote }: MatchView): boolean {
  return remote?.link === 'connected' && remote.verdict?.kind === 'unrevealed';
}

/** Reads the game as one seat, or nobody, sees it: the very same object until something changes. */
export function viewReader(
  autosave: Autosave,
  remote: { view(): RemoteView } | null,
  viewer: Seat | null,
): () => MatchView {
  let last: MatchView | undefined;
  return () => {
    const { current, hasSave, saveProblem, overtaken } = autosave;
    const view: MatchView = {
      id: current.record.id,
      players: current.record.players,
      game: current.game,
      fleets: visibleFleets(current, viewer),
      hasSave,
      saveProblem,
      overtaken,
      remote: remote?.view() ?? null,
      ...shownOf(current.record, current.game),
    };
    if (last?.game !== view.game || !isEqual(last, view)) last = view;
    return last;
  };
}
