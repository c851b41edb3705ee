import { DEFAULT_RULES as classic, rulesKey } from './rule-table.js';
import { BATTLESHIP, SUBMARINE, fleetOfLengths, type Rules } from './rules.js';

const torpedo: Rules = {
  ...classic,
  width: 20,
  height: 20,
  fleet: [
    { name: BATTLESHIP, length: 5 },
    { name: BATTLESHIP, length: 5 },
    { name: 'Destroyer', length: 3 },
    { name: SUBMARINE, length: 2 },
  ],
  spacing: 'touching',
  placement: 'random',
  shots: 'single',
  turnLimit: { turns: 30, outOfTurns: 'forfeit' },
};

const tabletop: Rules = { ...classic, spacing: 'touching', shots: 'single' };

export const PRESETS = {
  classic,
  torpedo,
  'torpedo-race': { ...torpedo, turnLimit: { turns: 30, outOfTurns: 'most-hits' } },
  tabletop,
  salvo: { ...classic, spacing: 'touching', shots: 'salvo' },
  russian: { ...classic, fleet: fleetOfLengths([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]) },
  'sea-8': { ...classic, width: 8, height: 8, fleet: fleetOfLengths([4, 3, 3, 3, 2, 2, 2]) },
  'sea-9': { ...classic, width: 9, height: 9, fleet: fleetOfLengths([4, 4, 4, 3, 3, 3, 3, 3]) },
  arsenal: { ...tabletop, weapons: true },
} as const satisfies Record<string, Rules>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

const PRESET_BY_KEY = new Map(PRESET_NAMES.map((name) => [rulesKey(PRESETS[name]), name]));

export function presetOf(rules: Rules): PresetName | 'custom' {
  return PRESET_BY_KEY.get(rulesKey(rules)) ?? 'custom';
}
