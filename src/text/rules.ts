import { presetOf, type PresetName } from '../game/presets.js';
import { applies, isDefault, RULE_TABLE, type Rule, type Wording } from '../game/rule-table.js';
import type { Rules } from '../game/rules.js';
import type { Letters } from '../session/settings.js';
import { describeWeapons } from './weapons.js';
import { capitalized, tallied } from './words.js';

/** In the order that they are offered. */
export const PRESET_LINES: Record<PresetName | 'custom', string> = {
  classic: '10x10, five ships kept apart; a hit fires again.',
  tabletop: '10x10, five ships that may touch; a shot each.',
  arsenal: '10x10; misses charge a strike, a bomb and a missile.',
  salvo: '10x10; a shot for each of your ships afloat.',
  torpedo: '20x20, four random ships; 30 turns, then you lose.',
  'torpedo-race': '20x20, four random ships; most hits in 30 turns.',
  russian: '10x10, ten ships kept apart; a hit fires again.',
  'sea-8': '8x8, seven ships kept apart; a hit fires again.',
  'sea-9': '9x9, eight ships kept apart; a hit fires again.',
  custom: 'Your own grid, fleet and shots.',
};

/** Null for rules that are no preset. */
export function presetTitle(rules: Rules): string | null {
  // A preset keeps its name across a real table, and however its fleets are placed.
  const preset = (['manual', 'random'] as const)
    .map((placement) => presetOf({ ...rules, placement, sinkings: 'shown' }))
    .find((name) => name !== 'custom');
  if (!preset) return null;
  const title = capitalized(preset.replace('-', ' '));
  return rules.sinkings === 'named' ? `${title} (named)` : title;
}

export function rulesTitle(rules: Rules): string {
  return presetTitle(rules) ?? `Custom ${rules.width}x${rules.height}`;
}

/** Values that turn a rule off, and so need no flag. */
const UNFLAGGED = ['none', 'off', 'shown', 'all'];

/** The flags that give these rules. */
export function rulesFlags(rules: Rules): string {
  const flags = RULE_TABLE.flatMap((rule) => {
    const value = rule.format(rules);
    return applies(rule, rules) && !UNFLAGGED.includes(value)
      ? rule.flag.replace(/<.*>/, value)
      : [];
  });
  return flags.join(' ');
}

/** The words for the rules in force: first those with these ids, in that order, then the others. */
function wordingsOf(rules: Rules, first: readonly string[]): (Wording & { rule: Rule })[] {
  const rank = ({ id }: Rule): number => (first.includes(id) ? first.indexOf(id) : first.length);
  return RULE_TABLE.filter((rule) => applies(rule, rules))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((rule) => {
      const wording = rule.choices?.[rule.format(rules)] ?? rule.describe?.(rules);
      return wording ? { ...wording, rule } : [];
    });
}

/** In a line, what the grids and the fleet do not show. */
export function summarizeRules(rules: Rules): string {
  const phrases = wordingsOf(rules, ['shots']).flatMap(({ phrase }) => phrase ?? []);
  return `${presetTitle(rules) ?? 'Rules'}: ${phrases.join('; ')}.`;
}

/** The rules that share a line of `describeRules`. Any other gets its own, unless at its default. */
const LINES = {
  ships: ['placement', 'spacing'],
  shots: ['shots', 'nameHits'],
  turns: ['turns', 'outOfTurns'],
};

export function describeRules(rules: Rules, letters: Letters = 'columns'): string[] {
  const { width, height, fleet } = rules;
  const title = presetTitle(rules) ?? 'Rules';
  const kinds = fleet.map(({ name, length }) => `${name} ${length}`);
  const sharing = Object.values(LINES).flat();
  const wordings = wordingsOf(rules, sharing);
  const line = (ids: readonly string[]): string =>
    wordings.flatMap(({ rule, sentence }) => (ids.includes(rule.id) ? sentence : [])).join(' ');
  return [
    `${title}: ${[8, 11, 18].includes(width) ? 'an' : 'a'} ${width}x${height} grid. Letters are ${letters}, numbers are ${letters === 'rows' ? 'columns' : 'rows'}.`,
    `Fleet: ${tallied(kinds)}.`,
    line(LINES.ships),
    line(LINES.shots),
    ...wordings.flatMap(({ rule, sentence }) =>
      sharing.includes(rule.id) || isDefault(rule, rules) ? [] : sentence,
    ),
    ...describeWeapons(rules),
    'Sinking the whole enemy fleet wins.',
    line(LINES.turns),
  ].filter(Boolean);
}

export const HOW_TO_PLAY = [
  'Each player hides a fleet on a grid, then fires at the cells of the other grid.',
  'A shot is a miss, a hit or a sinking. Sink the whole enemy fleet to win.',
  'Every move is saved, so you can stop at any time and load the game later.',
] as const;
