import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Fleet } from '../../game/fleet.js';
import { WEAPONS, weaponsOf, type Rules } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { formatShip } from '../../game/ship.js';

export function randomHex(): string {
  return bytesToHex(randomBytes(32));
}

type Purpose = `${'tls' | 'noise'} psk` | 'relay token' | `${'dht' | 'relay'} ${'host' | 'guest'}`;

/** 32 bytes for each purpose, of which none tells anything about another or about the code. */
export function secretFromCode(code: string, purpose: Purpose): Uint8Array {
  return hkdf(sha256, utf8ToBytes(code), undefined, utf8ToBytes(`battleship ${purpose}`), 32);
}

/** SHA-256 of a list's compact JSON. */
export function digestOf(parts: readonly unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));
}

/**
 * Binds a fleet to one game, its rules and a seat, so that it cannot be swapped or borrowed.
 * Saves hold commitments, so the form must never change.
 */
export function commitmentTo(
  fleet: Fleet,
  { game, rules, seat, salt }: { game: string; rules: Rules; seat: Seat; salt: string },
): string {
  const { width, height, spacing, placement, shots, turnLimit, nameHits } = rules;
  const lengths = rules.fleet.map((ship) => ship.length);
  const limit = turnLimit && [turnLimit.turns, turnLimit.outOfTurns];
  const offered = weaponsOf(rules);
  const optional: string[][] = [];
  if (rules.sinkings === 'named') optional.push(['sinkings', 'named']);
  if (rules.weapons) optional.push(['weapons', 'on']);
  if (rules.weapons && offered.length < WEAPONS.length)
    optional.push(['onlyWeapons', offered.join()]);
  const terms = [width, height, lengths, spacing, placement, shots, limit, nameHits, ...optional];
  return digestOf(['battleship fleet', game, terms, seat + 1, fleet.map(formatShip), salt]);
}
