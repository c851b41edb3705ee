import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { ShipClass } from '../../../game/rules.js';
import { inColumn } from '../../../text/columns.js';
import { hullKindOf, type HullPart } from '../../board/cell-style.js';
import { Clickable } from '../../host/hooks.js';
import { useRows } from '../area.js';
import type { Wish } from '../share-rows.js';
import { Line, Text, type Piece } from '../text.js';
import { useTheme } from '../theme.js';
import { rowsNeeded, useWidth } from '../window.js';
import { Sea } from './sea.js';

export interface ShownShip {
  readonly ship: ShipClass;
  readonly state: HullPart['state'];
  /** Whether each cell is hit. */
  readonly damage?: readonly boolean[];
  /** Stands before its name. */
  readonly mark?: Piece;
  /** Stands after it, where there is room. */
  readonly note?: Piece | undefined;
}

/** Full-sized squares run together in many fonts, and cannot be counted. */
const BAR_CELL = '▪';
const LONGEST_BAR = 6;
const LINES_FROM = 22;

function Sprite({ ship, state, damage, size }: ShownShip & { size: 2 | 4 }): ReactElement {
  const hull = { state, kind: hullKindOf(ship), length: ship.length, direction: 'across' } as const;
  const cells = Array.from({ length: ship.length }, (_, step) => ({
    ...{ wave: 0, dry: true, hull: { ...hull, step } },
    ...(damage?.[step] && state === 'afloat' && { mark: 'hit' as const }),
  }));
  const shape = { width: size, height: size / 2, isPixelArt: true, turned: false };
  return <Sea shape={shape} rows={[cells]} />;
}

function barOf({ ship: { length }, state, damage = [] }: ShownShip): string {
  const cell = state === 'wreck' ? '#' : BAR_CELL;
  const hits = state === 'wreck' ? 0 : damage.filter(Boolean).length;
  if (length > LONGEST_BAR) return `${cell}×${length}${hits > 0 ? ` x${hits}` : ''}`;
  return Array.from({ length }, (_, at) => (hits > 0 && damage[at] ? 'x' : cell)).join('');
}

function Bar({
  one,
  width = 0,
}: {
  readonly one: ShownShip;
  readonly width?: number;
}): ReactElement {
  const tone = one.state === 'wreck' ? 'bad' : one.state === 'fits' ? 'accent' : 'hull';
  return (
    <Text tone={tone}>
      {barOf(one)
        .padEnd(width)
        .split(/(x[x\d]*)/)
        .map((run, at) =>
          at % 2 ? (
            <Text key={at} tone="bad" isBold>
              {run}
            </Text>
          ) : (
            run
          ),
        )}
    </Text>
  );
}

function Name({ one: { mark, state }, text }: { one: ShownShip; text: string }): ReactElement {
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
    ...{ widthOf: (one) => barOf(one).length, rows: 1, gap: 1, rowGap: 0 },
    draw: (one) => <Bar one={one} />,
  };
  const small: Style = {
    ...{ widthOf: ({ ship }) => 2 * ship.length + 2, rows: 1, gap: 2, rowGap: 1 },
    draw: (one) => (
      <Box columnGap={1}>
        <Text tone={one.state === 'wreck' ? 'bad' : 'dim'}>{one.ship.length}</Text>
        <Sprite {...one} size={2} />
      </Box>
    ),
  };
  const lines: Style = {
    ...{ widthOf: () => room, rows: 1, gap: 0, rowGap: 0 },
    draw: (one) => (
      <Line>
        <Name one={one} text={inColumn(one.ship.name, nameWidth)} />
        <Bar one={one} width={hasNotes ? barWidth : 0} />
        {hasNotes && <Text {...one.note}>{one.note?.text}</Text>}
      </Line>
    ),
  };
  const pictures: Style = {
    widthOf: (one) => Math.max(4 * one.ship.length, markWidth + stringWidth(withLength(one))),
    ...{ rows: 3, gap: 2, rowGap: 0 },
    draw: (one) => [
      <Sprite key="ship" {...one} size={4} />,
      <Name key="name" one={one} text={withLength(one)} />,
    ],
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
