import type { Character } from '../../../ai/computer/character.js';
import { allShips } from '../../../ai/computer/patterns.js';
import { PRESETS } from '../../../game/presets.js';
import { fleetOfLengths, type Rules } from '../../../game/rules.js';

/** What a win needs for its second and third stars. */
export interface Goals {
  /** The most turns. */
  readonly par: number;
  /** The fewest of the player's own ships. */
  readonly afloat: number;
}

interface StageRow extends Goals {
  /** Names the enemy in saves, and so is for ever. */
  readonly name: string;
  readonly rules: Rules;
  readonly enemy: Character;
}

const { classic, tabletop, salvo, russian, arsenal } = PRESETS;

/** In order, by the ids that saves hold. After any change here, run `npm run calibrate`. */
const ROWS = {
  patrol: {
    name: 'Forty Winks',
    rules: { ...classic, width: 6, height: 6, fleet: fleetOfLengths([4, 3, 2]) },
    enemy: { level: 'easy', slips: 0.5 },
    par: 11,
    afloat: 2,
  },
  crab: {
    name: 'Barnacle Bess',
    rules: classic,
    enemy: { level: 'medium', slips: 0.85, hides: allShips('coast') },
    par: 11,
    afloat: 4,
  },
  trawler: {
    name: 'Old Plodder',
    rules: tabletop,
    enemy: { level: 'medium', slips: 0.45, hunts: allShips('north') },
    par: 50,
    afloat: 4,
  },
  herring: {
    name: 'King Herring',
    rules: PRESETS['sea-8'],
    enemy: { level: 'medium', slips: 0.5, hides: allShips('across') },
    par: 12,
    afloat: 4,
  },
  octopus: {
    name: 'Captain Inkwell',
    rules: salvo,
    enemy: { level: 'hard', slips: 0.05, hides: allShips('south-east') },
    par: 7,
    afloat: 3,
  },
  penguins: {
    name: 'Major Waddle',
    rules: { ...tabletop, weapons: ['bomb'] },
    enemy: { level: 'medium', slips: 0.1, hides: allShips('huddle') },
    par: 27,
    afloat: 2,
  },
  angler: {
    name: 'Lantern Jack',
    rules: russian,
    enemy: { level: 'medium', slips: 0, hunts: allShips('middle') },
    par: 38,
    afloat: 3,
  },
  waterspout: {
    name: 'Madam Twirl',
    rules: { ...PRESETS['torpedo-race'], placement: 'manual' },
    enemy: { level: 'medium', slips: 0.3, hides: allShips('middle') },
    par: 29,
    afloat: 3,
  },
  narwhal: {
    name: 'Sir Lancet',
    rules: { ...tabletop, weapons: ['bomb', 'missile'] },
    enemy: { level: 'hard', slips: 0, hides: allShips('channel') },
    par: 28,
    afloat: 2,
  },
  ghost: {
    name: 'Pale Molly',
    rules: { ...tabletop, sinkings: 'named' },
    enemy: { level: 'hard', slips: 0.12, hides: allShips('offshore') },
    par: 37,
    afloat: 2,
  },
  whale: {
    name: 'Old Thunder',
    rules: arsenal,
    enemy: { level: 'hard', slips: 0, hunts: allShips('offshore') },
    par: 33,
    afloat: 3,
  },
  flagship: {
    name: 'Admiral Iron',
    rules: PRESETS['sea-9'],
    enemy: { level: 'hard', slips: 0 },
    par: 11,
    afloat: 2,
  },
} as const satisfies Record<string, StageRow>;

export type StageId = keyof typeof ROWS;

export interface Stage extends StageRow {
  readonly id: StageId;
  /** Counted from 1. */
  readonly number: number;
}

export const STAGE_IDS = Object.keys(ROWS) as StageId[];

export const STAGES: readonly Stage[] = STAGE_IDS.map((id, at) => ({
  ...ROWS[id],
  id,
  number: at + 1,
}));

export function stageOf(id: StageId): Stage {
  return STAGES[STAGE_IDS.indexOf(id)]!;
}
