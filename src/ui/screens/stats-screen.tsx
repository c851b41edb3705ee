import type { ReactElement } from 'react';
import { statsOf, type Stats } from '../../analysis/stats.js';
import type { Cell, Size } from '../../game/cell.js';
import { presetOf } from '../../game/presets.js';
import { isFinished } from '../../library/library.js';
import { rulesFlags, rulesTitle } from '../../text/rules.js';
import { NO_STATS, statsFigures } from '../../text/stats.js';
import { percent } from '../../text/words.js';
import { ArenaText } from '../board/arena-text.js';
import { Board, Viewport } from '../board/board.js';
import { soloArena } from '../board/layout.js';
import { heatKey } from '../board/legend.js';
import { Looks } from '../board/looks.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { Footer } from '../components/footer.js';
import { Lines, wrapped } from '../components/lines.js';
import { inset, stepped } from '../geometry.js';
import { back, LEFT_OR_RIGHT, stepOf, UP_OR_DOWN, type Binding } from '../keys.js';
import { sparkline } from '../look/art.js';
import { paint, strong } from '../look/paint.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { Shelf } from './shelf.js';

const LABEL_COLUMN = 14;

function figureLines(stats: Stats, width: number): string[] {
  const best = Math.max(...stats.trend);
  const trend = sparkline(stats.trend.slice(-width).map((accuracy) => accuracy / (best || 1)));
  const figures = [...statsFigures(stats)];
  if (stats.trend.length > 1) {
    figures.splice(3, 0, ['Trend', `${paint(trend, 'good')} ${percent(stats.trend.at(-1) ?? 0)}`]);
  }
  return figures.flatMap(([label, value]) =>
    width < LABEL_COLUMN + 16
      ? wrapped(`${label} ${value}`, width)
      : wrapped(value, width - LABEL_COLUMN).map(
          (line, at) => paint((at === 0 ? label : '').padEnd(LABEL_COLUMN), 'dim') + line,
        ),
  );
}

/** One record at a time, beside the picture of where that player hides ships. */
export class StatsScreen implements Screen {
  private readonly shelf: Shelf;
  private readonly viewport = new Viewport();
  private all: readonly Stats[] | null = null;
  private chosen = 0;
  private focus: Cell = { col: 0, row: 0 };

  constructor(private readonly shell: Shell) {
    this.shelf = new Shelf(shell);
  }

  close(): void {
    this.shelf.close();
  }

  bindings(): Binding[] {
    const { records, shell } = this;
    const turn = (key: string): void => {
      this.chosen = (this.chosen + records.length + (stepOf(key).col || 1)) % records.length;
      this.focus = { col: 0, row: 0 };
    };
    const scroll = (key: string): void => {
      const { rules } = records[this.chosen]!;
      const far = stepOf(key).row * rules.height;
      this.focus = stepped(rules, this.focus, { col: far, row: far });
    };
    return [
      {
        keys: [...LEFT_OR_RIGHT, 'tab'],
        label: 'player and rules',
        when: records.length > 1,
        run: turn,
      },
      { keys: UP_OR_DOWN, label: 'scroll', footer: 'never', when: records.length > 0, run: scroll },
      back(() => shell.back()),
      quitKey(shell),
    ];
  }

  view(size: Size): ReactElement {
    const bindings = this.bindings();
    const stats = this.records[this.chosen];
    if (!stats) {
      const { width } = dialogRoom(size, 56);
      const lines = wrapped(this.shelf.problem ?? this.shelf.progress ?? NO_STATS, width);
      return <Dialog title="Stats" {...{ size, width, lines, bindings }} />;
    }
    const { rules, player } = stats;
    const arena = soloArena(size, rules, 0, { least: 36, most: 42 });
    const place = arena.boards[0]!;
    const sidebar = place.framed ? inset(arena.sidebar!, 1, 1) : arena.sidebar!;
    const looks = new Looks(rules);
    looks.heat(stats.hiding.flat());
    const heading = `${strong(player, 'player1')} · ${rulesTitle(rules)}`;
    const key = heatKey(place.cell, 'How often');
    const custom = presetOf(rules) === 'custom' ? rulesFlags(rules) : '';
    return (
      <>
        <Board
          place={place}
          looks={looks}
          origin={this.viewport.showing(this.focus, place, rules)}
          title={strong('Where they hide ships')}
          caption={key}
        />
        <Lines
          at={sidebar}
          lines={[...(place.framed ? [heading, ''] : []), ...figureLines(stats, sidebar.width)]}
        />
        <ArenaText
          arena={arena}
          title="Stats"
          progress={paint(`${this.chosen + 1} of ${this.records.length}`, 'dim')}
          status={place.framed ? '' : heading}
          log={[
            ...wrapped(custom, arena.log.width, 'dim'),
            ...(place.framed ? [] : [`Where they hide ships. ${key}`]),
          ]}
        />
        <Footer size={size} bindings={bindings} />
      </>
    );
  }

  private get records(): readonly Stats[] {
    if (this.shelf.progress) return [];
    return (this.all ??= statsOf(this.shelf.listings.filter(isFinished)));
  }
}
