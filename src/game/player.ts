import type { Pair, Seat } from './seat.js';

export const KINDS_WITHOUT_LEVEL = ['human', 'remote', 'bot', 'board', 'target'] as const;
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/**
 * `human` sits at this keyboard, and `remote` at another, across the network. A `bot` is a program
 * in a duel. A `board` is a real one, whose answers are typed in, and a `target` is a hidden fleet:
 * neither of those two ever fires.
 */
export type Player =
  | { readonly kind: (typeof KINDS_WITHOUT_LEVEL)[number]; readonly name: string }
  | { readonly kind: 'computer'; readonly name: string; readonly level: Level };

interface Traits {
  /** Whether this program holds the player's fleet, and so can answer for it. */
  readonly fleetIsHere: boolean;
  readonly fires: boolean;
}

const TRAITS: Record<Player['kind'], Traits> = {
  human: { fleetIsHere: true, fires: true },
  computer: { fleetIsHere: true, fires: true },
  bot: { fleetIsHere: true, fires: true },
  remote: { fleetIsHere: false, fires: true },
  board: { fleetIsHere: false, fires: false },
  target: { fleetIsHere: true, fires: false },
};

export function isPerson(player: Player): boolean {
  return player.kind === 'human';
}

export function isRemote(player: Player): boolean {
  return player.kind === 'remote';
}

export function isComputer(player: Player): player is Player & { kind: 'computer' } {
  return player.kind === 'computer';
}

/** A player that never fires takes the second seat. */
export function isSolo(players: Pair<Player>): boolean {
  return !TRAITS[players[1].kind].fires;
}

/** Whether this program holds a fleet for the seat. Nobody needs one who is never fired at. */
export function isFleetHere(players: Pair<Player>, seat: Seat): boolean {
  return TRAITS[players[seat].kind].fleetIsHere && !(seat === 0 && isSolo(players));
}
