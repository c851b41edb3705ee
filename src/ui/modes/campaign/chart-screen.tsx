import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import type { Size } from '../../../game/cell.js';
import { clamp } from '../../../game/clamp.js';
import {
  campaignProgressOf,
  whyShut,
  type CampaignProgress,
  type StageProgress,
} from '../../../session/modes/campaign/progress.js';
import { STAGES, type Stage } from '../../../session/modes/campaign/stages.js';
import { SCRIPTS } from '../../../text/modes/campaign-cast.js';
import {
  ALL_STARS,
  describeNextRank,
  describeRecord,
  stageTitle,
} from '../../../text/modes/campaign.js';
import { useProblemDialog } from '../../components/dialog.js';
import { Panel } from '../../components/panel.js';
import { Picture } from '../../components/picture.js';
import { footerHeight, Screen } from '../../components/screen.js';
import { useGames, useTerminalSize, useTheme } from '../../context.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useScreens } from '../../hooks/use-screens.js';
import { Clickable } from '../../host/hooks.js';
import { ANY_WAY, backKey, quitKey, stepOf, type Binding } from '../../keys.js';
import { silhouette } from '../../theme/art.js';
import { endingPages, goalLines } from './pages.js';
import { PORTRAIT, PORTRAITS } from './portraits.js';
import { SeaChart } from './sea-chart.js';
import { Paragraphs, Story, type Paragraph } from './story.js';

const MOST_WIDTH = 170;
const MOST_SEA_ROWS = 28;
const TEXT_ROWS = 6;

/** The panel under the chart: its rows, and how its portrait is set, if it has room for one. */
interface PanelFit {
  readonly rows: number;
  readonly scale: number;
  readonly isWide: boolean;
}

function fitPanel({ width, height }: Size): PanelFit {
  const isWide = width >= 80;
  const scale = !isWide
    ? Number(height >= 36)
    : width >= 124 && height >= 40
      ? 2
      : Number(height >= 16);
  const picture = (scale * PORTRAIT.height) / 2;
  return {
    isWide,
    scale,
    rows: 2 + (isWide ? Math.max(picture, TEXT_ROWS + 1) : picture + TEXT_ROWS),
  };
}

function describeStage(progress: CampaignProgress, one: StageProgress): Paragraph[] {
  const { stage, open, stars } = one;
  if (!open) return [[{ text: whyShut(progress, stage), color: 'dim' }]];
  const { brings } = SCRIPTS[stage.id];
  const record = describeRecord(one);
  return [
    [{ text: stage.name, color: 'player2' }, { text: `This stage brings ${brings}.` }],
    [...goalLines(stage, stars), ...(record ? [{ text: record }] : [])],
  ];
}

export function Ending({ onEnd }: { readonly onEnd: () => void }): ReactElement {
  const { saves } = useSaves();
  const { quit } = useScreens();
  return (
    <Story
      pages={endingPages(saves && campaignProgressOf(saves))}
      finish={{ label: 'map', run: onEnd }}
      keys={[backKey(onEnd, 'skip'), quitKey(quit)]}
    />
  );
}

/** The sea chart, where a stage is chosen. It is drawn at once, and its stars follow the saves. */
export function ChartScreen({ first }: { readonly first?: Stage }): ReactElement {
  const theme = useTheme();
  const size = useTerminalSize();
  const { campaign } = useGames().modes;
  const { open, back, quit } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const { saves, remark } = useSaves();
  const progress = useMemo(() => campaignProgressOf(saves ?? []), [saves]);
  const [picked, pick] = useState(first?.number);
  const chosen = progress.stages[(picked ?? progress.next.number) - 1]!;
  const { stage } = chosen;

  // The key may come before the saves have said which stage is next.
  const sail = (): void =>
    openGame(
      (index) => campaign.open(campaignProgressOf(index), picked ? stage : undefined),
      showProblem('Campaign'),
    );

  const canSail = chosen.open || !saves;
  const step = (key: string): void =>
    pick(clamp(stage.number + stepOf(key).col + stepOf(key).row, 1, STAGES.length));
  const keys: Binding[] = [
    { keys: ANY_WAY, label: 'stage', run: step },
    {
      keys: ['enter', 'space'],
      label: chosen.unfinished ? 'carry on' : 'set sail',
      when: canSail,
      run: sail,
    },
    {
      keys: ['e', '1'],
      label: 'ending',
      when: progress.stages.at(-1)!.wins > 0,
      run: () => open(<Ending onEnd={back} />),
    },
    backKey(back, 'home'),
    quitKey(quit),
  ];

  const width = Math.min(size.width, MOST_WIDTH);
  const height = size.height - footerHeight(size) - 1;
  const { rows, scale, isWide } = fitPanel({ width, height });
  const portrait = PORTRAITS[stage.id];
  const nextRank = isWide && describeNextRank(progress);
  return (
    <Screen keys={keys}>
      <Box width={width} paddingX={1} justifyContent="space-between" columnGap={2} height={1}>
        <Text bold color={theme.accent}>
          CAMPAIGN
        </Text>
        <Text wrap="truncate">
          {remark ?? (
            <>
              <Text bold>{progress.rank.name}</Text> <Text color={theme.accent}>★</Text>{' '}
              {progress.stars} of {ALL_STARS}
              {nextRank && <Text color={theme.dim}> · {nextRank}</Text>}
            </>
          )}
        </Text>
      </Box>
      <SeaChart
        {...{ width }}
        height={Math.min(height - rows, MOST_SEA_ROWS)}
        stages={progress.stages}
        chosen={stage.number}
        onStage={(number) => (number === stage.number && canSail ? sail() : pick(number))}
      />
      <Clickable onClick={() => canSail && sail()}>
        <Panel
          title={stageTitle(stage)}
          {...{ width }}
          height={rows}
          paddingX={1}
          columnGap={3}
          flexDirection={isWide ? 'row' : 'column'}
          alignItems="center"
          justifyContent="center"
        >
          {scale > 0 && (
            <Box flexShrink={0}>
              <Picture art={chosen.open ? portrait : silhouette(portrait)} scale={scale} />
            </Box>
          )}
          <Paragraphs
            paragraphs={saves ? describeStage(progress, chosen) : []}
            width={isWide ? 45 : 36}
            gap={Number(isWide && scale > 0)}
          />
        </Panel>
      </Clickable>
    </Screen>
  );
}
