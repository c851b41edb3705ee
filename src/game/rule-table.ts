import * as z from 'zod/mini';
import { LIMITS } from './limits.js';
import {
  BATTLESHIP,
  SUBMARINE,
  fleetOfLengths,
  formatFleet,
  OUT_OF_TURNS,
  PLACEMENTS,
  SHOT_RULES,
  SINKINGS,
  SPACINGS,
  WEAPONS,
  weaponsOf,
  type Rules,
} from './rules.js';

/** One value of a rule, in words. */
export interface Wording {
  /** For the rules page and the set-up form. */
  readonly sentence: string;
  /** For a summary in one line. Without it, the value goes unmentioned there. */
  readonly phrase?: string;
}

/** How a value is typed, where it is not one of a few words. */
interface Typed {
  readonly help: string;
  /** Follows the quoted text that `parse` has refused. */
  readonly complaint: string;
}

/** Everything about a rule, apart from what it does in a game. */
export interface Rule {
  /** Names it in flags as they are parsed, and in forms. */
  readonly id: string;
  /** Its keys in `Rules`, with their values in `classic`, and their shape in JSON. */
  readonly defaults: Partial<Rules>;
  readonly schema: { readonly [Key in keyof Rules]?: z.ZodMiniType<Rules[Key]> };
  /** A flag with no `<value>` is a switch, with the choices `off` and `on`. */
  readonly flag: string;
  readonly flagHelp: string;
  readonly label: string;
  /** In the order of the form, so the default comes first. */
  readonly choices?: Readonly<Record<string, Wording>>;
  readonly typed?: Typed;
  /** For a rule with both: the choice that leads to typing, and the field for that. */
  readonly typedChoice?: { value: string; sentence: string; label: string; fallback: string };
  /** A rule that only refines another applies while that one is not at its default. */
  readonly refines?: { readonly id: string; readonly complaint: string };
  /** Its value as text, as `parse` reads it. */
  format(rules: Rules): string;
  /** The change that the text makes to the rules so far, or null if it cannot be read. */
  parse(text: string, rules: Rules): Partial<Rules> | null;
  /** The words for a value that is no plain choice. */
  describe?(rules: Rules): Wording | null;
}

const WHOLE_NUMBER = /^\d{1,9}$/;
const { side, ships, shots } = LIMITS;

/** The schema, `format` and `parse` of a rule that is one key with one of a few words. */
function oneWord<Key extends 'spacing' | 'placement' | 'sinkings'>(
  key: Key,
  words: readonly Rules[Key][],
): Pick<Rule, 'id' | 'schema' | 'format' | 'parse'> {
  return {
    id: key,
    schema: { [key]: z.enum(words) },
    format: (rules) => rules[key],
    parse: (text) => (words.some((word) => word === text) ? { [key]: text } : null),
  };
}

/** Every rule, in the order of flags, forms and JSON. */
export const RULE_TABLE: readonly Rule[] = [
  {
    id: 'size',
    defaults: { width: 10, height: 10 },
    schema: { width: z.int(), height: z.int() },
    flag: '--size <WxH>',
    flagHelp: `the grid, ${side.min} to ${side.max} cells a side`,
    label: 'Grid',
    typed: {
      help: `Columns x rows, each from ${side.min} to ${side.max}.`,
      complaint: 'is not a grid size. Write it like 12x8.',
    },
    format: ({ width, height }) => `${width}x${height}`,
    parse(text) {
      const [, width, height = width] = /^(\d{1,9})(?:\s*[x×*]\s*(\d{1,9}))?$/.exec(text) ?? [];
      return width ? { width: Number(width), height: Number(height) } : null;
    },
  },
  {
    id: 'fleet',
    defaults: {
      fleet: [
        { name: 'Aircraft Carrier', length: 5 },
        { name: BATTLESHIP, length: 4 },
        { name: SUBMARINE, length: 3 },
        { name: 'Destroyer', length: 3 },
        { name: 'Patrol Boat', length: 2 },
      ],
    },
    schema: { fleet: z.readonly(z.array(z.strictObject({ name: z.string(), length: z.int() }))) },
    flag: '--fleet <lengths>',
    flagHelp: `the lengths of ${ships.min} to ${ships.max} ships, like 5,4,3`,
    label: 'Fleet',
    typed: {
      help: `The lengths of ${ships.min} to ${ships.max} ships.`,
      complaint: "is not a fleet. List the ships' lengths, like 5,4,3.",
    },
    format: ({ fleet }) => formatFleet(fleet),
    parse(text, rules) {
      const lengths = text.split(/ ?[,;/+、] ?|-| - | /);
      if (!lengths.every((length) => WHOLE_NUMBER.test(length))) return null;
      const fleet = fleetOfLengths(lengths.map(Number));
      // The same lengths keep the preset's names.
      return formatFleet(fleet) === formatFleet(rules.fleet) ? {} : { fleet };
    },
  },
  {
    ...oneWord('spacing', SPACINGS),
    defaults: { spacing: 'apart' },
    flag: '--spacing <rule>',
    flagHelp: 'whether ships may touch',
    label: 'Spacing',
    choices: {
      apart: {
        sentence: 'Ships may not touch, not even at a corner.',
        phrase: 'ships never touch',
      },
      touching: { sentence: 'Ships may touch, but not overlap.', phrase: 'ships may touch' },
    },
  },
  {
    ...oneWord('placement', PLACEMENTS),
    defaults: { placement: 'manual' },
    flag: '--placement <rule>',
    flagHelp: 'who places the ships',
    label: 'Placement',
    choices: {
      manual: { sentence: 'Each player places their own ships.' },
      random: { sentence: 'Ships are placed at random.' },
    },
  },
  {
    id: 'shots',
    defaults: { shots: 'again' },
    schema: { shots: z.union([z.enum(SHOT_RULES), z.int()]) },
    flag: '--shots <rule>',
    flagHelp: `the shots in a turn: ${SHOT_RULES.join(', ')}, or a salvo of ${shots.min} to ${shots.max}`,
    label: 'Shots',
    choices: {
      again: { sentence: 'A hit or a sinking earns another shot.', phrase: 'a hit fires again' },
      single: { sentence: 'One shot a turn.', phrase: 'a shot a turn' },
      salvo: {
        sentence: 'A shot for each of your ships afloat, all called before any is answered.',
        phrase: 'a shot for each ship afloat',
      },
    },
    typedChoice: {
      value: 'fixed',
      sentence: 'A salvo of the same size every turn.',
      label: 'Salvo size',
      fallback: '3',
    },
    typed: {
      help: `Shots in every turn, from ${shots.min} to ${shots.max}.`,
      complaint: `is not a rule for shots. Use ${SHOT_RULES.join(', ')}, or a number from ${shots.min} to ${shots.max}.`,
    },
    format: (rules) => String(rules.shots),
    parse(text) {
      const word = SHOT_RULES.find((one) => one === text);
      return word || WHOLE_NUMBER.test(text) ? { shots: word ?? Number(text) } : null;
    },
    describe: (rules) => ({
      sentence: `${rules.shots} shots a turn, all called before any is answered.`,
      phrase: `${rules.shots} shots a turn`,
    }),
  },
  {
    id: 'turns',
    defaults: { turnLimit: null },
    schema: {
      turnLimit: z.nullable(z.strictObject({ turns: z.int(), outOfTurns: z.enum(OUT_OF_TURNS) })),
    },
    flag: '--turns <N>',
    flagHelp: 'turns for each player, or none',
    label: 'Turn limit',
    typed: {
      help: 'Turns for each player, or none.',
      complaint: 'is not a turn limit. Give a number, or none.',
    },
    format: ({ turnLimit }) => String(turnLimit?.turns ?? 'none'),
    parse(text, { turnLimit }) {
      if (text === 'none') return { turnLimit: null };
      if (!WHOLE_NUMBER.test(text)) return null;
      return {
        turnLimit: { turns: Number(text), outOfTurns: turnLimit?.outOfTurns ?? 'most-hits' },
      };
    },
    describe({ turnLimit }) {
      if (!turnLimit) return null;
      const turns = `${turnLimit.turns} ${turnLimit.turns === 1 ? 'turn' : 'turns'}`;
      const isForfeit = turnLimit.outOfTurns === 'forfeit';
      return {
        sentence: `${turns} each.`,
        phrase: isForfeit ? `${turns}, then you lose` : `most hits in ${turns}`,
      };
    },
  },
  {
    id: 'outOfTurns',
    defaults: {},
    schema: {},
    flag: '--out-of-turns <rule>',
    flagHelp: 'who wins when they run out',
    label: 'Out of turns',
    choices: {
      'most-hits': { sentence: 'When the turns run out, more hits wins; equal hits is a draw.' },
      forfeit: { sentence: 'A player who is to move and has no turn left loses.' },
    },
    refines: { id: 'turns', complaint: '--out-of-turns needs a turn limit: add --turns N.' },
    format: ({ turnLimit }) => turnLimit?.outOfTurns ?? 'most-hits',
    parse(text, { turnLimit }) {
      const outOfTurns = OUT_OF_TURNS.find((word) => word === text);
      return outOfTurns && turnLimit ? { turnLimit: { ...turnLimit, outOfTurns } } : null;
    },
  },
  {
    id: 'nameHits',
    defaults: { nameHits: false },
    schema: { nameHits: z.boolean() },
    flag: '--name-hits',
    flagHelp: 'a hit names the ship that it struck',
    label: 'Name hits',
    choices: {
      off: { sentence: 'Only a sinking names the ship.' },
      on: { sentence: 'A hit names the ship that it struck.', phrase: 'hits are named' },
    },
    format: ({ nameHits }) => (nameHits ? 'on' : 'off'),
    parse: (text) => ({ nameHits: text === 'on' }),
  },
  {
    ...oneWord('sinkings', SINKINGS),
    defaults: { sinkings: 'shown' },
    flag: '--sinkings <rule>',
    flagHelp: "whether a sinking shows the ship's cells, or only names it",
    label: 'Sinkings',
    choices: {
      shown: { sentence: 'A sinking shows where the ship lay.' },
      named: {
        sentence: 'A sinking does not show where the ship lay.',
        phrase: 'wrecks are not shown',
      },
    },
  },
  {
    id: 'weapons',
    defaults: { weapons: false },
    schema: {
      weapons: z.union([z.boolean(), z.readonly(z.array(z.enum(WEAPONS)).check(z.minLength(1)))]),
    },
    flag: '--weapons',
    flagHelp: 'misses earn charge, to spend on a strike, a bomb or a missile',
    label: 'Weapons',
    choices: {
      off: { sentence: 'There are only ordinary shots.' },
      on: {
        sentence: 'Each miss earns a charge, to spend on a weapon in place of a shot.',
        phrase: 'misses charge weapons',
      },
    },
    format: ({ weapons }) => (weapons ? 'on' : 'off'),
    parse: (text) => ({ weapons: text === 'on' }),
  },
  {
    id: 'onlyWeapons',
    defaults: {},
    schema: {},
    flag: '--only-weapons <list>',
    flagHelp: 'offer just these, like bomb,missile',
    label: 'Only these weapons',
    typed: {
      help: `Some of ${WEAPONS.join(', ')}.`,
      complaint: `is not a list of weapons. Use some of ${WEAPONS.join(',')}.`,
    },
    refines: { id: 'weapons', complaint: '--only-weapons needs weapons: add --weapons.' },
    format(rules) {
      const offered = weaponsOf(rules);
      return rules.weapons && offered.length < WEAPONS.length ? offered.join() : 'all';
    },
    parse(text) {
      const words = text === 'all' ? WEAPONS : [...new Set(text.split(/[ ,]+/))];
      const weapons = WEAPONS.filter((weapon) => words.includes(weapon));
      if (weapons.length < words.length) return null;
      return { weapons: weapons.length === WEAPONS.length || weapons };
    },
  },
];

/** The rules of `classic`. */
export const DEFAULT_RULES = RULE_TABLE.reduce(
  (rules, { defaults }) => ({ ...rules, ...defaults }),
  {},
) as Rules;

export function isDefault(rule: Rule, rules: Rules): boolean {
  return rule.format(rules) === rule.format(DEFAULT_RULES);
}

export function applies({ refines }: Rule, rules: Rules): boolean {
  return !RULE_TABLE.some((refined) => refined.id === refines?.id && isDefault(refined, rules));
}

export function isSwitch({ flag }: Rule): boolean {
  return !flag.includes('<');
}

/** Equal for rules that play alike, whatever their ships are called. */
export function rulesKey(rules: Rules): string {
  return RULE_TABLE.map((rule) => rule.format(rules)).join(' ');
}
