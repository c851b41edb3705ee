import type { SalvoAdvice } from '../../ai/adviser/advice.js';
import type { UsualPrior } from '../../ai/computer/priors.js';
import { formatCell, indexOf, type Cell } from '../../game/cell.js';
import { isSunk, shipsAfloat, type Chart } from '../../game/chart.js';
import type { Report } from '../../game/events.js';
import type { Fleet } from '../../game/fleet.js';
import type { GameState } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { formatShip } from '../../game/ship.js';
import type { BoardReply, Contradiction, Question } from '../../session/modes/advice/real-board.js';
import type { GameSummary } from '../../session/summary.js';
import { describeUnknownSunk, sunkUnknown } from '../chart.js';
import { namesakes, shipName } from '../refusals.js';
import { rulesTitle } from '../rules.js';
import { count, percent } from '../words.js';
import { BATTLE_TEXT } from './battle.js';
import type { ModeText } from './mode-text.js';

export const FLEET_PRIOR_LINES: Record<UsualPrior, string> = {
  people: 'The odds expect a fleet that a person placed.',
  uniform: 'The odds expect a fleet placed at random.',
};

export const NO_FIT = 'No fleet fits that.';
export const UNPROVEN_ADVICE =
  'The search gave up before it was sure: the advised cell could be empty.';

/** As `E5 (21%)`. */
export function describeTarget(rules: Rules, { chances }: SalvoAdvice, cell: Cell): string {
  return `${formatCell(cell)} (${percent(chances[indexOf(rules, cell)] ?? 0)})`;
}

export function describeAdvice(rules: Rules, advice: SalvoAdvice): string {
  const targets = advice.cells.map((cell) => describeTarget(rules, advice, cell));
  return `Advice: ${targets.join(', ') || 'none, as no fleet fits these answers; undo or correct one'}.`;
}

export function describeWithdrawn({ withdrawn }: SalvoAdvice): string[] {
  return withdrawn
    .map(formatCell)
    .map((cell) => `${cell} is now proven empty. If you have called it, report it: ${cell} miss`);
}

/** How a game with one shooter ended. */
export function describeEnd({ outcome, charts }: GameState): string {
  const shots = count(charts[0].shots.length, 'shot');
  return outcome?.winner === 0 ? `All sunk in ${shots}.` : `Ended after ${shots}.`;
}

/** The ships that a report can mean, as `Submarine/Destroyer`. */
function nameShips(rules: Rules, ships: readonly number[]): string {
  const names = ships.map((ship) => shipName(rules, ship));
  const alike = namesakes(rules, ships[0]!);
  const needsNumber = rules.nameHits && ships.length === 1 && alike.length > 1;
  return needsNumber
    ? `${names[0]} #${alike.indexOf(ships[0]!) + 1}`
    : [...new Set(names)].join('/');
}

/** As it would be typed, without its cell. */
function describeAnswer(rules: Rules, { result, ships, wreck, unknown }: Report): string {
  return [
    result,
    ships ? nameShips(rules, ships) : unknown && 'unknown',
    wreck && formatShip(wreck),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeReport(rules: Rules, report: Report): string {
  return `${formatCell(report.cell)} ${describeAnswer(rules, report)}`;
}

export function describeQuestion({ meanings }: Question): string {
  const { cell, result, ships } = meanings[0]!;
  const at = formatCell(cell);
  if (result === 'hit') return `Which ship was hit at ${at}?`;
  const isOneShip = meanings.every((one) => String(one.ships) === String(ships));
  return isOneShip ? `Where did the ship sunk at ${at} lie?` : `Which ship sank at ${at}?`;
}

/** One answer to a question, as `Patrol Boat (2)`. Of like ships it names those still afloat. */
export function describeMeaning(rules: Rules, chart: Chart, meaning: Report): string {
  const { ships = [], wreck, unknown } = meaning;
  if (unknown) return 'They will not say';
  const afloat = ships.filter((ship) => !isSunk(chart, ship));
  const name = nameShips(rules, afloat.length > 0 ? afloat : ships);
  return `${name} ${wreck ? formatShip(wreck) : `(${rules.fleet[ships[0]!]?.length})`}`;
}

export function describeSuspects(rules: Rules, { suspects, proven }: Contradiction): string {
  const reports = suspects.map((report) => describeReport(rules, report));
  const mend =
    reports.length > 0
      ? `If it is right, ${reports.length > 1 ? 'one of these answers' : 'this answer'} is wrong: ${reports.join(', ')}.`
      : `No change to one earlier answer ${proven ? 'would mend it' : 'was found to mend it'}.`;
  return proven ? mend : `${mend} The search gave up on some answers.`;
}

/** For a name that sets give to ships of different lengths. */
function describeNaming(rules: Rules, report: Report, otherShips: readonly number[]): string {
  const [taken, other] = [report.ships!, otherShips].map(([ship]) => rules.fleet[ship!]!.length);
  const correction = `${formatCell(report.cell)} ${report.result} ${other}`;
  return `Taken as a ship of ${taken} cells. If it has ${other}, type: ${correction}`;
}

/** What there is to say of a reply, if anything, besides the next advice or a question. */
export function describeReply(rules: Rules, reply: BoardReply): string[] {
  switch (reply.kind) {
    case 'accepted':
      return [
        ...(reply.isRepeat ? [`Already reported: ${describeReport(rules, reply.was!)}.`] : []),
        ...(reply.was && !reply.isRepeat
          ? [
              `Corrected: ${describeReport(rules, reply.report)}, not ${describeAnswer(rules, reply.was)}.`,
            ]
          : []),
        ...(reply.otherShips ? [describeNaming(rules, reply.report, reply.otherShips)] : []),
        ...(reply.proven
          ? []
          : ['Taken on trust: the search gave up before it found a fleet that fits.']),
      ];
    case 'impossible':
      return [`${NO_FIT} ${describeSuspects(rules, reply)}`];
    case 'undone':
      return [
        reply.now
          ? `Back to ${describeReport(rules, reply.now)}.`
          : `Took back ${formatCell(reply.cell)}.`,
      ];
    case 'reopened':
      return ['The game goes on.'];
    case 'nothing-to-undo':
      return ['There is nothing to undo.'];
    case 'over':
      return ['The game is over. You can still undo, or correct an answer.'];
    case 'no-cell':
      return ['No cell is advised. Say which one you fired at.'];
    case 'unclear':
    case 'unsaved':
      return [];
  }
}

export function titleShipsLeft(chart: Chart): string {
  const [listed, sunk] = [shipsAfloat(chart), sunkUnknown(chart)];
  return sunk > 0 ? `${listed - sunk} of these ${listed} left` : `${count(listed, 'ship')} left`;
}

export function describeShipsLeft(rules: Rules, chart: Chart): string {
  const left = rules.fleet.flatMap(({ length }, ship) =>
    isSunk(chart, ship) ? [] : `${shipName(rules, ship)} (${length})`,
  );
  return `Ships left: ${left.join(', ') || 'none'}.${describeUnknownSunk(chart)}`;
}

export function describeOwnFleet(rules: Rules, fleet: Fleet): string {
  const ships = fleet.map((ship, index) => `${shipName(rules, index)} ${formatShip(ship)}`);
  return `A fleet to copy: ${ships.join(', ')}.`;
}

function describeShotsAdvised({ outcome, shots }: GameSummary): string {
  const how = !outcome ? '' : outcome.winner === 0 ? 'all sunk in ' : 'ended after ';
  return `${how}${count(shots[0], 'shot')}`;
}

export const ADVICE_TEXT: ModeText = {
  ...BATTLE_TEXT,
  title: () => 'Advice',
  progress: (save) => `${rulesTitle(save.rules)}, ${describeShotsAdvised(save)}`,
  reviewTitle: ([{ name }]) => `${name} on a real board`,
  damage: 'Its reports do not fit its events.',
};
