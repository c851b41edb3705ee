import type { Solo } from './game.js';
import type { Pair, Seat } from './seat.js';

export const KINDS_WITHOUT_LEVEL = [
  'human',
  'remote',
  'bot',
  'board',
  'target',
  'challenger',
  'recorded',
] as const;
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/**
 * `human` sits at this keyboard, and `remote` at another, across the network. A `bot` is a program
 * in a duel. A `board` is a real one, whose answers are typed in, and a `target` is a hidden fleet:
 * neither of those two ever fires. A `challenger` is a friend who will fire back another day, and a
 * `recorded` friend's shots have come in a line of text.
 */
export type Player =
  | { readonly kind: (typeof KINDS_WITHOUT_LEVEL)[number]; readonly name: string }
  | { readonly kind: 'computer'; readonly name: string; readonly level: Level };

/**
 * By seat, what saves and the protocols hold for a person who gave no name. They are codes as much
 * as words, and so never change.
 */
export const UNNAMED: Pair<string> = ['Player 1', 'Player 2'];
/** Likewise for a friend who has been sent a challenge, or whose line held no name. */
export const UNNAMED_FRIEND = 'A friend';
/** Likewise for a computer that no flag or stage has named. */
export const UNNAMED_COMPUTER = 'Computer';

/** Whether somebody chose this name for a person. */
export function isGivenName(name: string): boolean {
  return name !== '' && !UNNAMED.includes(name) && name !== UNNAMED_FRIEND;
}

/** `ben` on one day is `Ben` on another. */
export function foldedName(name: string): string {
  return name.toLowerCase();
}

interface Traits {
  /** Whether this program holds the player's fleet, and so can answer for it. */
  readonly fleetIsHere: boolean;
  readonly fires: 'now' | 'later' | 'never';
  readonly isPerson: boolean;
}

const TRAITS: Record<Player['kind'], Traits> = {
  human: { fleetIsHere: true, fires: 'now', isPerson: true },
  computer: { fleetIsHere: true, fires: 'now', isPerson: false },
  bot: { fleetIsHere: true, fires: 'now', isPerson: false },
  remote: { fleetIsHere: false, fires: 'now', isPerson: true },
  board: { fleetIsHere: false, fires: 'never', isPerson: false },
  target: { fleetIsHere: true, fires: 'never', isPerson: false },
  challenger: { fleetIsHere: true, fires: 'later', isPerson: true },
  recorded: { fleetIsHere: true, fires: 'now', isPerson: true },
};

/** A person anywhere: at this keyboard, across the network or in a challenge. */
export function isPerson(player: Player): boolean {
  return TRAITS[player.kind].isPerson;
}

export function isAtKeyboard(player: Player): boolean {
  return player.kind === 'human';
}

export function isRemote(player: Player): boolean {
  return player.kind === 'remote';
}

export function isComputer(player: Player): player is Player & { kind: 'computer' } {
  return player.kind === 'computer';
}

/** A player that does not fire takes the second seat. */
export function soloOf(players: Pair<Player>): Solo {
  const { fires } = TRAITS[players[1].kind];
  return fires === 'later' ? 'strict' : fires === 'never';
}

export function isSolo(players: Pair<Player>): boolean {
  return soloOf(players) !== false;
}

/** Whether this program holds a fleet for the seat. Nobody needs one who is never fired at. */
export function isFleetHere(players: Pair<Player>, seat: Seat): boolean {
  return TRAITS[players[seat].kind].fleetIsHere && !(seat === 0 && soloOf(players) === true);
}
