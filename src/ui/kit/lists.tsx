import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { inColumn } from '../../text/columns.js';
import { ALL_THE_REST, useRows } from './area.js';
import type { Wish } from './share-rows.js';
import { cutTo, Line, Pieces, Text, type Piece } from './text.js';
import { useWidth } from './window.js';

const MOST_ENTRIES = 24;
const MOST_WANTED_ROWS = 6;

interface LogProps {
  /** The latest last. */
  readonly entries: readonly Piece[];
  /** It takes all the rows that are left, and not just those of its last two entries. */
  readonly fills?: boolean;
}

/** As many of the latest entries as fit whole. If the last alone does not, it ends in an ellipsis. */
export const Log = memo(function Log({ entries, fills = false }: LogProps): ReactElement {
  const width = useWidth();
  const wrapped = entries.slice(-MOST_ENTRIES).map(({ text, ...look }) =>
    wrapAnsi(text, width, { hard: true })
      .split('\n')
      .map((row): Piece => ({ ...look, text: row })),
  );
  const wanted = Math.min(MOST_WANTED_ROWS, wrapped.slice(-2).flat().length);
  const share = useRows(Math.min(1, entries.length), [
    { rank: 'wanted', rows: wanted, isElastic: true },
    { rank: 'rest', rows: fills ? Infinity : wrapped.flat().length, isElastic: true },
  ]);
  const { height } = share;
  let rows = wrapped.pop() ?? [];
  if (rows.length > height) {
    const rest = rows.splice(height - 1).map(({ text }) => text);
    rows.push({ ...entries.at(-1), text: cutTo(rest.join(' '), width) });
  }
  while (wrapped.length > 0 && wrapped.at(-1)!.length + rows.length <= height)
    rows = [...wrapped.pop()!, ...rows];
  return (
    <Box {...share} justifyContent="flex-end">
      <Pieces pieces={rows} joiner={'\n'} />
    </Box>
  );
});

const LIST_GAP = 2;
const LEAST_LIST_ROWS = 10;

const columnWidthOf = (items: readonly Piece[], room: number): number =>
  Math.min(room, Math.max(1, ...items.map(({ text }) => stringWidth(text) + LIST_GAP)));

interface InColumnsProps {
  readonly items: readonly Piece[];
  readonly rows: number;
  readonly room: number;
}

/** Down each column in turn. Whole columns scroll out at the left, so that an item keeps its row. */
function InColumns({ items, rows, room }: InColumnsProps): ReactElement {
  const width = columnWidthOf(items, room);
  const most = Math.floor(room / width);
  const starts = Array.from({ length: Math.ceil(items.length / rows) }, (_, at) => at * rows);
  const shown = most > 1 ? starts.slice(-most) : [Math.max(0, items.length - rows)];
  const cut = (item: Piece): Piece => ({ ...item, text: cutTo(item.text, width) });
  return (
    <Box flexShrink={0}>
      {shown.map((start, at) => (
        <Box key={at} width={width}>
          <Pieces pieces={items.slice(start, start + rows).map(cut)} joiner={'\n'} />
        </Box>
      ))}
    </Box>
  );
}

/** Short items, all of them, in as many columns as there is room for. */
export function List({ items }: { readonly items: readonly Piece[] }): ReactElement {
  const room = useWidth();
  const columns = Math.floor(room / columnWidthOf(items, room));
  const rows = Math.max(LEAST_LIST_ROWS, Math.ceil(items.length / columns));
  return <InColumns {...{ items, rows, room }} />;
}

interface LatestProps {
  readonly lists: readonly { readonly heading?: Piece; readonly items: readonly Piece[] }[];
}

/** The latest items of lists that grow, side by side, in the room that nothing else wants. */
export function Latest({ lists }: LatestProps): ReactElement {
  const room = Math.floor(useWidth() / lists.length);
  const share = useRows(2, ALL_THE_REST);
  return (
    <Box {...share} flexDirection="row">
      {lists.map(({ heading, items }, at) => (
        <Box key={at} flexDirection="column" width={room}>
          {heading && <Line {...heading}>{inColumn(heading.text, room)}</Line>}
          <InColumns {...{ items, room }} rows={share.height - (heading ? 1 : 0)} />
        </Box>
      ))}
    </Box>
  );
}

interface Bead extends Piece {
  /** Shown too, where there is room. */
  readonly name: string;
}

/** A run of marks in order, each on its band. */
export const Beads = memo(function Beads({ beads }: { beads: readonly Bead[] }): ReactElement {
  const room = useWidth();
  const rowsOf = (size: number): number => Math.ceil(beads.length / Math.floor(room / size));
  const sizes = [1, 3, 6];
  const share = useRows(rowsOf(1), [
    ...sizes.map((size): Wish => ({ rank: 'rest', rows: rowsOf(size) })),
    ...ALL_THE_REST,
  ]);
  const size = sizes.findLast((one) => rowsOf(one) <= share.height)!;
  const perRow = Math.floor(room / size);
  return (
    <Box {...share}>
      <Text>
        {beads.map(({ text, name, ...look }, at) => (
          <Text key={at}>
            {at > 0 && at % perRow === 0 && '\n'}
            <Text {...look}>
              {size === 6 ? name.padEnd(4) + text : size === 3 ? ` ${text} ` : text}
            </Text>
            {size === 6 && ' '}
          </Text>
        ))}
      </Text>
    </Box>
  );
});
