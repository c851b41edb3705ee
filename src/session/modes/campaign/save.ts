import * as z from 'zod/mini';
import { expectedBy } from '../../../ai/computer/character.js';
import { personAgainst, type ModeSave } from '../mode-save.js';
import { STAGE_IDS, stageOf, type Goals, type StageId } from './stages.js';
import { starsOf, type Star } from './stars.js';

/** A game keeps the goals that it began with, so that no later change to a stage takes a star. */
interface StageRecord extends Goals {
  readonly stage: StageId;
}

interface StageView extends StageRecord {
  readonly hinted: boolean;
  /** None until the game is won. */
  readonly stars: readonly Star[];
}

const goal = z.int().check(z.gte(1), z.lte(1000));

export const CAMPAIGN_SAVE: ModeSave<StageRecord, StageView> = {
  schema: z.strictObject({ stage: z.enum(STAGE_IDS), par: goal, afloat: goal }),
  seats: personAgainst('computer'),
  hasOwnEnemies: true,
  shown: (part, game, { hinted }) => ({ ...part, hinted, stars: starsOf(game, part, hinted) }),
  fleetPrior({ stage }, seat) {
    const { enemy } = stageOf(stage);
    return seat === 0 ? enemy.hides : expectedBy(enemy);
  },
};
