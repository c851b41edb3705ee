import { useMemo } from 'react';
import { attemptsAmong } from '../../../session/modes/daily/dailies.js';
import {
  dailyProgressOf,
  type DailyAttempt,
  type DailyProgress,
} from '../../../session/modes/daily/streak.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useSaveList } from '../../hooks/use-save-list.js';

/** The streak and the calendar, with the try on show as it is now. Null until the saves are read. */
export function useDailyProgress(current: DailyAttempt): DailyProgress | null {
  const today = useRuntime().games.modes.daily.today();
  const { listings, remark } = useSaveList();
  const saved = useMemo(() => (remark ? null : attemptsAmong(listings)), [listings, remark]);
  return useMemo(
    () =>
      saved &&
      dailyProgressOf(
        saved.map((one) => (one.id === current.id ? current : one)),
        today,
      ),
    [saved, current, today],
  );
}
