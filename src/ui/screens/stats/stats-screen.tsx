import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { presetOf } from '../../../game/presets.js';
import { isFinished } from '../../../session/games.js';
import { statsOf, type Stats } from '../../../session/stats.js';
import { tallyUncounted } from '../../../text/reading.js';
import { rulesFlags, rulesTitle } from '../../../text/rules.js';
import { describeCommonestMistake, NO_STATS, statsFigures } from '../../../text/stats.js';
import { percent } from '../../../text/words.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import { Waters } from '../../board/waters.js';
import { Dialog } from '../../components/dialog.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useSaveList } from '../../hooks/use-save-list.js';
import { useScreens } from '../../hooks/use-screens.js';
import { backKey, LEFT_OR_RIGHT, quitKey, stepOf, UP_OR_DOWN, type Binding } from '../../keys.js';
import { sparkline } from '../../theme/art.js';
import { MistakesPanel, SkillPanel, useSkillTrend } from './skill-panel.js';

/** A record's figures, a line each. */
function StatsFigures({
  stats,
  width,
}: {
  readonly stats: Stats;
  readonly width: number;
}): ReactElement[] {
  const theme = useTheme();
  const { trend } = stats;
  const bars = sparkline(
    trend.slice(-Math.max(5, width - 22)).map((accuracy) => accuracy / (Math.max(...trend) || 1)),
  );
  const figures: (readonly [label: string, value: string, color?: string])[] = statsFigures(stats);
  if (trend.length > 1)
    figures.splice(3, 0, ['Trend', `${bars} ${percent(trend.at(-1)!)}`, theme.good]);
  return figures.map(([label, value, color]) => (
    <Box key={label} flexShrink={0} flexWrap={width < 30 ? 'wrap' : 'nowrap'} columnGap={1}>
      <Box minWidth={width < 30 ? 0 : 13} flexShrink={0}>
        <Text color={theme.dim}>{label}</Text>
      </Box>
      <Text color={color}>{value}</Text>
    </Box>
  ));
}

const LOG_ROWS = 2;
// A frame, and three rows to draw in.
const LEAST_PANEL_ROWS = 5;

interface RecordProps {
  readonly stats: Stats;
  readonly progress: string;
  readonly keys: readonly Binding[];
}

/** One record and its skill over time, beside the picture of where that player hides ships. */
function RecordScreen({ stats, progress, keys }: RecordProps): ReactElement {
  const theme = useTheme();
  const { rules, player } = stats;
  const roomy = useOneBoard(rules, { least: 42, most: 84 }, Infinity);
  const logRows = Math.min(LOG_ROWS, roomy.logRows);
  const fit = { ...roomy, logRows, rows: roomy.rows + roomy.logRows - logRows };
  const board = fit.boards[0]!;
  const [far, setFar] = useState(0);
  const { trend, left } = useSkillTrend(stats);
  const mistake = trend && describeCommonestMistake(trend);
  const chances = stats.hiding.flat();
  const heading = (
    <Text wrap="truncate">
      <Text bold color={theme.player1}>
        {player}
      </Text>
      {` · ${rulesTitle(rules)}`}
    </Text>
  );
  const figures = <StatsFigures stats={stats} width={fit.beside} />;
  const under = fit.rows - board.height;
  const hasChart =
    fit.beside >= 24 && fit.rows >= statsFigures(stats).length + 3 + LEAST_PANEL_ROWS;
  return (
    <Screen
      keys={[
        { keys: UP_OR_DOWN, run: (key) => setFar(stepOf(key).row > 0 ? Infinity : 0) },
        ...keys,
      ]}
    >
      <BoardLayout
        {...{ fit, progress }}
        title={presetOf(rules) === 'custom' ? `Stats · ${rulesFlags(rules)}` : 'Stats'}
        log={
          mistake && (
            <Text color={theme.dim} wrap={logRows > 1 && fit.width >= 70 ? 'wrap' : 'truncate'}>
              Commonest mistake: <Text color={theme.text}>{mistake.name}.</Text> {mistake.advice}
            </Text>
          )
        }
        status={
          <Text wrap="truncate">
            Where they hide ships. <HeatLegend subject="How often" chances={chances} fit={board} />
          </Text>
        }
      >
        <Box flexDirection="column" width={board.width} flexShrink={0}>
          <Board
            fit={board}
            waters={new Waters(rules).withHeat(chances)}
            focus={{ col: far, row: far }}
            title="Hiding places"
          />
          {trend && under >= LEAST_PANEL_ROWS && board.width >= 28 && (
            <MistakesPanel trend={trend} width={board.width} height={under} />
          )}
        </Box>
        <Box flexDirection="column" width={fit.beside} overflowY="hidden">
          {hasChart ? (
            <>
              <Panel title={heading} flexShrink={0} paddingX={1}>
                {figures}
              </Panel>
              <SkillPanel {...{ trend, left, rules }} width={fit.beside} />
            </>
          ) : (
            <Box flexDirection="column" flexShrink={0}>
              {heading}
              {trend && <Text color={theme.good}>Skill {Math.round(trend.mean)}</Text>}
              {figures}
            </Box>
          )}
        </Box>
      </BoardLayout>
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
  const uncounted = useMemo(() => !remark && tallyUncounted(listings), [listings, remark]);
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
        progress={[uncounted, `${chosen + 1} of ${records.length}`].filter(Boolean).join(' · ')}
      />
    );
  return (
    <Dialog title="Stats" width={56} keys={keys}>
      <Text>{remark ?? NO_STATS}</Text>
      {uncounted && <Text>{uncounted}.</Text>}
    </Dialog>
  );
}
