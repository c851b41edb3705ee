import type * as z from 'zod/mini';
import type { AuditError } from '../game/audit.js';
import { formatCell, onGrid, parseCell, type Cell, type NotationError } from '../game/cell.js';
import type { Answer } from '../game/events.js';
import type { Phase } from '../game/game.js';
import { LIMITS, type RulesError } from '../game/limits.js';
import { fail, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { formatShip } from '../game/ship.js';
import type { Refusal } from '../session/match/controls.js';
import { quoted } from './printable.js';
import { describeWeaponError } from './weapons.js';
import { count } from './words.js';

const WRONG_PHASE: Record<Phase, string> = {
  placing: 'The fleets are not both placed yet.',
  firing: 'The battle has begun, and a shot is due.',
  answering: 'The last shot has not been answered yet.',
  over: 'The game is over.',
};

export function shipName(rules: Rules, index: number): string {
  return rules.fleet[index]?.name ?? 'ship';
}

/** The ships of the fleet that are called as this one is, itself among them. */
export function namesakes(rules: Rules, index: number): number[] {
  return [...rules.fleet.keys()].filter((ship) => shipName(rules, ship) === shipName(rules, index));
}

function describeAnswer(rules: Rules, answer: Answer): string {
  if (answer.result === 'miss') return 'a miss';
  if (answer.ship === undefined) return 'a hit';
  const name = shipName(rules, answer.ship);
  if (answer.result === 'hit') return `a hit on the ${name}`;
  return `the sinking of the ${name}${answer.wreck ? ` at ${formatShip(answer.wreck)}` : ''}`;
}

function blockerName(rules: Rules, { ship, blocker }: { ship: number; blocker: number }): string {
  const name = shipName(rules, blocker);
  return `${name === shipName(rules, ship) ? 'another' : 'the'} ${name}`;
}

function describeNotationError({ code, text }: NotationError): string {
  if (code === 'not-a-position' && text.trim() === '') return 'Type a position, like B7.';
  const foreign = describeForeignLetter(text);
  if (foreign) return `${quoted(text)} is not a position. ${foreign}`;
  return code === 'not-a-position'
    ? `${quoted(text)} is not a position. Type a letter and a number, like B7.`
    : `${quoted(text)} is not a place for a ship. Type it like A1 down, A1 across or A1-A5.`;
}

export function describeRefusal(rules: Rules, error: Refusal | AuditError | NotationError): string {
  switch (error.code) {
    case 'not-a-position':
    case 'not-a-ship':
      return describeNotationError(error);
    case 'wrong-phase':
      return WRONG_PHASE[error.phase];
    case 'out-of-turn':
      return "It is the other player's turn.";
    case 'already-ready':
      return 'That fleet is already confirmed.';
    case 'wrong-shot-count':
      return error.expected === 1
        ? `Fire at one position, like B7, not at ${error.given}.`
        : `This salvo takes ${count(error.expected, 'shot')}, not ${error.given}.`;
    case 'off-grid': {
      const corner = formatCell({ col: error.size.width - 1, row: error.size.height - 1 });
      return `${formatCell(error.cell)} is off the grid, which runs from A1 to ${corner}.`;
    }
    case 'already-fired':
      return `${formatCell(error.cell)} has already been fired at. Pick another cell.`;
    case 'twice-in-salvo':
      return `${formatCell(error.cell)} is in the salvo twice.`;
    case 'no-such-weapon':
    case 'no-charge':
    case 'bad-aim':
    case 'nothing-new':
    case 'not-an-edge':
    case 'flies-off':
      return describeWeaponError(rules, error);
    case 'false-stop':
      return 'The missile was not stopped at its first hit, or at the end of its path.';
    case 'wrong-answer-count':
      return 'The answers do not match the shots in number.';
    case 'impossible-answer':
      return `No fleet could give the answer at ${formatCell(error.cell)}.`;
    case 'false-answer':
      return (
        `Shot ${error.number}, at ${formatCell(error.shot.cell)}, was answered as ` +
        `${describeAnswer(rules, error.shot)} but was ${describeAnswer(rules, error.truth)}.`
      );
    case 'wrong-ship-count':
      return `The fleet must have ${count(rules.fleet.length, 'ship')}.`;
    case 'wrong-length':
      return `The ${shipName(rules, error.ship)} is ${count(rules.fleet[error.ship]?.length ?? 0, 'cell')} long.`;
    case 'ship-off-grid':
      return `The ${shipName(rules, error.ship)} would run off the grid.`;
    case 'overlaps':
      return `The ${shipName(rules, error.ship)} would overlap ${blockerName(rules, error)}.`;
    case 'touches':
      return `The ${shipName(rules, error.ship)} would touch ${blockerName(rules, error)}: leave a gap.`;
    case 'fleet-incomplete':
      return 'Place every ship first.';
    case 'no-room-left':
      return 'No room was found for the other ships. Take one back first.';
  }
}

/** Reads a typed cell, which must be on the grid. */
export function readCell(rules: Rules, text: string): Result<Cell, string> {
  const cell = parseCell(text);
  if (!cell.ok) return fail(describeNotationError(cell.error));
  if (onGrid(rules, cell.value)) return cell;
  return fail(describeRefusal(rules, { code: 'off-grid', cell: cell.value, size: rules }));
}

export function describeRulesError(error: RulesError): string {
  const { side, ships, shots, turns } = LIMITS;
  switch (error.code) {
    case 'bad-size':
      return `A ${error.width}x${error.height} grid is past the limits: use ${side.min} to ${side.max} cells a side.`;
    case 'bad-ship-count':
      return `A fleet of ${count(error.count, 'ship')} is past the limits: use ${ships.min} to ${ships.max} ships.`;
    case 'bad-ship-length':
      return `A ship of length ${error.length} does not fit this grid: use lengths from 1 to ${error.longest}.`;
    case 'bad-salvo':
      return `A salvo of ${count(error.shots, 'shot')} is past the limits: use ${shots.min} to ${shots.max}, or single.`;
    case 'weapons-with-salvos':
      return 'Weapons do not go with salvos: use single or again for the shots.';
    case 'bad-turn-limit':
      return `A limit of ${error.turns} turns is past the limits: use ${turns.min} to ${turns.max}.`;
    case 'no-placement': {
      const { width, height, spacing } = error.rules;
      const touching = spacing === 'apart' ? ', or let ships touch' : '';
      return `No placement was found for this fleet on ${width}x${height}: use a larger grid or fewer ships${touching}.`;
    }
  }
}

const ALPHABETS = [
  'Cyrillic',
  'Greek',
  'Hebrew',
  'Arabic',
  'Armenian',
  'Georgian',
  'Thai',
  'Hangul',
];

/** Some letters of other alphabets look just like ours, so their refusal needs explaining. */
export function describeForeignLetter(text: string): string | null {
  const [letter] = /(?!\p{Script=Latin})\p{L}/u.exec(text) ?? [];
  if (!letter) return null;
  const alphabet = ALPHABETS.find((name) => new RegExp(`\\p{Script=${name}}`, 'u').test(letter));
  const kind = alphabet ? `${alphabet}, not Latin` : 'not Latin';
  return `Its letter is ${kind}: switch the keyboard's layout.`;
}

/** Names the first place where JSON differs from its schema, as `events[3].cells is missing`. */
export function describeSchemaIssue({ issues: [issue] }: z.core.$ZodError): string {
  if (!issue) return 'its shape is wrong';
  const steps = issue.path.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${String(step)}`,
  );
  const place = steps.join('').replace(/^\./, '') || 'the top level';
  if (issue.code === 'custom') return `${place} ${issue.message}`;
  if (issue.code === 'unrecognized_keys') {
    return `${place} has an unknown key ${quoted(issue.keys[0] ?? '')}`;
  }
  return issue.code === 'invalid_type'
    ? `${place} is missing or is no ${issue.expected}`
    : `${place} is missing or has a value that is not allowed`;
}
