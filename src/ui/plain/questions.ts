import { allCells, columnLetter, formatCell, type Cell } from '../../game/cell.js';
import { scoreOf, type Chart } from '../../game/chart.js';
import type { GameState } from '../../game/game.js';
import type { Player } from '../../game/player.js';
import type { Rules } from '../../game/rules.js';
import { other, SEATS, type Pair, type Seat } from '../../game/seat.js';
import { normalizeTyped, typedWords } from '../../game/typed.js';
import type { Letters, Settings } from '../../session/settings.js';
import {
  describeScore,
  describeUse,
  describeVolley,
  type GameAndPlayers,
} from '../../text/battle.js';
import { describeCell, describeLine, describeWhatIsLeft } from '../../text/chart.js';
import { readCell } from '../../text/refusals.js';
import { describeCharge } from '../../text/weapons.js';
import { capitalized } from '../../text/words.js';

/** What a glance at the grid would tell. */
export type QuestionName = 'status' | 'last' | 'row' | 'column' | 'cell';

export const NO_SUCH_PLAYER = 'There is no such player. Type 1 or 2, as in: scores 1';

/** Reads `1`, `player1`, `player 1` or a name. */
export function parsePlayer(text: string, players: Pair<Player>): Seat | null {
  const typed = text.normalize('NFC').toLowerCase();
  const [, number] = /^(?:player|p)? ?([12])$/.exec(typedWords(text)) ?? [];
  if (number) return number === '1' ? 0 : 1;
  const named = (name: string): Seat | undefined =>
    SEATS.find((seat) => players[seat].name.toLowerCase() === name);
  return named(typed) ?? named(typedWords(typed)) ?? null;
}

function answerLine(
  rules: Rules,
  chart: Chart,
  name: 'row' | 'column',
  typed: string,
  letters: Letters,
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
  const cell = readCell(rules, typed);
  if (!cell.ok) return typed ? cell.error : 'Type it like: cell C5';
  return `${formatCell(cell.value)}: ${describeCell(rules, chart, cell.value)}.`;
}

function answerStatus(state: GameAndPlayers, seat: Seat): string {
  const { game, players } = state;
  const losses = game.solo ? '' : `, ${scoreOf(game.charts[other(seat)]).sunk} lost`;
  return (
    `${players[seat].name}: ${describeScore(state, seat)}${losses}. ` +
    describeWhatIsLeft(game.rules, game.charts[seat])
  );
}

function answerCharge({ game, players }: GameAndPlayers, seat: Seat): string[] {
  if (!game.rules.weapons) return [];
  const enemy = other(seat);
  const own = describeCharge(game.rules, game.charge[seat]);
  return [game.solo ? own : `${own} ${players[enemy].name} has ${game.charge[enemy]}.`];
}

/** Each player's latest turn, which is several volleys where a hit fires again. */
function lastTurns({ volleys, solo }: GameState): GameState['volleys'] {
  if (solo) return volleys.slice(-1);
  const turnEnds = [...volleys.keys()].filter((at) => volleys[at]!.seat !== volleys[at + 1]?.seat);
  return volleys.slice((turnEnds.at(-3) ?? -1) + 1);
}

function answerLast(state: GameAndPlayers): string[] {
  const lines = lastTurns(state.game).flatMap((volley) => [
    ...describeUse(state, volley),
    ...describeVolley(state, volley.seat, volley.shots),
  ]);
  return lines.length > 0 ? lines : ['No shot has been fired yet.'];
}

/** Answers about the asker's shots, or with `for NAME` about that player's. */
export function answerQuestion(
  state: GameAndPlayers,
  asker: Seat,
  name: QuestionName,
  rest: string,
  { letters }: Settings,
): string[] {
  if (name === 'last') return answerLast(state);
  const [, typed = rest, who = name === 'status' ? rest : ''] =
    /^(.*?) ?\bfor (.*)$/.exec(rest) ?? [];
  const seat = who ? parsePlayer(who, state.players) : asker;
  if (seat === null) return [NO_SUCH_PLAYER];
  if (name === 'status') return [answerStatus(state, seat), ...answerCharge(state, seat)];
  const { rules, charts } = state.game;
  return [
    name === 'cell'
      ? answerCell(rules, charts[seat], typed)
      : answerLine(rules, charts[seat], name, typed, letters),
  ];
}
