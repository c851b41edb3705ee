import { formatCell } from '../game/cell.js';
import type { Volley } from '../game/game.js';
import type { MoveError } from '../game/reducer.js';
import { weaponsOf, type Rules, type Weapon } from '../game/rules.js';
import { CHARGES, drawnHeading, missileOver, weaponsReady, type Move } from '../game/weapons.js';
import type { Letters } from '../session/settings.js';
import { allOf, count, oneOf } from './words.js';

export const WEAPON_WORDS: Record<Weapon, { example: string; effect: string; goodFor: string }> = {
  strike: {
    example: 'strike A1 C3 E5',
    effect: 'fires at any three cells',
    goodFor: 'finishing a ship',
  },
  bomb: {
    example: 'bomb E5',
    effect: 'fires at a cross: that cell, and two cells each way',
    goodFor: 'finding the rest of a ship just hit',
  },
  missile: {
    example: 'missile E1 down',
    effect: 'flies from an edge (up, down, left or right) until it hits a ship',
    goodFor: 'searching open water',
  },
};

/** A line for each weapon: how it is typed, what it costs and what it does. */
export function describeWeapons(rules: Rules): string[] {
  return weaponsOf(rules).map((weapon) => {
    const { example, effect } = WEAPON_WORDS[weapon];
    return `${example}: for ${CHARGES[weapon]} charge, ${effect}.`;
  });
}

/** As it is typed: `B7`, `bomb E5` or `missile E1 down`. */
export function formatMove({ weapon, cells, direction }: Move): string {
  return [weapon, ...cells.map(formatCell), direction].filter(Boolean).join(' ');
}

/** As `a shot at B7`, `a bomb at E5` or `a missile down from E1`. */
export function describeMove({ weapon, cells, direction }: Move, letters: Letters): string {
  const where = direction ? `${drawnHeading(direction, letters === 'rows')} from` : 'at';
  return `a ${weapon ?? 'shot'} ${where} ${allOf(cells.map(formatCell))}`;
}

/** As `Ann uses a bomb: 2 hits, 7 misses.`, or `Ann fires: 1 hit, 4 misses.` for a salvo. */
export function summarizeUse(name: string, { weapon, shots }: Volley): string {
  const misses = shots.filter(({ result }) => result === 'miss').length;
  const tally = [
    ...(misses < shots.length ? [count(shots.length - misses, 'hit')] : []),
    ...(misses > 0 ? [count(misses, 'miss', 'misses')] : []),
  ];
  return `${name} ${weapon ? `uses a ${weapon}` : 'fires'}: ${tally.join(', ')}.`;
}

/** Begins with `Charge: 3`, which scripts read. */
export function describeCharge(rules: Rules, charge: number): string {
  const ready = weaponsReady(rules, charge).map((weapon) => `a ${weapon}`);
  return `Charge: ${charge}${ready.length > 0 ? `, enough for ${oneOf(ready)}` : ''}.`;
}

/** What the hint adds once a weapon is ready: hard's move. */
export function describeBestMove(move: Move, letters: Letters): string {
  return `Best now: ${move.weapon ? '' : 'keep your charge, and take '}${describeMove(move, letters)}.`;
}

export const NO_ADVICE_WITH_WEAPONS =
  "The adviser does not play with weapons, as other games' weapons differ from these.";

type WeaponError = Extract<
  MoveError,
  { code: 'no-such-weapon' | 'no-charge' | 'bad-aim' | 'nothing-new' | 'not-an-edge' | 'flies-off' }
>;

const AIMS: Record<Weapon, string> = {
  strike: 'three different cells',
  bomb: 'one cell',
  missile: 'a cell on the edge and a direction',
};

export function describeWeaponError(rules: Rules, error: WeaponError): string {
  switch (error.code) {
    case 'no-such-weapon':
      return `These rules have no ${error.weapon}.`;
    case 'no-charge': {
      const { weapon, charge } = error;
      const misses = count(CHARGES[weapon] - charge, 'more miss', 'more misses');
      return `A ${weapon} takes ${CHARGES[weapon]} charge, and you have ${charge}: ${misses} will charge it.`;
    }
    case 'bad-aim':
      return `A ${error.weapon} takes ${AIMS[error.weapon]}, as in: ${WEAPON_WORDS[error.weapon].example}`;
    case 'nothing-new':
      return `That ${error.weapon} would reach no new cell. Aim it somewhere else.`;
    // Neither names a direction, which would depend on how the grid is drawn.
    case 'not-an-edge': {
      const [start] = missileOver(rules, error.cell, error.direction ?? 'down').cells;
      return `A missile starts on an edge, and ${formatCell(error.cell)} is not on one. Try: missile ${formatCell(start!)}`;
    }
    case 'flies-off':
      return `That way, a missile from ${formatCell(error.cell)} would leave the grid at once. Send it into the grid.`;
  }
}
