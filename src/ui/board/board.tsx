import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { columnLetter, type Cell, type Size } from '../../game/cell.js';
import { clamp } from '../../game/clamp.js';
import { Panel } from '../components/panel.js';
import { useSettings, useTheme } from '../context.js';
import { useFirstShown } from '../hooks/use-scrolling.js';
import { Clickable, useGrid } from '../host/hooks.js';
import type { PointerInput } from '../host/input.js';
import { stepOf } from '../keys.js';
import type { Color } from '../theme/colors.js';
import type { CellStyle } from './cell-style.js';
import { labelWidth, type BoardFit } from './fit.js';
import { Sea } from './sea.js';
import type { Waters } from './waters.js';

export interface BoardProps {
  readonly fit: BoardFit;
  readonly waters: Waters;
  /** Gets the sight, and lights up its letter and number. */
  readonly cursor?: Cell | null;
  /** Kept in view where the grid scrolls, if there is no cursor. */
  readonly focus?: Cell | undefined;
  /** Kept in view as well, as far as the cursor allows. */
  readonly alsoShown?: Cell | undefined;
  readonly title: ReactNode;
  readonly caption?: ReactNode;
  /** The colour of the player who acts here now. */
  readonly active?: Color | null;
  readonly onCell?: (cell: Cell, button: PointerInput['button']) => void;
}

const GAP: CellStyle = { wave: 0, dry: true, calm: true };

/** From the grid to the screen, or back. */
const turn = (cell: Cell, turned: boolean): Cell =>
  turned ? { col: cell.row, row: cell.col } : cell;

/** Where an arrow key takes a cursor on a grid, whichever way round that is drawn. */
export function useStep(grid: Size): (from: Cell, key: string) => Cell {
  const turned = useSettings().letters === 'rows';
  return (from, key) => {
    const { col, row } = turn(stepOf(key), turned);
    return {
      col: clamp(from.col + col, 0, grid.width - 1),
      row: clamp(from.row + row, 0, grid.height - 1),
    };
  };
}

/** Labels in one piece of text, as Ink's time goes by the number of pieces. */
function Labels(props: { labels: string[]; lit: number; color: string }): ReactElement {
  const { labels, lit, color } = props;
  const theme = useTheme();
  const at = labels[lit] === undefined ? labels.length : lit;
  return (
    <Text color={color}>
      {labels.slice(0, at).join('')}
      <Text bold color={theme.accent}>
        {labels[at]}
      </Text>
      {labels.slice(at + 1).join('')}
    </Text>
  );
}

/** A grid with its letters and numbers. It is given styles and emits clicks; it knows no rules. */
export function Board(props: BoardProps): ReactElement {
  const { fit, cursor, title, caption, active, onCell } = props;
  const { tile, visible, framed } = fit;
  const theme = useTheme();
  useGrid(props.waters.rules);
  const waters = cursor ? props.waters.with([cursor], { sight: 'cursor' }) : props.waters;
  const total = turn({ col: waters.rules.width, row: waters.rules.height }, tile.turned);
  const focus = turn(cursor ?? props.focus ?? { col: 0, row: 0 }, tile.turned);
  const also = props.alsoShown ? turn(props.alsoShown, tile.turned) : focus;
  const left = useFirstShown(focus.col, visible.width, total.col, also.col);
  const top = useFirstShown(focus.row, visible.height, total.row, also.row);
  const cols = Array.from({ length: visible.width }, (_, at) => left + at);
  const rows = Array.from({ length: visible.height }, (_, at) => top + at);

  const styles = rows.map((row) => cols.map((col) => waters.at(turn({ col, row }, tile.turned))));
  const withGap = (style: CellStyle, next?: CellStyle): CellStyle =>
    next?.sight ? { ...style, nextSight: next.sight } : style;
  const isNarrow = tile.width === 2;

  const name = (at: number, isLetter: boolean): string =>
    isLetter ? columnLetter(at) : `${at + 1}`;
  const indent = ' '.repeat((tile.width - 1) / 2);
  // Numbers would run into each other over narrow cells, so there they give their last digit.
  const across = cols.map((col) =>
    (indent + name(col, !tile.turned).slice(tile.width > 2 ? 0 : -1)).padEnd(tile.width),
  );
  const [above, below] = tile.height === 3 ? ['\n', '\n'] : ['', '\n'.repeat(tile.height - 1)];
  const down = rows.map(
    (row) => `${row > top ? '\n' : ''}${above}${name(row, tile.turned).padStart(2)}${below}`,
  );
  const more =
    (top + visible.height < total.row ? '↓' : top > 0 ? '↑' : ' ') +
    (left + visible.width < total.col ? '→' : left > 0 ? '←' : ' ');
  const color = theme[active ?? 'dim'];
  const click = ({ x, y, button }: PointerInput): void => {
    const shown = {
      col: left + Math.floor(x / tile.width),
      row: top + Math.floor(y / tile.height),
    };
    onCell?.(turn(shown, tile.turned), button);
  };
  const grid = (
    <Box flexDirection="column" flexShrink={0}>
      <Box>
        <Text color={theme.accent}>{more.padEnd(labelWidth(tile))}</Text>
        <Labels labels={across} lit={cursor ? focus.col - left : -1} color={color} />
      </Box>
      <Box>
        <Box width={labelWidth(tile) - Number(isNarrow)}>
          <Labels labels={down} lit={cursor ? focus.row - top : -1} color={color} />
        </Box>
        {isNarrow && (
          <Sea
            shape={{ ...tile, width: 1 }}
            rows={styles.map(([first]) => [withGap(GAP, first)])}
          />
        )}
        <Clickable onClick={click}>
          <Sea
            shape={tile}
            rows={
              isNarrow
                ? styles.map((row) => row.map((style, at) => withGap(style, row[at + 1])))
                : styles
            }
          />
        </Clickable>
      </Box>
    </Box>
  );
  const whole = !framed ? (
    grid
  ) : (
    <Panel
      {...{ title, caption }}
      width={fit.width}
      flexShrink={0}
      color={active ?? 'border'}
      heavy={!!active}
    >
      {grid}
    </Panel>
  );
  if (!fit.isAbove) return whole;
  return (
    <Box position="absolute" width="100%" marginTop={-fit.height} justifyContent="center">
      {whole}
    </Box>
  );
}
