import { onGrid, parseCells, STEP, type Cell, type NotationError, type Size } from './cell.js';
import { fail, ok, type Result } from './result.js';
import { WEAPONS, weaponsOf, type Rules, type Weapon } from './rules.js';
import { typedWords } from './typed.js';

export const HEADINGS = ['down', 'right', 'up', 'left'] as const;

export type Heading = (typeof HEADINGS)[number];

/** What each weapon costs. Saves and the network rely on these, and on the footprints. */
export const CHARGES: Readonly<Record<Weapon, number>> = { strike: 3, bomb: 6, missile: 4 };
export const STRIKE_CELLS = 3;

/** What a player does in a turn: a volley of ordinary shots, or one weapon. */
export interface Move {
  /** The cells aimed at: a volley's, a strike's three, a bomb's middle or a missile's first. */
  readonly cells: readonly Cell[];
  readonly weapon?: Weapon | undefined;
  /** A missile's, and no other move's. */
  readonly direction?: Heading | undefined;
}

/** Just the move, out of an event or an answered volley. */
export function moveOf({ cells, weapon, direction }: Move): Move {
  return { ...(weapon && { weapon }), cells, ...(direction && { direction }) };
}

/** The weapons that so much charge pays for. */
export function weaponsReady(rules: Rules, charge: number): Weapon[] {
  return weaponsOf(rules).filter((weapon) => CHARGES[weapon] <= charge);
}

const TURNED: Record<Heading, Heading> = { down: 'right', right: 'down', up: 'left', left: 'up' };

/** A heading on the grid as it looks when letters run down the side, or back again. */
export function drawnHeading(heading: Heading, isTurned: boolean): Heading {
  return isTurned ? TURNED[heading] : heading;
}

function moved({ col, row }: Cell, step: Cell, times = 1): Cell {
  return { col: col + step.col * times, row: row + step.row * times };
}

const MIDDLE: Cell = { col: 0, row: 0 };

/** A bomb's cross: its middle, and two cells each way, nearest first. */
const BLAST: readonly Cell[] = [
  MIDDLE,
  ...[1, 2].flatMap((far) =>
    [STEP.up, STEP.right, STEP.down, STEP.left].map((step) => moved(MIDDLE, step, far)),
  ),
];

/** Every cell of the grid that a move can reach, in the order of firing, played or not. */
export function footprintOf(size: Size, { cells, weapon, direction }: Move): readonly Cell[] {
  const [aim] = cells;
  if (!aim || (weapon !== 'bomb' && !direction)) return cells;
  const length = Math.max(size.width, size.height);
  const reached = direction
    ? Array.from({ length }, (_, far) => moved(aim, STEP[direction], far))
    : BLAST.map((step) => moved(aim, step));
  return reached.filter((cell) => onGrid(size, cell));
}

/** The missile that flies over this cell, all the way from the edge. */
export function missileOver({ width, height }: Size, { col, row }: Cell, direction: Heading): Move {
  const starts: Record<Heading, Cell> = {
    down: { col, row: 0 },
    right: { col: 0, row },
    up: { col, row: height - 1 },
    left: { col: width - 1, row },
  };
  return { weapon: 'missile', cells: [starts[direction]], direction };
}

/** The ways that lead straight in from this cell: one on an edge, two in a corner, else none. */
export function headingsFrom(size: Size, cell: Cell): Heading[] {
  return HEADINGS.filter((heading) => !onGrid(size, moved(cell, STEP[heading], -1)));
}

const WEAPON_WORD = new RegExp(`^(${WEAPONS.join('|')})\\b[:,]? ?`);
const HEADING_WORD = new RegExp(`,? ?(?<![a-z])(${HEADINGS.join('|')}|across)$`);

/** The weapon that a typed line begins with. Without the rule, such a word is only a verb. */
export function weaponNamed(rules: Rules, text: string): Weapon | undefined {
  return rules.weapons ? (WEAPON_WORD.exec(typedWords(text))?.[1] as Weapon) : undefined;
}

type MoveNotationError = NotationError | { readonly code: 'bad-aim'; readonly weapon: Weapon };

/**
 * Reads a volley, or `strike A1 C3 E5`, `bomb E5` or `missile E1 down`. A missile's direction may
 * be left out where only one leads in from the edge, and is meant as the grid is drawn.
 */
export function parseMove(
  rules: Rules,
  text: string,
  isTurned = false,
): Result<Move, MoveNotationError> {
  const weapon = weaponNamed(rules, text);
  if (!weapon) {
    const cells = parseCells(text);
    return cells.ok ? ok({ cells: cells.value }) : cells;
  }
  const aim = typedWords(text).replace(WEAPON_WORD, '');
  const cells = parseCells(aim.replace(HEADING_WORD, '').replace(/^from /, ''));
  if (!cells.ok) return fail({ code: 'bad-aim', weapon });
  const inward = weapon === 'missile' ? headingsFrom(rules, cells.value[0]!) : [];
  const word = HEADING_WORD.exec(aim)?.[1]?.replace('across', 'right') as Heading | undefined;
  const direction = word ? drawnHeading(word, isTurned) : inward.length === 1 && inward[0];
  return ok({ weapon, cells: cells.value, ...(direction && { direction }) });
}
