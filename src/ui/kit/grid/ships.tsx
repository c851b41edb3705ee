import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import { inColumn } from '../../../text/columns.js';
import { Clickable } from '../../host/hooks.js';
import { useRows } from '../area.js';
import type { Wish } from '../share-rows.js';
import { cellsOfShip, type ShownShip } from '../shared/ships.js';
import { Line, Pieces, Text, type Look } from '../text.js';
import { useTheme } from '../theme.js';
import { rowsNeeded, useWidth } from '../window.js';
import { Sea } from './sea.js';

/** Full-sized squares run together in many fonts, and cannot be counted. */
const BAR_CELL = '▪';
const HIT: Look = { tone: 'bad', isBold: true };
const LONGEST_BAR = 6;
const LINES_FROM = 22;

function sprite(one: ShownShip, size: 2 | 4): ReactElement {
  const shape = { width: size, height: size / 2, isPixelArt: true, turned: false };
  return <Sea shape={shape} rows={[cellsOfShip(one)]} />;
}

function barOf({ ship: { length }, state, damage = [] }: ShownShip): string {
  const cell = state === 'wreck' ? '#' : BAR_CELL;
  const hits = state === 'wreck' ? 0 : damage.filter(Boolean).length;
  if (length > LONGEST_BAR) return `${cell}×${length}${hits > 0 ? ` x${hits}` : ''}`;
  return Array.from({ length }, (_, at) => (hits > 0 && damage[at] ? 'x' : cell)).join('');
}

function bar(one: ShownShip, width = 0): ReactElement {
  const tone = one.state === 'wreck' ? 'bad' : one.state === 'fits' ? 'accent' : 'hull';
  const runs = barOf(one)
    .padEnd(width)
    .split(/(x[x\d]*)/);
  const lookOf = (text: string): Look => (text[0] === 'x' ? HIT : { tone });
  return <Pieces pieces={runs.map((text) => ({ text, ...lookOf(text) }))} />;
}

function named({ mark, state }: ShownShip, text: string): ReactElement {
  return (
    <Text tone={state === 'wreck' ? 'dim' : state === 'fits' ? 'accent' : 'text'}>
      {mark && <Text {...mark}>{`${mark.text} `}</Text>}
      {text}
    </Text>
  );
}

/** A picture of a ship shows no cells to count. */
const withLength = ({ ship }: ShownShip): string => `${ship.name} ${ship.length}`;

/** A way to draw a fleet: each ship so wide and so tall, wrapping with these gaps. */
interface Style {
  readonly widthOf: (one: ShownShip) => number;
  readonly rows: number;
  readonly gap: number;
  readonly rowGap: number;
  readonly draw: (one: ShownShip) => ReactNode;
}

/** From the least to the fullest. */
function stylesFor(ships: readonly ShownShip[], room: number, hasSprites: boolean): Style[] {
  const markWidth = ships[0]?.mark ? 2 : 0;
  const widest = (of: (one: ShownShip) => string): number =>
    Math.max(...ships.map((one) => stringWidth(of(one)))) + 1;
  const barWidth = widest(barOf);
  const nameWidth = Math.min(
    widest(({ ship }) => ship.name),
    room - markWidth - barWidth + 1,
  );
  const hasNotes =
    room >= markWidth + nameWidth + barWidth + widest(({ note }) => note?.text ?? '') - 1;
  const bars: Style = {
    widthOf: (one) => barOf(one).length,
    rows: 1,
    gap: 1,
    rowGap: 0,
    draw: (one) => bar(one),
  };
  const small: Style = {
    ...{ widthOf: ({ ship }) => 2 * ship.length + 2, rows: 1, gap: 2, rowGap: 1 },
    draw: (one) => (
      <Box columnGap={1}>
        <Text tone={one.state === 'wreck' ? 'bad' : 'dim'}>{one.ship.length}</Text>
        {sprite(one, 2)}
      </Box>
    ),
  };
  const lines: Style = {
    widthOf: () => room,
    rows: 1,
    gap: 0,
    rowGap: 0,
    draw: (one) => (
      <Line>
        {named(one, inColumn(one.ship.name, nameWidth))}
        {bar(one, hasNotes ? barWidth : 0)}
        {hasNotes && <Text {...one.note}>{one.note?.text}</Text>}
      </Line>
    ),
  };
  const pictures: Style = {
    widthOf: (one) => Math.max(4 * one.ship.length, markWidth + stringWidth(withLength(one))),
    rows: 3,
    gap: 2,
    rowGap: 0,
    draw: (one) => (
      <>
        {sprite(one, 4)}
        {named(one, withLength(one))}
      </>
    ),
  };
  return [bars, hasSprites && small, room >= LINES_FROM && lines, hasSprites && pictures].flatMap(
    (style) => (style && ships.every((one) => style.widthOf(one) <= room) ? style : []),
  );
}

interface ShipsProps {
  readonly ships: readonly ShownShip[];
  readonly onShip?: (index: number) => void;
}

/** A fleet, in the fullest form that fits: pictures, lines, small pictures or bars. */
export function Ships({ ships, onShip }: ShipsProps): ReactElement {
  const room = useWidth();
  const styles = stylesFor(ships, room, useTheme().hasSprites);
  const rowsOf = ({ widthOf, rows, gap, rowGap }: Style): number =>
    rowsNeeded(ships.map(widthOf), room, gap) * (rows + rowGap) - rowGap;
  const wishes = styles.map((style, at): Wish => ({
    rank: at === 0 ? 'wanted' : style.rows > 1 ? 'rest' : 'picture',
    rows: rowsOf(style),
  }));
  const share = useRows(0, wishes);
  const style = styles.findLast((one) => rowsOf(one) <= share.height);
  if (!style) return <Box {...share} />;
  const align = style.rows > 1 ? 'center' : 'flex-start';
  return (
    <Box {...share}>
      <Box flexWrap="wrap" columnGap={style.gap} rowGap={style.rowGap} justifyContent={align}>
        {ships.map((one, index) => (
          <Clickable
            key={index}
            width={style.widthOf(one)}
            flexDirection="column"
            alignItems={align}
            onClick={() => onShip?.(index)}
          >
            {style.draw(one)}
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}
