import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { markAt, type Chart } from '../../../game/chart.js';
import { clamp } from '../../../game/clamp.js';
import type { GameState } from '../../../game/game.js';
import { SEATS, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { describeScore, listShot } from '../../../text/battle.js';
import { BOARD_MARKS, textGrid } from '../../../text/grids.js';
import { ScrollDialog, useDialogWidth } from '../../components/dialog.js';
import { Divider } from '../../components/panel.js';
import { useSettings, useTheme } from '../../context.js';
import { useMatch } from '../../hooks/use-match.js';
import { useScreens } from '../../hooks/use-screens.js';
import { Clickable } from '../../host/hooks.js';
import { LEFT_OR_RIGHT, quitKey, stepOf, type Binding } from '../../keys.js';
import { colorOf, SHOT_COLORS } from '../../theme/theme.js';

const CELL_COLUMNS = 3;
const SHOT_COLUMNS = 33;

/** A player's shots in order, down each column in turn. */
function ShotList({
  game,
  chart,
  width,
}: {
  game: GameState;
  chart: Chart;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const { shots } = chart;

  const rows = Math.max(
    10,
    Math.ceil(shots.length / Math.max(1, Math.floor(width / SHOT_COLUMNS))),
  );
  if (shots.length === 0) return <Text color={theme.dim}>No shots yet.</Text>;
  return (
    <Box flexDirection="column" flexWrap="wrap" height={Math.min(rows, shots.length)}>
      {shots.map((shot, order) => (
        <Box
          key={order}
          width={SHOT_COLUMNS}
          paddingLeft={`${shots.length}`.length - `${order + 1}`.length}
        >
          <Text color={theme[SHOT_COLORS[shot.result]]} wrap="truncate">
            {listShot(game, shot, order)}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

/** A line of a board as plain mode writes it, in the colours of the sea. */
function BoardLine({ line }: { readonly line: string }): ReactElement {
  const theme = useTheme();
  const styles: Record<string, { color: string; backgroundColor: string }> = {
    [BOARD_MARKS.hit]: { color: theme.onFire, backgroundColor: theme.fire },
    [BOARD_MARKS.miss]: { color: theme.foam, backgroundColor: theme.splash },
    [BOARD_MARKS.unknown]: { color: theme.ripple, backgroundColor: theme.water },
  };
  return (
    <Text color={theme.dim}>
      {line.split(/(\[.\])/).map((part, at) => (
        <Text key={at} {...styles[part]}>
          {part}
        </Text>
      ))}
    </Text>
  );
}

interface ShotsDialogProps {
  readonly match: Match;
  readonly topic: 'scores' | 'boards';
}

/** The scores or the board of one player, who is asked for first. */
export function ShotsDialog({ match, topic: firstTopic }: ShotsDialogProps): ReactElement {
  const theme = useTheme();
  const { quit } = useScreens();
  const { letters } = useSettings();
  const view = useMatch(match);
  const { game, players } = view;
  const [topic, setTopic] = useState(firstTopic);
  const [seat, pick] = useState<Seat | null>(null);
  // The columns of a wide board that are hidden at its left.
  const [panned, setPanned] = useState(0);
  const across = letters === 'rows' ? game.rules.height : game.rules.width;
  const wanted = topic === 'scores' ? 2 * SHOT_COLUMNS : CELL_COLUMNS * (across + 1);
  const width = useDialogWidth(Math.max(34, seat === null ? 0 : wanted));
  const hidden = Math.max(0, across + 1 - Math.floor(width / CELL_COLUMNS));
  const next = topic === 'scores' ? 'boards' : 'scores';
  const pan = (key: string): void => setPanned(clamp(panned + stepOf(key).col, 0, hidden));
  const keys: Binding[] = [
    ...SEATS.map((one) => ({
      keys: [`${one + 1}`],
      label: `player ${one + 1}`,

      run: () => pick(one),
    })),
    {
      keys: LEFT_OR_RIGHT,
      label: 'pan',
      when: topic === 'boards' && seat !== null && hidden > 0,
      run: pan,
    },
    {
      keys: ['tab', ...(next === 'boards' ? '3b' : 's')],
      label: next,
      footer: 'spare',
      run: () => setTopic(next),
    },
    quitKey(quit, ['4', 'q']),
  ];
  const heading = topic === 'scores' ? 'Scores' : 'Boards';
  if (seat === null) {
    return (
      <ScrollDialog {...{ width, keys }} title={heading} head={<Text>Which player?{'\n'}</Text>}>
        {SEATS.map((one) => (
          <Clickable key={one} onClick={() => pick(one)}>
            <Text bold color={theme[colorOf(one)]}>
              <Text color={theme.accent}>{one + 1}</Text>
              {`  ${players[one].name}`}
            </Text>
          </Clickable>
        ))}
      </ScrollDialog>
    );
  }

  const chart = game.charts[seat];
  const dialog = { width, keys, title: `${heading}: ${players[seat].name}` };
  const score = <Text>{describeScore(view, seat).replaceAll(', ', ' · ')}</Text>;
  if (topic === 'scores') {
    return (
      <ScrollDialog
        key={`scores ${seat}`}
        {...dialog}
        head={
          <>
            {score}
            <Divider />
          </>
        }
      >
        <ShotList {...{ game, chart, width }} />
      </ScrollDialog>
    );
  }
  const from = CELL_COLUMNS * (1 + Math.min(panned, hidden));
  const indent = ' '.repeat(Math.max(0, width - CELL_COLUMNS * (across + 1)) / 2);
  const [labels, ...rows] = textGrid(
    game.rules,
    (cell) => BOARD_MARKS[markAt(game.rules, chart, cell)],
    letters,
  ).map((line, y) => (
    <BoardLine
      key={y}
      line={
        indent +
        line.slice(0, CELL_COLUMNS) +
        line.slice(from, from + CELL_COLUMNS * (across - hidden))
      }
    />
  ));
  return (
    <ScrollDialog key={`boards ${seat}`} {...dialog} head={labels}>
      {rows}
    </ScrollDialog>
  );
}
