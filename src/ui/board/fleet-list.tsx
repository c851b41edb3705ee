import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../../game/cell.js';
import { isSunk, markAt, type Chart } from '../../game/chart.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules, ShipClass } from '../../game/rules.js';
import { cellsOf } from '../../game/ship.js';
import { rowsNeeded } from '../components/screen.js';
import { useTheme } from '../context.js';
import { hullKindOf, type HullPart } from './cell-style.js';
import { Sea } from './sea.js';

/** Full-sized squares run together in many fonts, and cannot be counted. */
const BAR_CELL = '▪';
const LONGEST_BAR = 6;
const SPRITE = { width: 4, height: 2, turned: false };

interface ShipProps {
  readonly ship: ShipClass;
  readonly state: HullPart['state'];
  /** Whether each cell is hit. */
  readonly damage?: readonly boolean[];
}

/** One ship on a strip of sea. */
export function ShipSprite({ ship, state, damage }: ShipProps): ReactElement {
  const hull = { state, kind: hullKindOf(ship), length: ship.length, direction: 'across' } as const;
  const cells = Array.from({ length: ship.length }, (_, step) => ({
    ...{ wave: 0, dry: true, hull: { ...hull, step } },
    ...(damage?.[step] && state === 'afloat' && { mark: 'hit' as const }),
  }));
  return <Sea shape={SPRITE} rows={[cells]} />;
}

/** A picture of a ship shows no cells to count. */
export function withLength({ name, length }: ShipClass): string {
  return `${name} ${length}`;
}

export function hullBar(length: number, char = BAR_CELL): string {
  return length > LONGEST_BAR ? `${char}×${length}` : char.repeat(length);
}

function ShipBar({ ship: { length }, state, damage = [] }: ShipProps): ReactElement {
  const theme = useTheme();
  if (state === 'wreck') return <Text color={theme.bad}>{hullBar(length, '#')}</Text>;
  const hits = damage.filter(Boolean).length;
  const hit = (text: string, key = 0): ReactElement => (
    <Text key={key} bold color={theme.bad}>
      {text}
    </Text>
  );
  return (
    <Text color={theme.hull}>
      {length > LONGEST_BAR || hits === 0
        ? [hullBar(length), hits > 0 && hit(` x${hits}`)]
        : damage.map((isHit, at) => (isHit ? hit('x', at) : BAR_CELL))}
    </Text>
  );
}

interface FleetListProps extends Size {
  readonly rules: Rules;
  /** The ships whose places may be shown. */
  readonly fleet: Draft;
  /** The shots fired at it. */
  readonly chart: Chart;
  /** Whether to count named hits against a hidden ship. */
  readonly showsNamedHits?: boolean;
}

/** Where a hidden ship was hit is not known, so its named hits are drawn from the left. */
function shipsOf({ rules, fleet, chart, showsNamedHits }: FleetListProps): ShipProps[] {
  return rules.fleet.map((ship, index) => {
    const named = chart.shots.filter((shot) => shot.result === 'hit' && shot.ship === index).length;
    const damage = fleet[index]
      ? cellsOf(fleet[index]).map((cell) => markAt(rules, chart, cell) === 'hit')
      : Array.from({ length: ship.length }, (_, at) => showsNamedHits === true && at < named);
    return { ship, damage, state: isSunk(chart, index) ? 'wreck' : 'afloat' };
  });
}

/** A fleet as one side may know it, in the fullest form that fits: sprites, lines, bars or a count. */
export const FleetList = memo(function FleetList(props: FleetListProps): ReactElement {
  const { width, height, fleet } = props;
  const theme = useTheme();
  const ships = shipsOf(props);
  const name = ({ ship, state }: ShipProps, text = ship.name): ReactElement => (
    <Text wrap="truncate" color={state === 'wreck' ? theme.dim : theme.text}>
      {text}
    </Text>
  );
  const widths = ships.map(({ ship }) =>
    Math.max(ship.length * SPRITE.width, stringWidth(withLength(ship))),
  );
  if (
    theme.hasSprites &&
    Math.max(...widths) <= width &&
    rowsNeeded(widths, width, 2) * 3 <= height
  ) {
    return (
      <Box flexWrap="wrap" columnGap={2} justifyContent="center">
        {ships.map((one, index) => (
          <Box key={index} flexDirection="column" alignItems="center">
            <ShipSprite {...one} />
            {name(one, withLength(one.ship))}
          </Box>
        ))}
      </Box>
    );
  }
  const bars = ships.map(({ ship }) => hullBar(ship.length).length);
  if (ships.length <= height && width >= 22) {
    return (
      <Box flexDirection="column" paddingLeft={1}>
        {ships.map((one, index) => (
          <Box key={index} columnGap={1}>
            <Box width={Math.min(16, width - 14)}>{name(one)}</Box>
            <Box minWidth={Math.max(...bars)}>
              <ShipBar {...one} />
            </Box>
            {one.state === 'wreck' ? (
              <Text color={theme.bad}>sunk</Text>
            ) : (
              !fleet[index] && <Text color={theme.dim}>afloat</Text>
            )}
          </Box>
        ))}
      </Box>
    );
  }
  if (rowsNeeded(bars, width, 1) > height) {
    return <Text>{ships.filter(({ state }) => state !== 'wreck').length} afloat</Text>;
  }
  return (
    <Box flexWrap="wrap" columnGap={1}>
      {ships.map((one, index) => (
        <ShipBar key={index} {...one} />
      ))}
    </Box>
  );
});
