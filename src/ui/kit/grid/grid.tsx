import { Box, Text as InkText } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { columnLetter, type Cell } from '../../../game/cell.js';
import type { CellStyle } from '../../board/cell-style.js';
import type { Waters } from '../../board/waters.js';
import { Clickable } from '../../host/hooks.js';
import type { PointerInput } from '../../host/input.js';
import type { Color } from '../../theme/colors.js';
import { useFirstShown } from '../menu.js';
import { Frame } from '../panel.js';
import { turn } from '../shared/use-grid-input.js';
import { Badge, fitPhrases, Line, PHRASE_GAP, Text } from '../text.js';
import { useTheme } from '../theme.js';
import { LABEL_WIDTH, type GridFit } from './layout.js';
import { Sea } from './sea.js';

/** A grid as a screen describes it. Memoize it, or it is drawn again at every key. */
export interface GridView {
  readonly waters: Waters;
  readonly title: string;
  readonly tone?: Color;
  /** Short, and the most important first. */
  readonly captions?: readonly string[];
  /** Announced in their place: ways to say it, from the longest. */
  readonly news?: readonly string[] | undefined;
  /** The colour of the player who acts here now. */
  readonly active?: Color | null;
  /** Kept in view where the grid scrolls, as far as the cursor allows. */
  readonly focus?: Cell | undefined;
  /** About this grid, and shown near it. */
  readonly notes?: { readonly heading: string; readonly body: ReactNode };
}

interface GridProps {
  readonly view: GridView;
  readonly fit: GridFit;
  /** Gets the sight, and lights up its letter and number. */
  readonly cursor: Cell | null;
  readonly onCell: (cell: Cell, button: PointerInput['button']) => void;
}

const GAP: CellStyle = { wave: 0, dry: true, calm: true };

/** Labels in one piece of text, as Ink's time goes by the number of pieces. */
function Labels(props: { labels: string[]; lit: number; tone: Color }): ReactElement {
  const { labels, lit, tone } = props;
  const theme = useTheme();
  const at = labels[lit] === undefined ? labels.length : lit;
  return (
    <InkText color={theme[tone]}>
      {labels.slice(0, at).join('')}
      <InkText bold color={theme.accent}>
        {labels[at]}
      </InkText>
      {labels.slice(at + 1).join('')}
    </InkText>
  );
}

/** The cells with their letters and numbers. */
function Cells({ view, fit, cursor, onCell }: GridProps): ReactElement {
  const { tile, visible, sharedNumbers } = fit;
  const waters = cursor ? view.waters.with([cursor], { sight: 'cursor' }) : view.waters;
  const total = turn({ col: waters.rules.width, row: waters.rules.height }, tile.turned);
  const focus = turn(cursor ?? view.focus ?? { col: 0, row: 0 }, tile.turned);
  const also = view.focus ? turn(view.focus, tile.turned) : focus;
  const left = useFirstShown(focus.col, visible.width, total.col, also.col);
  const top = useFirstShown(focus.row, visible.height, total.row, also.row);
  const cols = Array.from({ length: visible.width }, (_, at) => left + at);
  const rows = Array.from({ length: visible.height }, (_, at) => top + at);

  const styles = rows.map((row) => cols.map((col) => waters.at(turn({ col, row }, tile.turned))));
  // Symbols two columns wide share their gaps, and so need one in front of the first.
  const sharesGaps = tile.width === 2 && !tile.isPixelArt;
  const withGap = (style: CellStyle, next?: CellStyle): CellStyle =>
    sharesGaps && next?.sight ? { ...style, nextSight: next.sight } : style;
  const hasFirstGap = sharesGaps && !sharedNumbers;

  const name = (at: number, isLetter: boolean): string =>
    isLetter ? columnLetter(at) : `${at + 1}`;
  const indent = ' '.repeat((tile.width - 1) / 2);
  // Numbers would run into each other over narrow cells, so there they give their last digit.
  const across = cols.map((col, at) =>
    (indent + name(col, !tile.turned).slice(tile.width > 2 ? 0 : -1)).padEnd(
      at < cols.length - 1 ? tile.width : 0,
    ),
  );
  const [above, below] = tile.height === 3 ? ['\n', '\n'] : ['', '\n'.repeat(tile.height - 1)];
  const down = rows.map(
    (row) => `${row > top ? '\n' : ''}${above}${name(row, tile.turned).padStart(2)}${below}`,
  );
  const more =
    (top + visible.height < total.row ? '↓' : top > 0 ? '↑' : ' ') +
    (left + visible.width < total.col ? '→' : left > 0 ? '←' : ' ');
  const tone = view.active ?? 'dim';
  const click = ({ x, y, button }: PointerInput): void => {
    const shown = {
      col: left + Math.floor(x / tile.width),
      row: top + Math.floor(y / tile.height),
    };
    onCell(turn(shown, tile.turned), button);
  };
  return (
    <Box flexDirection={sharedNumbers === 'right' ? 'row-reverse' : 'row'} flexShrink={0}>
      {sharedNumbers !== 'none' && (
        <Box flexDirection="column" width={sharesGaps ? 2 : LABEL_WIDTH} flexShrink={0}>
          <Text tone="accent">{more}</Text>
          <Labels labels={down} lit={cursor ? focus.row - top : -1} tone={tone} />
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
        <Labels labels={across} lit={cursor ? focus.col - left : -1} tone={tone} />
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
      <Frame
        {...{ title, width: fit.width, tone: active ?? 'border', isHeavy: Boolean(active) }}
        caption={caption && <Text tone="text">{caption}</Text>}
      >
        <Cells {...props} />
      </Frame>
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
