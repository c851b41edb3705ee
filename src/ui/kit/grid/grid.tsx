import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Cell } from '../../../game/cell.js';
import type { CellStyle } from '../../board/cell-style.js';
import { Clickable } from '../../host/hooks.js';
import type { PointerInput } from '../../host/input.js';
import type { Color } from '../../theme/colors.js';
import { useRows } from '../area.js';
import { useFirstShown } from '../menu.js';
import { Border } from '../panel.js';
import { turn, useAxes, useIsTurned } from '../shared/axes.js';
import type { GridView } from '../shared/grid-screen.js';
import { Badge, fitPhrases, Line, PHRASE_GAP, Text } from '../text.js';
import { useTheme } from '../theme.js';
import { useWidth, WidthContext } from '../window.js';
import { fitsToLookAt, LABEL_WIDTH, type GridFit } from './layout.js';
import { Sea } from './sea.js';

export interface GridProps {
  readonly view: GridView;
  readonly fit: GridFit;
  /** Gets the sight, and lights up its letter and number. */
  readonly cursor?: Cell | null;
  readonly onCell?: (cell: Cell, button: PointerInput['button']) => void;
}

const GAP: CellStyle = { wave: 0, dry: true, calm: true };

/** In one piece of text, as Ink's time goes by the number of those. */
function labelsOf(labels: string[], lit: number, tone: Color): ReactElement {
  const at = labels[lit] === undefined ? labels.length : lit;
  return (
    <Text tone={tone}>
      {labels.slice(0, at).join('')}
      <Text tone="accent" isBold>
        {labels[at]}
      </Text>
      {labels.slice(at + 1).join('')}
    </Text>
  );
}

/** The cells with their letters and numbers. */
function Cells({ view, fit, cursor, onCell }: GridProps): ReactElement {
  const { tile, visible, sharedNumbers } = fit;
  const waters = cursor ? view.waters.with([cursor], { sight: 'cursor' }) : view.waters;
  const axes = useAxes(waters.rules);
  const focus = turn(cursor ?? view.focus ?? { col: 0, row: 0 }, tile.turned);
  const also = view.focus ? turn(view.focus, tile.turned) : focus;
  const left = useFirstShown(focus.col, visible.width, axes.across.length, also.col);
  const top = useFirstShown(focus.row, visible.height, axes.down.length, also.row);
  const cols = Array.from({ length: visible.width }, (_, at) => left + at);
  const rows = Array.from({ length: visible.height }, (_, at) => top + at);

  const styles = rows.map((row) => cols.map((col) => waters.at(turn({ col, row }, tile.turned))));
  // Symbols two columns wide share their gaps, and so need one in front of the first.
  const sharesGaps = tile.width === 2 && !tile.isPixelArt;
  const withGap = (style: CellStyle, next?: CellStyle): CellStyle =>
    sharesGaps && next?.sight ? { ...style, nextSight: next.sight } : style;
  const hasFirstGap = sharesGaps && !sharedNumbers;

  const indent = ' '.repeat((tile.width - 1) / 2);
  // Numbers would run into each other over narrow cells, so there they give their last digit.
  const across = cols.map((col, at) =>
    (indent + axes.across[col]!.slice(tile.width > 2 ? 0 : -1)).padEnd(
      at < cols.length - 1 ? tile.width : 0,
    ),
  );
  const [above, below] = tile.height === 3 ? ['\n', '\n'] : ['', '\n'.repeat(tile.height - 1)];
  const down = rows.map(
    (row) => `${row > top ? '\n' : ''}${above}${axes.down[row]!.padStart(2)}${below}`,
  );
  const more =
    (top + visible.height < axes.down.length ? '↓' : top > 0 ? '↑' : ' ') +
    (left + visible.width < axes.across.length ? '→' : left > 0 ? '←' : ' ');
  const tone = view.active ?? 'dim';
  const click = ({ x, y, button }: PointerInput): void => {
    const [col, row] = [left + Math.floor(x / tile.width), top + Math.floor(y / tile.height)];
    onCell?.(turn({ col, row }, tile.turned), button);
  };
  return (
    <Box flexDirection={sharedNumbers === 'right' ? 'row-reverse' : 'row'} flexShrink={0}>
      {sharedNumbers !== 'none' && (
        <Box flexDirection="column" width={sharesGaps ? 2 : LABEL_WIDTH} flexShrink={0}>
          <Text tone="accent">{more}</Text>
          {labelsOf(down, cursor ? focus.row - top : -1, tone)}
        </Box>
      )}
      {hasFirstGap && (
        <Box marginTop={1}>
          <Sea
            shape={{ ...tile, width: 1 }}
            rows={styles.map(([first]) => [withGap(GAP, first)])}
          />
        </Box>
      )}
      <Box flexDirection="column">
        {labelsOf(across, cursor ? focus.col - left : -1, tone)}
        <Clickable onClick={click}>
          <Sea
            shape={tile}
            width={visible.width * tile.width - (sharedNumbers ? 1 : 0)}
            rows={styles.map((row) => row.map((style, at) => withGap(style, row[at + 1])))}
          />
        </Clickable>
      </Box>
    </Box>
  );
}

/** A grid with its title. It is given styles and emits clicks; it knows no rules. */
export const Grid = memo(function Grid(props: GridProps): ReactElement {
  const { view, fit } = props;
  const { captions = [], news, active } = view;
  const indent =
    fit.isFramed || fit.sharedNumbers === 'none' || fit.sharedNumbers === 'right' ? 0 : 2;
  const room = fit.isFramed ? fit.width - 6 : fit.width - indent - stringWidth(view.title) - 2;
  // News that has no room beside the title takes its place.
  const announced = news?.find(
    (text) => stringWidth(text) + 2 <= (fit.isFramed ? room : fit.width - indent),
  );
  const hasTitle = fit.isFramed || stringWidth(announced ?? '') + 2 <= room || !announced;
  const caption = announced ? (
    <Badge tone="bad">{announced}</Badge>
  ) : (
    fitPhrases(['', ...captions], room + PHRASE_GAP.length)
      .slice(1)
      .join(PHRASE_GAP)
  );
  const title = (
    <Text tone={view.tone} isBold>
      {view.title}
    </Text>
  );
  if (fit.isFramed) {
    return (
      <Border
        {...{ title, width: fit.width, tone: active ?? 'border', isHeavy: Boolean(active) }}
        caption={caption && <Text tone="text">{caption}</Text>}
      >
        <Cells {...props} />
      </Border>
    );
  }
  return (
    <>
      <Line>
        {' '.repeat(indent)}
        {hasTitle && title}
        {hasTitle && caption && '  '}
        {caption}
      </Line>
      <Cells {...props} />
    </>
  );
});

/** Grids of one size to look at, side by side and as large as there is room for. */
export function SmallGrids({ grids }: { readonly grids: readonly GridView[] }): ReactElement {
  const width = useWidth();
  const turned = useIsTurned();
  const fits = fitsToLookAt(grids[0]!.waters.rules, { hasSprites: useTheme().hasSprites, turned });
  const linesOf = (fit: GridFit): number =>
    Math.ceil(grids.length / Math.max(1, Math.floor(width / fit.width)));
  const least = fits[0]!;
  const larger = fits.slice(1).filter((fit) => linesOf(fit) === 1);
  const share = useRows(
    least.height * linesOf(least),
    larger.map(({ height }) => ({ rank: 'rest', rows: height })),
  );
  const fit = larger.findLast(({ height }) => height <= share.height) ?? least;
  return (
    <Box {...share} flexDirection="row" flexWrap="wrap" justifyContent="space-evenly">
      <WidthContext value={fit.width}>
        {grids.map((view) => (
          <Box key={view.title} flexDirection="column" width={fit.width}>
            <Grid {...{ view, fit }} />
          </Box>
        ))}
      </WidthContext>
    </Box>
  );
}
