import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { statsOf, type Stats } from '../../../analysis/stats.js';
import { presetOf } from '../../../game/presets.js';
import { isFinished } from '../../../library/library.js';
import { rulesFlags, rulesTitle } from '../../../text/rules.js';
import { NO_STATS, statsFigures } from '../../../text/stats.js';
import { percent } from '../../../text/words.js';
import { Arena } from '../../board/arena.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import { Waters } from '../../board/waters.js';
import { Dialog } from '../../components/dialog.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useSaveList } from '../../hooks/use-save-list.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../hooks/use-theme.js';
import { backKey, LEFT_OR_RIGHT, quitKey, stepOf, UP_OR_DOWN, type Binding } from '../../keys.js';
import { sparkline } from '../../theme/art.js';

function Figures({
  stats,
  width,
}: {
  readonly stats: Stats;
  readonly width: number;
}): ReactElement[] {
  const theme = useTheme();
  const { trend } = stats;
  const bars = sparkline(trend.map((accuracy) => accuracy / (Math.max(...trend) || 1)));
  const figures = statsFigures(stats);
  if (trend.length > 1) figures.splice(3, 0, ['Trend', `${bars} ${percent(trend.at(-1)!)}`]);
  return figures.map(([label, value]) => (
    <Box key={label} flexShrink={0} flexWrap={width < 30 ? 'wrap' : 'nowrap'} columnGap={1}>
      <Box minWidth={width < 30 ? 0 : 13} flexShrink={0}>
        <Text color={theme.dim}>{label}</Text>
      </Box>
      <Text color={label === 'Trend' ? theme.good : undefined}>{value}</Text>
    </Box>
  ));
}

interface RecordProps {
  readonly stats: Stats;
  readonly progress: string;
  readonly keys: readonly Binding[];
}

/** One record, beside the picture of where that player hides ships. */
function RecordScreen({ stats, progress, keys }: RecordProps): ReactElement {
  const theme = useTheme();
  const { rules, player } = stats;
  const fit = useOneBoard(rules, { least: 40, most: 52 });
  const [far, setFar] = useState(0);
  const { framed } = fit.boards[0]!;
  const chances = stats.hiding.flat();
  const legend = <HeatLegend subject="How often" chances={chances} fit={fit.boards[0]} />;
  const heading = (
    <Text wrap="truncate">
      <Text bold color={theme.player1}>
        {player}
      </Text>
      {` · ${rulesTitle(rules)}`}
    </Text>
  );
  const figures = <Figures stats={stats} width={fit.beside} />;
  return (
    <Screen
      keys={[
        { keys: UP_OR_DOWN, run: (key) => setFar(stepOf(key).row > 0 ? Infinity : 0) },
        ...keys,
      ]}
    >
      <Arena
        {...{ fit, progress }}
        title="Stats"
        log={presetOf(rules) === 'custom' && <Text color={theme.dim}>{rulesFlags(rules)}</Text>}
        notice={!framed && heading}
        status={<Text wrap="truncate">Where they hide ships. {legend}</Text>}
      >
        <Board
          fit={fit.boards[0]!}
          waters={new Waters(rules).withHeat(chances)}
          focus={{ col: far, row: far }}
          title="Hiding places"
        />
        {framed ? (
          <Panel title={heading} width={fit.beside} paddingX={1} overflowY="hidden">
            {figures}
          </Panel>
        ) : (
          <Box flexDirection="column" width={fit.beside} overflowY="hidden">
            {figures}
          </Box>
        )}
      </Arena>
    </Screen>
  );
}

export function StatsScreen(): ReactElement {
  const { back, quit } = useScreens();
  const { listings, remark } = useSaveList();
  const records = useMemo(
    () => (remark ? [] : statsOf(listings.filter(isFinished))),
    [listings, remark],
  );
  const [chosen, setChosen] = useState(0);
  const turn = (key: string): void =>
    setChosen((chosen + records.length + (stepOf(key).col || 1)) % records.length);
  const keys = [
    {
      keys: [...LEFT_OR_RIGHT, 'tab'],
      label: 'player and rules',
      when: records.length > 1,
      run: turn,
    },
    backKey(back),
    quitKey(quit),
  ];
  const stats = records[chosen];
  if (stats)
    return (
      <RecordScreen
        key={chosen}
        {...{ stats, keys }}
        progress={`${chosen + 1} of ${records.length}`}
      />
    );
  return (
    <Dialog title="Stats" width={56} keys={keys}>
      <Text>{remark ?? NO_STATS}</Text>
    </Dialog>
  );
}
