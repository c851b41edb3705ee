import { Box } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { clamp } from '../../game/clamp.js';
import { inColumn } from '../../text/columns.js';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { Optional, useRows } from './area.js';
import { Divider } from './panel.js';
import type { MenuState, TabsState } from './shared/use-menu.js';
import { CHOSEN, Line, Lines, Paragraph, Text, type Piece } from './text.js';
import { useWidth } from './window.js';

/** The first of `visible` items to show out of `total`, moved no further than `focus` needs. */
function scrolledTo(first: number, focus: number, visible: number, total: number): number {
  return clamp(clamp(first, focus - visible + 1, focus), 0, Math.max(0, total - visible));
}

/** The first item to show. It moves only as far as `focus` needs, and `also` if both fit. */
export function useFirstShown(focus: number, visible: number, total: number, also = focus): number {
  const [last, setLast] = useState(0);
  const first = scrolledTo(scrolledTo(last, also, visible, total), focus, visible, total);
  if (first !== last) setLast(first);
  return first;
}

const ROWS = { least: 3, wanted: 10 };

interface RowsOnShow {
  readonly share: ReturnType<typeof useRows>;
  readonly count: number;
  /** The indexes of the items. */
  readonly shown: readonly number[];
}

/** A row for each item, or short of room, for those round the chosen one. */
export function useRowsOnShow(count: number, chosen: number, wantsTwoEach = false): RowsOnShow {
  const share = useRows(Math.min(count, ROWS.least), [
    { rank: 'wanted', rows: Math.min(count, ROWS.wanted), isElastic: true },
    wantsTwoEach
      ? { rank: 'picture', rows: 2 * count }
      : { rank: 'rest', rows: count, isElastic: true },
  ]);
  const length = Math.min(count, share.height);
  const first = useFirstShown(chosen, length, count);
  return { share, count, shown: Array.from({ length }, (_, at) => first + at) };
}

interface RowsProps extends RowsOnShow {
  /** `x` is the column clicked on. */
  readonly onClick: (index: number, x: number) => void;
  readonly draw: (index: number, at: number) => ReactNode;
}

/** An arrow at either end says that there are more. */
export function Rows({ share, count, shown, onClick, draw }: RowsProps): ReactElement {
  const more = (index: number, at: number): string =>
    at === 0 && index > 0 ? '↑' : at === shown.length - 1 && index < count - 1 ? '↓' : '';
  return (
    <Box {...share}>
      {shown.map((index, at) => (
        <Clickable key={at} flexShrink={0} onClick={({ x }) => onClick(index, x)}>
          <Box flexGrow={1} flexBasis={0} flexDirection="column">
            {draw(index, at)}
          </Box>
          <Box width={1}>{more(index, at) && <Text tone="accent">{more(index, at)}</Text>}</Box>
        </Clickable>
      ))}
    </Box>
  );
}

export interface MenuRow {
  readonly label: string;
  readonly tone?: Color | undefined;
  /** Before the label. */
  readonly mark?: Piece;
  /** After it, as far as there is room. */
  readonly columns?: readonly string[];
  /** Beside it or beneath it. Without room for all, only that of the chosen row shows. */
  readonly detail?: string;
}

const LEAST = { label: 24, detail: 44 };
const MOST_MARK = 12;
// The pointer before a row, and the arrow after it.
const MARGINS = 4;

const widest = (texts: readonly (string | undefined)[]): number =>
  Math.max(0, ...texts.map((text) => (text ? stringWidth(text) + 2 : 0)));

interface MenuProps<T> extends Pick<MenuState<T>, 'items' | 'chosen' | 'click'> {
  readonly row: (item: T, index: number) => MenuRow;
}

/** The widths of the marks, the labels and as many columns as there is room for. */
function widthsOf(rows: readonly MenuRow[], room: number): [number, number, ...number[]] {
  const mark = Math.min(MOST_MARK, widest(rows.map((row) => row.mark?.text)));
  const columns = (rows[0]?.columns ?? []).map((_, at) =>
    widest(rows.map((row) => row.columns?.[at])),
  );
  const left = (): number => room - mark - columns.reduce((sum, width) => sum + width, 0);
  while (columns.length > 0 && left() < LEAST.label) columns.pop();
  const label = columns.length > 0 ? left() : widest(rows.map((row) => row.label));
  return [mark, Math.min(left(), label), ...columns];
}

/** Items to choose among. The pointer marks the chosen one where there is no colour. */
export function Menu<T>({ items, chosen, click, row }: MenuProps<T>): ReactElement {
  const room = useWidth() - MARGINS;
  const hasDetails = items.length > 0 && row(items[0]!, 0).detail !== undefined;
  const isDetailBeneath =
    hasDetails && room - widest(items.map((item, at) => row(item, at).label)) < LEAST.detail;
  const onShow = useRowsOnShow(items.length, chosen, isDetailBeneath);
  const hasTwoEach = onShow.share.height >= 2 * items.length;
  const rows = onShow.shown.map((index) => row(items[index]!, index));
  const [markWidth, ...widths] = widthsOf(rows, room);
  const draw = (index: number, at: number): ReactElement => {
    const { label, tone, mark, columns = [], detail } = rows[at]!;
    const isChosen = index === chosen;
    return (
      <>
        <Line>
          <Text {...(isChosen ? CHOSEN : { tone })}>
            {isChosen ? ' ▶ ' : '   '}
            {mark && (
              <Text {...(isChosen ? CHOSEN : { tone: mark.tone })}>
                {inColumn(mark.text, markWidth)}
              </Text>
            )}
            {widths.map((width, column) => inColumn([label, ...columns][column] ?? '', width))}
          </Text>
          {detail && !isDetailBeneath && (
            <Text tone={isChosen ? 'text' : 'dim'}>{`  ${detail}`}</Text>
          )}
        </Line>
        {isDetailBeneath && hasTwoEach && <Line tone="dim">{`   ${detail}`}</Line>}
      </>
    );
  };
  return (
    <>
      <Rows {...onShow} draw={draw} onClick={click} />
      {isDetailBeneath && !hasTwoEach && (
        <Optional>
          <Lines least={2}>
            <Paragraph tone="dim">{rows[onShow.shown.indexOf(chosen)]?.detail}</Paragraph>
          </Lines>
        </Optional>
      )}
    </>
  );
}

interface MenuBarProps extends Pick<MenuState<unknown>, 'chosen' | 'click'> {
  readonly labels: readonly string[];
  readonly tone?: Color | undefined;
}

/** Minor items of a menu, side by side. */
export function MenuBar({ labels, tone = 'text', chosen, click }: MenuBarProps): ReactElement {
  return (
    <Box flexShrink={0} flexWrap="wrap">
      {labels.map((label, at) => (
        <Clickable key={label} onClick={() => click(at)}>
          <Text
            {...(at === chosen ? CHOSEN : { tone })}
          >{` ${at === chosen ? '▶' : ' '} ${label} `}</Text>
        </Clickable>
      ))}
    </Box>
  );
}

/** The names of the pages. Brackets tell the chosen one without colour. */
export function Tabs({ names, chosen, choose }: TabsState): ReactElement {
  const width = useWidth();
  // Where they fit, spaces keep the places of the brackets.
  const pad = names.join('   ').length + 2 <= width ? ' ' : '';
  return (
    <>
      <Box columnGap={width < 56 ? 1 : 3} flexShrink={0}>
        {names.map((name, at) => (
          <Clickable key={name} onClick={() => choose(at)}>
            {at === chosen ? (
              <Text {...CHOSEN}>{`[${name}]`}</Text>
            ) : (
              <Text>{pad + name + pad}</Text>
            )}
          </Clickable>
        ))}
      </Box>
      <Divider />
    </>
  );
}
