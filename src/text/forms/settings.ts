import { isAtKeyboard, UNNAMED } from '../../game/player.js';
import { fail, ok, type Result } from '../../game/result.js';
import { SEATS } from '../../game/seat.js';
import { DEFAULT_SETTINGS, type Settings, type ThemeName } from '../../session/settings.js';
import type { SaveSummary } from '../../session/summary.js';
import { parseRelay } from '../invitation.js';
import { parseName } from '../names.js';
import { parsePageAddress } from '../page-address.js';
import { quoted } from '../printable.js';
import { oneOf } from '../words.js';
import { choicesOf, valueOf, type Field, type FormSpec, type FormValues } from './form.js';

const THEME_LINES: Record<ThemeName, string> = {
  dark: 'Night at sea.',
  light: 'Ink on paper.',
  colorblind: 'Blue and yellow, never red against green.',
};

function toggle(id: keyof Settings, label: string, on: string, off: string): Field {
  return { id, label, choices: choicesOf({ on, off }) };
}

export const RELAY_FIELD: Field = {
  id: 'relay',
  label: 'Relay',
  isRare: true,
  fallback: 'none',
  help: "A transit relay's HOST:PORT, for routers that allow no direct link.",
};

export const NAME_FIELD = {
  id: 'name',
  label: 'Name',
  fallback: UNNAMED[0],
  help: 'What every game calls you. Stats and rivals are kept by name.',
} satisfies Field;

/** The name is offered once, and not to anyone who has yet to fire a shot. */
export function isNameToOffer(settings: Settings, latest: SaveSummary | null | undefined): boolean {
  if (settings.name !== '' || settings.nameOffered || !latest || 'damage' in latest) return false;
  return SEATS.some((seat) => isAtKeyboard(latest.players[seat]) && latest.shots[seat] > 0);
}

const USUAL_FIELDS: readonly Field[] = [
  NAME_FIELD,
  { id: 'theme', label: 'Theme', choices: choicesOf(THEME_LINES) },
  toggle(
    'mouse',
    'Mouse',
    'Aims, fires, places and picks.',
    'Left to the terminal, to select text.',
  ),
  toggle('animation', 'Animation', 'Splashes, blasts and sinkings.', 'Results appear at once.'),
  toggle('bell', 'Bell', 'Rings on a hit, and when a friend has moved.', 'Silent.'),
  toggle('sound', 'Sound', 'A splash, a blast, and a tune at the end.', 'Silent.'),
  toggle(
    'learning',
    'Hard learns',
    'Hard studies your earlier fleets and shots.',
    'Hard starts afresh.',
  ),
];

const RARE_FIELDS: readonly Field[] = [
  toggle('color', 'Colour', 'As many colours as the terminal has.', 'Characters tell all.'),
  toggle('ascii', 'ASCII only', 'Draws with plain ASCII.', 'Draws with lines and blocks.'),
  {
    id: 'keys',
    label: 'Keyboard',
    choices: choicesOf({
      typing: 'Typing c5 aims at C5.',
      vi: 'The keys h, j, k and l move the aim, and other letters are shortcuts.',
    }),
  },
  {
    id: 'letters',
    label: 'Letters label',
    choices: choicesOf({
      columns: 'A, B and C run along the top of a grid.',
      rows: 'A, B and C run down the side, as on the plastic game.',
    }),
  },
  toggle(
    'brief',
    'Brief plain mode',
    'Short prompts and no pictures, for a screen reader.',
    'Full prompts, and grids.',
  ),
  RELAY_FIELD,
  {
    id: 'page',
    label: 'Page address',
    fallback: 'none',
    help: "Where on the web you keep the game's page. Challenges are then links.",
  },
];

const FIELDS = [
  ...USUAL_FIELDS,
  ...RARE_FIELDS.map((field): Field => ({ ...field, isRare: true })),
];

/** Without the settings that a front end has no use for. */
export function settingsForm(unused: readonly string[]): FormSpec {
  return {
    title: 'Settings',
    fields: () => FIELDS.filter(({ id }) => !unused.includes(id)),
    notes(values) {
      const parsed = parseSettings(values);
      return parsed.ok ? [] : [parsed.error];
    },
  };
}

export function settingsValues(settings: Settings): FormValues {
  const shown = (value: unknown): string =>
    typeof value === 'string' ? value : value ? 'on' : 'off';
  const values = FIELDS.map(({ id }) => [id, shown(settings[id as keyof Settings])] as const);
  // The file and the flag call this one `columns`, which a form keeps for the letters on a grid.
  return { ...Object.fromEntries(values), keys: settings.keys === 'vi' ? 'vi' : 'typing' };
}

/** Those of the values that are not what the form opened on. */
export function changedValues(settings: Settings, values: FormValues): FormValues {
  const before = settingsValues(settings);
  const isChanged = ([id, value]: [string, string]): boolean =>
    FIELDS.some(
      (field) => field.id === id && ![before[id], valueOf(field, before)].includes(value),
    );
  return Object.fromEntries(Object.entries(values).filter(isChanged));
}

function parseSetting(field: Field, values: FormValues): Result<string | boolean, string> {
  const { id, label } = field;
  if ('choices' in field) {
    const chosen = values[id] ?? '';
    if (id === 'keys' && ['typing', 'columns'].includes(chosen)) return ok('columns');
    const words = field.choices.map(({ value }) => value);
    if (!words.includes(chosen))
      return fail(`${label} can be ${oneOf(words)}, but not ${quoted(chosen)}.`);
    return ok(
      typeof DEFAULT_SETTINGS[id as keyof Settings] === 'boolean' ? chosen === 'on' : chosen,
    );
  }
  const text = valueOf(field, values);
  if (id === 'name') {
    const name = parseName(text);
    // The usual name is no name: a guest is then Player 2 again.
    return name.ok && name.value === field.fallback ? ok('') : name;
  }
  const address = id === 'relay' ? parseRelay(text) : parsePageAddress(text);
  return address.ok ? ok(address.value ? text : '') : address;
}

/** The settings that these values stand for, or the first problem. Any field may be left out. */
export function parseSettings(values: FormValues): Result<Partial<Settings>, string> {
  const settings: Record<string, string | boolean> = {};
  for (const field of FIELDS.filter(({ id }) => id in values)) {
    const parsed = parseSetting(field, values);
    if (!parsed.ok) return parsed;
    settings[field.id] = parsed.value;
  }
  return ok(settings);
}
