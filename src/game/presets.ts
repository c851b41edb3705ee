import { fleetOfLengths, rulesKey, type Rules } from './rules.js';

const classic: Rules = {
  width: 10,
  height: 10,
  fleet: [
    { name: 'Aircraft Carrier', length: 5 },
    { name: 'Battleship', length: 4 },
    { name: 'Submarine', length: 3 },
    { name: 'Destroyer', length: 3 },
    { name: 'Patrol Boat', length: 2 },
  ],
  spacing: 'apart',
  placement: 'manual',
  shots: 'again',
  turnLimit: null,
  nameHits: false,
};

const torpedo: Rules = {
  width: 20,
  height: 20,
  fleet: [
    { name: 'Battleship', length: 5 },
    { name: 'Battleship', length: 5 },
    { name: 'Destroyer', length: 3 },
    { name: 'Submarine', length: 2 },
  ],
  spacing: 'touching',
  placement: 'random',
  shots: 'single',
  turnLimit: { turns: 30, outOfTurns: 'forfeit' },
  nameHits: false,
};

export const PRESETS = {
  classic,
  torpedo,
  'torpedo-race': { ...torpedo, turnLimit: { turns: 30, outOfTurns: 'most-hits' } },
  tabletop: { ...classic, spacing: 'touching', shots: 'single' },
  salvo: { ...classic, spacing: 'touching', shots: 'salvo' },
  russian: { ...classic, fleet: fleetOfLengths([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]) },
} as const satisfies Record<string, Rules>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

const PRESET_BY_KEY = new Map(PRESET_NAMES.map((name) => [rulesKey(PRESETS[name]), name]));

export function presetOf(rules: Rules): PresetName | 'custom' {
  return PRESET_BY_KEY.get(rulesKey(rules)) ?? 'custom';
}
