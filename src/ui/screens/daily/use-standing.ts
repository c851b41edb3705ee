import { useMemo } from 'react';
import { standingOf, type Standing, type Try } from '../../../daily/streak.js';
import { triesAmong } from '../../../library/dailies.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useSaveList } from '../../hooks/use-save-list.js';

/** The streak and the calendar, with the try on show as it is now. Null until the saves are read. */
export function useStanding(current: Try): Standing | null {
  const today = useRuntime().library.dailies.today();
  const { listings, remark } = useSaveList();
  const saved = useMemo(() => (remark ? null : triesAmong(listings)), [listings, remark]);
  return useMemo(
    () =>
      saved &&
      standingOf(
        saved.map((one) => (one.id === current.id ? current : one)),
        today,
      ),
    [saved, current, today],
  );
}
