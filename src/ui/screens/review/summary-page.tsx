import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { lengthOf, raceOf } from '../../../ai/coach/race.js';
import { mistakesToRetry } from '../../../ai/coach/review.js';
import { scaleFor } from '../../../ai/coach/skill.js';
import { clamp } from '../../../game/clamp.js';
import { isPerson } from '../../../game/player.js';
import { describePriors, describeTitle, shootersOf } from '../../../text/coach/summary.js';
import { count } from '../../../text/words.js';
import { ScrollDialog, useDialogWidth } from '../../components/dialog.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { listKeys } from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { ReviewProgress, usePageKeys, type PageProps } from './page.js';
import { RACE_LINES, RaceChart } from './race-chart.js';
import { CostlyList, Figures, Headline, Lessons } from './summary-panels.js';

const WIDEST = 130;
const LEAST_FOR_PANELS = { width: 76, height: 22 };
const ROOMY_FROM = 34;

/** What decided the game: the race, skill and luck, the lesson, and the costliest shots. */
export function SummaryPage(props: PageProps): ReactElement {
  const { coach, review, progress, state, dispatch } = props;
  const reviewed = coach.reviewed;
  const { game, players } = reviewed;
  const theme = useTheme();
  const size = useTerminalSize();
  const narrowWidth = useDialogWidth(60);
  const race = useMemo(() => raceOf(game), [game]);
  const seats = useMemo(
    () =>
      shootersOf(reviewed).sort(
        (a, b) => Number(isPerson(reviewed.players[b])) - Number(isPerson(reviewed.players[a])),
      ),
    [reviewed],
  );
  const costliest = useMemo(
    () => (review ? mistakesToRetry(review, players).sort((a, b) => b.cost - a.cost) : []),
    [review, players],
  );
  const costly = useMemo(() => costliest.map(({ move }) => race.turns[move]!), [costliest, race]);
  const hasPanels = size.width >= LEAST_FOR_PANELS.width && size.height >= LEAST_FOR_PANELS.height;
  const hasList = hasPanels && costliest.length > 0;
  const show = (row: number): void => {
    dispatch({ type: 'choose', row });
    dispatch({ type: 'go', move: costliest[row]?.move ?? 0, order: costliest[row]?.order ?? 0 });
  };
  const choose = (by: number): void =>
    dispatch({ type: 'choose', row: clamp(state.chosen + by, 0, costliest.length - 1) });
  const keys = usePageKeys(props, [
    ...(hasList
      ? listKeys('choose', 5, choose).map((one) => ({ ...one, footer: 'spare' as const }))
      : []),
    {
      keys: ['enter'],
      ...(hasList && { label: 'show', help: 'show that shot; or click it' }),
      run: () => show(state.chosen),
    },
    { keys: ['right', 'l'], run: () => dispatch({ type: 'open', page: 'moves' }) },
    {
      keys: ['space'],
      label: 'play the game through',
      footer: 'never',
      run: () => dispatch({ type: 'play' }),
    },
  ]);

  const headline = <Headline {...{ reviewed, review }} />;
  const chart = (width: number, height: number): ReactElement => (
    <RaceChart
      {...{ race, seats, costly, width, height }}
      chosen={hasList ? costly[state.chosen] : undefined}
    />
  );
  const figures = (width: number, isRoomy: boolean): ReactElement => {
    if (seats.length === 0) return <Text color={theme.dim}>No shots were fired.</Text>;
    return review ? (
      <Figures {...{ reviewed, review, seats, width, isRoomy }} />
    ) : (
      <ReviewProgress progress={progress} />
    );
  };
  const lessons = review && <Lessons {...{ reviewed, review, seats }} />;
  const legend = (
    <>
      {seats.map((seat, at) => (
        <Text
          key={seat}
          color={theme[colorOf(seat)]}
        >{`${RACE_LINES[at]![0]} ${players[seat].name}  `}</Text>
      ))}
      <Text color={theme.bad}>×</Text> costly
    </>
  );
  const priors = describePriors(reviewed, coach.priors);
  if (!hasPanels) {
    return (
      <ScrollDialog
        title="Review"
        width={narrowWidth}
        keys={keys.filter(({ keys }) => keys[0] !== 'escape')}
      >
        <Box flexDirection="column" rowGap={1}>
          {headline}
          {lessons}
          <Box flexDirection="column">{figures(narrowWidth, false)}</Box>
          {chart(narrowWidth, 8)}
          <Text>{legend}</Text>
          <Text color={theme.dim}>{priors}</Text>
        </Box>
      </ScrollDialog>
    );
  }

  const width = Math.min(size.width - 2, WIDEST);
  const isRoomy = size.height >= ROOMY_FROM;
  const skillWidth = Math.max(40, Math.round(width * 0.45));
  const rows = isRoomy ? 19 : 10;
  const { borrowedFrom } = scaleFor(game.rules);
  return (
    <Screen keys={keys}>
      <Box flexDirection="column" width={width} rowGap={Number(isRoomy)}>
        <Box flexShrink={0}>
          <Text color={theme.dim} wrap="truncate">
            <Text bold color={theme.accent}>
              BATTLESHIP
            </Text>
            {`  Review · ${describeTitle(reviewed)}`}
          </Text>
        </Box>
        <Box flexShrink={0} minHeight={2}>
          {headline}
        </Box>
        <Box height={rows} flexShrink={0}>
          <Panel
            title={`The race: hits over ${count(lengthOf(race), 'turn')}`}
            caption={legend}
            width={width - skillWidth}
          >
            {chart(width - skillWidth - 3, rows - 2)}
          </Panel>
          <Panel
            title="Skill and luck"
            caption={borrowedFrom && `marks as on ${borrowedFrom}`}
            width={skillWidth}
            paddingX={1}
          >
            {figures(skillWidth - 4, isRoomy)}
          </Panel>
        </Box>
        {lessons}
        {hasList && (
          <CostlyList
            {...{ reviewed }}
            shots={costliest}
            chosen={state.chosen}
            caption={priors}
            onShow={show}
          />
        )}
        {!hasList && <Text color={theme.dim}>{priors}</Text>}
      </Box>
    </Screen>
  );
}
