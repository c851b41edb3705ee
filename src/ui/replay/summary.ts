import type { PlayerSummary, ShotPlace } from '../../analysis/review.js';
import { SEATS } from '../../game/seat.js';
import type { Table } from '../../text/battle.js';
import { describeFault, describeSummary, qualityOverTime } from '../../text/review.js';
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
export function worstKeys(coach: Coach, jump: (to: ShotPlace) => void): Binding[] {
  const worst = coach.worst();
  const keys = worst.map((_, at) => `${at + 1}`);
  const run = (key: string): void => jump(worst[Number(key) - 1]!);
  return worst.length > 0 ? [{ keys, label: 'go to that worst shot', footer: 'never', run }] : [];
}

/** Each player's figures and worst shots, in full. */
export class SummaryPanel extends ScrollPanel {
  private readonly shotByLine = new Map<number, ShotPlace>();

  constructor(
    shell: Shell,
    private readonly table: Table,
    private readonly coach: Coach,
    private readonly jump: (to: ShotPlace) => void,
  ) {
    super(shell, 66);
  }

  protected page(width: number): Page {
    const { review } = this.coach;
    if (!review) return { title: 'Summary', lines: [progressLine(this.coach)] };
    const worst = this.coach.worst();
    const lines: string[] = [];
    this.shotByLine.clear();
    for (const seat of SEATS) {
      const summary = review.players[seat];
      lines.push(
        ...(seat === 1 ? [''] : []),
        strong(this.table.players[seat].name, colorOf(seat)),
        ...wrapped(describeSummary(summary), width),
      );
      if (summary.shots.length === 0) continue;
      lines.push(`${paint('Over the game', 'dim')} ${qualityChart(summary, width - 14)}`);
      if (summary.worst.length === 0) lines.push(paint('No shot to regret.', 'good'));
      for (const shot of summary.worst) {
        const key = strong(`${worst.indexOf(shot) + 1}  `, 'accent');
        for (const [at, line] of wrapped(
          `Move ${shot.move + 1}: ${describeFault(shot)}`,
          width - 3,
        ).entries()) {
          this.shotByLine.set(lines.length, shot);
          lines.push((at === 0 ? key : '   ') + line);
        }
      }
    }
    return { title: 'Summary', lines };
  }

  protected override keys(): Binding[] {
    return [
      ...worstKeys(this.coach, (to) => this.go(to)).map((binding) => ({
        ...binding,
        footer: undefined,
      })),
      { keys: ['s'], label: 'close', footer: 'never', run: () => this.shell.back() },
    ];
  }

  protected override clicked(line: number): void {
    const shot = this.shotByLine.get(line);
    if (shot) this.go(shot);
  }

  private go(to: ShotPlace): void {
    this.shell.back();
    this.jump(to);
  }
}
