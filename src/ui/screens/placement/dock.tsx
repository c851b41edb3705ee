import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { inColumn } from '../../../text/columns.js';
import { summarizeRules } from '../../../text/rules.js';
import type { Fit } from '../../board/fit.js';
import { hullBar, ShipSprite } from '../../board/fleet-list.js';
import { Clickable } from '../../components/clickable.js';
import { List } from '../../components/list.js';
import { Panel } from '../../components/panel.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Placed } from './reducer.js';

interface DockProps extends Placed {
  readonly fit: Fit;
  readonly held: number | undefined;
  readonly onShip: (index: number) => void;
}

/** The fleet beside the grid: which ships are placed, which is in hand, and which are to come. */
export function Dock({ fit, rules, draft, held, onShip }: DockProps): ReactElement {
  const theme = useTheme();
  const { framed } = fit.boards[0]!;
  const width = fit.beside - (framed ? 4 : 0);
  const longest = Math.max(...rules.fleet.map(({ length }) => length));
  const label = (index: number, text: string): ReactElement => (
    <Text
      wrap="truncate"
      bold={index === held}
      color={index === held ? theme.accent : draft[index] ? theme.dim : undefined}
    >
      {index === held ? '▶' : draft[index] ? <Text color={theme.good}>●</Text> : '○'} {text}
    </Text>
  );
  const nameWidth = Math.min(17, width - hullBar(longest).length - 2);
  const hasRoom = theme.hasSprites && draft.length * 3 + 5 <= fit.rows && longest * 4 + 2 <= width;
  const ships = hasRoom ? (
    rules.fleet.map((ship, index) => (
      <Clickable
        key={index}
        flexDirection="column"
        flexShrink={0}
        marginBottom={Number(draft.length * 4 + 5 <= fit.rows)}
        onClick={() => onShip(index)}
      >
        {label(index, ship.name)}
        <Box marginLeft={2}>
          <ShipSprite ship={ship} state={index === held ? 'fits' : 'afloat'} />
        </Box>
      </Clickable>
    ))
  ) : (
    <List items={rules.fleet} chosen={held ?? 0} onClick={onShip}>
      {({ name, length }, _, index) =>
        label(index, (nameWidth < 6 ? '' : inColumn(name, nameWidth)) + hullBar(length))
      }
    </List>
  );
  const contents = (
    <>
      {ships}
      <Box flexShrink={1000} flexGrow={1} alignItems="flex-end" overflowY="hidden">
        <Text color={theme.dim}>{summarizeRules(rules)}</Text>
      </Box>
    </>
  );
  const caption = `${draft.filter(Boolean).length} of ${draft.length} placed`;
  return framed ? (
    <Panel title="Fleet" caption={caption} width={fit.beside} paddingX={1}>
      {contents}
    </Panel>
  ) : (
    <Box flexDirection="column" width={fit.beside}>
      {contents}
    </Box>
  );
}
