import type { ModeName } from '../../../session/modes/saves.js';
import { adviceMode } from './advice.js';
import { battleMode } from './battle.js';
import { challengeMode } from './challenge.js';
import { campaignMode } from './campaign.js';
import { dailyMode } from './daily.js';
import type { PlainMode } from './mode.js';
import { voyageMode } from './voyage.js';

export const PLAIN_MODES: Record<ModeName, PlainMode> = {
  battle: battleMode,
  daily: dailyMode,
  advice: adviceMode,
  campaign: campaignMode,
  challenge: challengeMode,
  voyage: voyageMode,
};
