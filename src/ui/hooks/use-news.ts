import { useEffect, useState } from 'react';
import { localDate, untilMidnight } from '../../session/dates.js';
import type { News } from '../../session/games.js';
import { useGames } from '../context.js';
import { useIsOnTop } from '../host/hooks.js';
import { headStart, readOn } from './use-save-list.js';

/** Today's date. It changes at midnight or, if the machine slept through that, with the next frame. */
export function useToday(): string {
  const today = localDate(new Date());
  const [wakings, setWakings] = useState(0);
  const isOnTop = useIsOnTop();
  useEffect(() => {
    if (!isOnTop) return;
    const timer = setTimeout(() => setWakings(wakings + 1), untilMidnight(new Date()));
    return () => clearTimeout(timer);
  }, [today, wakings, isOnTop]);
  return today;
}

/** The game played last, and today's challenge, each undefined until the folder has been read. */
export function useNews(): Partial<News> {
  const games = useGames();
  const isOnTop = useIsOnTop();
  const date = useToday();
  const [read, setRead] = useState<{ news: News; date: string } | null>(null);
  useEffect(() => {
    if (!isOnTop) return;
    const steps = games.news();
    const tell = (step: IteratorResult<unknown, News>): void => {
      if (step.done) setRead({ news: step.value, date });
    };
    let stop: (() => void) | undefined;
    // After the frame is painted and, in a small folder, before any key.
    queueMicrotask(() => {
      const first = headStart(steps);
      if (first.done) tell(first);
      else stop = readOn(steps, tell);
    });
    return () => queueMicrotask(() => stop?.());
  }, [isOnTop, games, date]);
  if (!read) return {};
  return read.date === date ? read.news : { latest: read.news.latest };
}
