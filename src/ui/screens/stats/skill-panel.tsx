import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { MISTAKES } from '../../../ai/coach/reasons.js';
import { scaleFor } from '../../../ai/coach/skill.js';
import type { Size } from '../../../game/cell.js';
import type { Rules } from '../../../game/rules.js';
import type { SkillTrend } from '../../../session/skill-trend.js';
import { MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { count } from '../../../text/words.js';
import { Panel } from '../../components/panel.js';
import { useHeight } from '../../hooks/use-height.js';
import { useTheme } from '../../hooks/use-theme.js';
import { SkillChart } from './skill-chart.js';
import type { GrowingTrend } from './use-skill-trend.js';

const FRAME_AND_PADDING = 4;
const LABEL_WIDTH = 16;

/** The skill score over time, in whatever height is left. */
export function SkillPanel(props: GrowingTrend & { rules: Rules; width: number }): ReactElement {
  const { trend, left, rules, width } = props;
  const [box, height] = useHeight();
  const scores = trend?.games.map(({ score }) => score) ?? [];
  const latest = trend ? `Latest game: ${Math.round(scores.at(-1)!)}` : 'No shot to score';
  return (
    <Panel
      title={
        trend ? `Skill: ${Math.round(trend.mean)}, over ${count(scores.length, 'game')}` : 'Skill'
      }
      caption={left > 0 ? `Reviewing ${count(left, 'game')}…` : latest}
      flexGrow={1}
      paddingX={1}
    >
      <Box ref={box} flexGrow={1} flexBasis={0} minHeight={1} overflowY="hidden">
        <SkillChart
          {...{ scores, height }}
          marks={scaleFor(rules).marks}
          width={width - FRAME_AND_PADDING}
        />
      </Box>
    </Panel>
  );
}

/** How often each kind of mistake was made, the commonest first. */
export function MistakesPanel({
  trend,
  width,
  height,
}: Size & { trend: SkillTrend }): ReactElement {
  const theme = useTheme();
  const { mistakes, commonestMistake } = trend;
  const most = Math.max(1, ...Object.values(mistakes));
  const room = width - FRAME_AND_PADDING - LABEL_WIDTH - ` ${most}`.length;
  return (
    <Panel title="Costly shots" flexGrow={1} paddingX={1}>
      {MISTAKES.toSorted((a, b) => mistakes[b] - mistakes[a])
        .slice(0, height - 2)
        .map((kind) => (
          <Text key={kind} color={theme.dim} wrap="truncate">
            {MISTAKE_WORDS[kind].label.padEnd(LABEL_WIDTH)}
            <Text color={kind === commonestMistake ? theme.bad : theme.hull}>
              {'■'.repeat(Math.ceil((mistakes[kind] / most) * room))}
            </Text>
            <Text color={theme.text}>{mistakes[kind] > 0 ? ` ${mistakes[kind]}` : '0'}</Text>
          </Text>
        ))}
    </Panel>
  );
}
