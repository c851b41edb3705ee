import {
  allCells,
  columnLetter,
  formatCell,
  onGrid,
  parseCell,
  type Cell,
} from '../../game/cell.js';
import { scoreOf, type Chart } from '../../game/chart.js';
import type { Game } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { other, type Seat } from '../../game/seat.js';
import { normalizeTyped } from '../../game/typed.js';
import type { Settings } from '../../session/settings.js';
import { describeScore, describeVolley, type GameAndPlayers } from '../../text/battle.js';
import { describeCell, describeLine, describeWhatIsLeft } from '../../text/chart.js';
import { describeRefusal } from '../../text/refusals.js';
import { capitalized } from '../../text/words.js';
import { NO_SUCH_PLAYER, parsePlayer, type QUESTIONS } from './commands.js';

function answerLine(
  rules: Rules,
  chart: Chart,
  name: 'row' | 'column',
  typed: string,
  letters: Settings['letters'],
): string {
  const labelOf = ({ col, row }: Cell): string =>
    letters === `${name}s` ? columnLetter(col) : `${row + 1}`;
  const label = normalizeTyped(typed).replace(/^0+/, '');
  const cells = allCells(rules);
  const line = cells.filter((cell) => labelOf(cell) === label);
  if (line.length > 0) return `${capitalized(name)} ${label}: ${describeLine(rules, chart, line)}.`;
  const [first, last] = [cells[0]!, cells.at(-1)!].map(labelOf);
  return `The ${name}s run from ${first} to ${last}. Type it like: ${name} ${last}`;
}

function answerCell(rules: Rules, chart: Chart, typed: string): string {
  const parsed = parseCell(typed);
  if (!parsed.ok) return typed ? describeRefusal(rules, parsed.error) : 'Type it like: cell C5';
  const cell = parsed.value;
  if (!onGrid(rules, cell)) return describeRefusal(rules, { code: 'off-grid', cell, size: rules });
  return `${formatCell(cell)}: ${describeCell(rules, chart, cell)}.`;
}

function answerStatus(table: GameAndPlayers, seat: Seat): string {
  const { game, players } = table;
  const losses = game.solo ? '' : `, ${scoreOf(game.charts[other(seat)]).sunk} lost`;
  return (
    `${players[seat].name}: ${describeScore(table, seat)}${losses}. ` +
    describeWhatIsLeft(game.rules, game.charts[seat])
  );
}

/** Each player's latest turn, which is several volleys where a hit fires again. */
function lastTurns({ volleys, solo }: Game): Game['volleys'] {
  if (solo) return volleys.slice(-1);
  const turnEnds = [...volleys.keys()].filter((at) => volleys[at]!.seat !== volleys[at + 1]?.seat);
  return volleys.slice((turnEnds.at(-3) ?? -1) + 1);
}

function answerLast(table: GameAndPlayers): string[] {
  const lines = lastTurns(table.game).flatMap(({ seat, shots }) =>
    describeVolley(table, seat, shots),
  );
  return lines.length > 0 ? lines : ['No shot has been fired yet.'];
}

/** Answers about the speaker's shots, or with `for NAME` about that player's. */
export function answerQuestion(
  table: GameAndPlayers,
  speaker: Seat,
  name: keyof typeof QUESTIONS,
  rest: string,
  { letters }: Settings,
): string[] {
  if (name === 'last') return answerLast(table);
  const [, typed = rest, who = name === 'status' ? rest : ''] =
    /^(.*?) ?\bfor (.*)$/.exec(rest) ?? [];
  const seat = who ? parsePlayer(who, table.players) : speaker;
  if (seat === null) return [NO_SUCH_PLAYER];
  if (name === 'status') return [answerStatus(table, seat)];
  const { rules, charts } = table.game;
  return [
    name === 'cell'
      ? answerCell(rules, charts[seat], typed)
      : answerLine(rules, charts[seat], name, typed, letters),
  ];
}
