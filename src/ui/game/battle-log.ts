import stringWidth from 'string-width';
import { formatCell } from '../../game/cell.js';
import type { Shot } from '../../game/chart.js';
import type { Volley } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import { describeShot, describeWreck, type Table } from '../../text/battle.js';
import { summarizeRules } from '../../text/rules.js';
import { wrapped } from '../components/lines.js';
import type { Pen } from '../look/paint.js';

export function briefly({ cell, result }: Shot): string {
  return `${formatCell(cell)} ${result}`;
}

/** A player's last volley in a few words, if they have fired. */
export function lastVolley({ game }: Table, seat: Seat): string {
  const shots = game.volleys.findLast((volley) => volley.seat === seat)?.shots ?? [];
  const hits = shots.filter((shot) => shot.result !== 'miss').length;
  return shots.length > 1 ? `${hits} of ${shots.length} hit` : shots.map(briefly).join('');
}

/** If `grouped`, the shots of a salvo that got the same answer share a sentence. */
function sentencesOf(table: Table, { seat, shots }: Volley, grouped: boolean): string[] {
  const answerOf = (shot: Shot): string =>
    describeShot(table, seat, shot, grouped ? '' : undefined);
  return [...new Set(shots.map(answerOf))].flatMap((answer) => {
    const alike = shots.filter((shot) => answerOf(shot) === answer);
    const cells = alike.map((shot) => formatCell(shot.cell)).join(', ');
    const sunkByOther = table.players[seat].kind === 'human' ? [] : alike;
    return [
      describeShot(table, seat, alike[0]!, cells),
      ...sunkByOther.flatMap((shot) =>
        shot.result === 'sunk' ? describeWreck(table, seat, shot) : [],
      ),
    ];
  });
}

function penOf({ shots }: Volley): Pen {
  if (shots.some((shot) => shot.result === 'sunk')) return { ink: 'accent', bold: true };
  return { ink: shots.some((shot) => shot.result === 'hit') ? 'accent' : 'text' };
}

/** The lines of each of the latest volleys, the last one bright. */
function entriesOf(table: Table, width: number, most: number, grouped: boolean): string[][] {
  const { volleys, turn, outcome, rules } = table.game;
  return volleys.slice(-most).map((volley) => {
    const latest = volley === volleys.at(-1);
    const again = latest && !outcome && rules.shots === 'again' && volley.seat === turn;
    const cheer = again && table.players[turn].kind === 'human' ? ['Fire again.'] : [];
    const text = [...sentencesOf(table, volley, grouped), ...cheer].join(' ');
    return wrapped(text, width, latest ? penOf(volley) : 'dim');
  });
}

/** Shows both sides' last volleys if it can. Until the first shot, it has the rules and the tips. */
export function logLines(table: Table, width: number, rows: number, tips: string): string[] {
  const { volleys, rules } = table.game;
  if (volleys.length === 0) {
    const summary = wrapped(summarizeRules(rules), width, 'dim');
    if (summary.length > rows) return [summary.join(' ')];
    return [...summary, ...wrapped(tips, width, 'dim')].slice(0, rows);
  }
  const grouped = entriesOf(table, width, 2, false).flat().length > rows;
  const entries = entriesOf(table, width, rows + 1, grouped);
  if (rows > 1) return entries.flat();
  const both = entries.flat().join(' ');
  return stringWidth(both) <= width ? [both] : [(entries.at(-1) ?? []).join(' ')];
}
