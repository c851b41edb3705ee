import { useEffect, useState } from 'react';
import { localDate, untilMidnight } from '../../session/dates.js';
import { useIsOnTop } from '../kit/index.js';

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
