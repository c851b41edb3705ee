import type { PlayerSummary } from '../../analysis/review.js';
import { SEATS } from '../../game/seat.js';
import type { Table } from '../../text/battle.js';
import {
  describeFault,
  describeLuck,
  describeQuality,
  qualityOverTime,
} from '../../text/review.js';
import { percent } from '../../text/words.js';
import { wrapped } from '../components/lines.js';
import type { Binding } from '../keys.js';
import { sparkline } from '../look/art.js';
import { colorOf, paint, strong } from '../look/paint.js';
import type { Shell } from '../screen.js';
import { ScrollPanel, type Page } from '../screens/scroll-panel.js';
import type { Coach } from './coach.js';

export function progressLine(coach: Coach): string {
  return paint(`Reviewing: ${percent(coach.progress)}`, 'dim');
}

export function qualityChart(summary: PlayerSummary, width: number): string {
  const qualities = qualityOverTime(summary, width);
  const columns = Math.min(3, Math.floor(width / qualities.length));
  return qualities
    .map((quality) => paint(sparkline([quality]).repeat(columns), quality < 0.5 ? 'bad' : 'good'))
    .join('');
}

/** Jumps to a worst shot by its number in the summary. */
export function worstKeys(coach: Coach, jump: (move: number) => void): Binding[] {
  const worst = coach.worst();
  const keys = worst.map((_, at) => `${at + 1}`);
  const run = (key: string): void => jump(worst[Number(key) - 1]!.move);
  return worst.length > 0 ? [{ keys, label: 'go to that worst shot', footer: 'never', run }] : [];
}

/** Each player's figures and worst shots, in full. */
export class SummaryPanel extends ScrollPanel {
  private moveByLine = new Map<number, number>();

  constructor(
    shell: Shell,
    private readonly table: Table,
    private readonly coach: Coach,
    private readonly jump: (move: number) => void,
  ) {
    super(shell, 66);
  }

  protected page(width: number): Page {
    const { review } = this.coach;
    if (!review) return { title: 'Summary', lines: [progressLine(this.coach)] };
    const worst = this.coach.worst();
    const lines: string[] = [];
    this.moveByLine.clear();
    for (const seat of SEATS) {
      const summary = review.players[seat];
      lines.push(
        ...(seat === 1 ? [''] : []),
        strong(this.table.players[seat].name, colorOf(seat)),
        ...wrapped(`${describeQuality(summary)}. ${describeLuck(summary)}.`, width),
        `${paint('Over the game', 'dim')} ${qualityChart(summary, width - 14)}`,
        ...(summary.worst.length === 0 ? [paint('No shot to regret.', 'good')] : []),
      );
      for (const shot of summary.worst) {
        const key = strong(`${worst.indexOf(shot) + 1}  `, 'accent');
        for (const [at, line] of wrapped(
          `Shot ${shot.number}: ${describeFault(shot)}`,
          width - 3,
        ).entries()) {
          this.moveByLine.set(lines.length, shot.move);
          lines.push((at === 0 ? key : '   ') + line);
        }
      }
    }
    return { title: 'Summary', lines };
  }

  protected override keys(): Binding[] {
    return [
      ...worstKeys(this.coach, (move) => this.go(move)).map((binding) => ({
        ...binding,
        footer: undefined,
      })),
      { keys: ['s'], label: 'close', footer: 'never', run: () => this.shell.back() },
    ];
  }

  protected override clicked(line: number): void {
    const move = this.moveByLine.get(line);
    if (move !== undefined) this.go(move);
  }

  private go(move: number): void {
    this.shell.back();
    this.jump(move);
  }
}
