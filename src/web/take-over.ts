import { useEffect, useState } from 'react';
import type { Kit } from './kit/props.js';

/** Two tabs cannot save safely at once, so the one that opened a game last is the one that plays it. */
export const useIsTakenOver: Kit['useIsTakenOver'] = (id) => {
  const [taken, setTaken] = useState<string | null>(null);
  useEffect(() => {
    const tabs = new BroadcastChannel('battleship/playing');
    tabs.postMessage(id);
    tabs.onmessage = ({ data }) => data === id && setTaken(id);
    return () => tabs.close();
  }, [id]);
  return taken === id;
};
