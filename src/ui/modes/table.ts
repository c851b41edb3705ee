import type { ComponentType } from 'react';
import type { Match } from '../../session/match/match.js';
import type { ModeName } from '../../session/modes/saves.js';
import { AdviserScreen } from './advice/adviser-screen.js';
import { BattleStages } from './battle/stages.js';
import { ChallengeScreen } from './challenge/challenge-screen.js';
import { StageScreen } from './campaign/stage-screen.js';
import { DailyScreen } from './daily/daily-screen.js';
import { VoyageScreen } from './voyage/voyage-screen.js';

/** The screen that plays each mode. */
export const MODE_SCREENS: Record<ModeName, ComponentType<{ readonly match: Match }>> = {
  battle: BattleStages,
  daily: DailyScreen,
  advice: AdviserScreen,
  campaign: StageScreen,
  challenge: ChallengeScreen,
  voyage: VoyageScreen,
};
