import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { scaleFor } from '../../../ai/coach/skill.js';
import { presetOf } from '../../../game/presets.js';
import { ownName } from '../../../session/settings.js';
import { statsOf, type Stats } from '../../../session/stats.js';
import { MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { inColumn } from '../../../text/columns.js';
import { tallyUncounted } from '../../../text/reading.js';
import { NO_STATS, recordFigures, subjectOf, type Subject } from '../../../text/records.js';
import { rulesTitle, summarizeRules } from '../../../text/rules.js';
import { count } from '../../../text/words.js';
import { List, MenuItem, useListCursor } from '../../components/list.js';
import { useSettings, useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useHeight } from '../../hooks/use-scrolling.js';
import { listKeys, type Binding } from '../../keys.js';
import { HidingScreen } from './hiding-screen.js';
import { RecordsPage, usePageSize, type TabProps } from './page.js';
import { SkillChart, useSkillTrend } from './skill-chart.js';

const LABEL_WIDTH = 22;
const FIGURES_WIDTH = 36;
const LEAST_CHART_ROWS = 4;

interface RecordProps {
  readonly stats: Stats;
  readonly subject: Subject;
}

/** The skill score, a bar for each game where there is room, and the thing to work on. */
function Skill({ stats, subject, width }: RecordProps & { readonly width: number }): ReactElement {
  const theme = useTheme();
  const [box, height] = useHeight();
  const { trend, left } = useSkillTrend(stats);
  if (!trend) {
    const remark =
      left > 0 ? 'The coach is looking at the shots…' : 'A longer game earns a skill score.';
    return <Text color={theme.dim}>{remark}</Text>;
  }
  const scores = trend.games.map(({ score }) => score);
  const hasChart = height >= LEAST_CHART_ROWS + 3;
  return (
    <>
      <Box flexShrink={0}>
        <Text bold color={theme.good}>
          {`${subject.whose} skill: ${Math.round(trend.mean)} out of 100`}
          {left > 0 && '…'}
        </Text>
      </Box>
      <Box ref={box} flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
        {hasChart && (
          <>
            <Box height={2} flexShrink={0}>
              <Text color={theme.dim}>
                {"Each bar is one scored game.\nEach line is a computer's score."}
              </Text>
            </Box>
            <SkillChart
              {...{ scores, width }}
              height={height - 3}
              marks={scaleFor(stats.rules).marks}
            />
          </>
        )}
      </Box>
      {trend.commonestMistake && (
        <Box flexShrink={0}>
          <Text>
            <Text color={theme.accent}>To work on: </Text>
            {MISTAKE_WORDS[trend.commonestMistake].advice}
          </Text>
        </Box>
      )}
    </>
  );
}

function OneRecord({ stats, subject }: RecordProps): ReactElement {
  const theme = useTheme();
  const { width, height } = usePageSize();
  const isWide = width >= 2 * FIGURES_WIDTH + 2;
  const { rules } = stats;
  const figures = (
    <Box flexDirection="column" width={Math.min(width, FIGURES_WIDTH)} flexShrink={0}>
      {recordFigures(stats).map(([label, value]) => (
        <Text key={label} wrap="truncate">
          <Text color={theme.dim}>{label.padEnd(LABEL_WIDTH)}</Text>
          {value}
        </Text>
      ))}
      {isWide && presetOf(rules) === 'custom' && (
        <Text color={theme.dim}>
          {`\n${summarizeRules(rules)}`}
          {rules.placement === 'random' && ' Fleets are placed at random.'}
        </Text>
      )}
    </Box>
  );
  const gap = Number(height > 12);
  return (
    <Box
      flexDirection={isWide ? 'row' : 'column'}
      flexGrow={1}
      flexBasis={0}
      marginTop={gap}
      columnGap={2}
      rowGap={gap}
    >
      {figures}
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Skill {...{ stats, subject }} width={isWide ? width - FIGURES_WIDTH - 2 : width} />
      </Box>
    </Box>
  );
}

/** A record for each person and each set of rules, the player's own first. */
export function StatsPage({ tabs, listings, games, remark }: TabProps): ReactElement {
  const { open } = useScreens();
  const name = ownName(useSettings());
  const { width, height } = usePageSize();
  const records = useMemo(() => {
    const isOwn = ({ player }: Stats): number => Number(player === name);
    return statsOf(games).sort((a, b) => isOwn(b) - isOwn(a));
  }, [games, name]);
  const { chosen, move, choose } = useListCursor(records.length);
  const stats = records[chosen];
  const uncounted = tallyUncounted(listings);
  if (!stats) {
    return (
      <RecordsPage tabs={tabs} caption={uncounted}>
        <Text>{remark ?? NO_STATS}</Text>
      </RecordsPage>
    );
  }

  const subject = subjectOf(stats.player, name, records);
  const showHiding = (): void => open(<HidingScreen {...{ stats, subject }} />);
  const keys: Binding[] = [
    ...(records.length > 1 ? listKeys('choose', 4, move) : []),
    { keys: ['enter', 'space'], label: 'hiding places', run: showHiding },
  ];
  const rows = Math.min(records.length, height > 12 ? 4 : 1);
  const place = rows < records.length && `${chosen + 1} of ${records.length}`;
  // With a single row, a click is the only way to the next record without a wheel.
  const click = (at: number): void => choose(at === chosen ? (at + 1) % records.length : at);
  return (
    <RecordsPage {...{ tabs, keys }} caption={[place, uncounted].filter(Boolean).join(' · ')}>
      <Box flexDirection="column" height={rows} flexShrink={0}>
        <List items={records} chosen={chosen} onClick={click}>
          {({ player, rules, games: played }, isChosen) => (
            <MenuItem isChosen={isChosen}>
              {inColumn(
                `${subjectOf(player, name, records).name}, ${count(played, 'game')} of ${rulesTitle(rules)}`,
                width - 4,
              )}
            </MenuItem>
          )}
        </List>
      </Box>
      <OneRecord key={chosen} {...{ stats, subject }} />
    </RecordsPage>
  );
}
