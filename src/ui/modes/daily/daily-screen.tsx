import { Text } from 'ink';
import { useEffect, useMemo, useState, type ComponentProps, type ReactElement } from 'react';
import { formatCell } from '../../../game/cell.js';
import { mustBeEmpty } from '../../../game/chart.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { attemptsAmong, type DailyResult } from '../../../session/modes/daily/dailies.js';
import {
  attemptOf,
  dailyProgressOf,
  type DailyAttempt,
  type DailyProgress,
} from '../../../session/modes/daily/streak.js';
import { OVERTAKEN } from '../../../text/battle.js';
import {
  dailyTitle,
  describeAttempt,
  describeChallenge,
  shareLines,
} from '../../../text/modes/daily.js';
import { describeRefusal } from '../../../text/refusals.js';
import { BattleBoard, LaunchPrompt } from '../../board/battle-board.js';
import { BoardLayout, logRoomOf } from '../../board/board-layout.js';
import { useLargeBoard } from '../../board/fit.js';
import { useAim } from '../../board/use-aim.js';
import { useAnimation } from '../../board/use-animation.js';
import { Badge } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useGames, useTheme } from '../../context.js';
import { useBell, useMatch } from '../../hooks/use-match.js';
import { useToday } from '../../hooks/use-today.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useClipboard } from '../../host/hooks.js';
import type { Binding, KeyHelp } from '../../keys.js';
import { BattleLog } from '../../screens/game/battle-log.js';
import { BATTLE_KEYS, useGameKeys } from '../../screens/game/game-keys.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { CalendarDialog } from './calendar.js';
import { DailyCard } from './daily-card.js';
import { DailyNotes } from './daily-panels.js';

/** The streak and the calendar, with the attempt on show as it is now. Null until the saves are read. */
function useDailyProgress(current: DailyAttempt): DailyProgress | null {
  const today = useToday();
  const { saves } = useSaves();
  const saved = useMemo(() => saves && attemptsAmong(saves), [saves]);
  return useMemo(
    () =>
      saved &&
      dailyProgressOf(
        saved.map((one) =>
          one.id === current.id ? { ...current, startedAt: one.startedAt } : one,
        ),
        today,
      ),
    [saved, current, today],
  );
}

/** Null until the try is over, and par and the coach's word are known. */
function useDailyResult({ id, status }: DailyAttempt): DailyResult | null {
  const { daily } = useGames().modes;
  const [result, setResult] = useState<DailyResult | null>(null);
  useEffect(() => {
    if (status !== 'playing') void daily.result(id).then(setResult);
  }, [daily, id, status]);
  return result;
}

const COPY_KEY: KeyHelp = {
  keys: ['c', '1'],
  label: 'copy to share',
  help: 'after the game: copy the lines to share',
};
const CALENDAR_KEY: KeyHelp = {
  keys: ['6'],
  label: 'calendar',
  help: 'your streak, and earlier days to practise',
};

/** Its own component, since the key that copies leaves the mouse to the terminal. */
function SharingScreen({
  text,
  keys,
  children,
}: ComponentProps<typeof Screen> & { text: string }): ReactElement {
  return <Screen keys={[useClipboard(text, COPY_KEY.keys), ...keys]}>{children}</Screen>;
}

/** An attempt at the daily challenge, from the first shot to the result. */
export function DailyScreen({ match }: { readonly match: Match }): ReactElement {
  const theme = useTheme();
  const { open, openDialog } = useScreens();
  const view = useMatch(match);
  const { game, players } = view;
  const { rules, outcome, charts } = game;
  const { shots } = charts[0];
  const current = useMemo(
    () => attemptOf({ ...view, outcome, shots: [shots.length, 0] })!,
    [view, outcome, shots],
  );
  const progress = useDailyProgress(current);
  const result = useDailyResult(current);
  const fit = useLargeBoard(rules);
  const animation = useAnimation(game);
  const [isCardAside, setCardAside] = useState(false);
  useBell(view);
  const aim = useAim(
    { game, seat: 0, isEmpty: (cell) => mustBeEmpty(rules, charts[0], cell) },
    (cells) => {
      const refusal = match.person(0).fire(cells);
      return refusal && describeRefusal(rules, refusal);
    },
  );

  const { quit, help, menu } = useGameKeys(match, 0, () => [...keys, COPY_KEY]);
  const calendar = {
    ...CALENDAR_KEY,
    run: () => openDialog(<CalendarDialog />),
  };
  const common = [calendar, quit, help, menu];
  const after: Binding[] = [
    {
      keys: ['enter', 'space'],
      label: isCardAside ? 'result' : 'see the fleet',
      run: () => setCardAside(!isCardAside),
    },
    {
      ...BATTLE_KEYS.review,
      run: () => open(<ReviewScreen reviewed={reviewedFrom(view)} />),
    },
    ...common,
  ];
  const keys = outcome ? after : aim.keys(common);

  const hasCard = outcome !== null && !isCardAside && !animation.isPlaying;
  const problem = (!outcome && aim.refusal) || (view.overtaken && OVERTAKEN);
  const status = outcome ? (
    <Badge color={outcome.winner === 0 ? 'accent' : 'bad'}>{describeAttempt(current)}.</Badge>
  ) : aim.typed !== null ? (
    <LaunchPrompt game={game} seat={0} aim={aim} />
  ) : (
    <Text wrap="truncate">
      <Badge color="player1">
        {current.scored ? 'Shot' : 'Practice shot'} {shots.length + 1}
      </Badge>{' '}
      Aim:{' '}
      <Text bold color={theme.accent}>
        {formatCell(aim.cursor)}
      </Text>
    </Text>
  );
  const layout = (
    <BoardLayout
      {...{ fit, status }}
      title="Daily challenge"
      progress={<Text color={theme.dim}>Daily {dailyTitle(current)} · saved</Text>}
      log={
        shots.length > 0 ? (
          <BattleLog {...{ game, players }} {...logRoomOf(fit)} tips="" />
        ) : (
          !outcome && (
            <Text color={theme.dim} wrap="truncate">
              {describeChallenge(current.scored)}
            </Text>
          )
        )
      }
      notice={
        problem && (
          <Text bold color={theme.bad}>
            {problem}
          </Text>
        )
      }
      overlay={
        hasCard && <DailyCard {...{ view, current, progress, fit }} appraisal={result?.appraisal} />
      }
    >
      <BattleBoard
        {...{ view, animation }}
        fit={fit.boards[0]!}
        shooter={0}
        marks={[]}
        cursor={outcome ? null : aim.cursor}
        onCell={(cell) => outcome ?? aim.click(cell)}
      />
      <DailyNotes
        view={view}
        progress={hasCard ? null : progress}
        width={fit.beside}
        height={fit.rows}
      />
    </BoardLayout>
  );
  if (!result || !progress) return <Screen keys={keys}>{layout}</Screen>;
  const text = shareLines(result, progress.streak).join('\n');
  return <SharingScreen {...{ text, keys }}>{layout}</SharingScreen>;
}
