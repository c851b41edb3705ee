import type { ModeName } from '../../session/modes/saves.js';
import { ADVICE_TEXT } from './advice.js';
import { BATTLE_TEXT } from './battle.js';
import { CHALLENGE_TEXT } from './challenge.js';
import { CAMPAIGN_TEXT } from './campaign.js';
import { DAILY_TEXT } from './daily.js';
import type { ModeText } from './mode-text.js';
import { VOYAGE_TEXT } from './voyage.js';

export const MODE_TEXT: Record<ModeName, ModeText> = {
  battle: BATTLE_TEXT,
  daily: DAILY_TEXT,
  advice: ADVICE_TEXT,
  campaign: CAMPAIGN_TEXT,
  challenge: CHALLENGE_TEXT,
  voyage: VOYAGE_TEXT,
};
