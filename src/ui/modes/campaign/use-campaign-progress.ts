import { useEffect, useState } from 'react';
import {
  campaignProgressOf,
  type CampaignProgress,
} from '../../../session/modes/campaign/progress.js';
import { gamesAmong } from '../../../session/save-list.js';
import { useGames } from '../../context.js';
import { readOn } from '../../hooks/use-save-list.js';
import { useIsOnTop } from '../../host/hooks.js';

/** For home, which must wait for nothing: null until the saves have been read, between keys. */
export function useCampaignProgress(hasSaves: boolean): CampaignProgress | null {
  const games = useGames();
  const isOnTop = useIsOnTop();
  const [progress, setProgress] = useState<CampaignProgress | null>(null);
  useEffect(() => {
    if (!isOnTop || !hasSaves) return;
    return readOn(games.listInSteps(), (step) => {
      if (step.done && step.value.ok) setProgress(campaignProgressOf(gamesAmong(step.value.value)));
    });
  }, [games, isOnTop, hasSaves]);
  return hasSaves ? progress : null;
}
