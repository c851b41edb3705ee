import { markAt } from '../../game/chart.js';
import { SEATS, type Seat } from '../../game/seat.js';
import type { Match } from '../../match/match.js';
import type { MatchView } from '../../match/view.js';
import { describeScore, listShot } from '../../text/battle.js';
import { BOARD_MARKS, textGrid } from '../../text/grids.js';
import { flowed } from '../components/lines.js';
import { clamp } from '../geometry.js';
import { LEFT_OR_RIGHT, stepOf, type Binding } from '../keys.js';
import { colorOf, paint, strong } from '../look/paint.js';
import { quitKey, type Shell } from '../screen.js';
import { ScrollPanel, type Page } from '../screens/scroll-panel.js';
import { dialogRoom } from '../components/dialog.js';

const CELL_COLUMNS = 3;

function paintMarks(line: string): string {
  return line
    .replaceAll(
      BOARD_MARKS.hit,
      paint(BOARD_MARKS.hit, { ink: 'onFire', surface: 'fire', bold: true }),
    )
    .replaceAll(BOARD_MARKS.miss, paint(BOARD_MARKS.miss, { ink: 'foam', surface: 'water' }))
    .replace(/(?:\[ \])+/g, (untried) => paint(untried, 'frame'));
}

/** The scores or the board of one player, who is asked for first. */
export class ShotsPanel extends ScrollPanel {
  private seat: Seat | null = null;
  private firstColumn = 0;

  constructor(
    shell: Shell,
    private readonly played: Match,
    private subject: 'scores' | 'boards',
  ) {
    super(shell, Math.max(48, CELL_COLUMNS * (played.view().game.rules.width + 1)));
  }

  protected page(width: number): Page {
    const view = this.played.view();
    const topic = this.subject === 'scores' ? 'Scores' : 'Boards';
    if (this.seat === null) {
      const players = SEATS.map(
        (seat) =>
          `${strong(`${seat + 1}`, 'accent')}  ${strong(view.players[seat].name, colorOf(seat))}`,
      );
      return { title: topic, head: ['Which player?', ''], lines: players };
    }
    const title = `${topic}: ${view.players[this.seat].name}`;
    const page =
      this.subject === 'scores'
        ? this.scores(view, this.seat, width)
        : this.board(view, this.seat, width);
    return { title, ...page };
  }

  protected override keys(): Binding[] {
    const hidden = this.hiddenColumns(dialogRoom(this.shell.size, this.width).width);
    const subject = this.subject === 'scores' ? 'boards' : 'scores';
    return [
      ...SEATS.map((seat) => ({
        keys: [`${seat + 1}`],
        label: `player ${seat + 1}`,
        run: () => this.show(seat),
      })),
      {
        keys: LEFT_OR_RIGHT,
        label: 'pan',
        when: this.subject === 'boards' && this.seat !== null && hidden > 0,
        run: (key) => (this.firstColumn = clamp(this.firstColumn + stepOf(key).col, 0, hidden)),
      },
      {
        keys: subject === 'boards' ? ['3', 'b'] : ['s'],
        label: subject,
        footer: 'spare',
        run: () => (this.subject = subject),
      },
      quitKey(this.shell, ['4', 'q']),
    ];
  }

  protected override clicked(line: number): void {
    if (this.seat === null && (line === 0 || line === 1)) this.show(line);
  }

  private show(seat: Seat): void {
    this.seat = seat;
    this.top = 0;
  }

  private hiddenColumns(width: number): number {
    const { rules } = this.played.view().game;
    return Math.max(0, rules.width - Math.floor(width / CELL_COLUMNS - 1));
  }

  private scores(view: MatchView, seat: Seat, width: number): Omit<Page, 'title'> {
    const { shots } = view.game.charts[seat];
    const digits = String(shots.length).length;
    const lines = shots.map((shot, order) => {
      const indent = ' '.repeat(digits - String(order + 1).length);
      return (
        indent + paint(listShot(view.game, shot, order), shot.result === 'miss' ? 'dim' : 'accent')
      );
    });
    const head = [
      ...flowed(describeScore(view, seat).split(', '), width, ' · '),
      paint('─'.repeat(width), 'frame'),
    ];
    return { head, lines: lines.length > 0 ? lines : [paint('No shots yet.', 'dim')] };
  }

  private board({ game }: MatchView, seat: Seat, width: number): Omit<Page, 'title'> {
    const hidden = this.hiddenColumns(width);
    const from = CELL_COLUMNS * (1 + Math.min(this.firstColumn, hidden));
    const to = from + CELL_COLUMNS * (game.rules.width - hidden);
    const indent = ' '.repeat(Math.floor((width - CELL_COLUMNS - to + from) / 2));
    const [letters = '', ...rows] = textGrid(
      game.rules,
      (cell) => BOARD_MARKS[markAt(game.rules, game.charts[seat], cell)],
    ).map((line) => indent + line.slice(0, CELL_COLUMNS) + paintMarks(line.slice(from, to)));
    return { head: [letters], lines: rows };
  }
}
