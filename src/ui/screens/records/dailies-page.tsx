import { useMemo, type ReactElement } from 'react';
import { addDays } from '../../../session/dates.js';
import { attemptsAmong } from '../../../session/modes/daily/dailies.js';
import { dailyProgressOf, type DailyProgress } from '../../../session/modes/daily/streak.js';
import { CALENDAR_WEEKS, describeAttempt, describeStreak } from '../../../text/modes/daily.js';
import { formatDay } from '../../../text/records.js';
import { useGames } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useToday } from '../../hooks/use-today.js';
import { Columns, Gap, Menu, Optional, Paragraph, useMenu, type MenuRow } from '../../kit/index.js';
import { DailyCalendar } from '../../modes/daily/calendar.js';
import { useOpenReview } from '../review/review-screen.js';
import { EmptyPage, RecordsPage, type TabProps } from './page.js';

const DAYS_TO_PRACTISE = 366;

/** Latest first: each day of the last year, and any other that was played. */
function daysOf({ today, scored }: DailyProgress): string[] {
  const recent = Array.from({ length: DAYS_TO_PRACTISE }, (_, ago) => addDays(today, -ago));
  return [...new Set([...recent, ...scored.keys()])].sort().reverse();
}

/** The streak, and how each day's challenge went. Any day can be played from here. */
export function DailiesPage(page: TabProps): ReactElement {
  const games = useGames();
  const today = useToday();
  const review = useOpenReview();
  const openGame = useOpenGame();
  const showProblem = useAsk().tell('Daily challenge');
  const progress = useMemo(
    () => dailyProgressOf(attemptsAmong(page.games), today),
    [page.games, today],
  );
  const days = useMemo(() => daysOf(progress), [progress]);
  const isOver = (day: string): boolean =>
    (progress.scored.get(day)?.status ?? 'playing') !== 'playing';
  const verbFor = (day: string): string => {
    if (progress.scored.has(day) && !isOver(day)) return 'carry on';
    return day < today ? 'practise' : isOver(day) ? 'open' : 'play';
  };
  const play = (day: string): void =>
    openGame((saves) => games.modes.daily.open(saves, day), showProblem);
  const menu = useMenu(days, {
    onPick: (day) => (isOver(day) ? review(progress.scored.get(day)!.id) : play(day)),
    verb: (day) => (isOver(day) ? 'review' : verbFor(day)),
    hasPreview: true,
  });
  if (page.remark) return <EmptyPage {...page}>{page.remark}</EmptyPage>;

  const date = days[menu.chosen]!;
  const again = { keys: ['o'], label: verbFor(date), when: isOver(date), run: () => play(date) };
  const row = (day: string): MenuRow => {
    const one = progress.scored.get(day);
    const label = `${day === today ? 'Today ' : formatDay(day)} ${one ? describeAttempt(one) : 'Not played'}`;
    return { label, tone: one ? 'text' : 'dim' };
  };
  const isRecent = date > addDays(today, -7 * (CALENDAR_WEEKS - 1));
  return (
    <RecordsPage {...page} actions={[...menu.actions, again]}>
      <Paragraph tone="good" isBold>
        {describeStreak(progress)}
      </Paragraph>
      <Gap />
      <Columns>
        <Menu {...menu} row={row} />
        <Optional rank="picture">
          <DailyCalendar
            progress={progress}
            chosen={date}
            upTo={isRecent ? today : date}
            onDay={(day) => days.includes(day) && menu.click(days.indexOf(day))}
          />
        </Optional>
      </Columns>
    </RecordsPage>
  );
}
