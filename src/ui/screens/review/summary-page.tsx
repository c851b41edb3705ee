import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../game/clamp.js';
import { emptyDraft } from '../../../game/fleet.js';
import { isAtKeyboard } from '../../../game/player.js';
import { other } from '../../../game/seat.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { describeNextTime, describeLesson, describeStrength } from '../../../text/coach/lesson.js';
import { describeHeadline, describeSkill, describeTitle } from '../../../text/coach/summary.js';
import { describeVerdict } from '../../../text/network.js';
import { Board } from '../../board/board.js';
import { useOneBoard } from '../../board/fit.js';
import { watersOf } from '../../board/waters.js';
import { List, MenuItem } from '../../components/list.js';
import { Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { listKeys, type Binding } from '../../keys.js';
import { Remark } from '../game/coach-note.js';
import { ReviewProgress, useCoachKeys, type PageProps } from './page.js';
import type { Page } from './reducer.js';

const WORDS = { least: 40, most: 54 };
// From so many rows on there is a header, and space between the paragraphs.
const ROOMY_FROM = 23;
// The coach's words keep their rows while they are on the way, so that the menu holds still.
const NOTE_ROWS = { roomy: 10, tight: 5 };

/** Where the first page leads. Each has keys of its own too. */
function useMenu({ coach, review, state, dispatch }: PageProps): Binding[] {
  const { reviewed } = coach;
  const to = (page: Page) => (): void => dispatch({ type: 'open', page });
  const isPupil = isAtKeyboard(reviewed.players[state.seat]);
  const entries: Binding[] = [
    {
      keys: ['2', 't'],
      label: 'Try your mistakes again',
      when: isPupil && (!review || review.players[state.seat].lesson !== null),
      run: to('retry'),
    },
    { keys: ['1', 'right', 'l'], label: 'Watch the game again', run: to('moves') },
    {
      keys: ['3', 'f'],
      label: 'See how well you hid',
      when: isPupil && !reviewed.game.solo,
      run: to('fleet'),
    },
    { keys: ['5'], label: 'See the figures', run: to('figures') },
  ];
  return entries.filter(({ when }) => when !== false);
}

/** The result, one thing done well, one thing to do next time, and the way to the rest. */
export function SummaryPage(props: PageProps): ReactElement {
  const { coach, review, progress, state, dispatch } = props;
  const { reviewed } = coach;
  const { game, players, verdict } = reviewed;
  const { seat } = state;
  const theme = useTheme();
  const size = useTerminalSize();
  const fit = useOneBoard(game.rules, WORDS);
  const menu = useMenu(props);
  const chosen = Math.min(state.chosen ?? 0, menu.length - 1);
  const pick = (row: number): void => {
    dispatch({ type: 'choose', row });
    menu[row]!.run('', '');
  };
  const move = (by: number): void =>
    dispatch({ type: 'choose', row: clamp(chosen + by, 0, menu.length - 1) });
  const areTwo = players.every(isAtKeyboard);
  const keys = useCoachKeys(
    [
      ...listKeys('choose', menu.length, move),
      { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
      ...(areTwo
        ? [
            {
              keys: ['tab'],
              label: players[other(seat)].name,
              run: () => dispatch({ type: 'other-player' }),
            },
          ]
        : []),
      ...menu.map((entry): Binding => ({ ...entry, footer: 'never' })),
    ],
    useScreens().back,
  );

  const board = fit.boards[0]!;
  const hasBoard = fit.above === 0 && board.framed && fit.beside >= WORDS.least;
  const isRoomy = size.height >= ROOMY_FROM;
  const width = hasBoard ? fit.beside - 2 : Math.min(WORDS.most, size.width - 2);
  const summary = review?.players[seat];
  const name = soleKeyboardSeat(players) === null && players[seat].name;
  const notes = summary && game.charts[seat].shots.length > 0 && (
    <>
      <Remark lead={name ? `Well done, ${name}` : 'Well done'} color="good">
        {describeStrength(summary)}
      </Remark>
      <Remark lead={name ? `Next time, ${name}` : 'Next time'} color="accent">
        {(isRoomy ? describeLesson : describeNextTime)(summary)}
      </Remark>
      {isRoomy && <Text color={theme.dim}>{describeSkill(reviewed, summary.score)}</Text>}
    </>
  );
  return (
    <Screen keys={keys}>
      <Box
        flexDirection="column"
        width={hasBoard ? board.width + 2 + width : width}
        rowGap={Number(isRoomy)}
      >
        <Text color={theme.dim} wrap="truncate">
          <Text bold color={theme.accent}>
            Review
          </Text>
          {`  ${describeTitle(reviewed)}`}
        </Text>
        <Box columnGap={2} alignItems="center">
          {hasBoard && (
            <Board
              fit={board}
              waters={watersOf(game.rules, emptyDraft(game.rules), game.charts[seat])}
              title={name ? `${name}'s shots` : 'Your shots'}
            />
          )}
          <Box flexDirection="column" width={width} rowGap={Number(isRoomy)}>
            <Box flexShrink={0}>
              <Text bold>
                {describeHeadline(reviewed)}
                {verdict && verdict.kind !== 'verified' && ` ${describeVerdict(players, verdict)}`}
              </Text>
            </Box>
            <Box
              flexDirection="column"
              flexShrink={0}
              rowGap={Number(isRoomy)}
              minHeight={NOTE_ROWS[isRoomy ? 'roomy' : 'tight']}
            >
              {review ? notes : <ReviewProgress progress={progress} />}
            </Box>
            <List items={menu} chosen={chosen} onClick={pick}>
              {({ label }, isChosen) => <MenuItem isChosen={isChosen}>{label}</MenuItem>}
            </List>
          </Box>
        </Box>
      </Box>
    </Screen>
  );
}
