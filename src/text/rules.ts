import { presetOf, type PresetName } from '../game/presets.js';
import type { Rules } from '../game/rules.js';
import { capitalized, count } from './words.js';

export const PRESET_LINES: Record<PresetName | 'custom', string> = {
  classic: '10x10, five ships kept apart; a hit fires again.',
  torpedo: '20x20, four random ships; 30 turns, then you lose.',
  'torpedo-race': '20x20, four random ships; most hits in 30 turns.',
  tabletop: '10x10, five ships that may touch; a shot each.',
  salvo: '10x10; a shot for each of your ships afloat.',
  russian: '10x10, ten ships kept apart; a hit fires again.',
  custom: 'Your own grid, fleet and shots.',
};

export const RULE_LINES = {
  apart: 'Ships may not touch, not even at a corner.',
  touching: 'Ships may touch, but not overlap.',
  manual: 'Each player places their own ships.',
  random: 'Ships are placed at random.',
  single: 'One shot a turn.',
  again: 'A hit or a sinking earns another shot.',
  salvo: 'A shot for each of your ships afloat, all called before any is answered.',
  forfeit: 'A player who is to move and has no turn left loses.',
  'most-hits': 'When the turns run out, more hits wins; equal hits is a draw.',
  named: 'A hit names the ship that it struck.',
  unnamed: 'Only a sinking names the ship.',
} as const;

export function formatFleet(fleet: Rules['fleet']): string {
  return fleet.map((ship) => ship.length).join(',');
}

export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  if (preset === 'custom') return `Custom ${rules.width}x${rules.height}`;
  return capitalized(preset.replace('-', ' '));
}

/** The flags that give these rules. */
export function rulesFlags(rules: Rules): string {
  const { width, height, fleet, spacing, placement, shots, turnLimit, nameHits } = rules;
  return (
    `--size ${width}x${height} --fleet ${formatFleet(fleet)} --spacing ${spacing}` +
    ` --placement ${placement} --shots ${shots}` +
    (turnLimit ? ` --turns ${turnLimit.turns} --out-of-turns ${turnLimit.outOfTurns}` : '') +
    (nameHits ? ' --name-hits' : '')
  );
}

const RULE_PHRASES = {
  single: 'a shot a turn',
  again: 'a hit fires again',
  salvo: 'a shot for each ship afloat',
  apart: 'ships never touch',
  touching: 'ships may touch',
} as const;

/** In a line, what the grids and the fleet do not show. */
export function summarizeRules(rules: Rules): string {
  const { shots, spacing, turnLimit, nameHits } = rules;
  const phrases: string[] = [RULE_PHRASES[shots], RULE_PHRASES[spacing]];
  if (turnLimit) {
    const turns = count(turnLimit.turns, 'turn');
    const forfeit = turnLimit.outOfTurns === 'forfeit';
    phrases.push(forfeit ? `${turns}, then you lose` : `most hits in ${turns}`);
  }
  if (nameHits) phrases.push('hits are named');
  return `${rulesTitle(rules)}: ${phrases.join('; ')}.`;
}

export function describeRules(rules: Rules): string[] {
  const { width, height, fleet, turnLimit } = rules;
  const title = presetOf(rules) === 'custom' ? 'Custom rules' : rulesTitle(rules);
  const kinds = fleet.map(({ name, length }) => `${name} ${length}`);
  const ships = [...new Set(kinds)].map((kind) => {
    const alike = kinds.filter((ship) => ship === kind).length;
    return alike > 1 ? `${kind} (x${alike})` : kind;
  });
  return [
    `${title}: a ${width}x${height} grid. Letters are columns, numbers are rows.`,
    `Fleet: ${ships.join(', ')}.`,
    `${RULE_LINES[rules.placement]} ${RULE_LINES[rules.spacing]}`,
    `${RULE_LINES[rules.shots]} ${RULE_LINES[rules.nameHits ? 'named' : 'unnamed']}`,
    'Sinking the whole enemy fleet wins.',
    ...(turnLimit
      ? [`${count(turnLimit.turns, 'turn')} each. ${RULE_LINES[turnLimit.outOfTurns]}`]
      : []),
  ];
}
