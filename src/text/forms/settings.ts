import { isAtKeyboard } from '../../game/player.js';
import { SEATS } from '../../game/seat.js';
import { DEFAULT_SETTINGS, type Settings, type ThemeName } from '../../session/settings.js';
import type { SaveSummary } from '../../session/summary.js';
import { parseRelay } from '../invitation.js';
import { cleanName, parseName } from '../names.js';
import { defaultName } from '../words.js';
import { parsePageAddress } from '../page-address.js';
import { choicesOf, type Field, type Form, type FormValues } from './form.js';

const THEME_LINES: Record<ThemeName, string> = {
  dark: 'Night at sea.',
  light: 'A chart on paper.',
  colorblind: 'Blue and yellow, never red against green.',
};

function toggle(id: keyof Settings, label: string, on: string, off: string): Field {
  return { id, label, choices: choicesOf({ on, off }) };
}

export const RELAY_FIELD: Field = {
  id: 'relay',
  label: 'Relay',
  fallback: 'none',
  help: "A transit relay's HOST:PORT, for routers that allow no direct link.",
};

export const NAME_FIELD = {
  id: 'name',
  label: 'Name',
  fallback: defaultName(0),
  help: 'What every game calls you. Stats and rivals are kept by name.',
  skipInPlain: true,
} satisfies Field;

/** The name is offered once, and not to anyone who has yet to fire a shot. */
export function isNameToOffer(settings: Settings, latest: SaveSummary | null | undefined): boolean {
  if (settings.name !== '' || settings.nameOffered || !latest || 'damage' in latest) return false;
  return SEATS.some((seat) => isAtKeyboard(latest.players[seat]) && latest.shots[seat] > 0);
}

const FIELDS: readonly Field[] = [
  { id: 'theme', label: 'Theme', choices: choicesOf(THEME_LINES) },
  toggle('color', 'Colour', 'As many colours as the terminal has.', 'Characters tell all.'),
  toggle('ascii', 'ASCII only', 'Draws with plain ASCII.', 'Draws with lines and blocks.'),
  toggle(
    'mouse',
    'Mouse',
    'Aims, fires, places and picks.',
    'Left to the terminal, to select text.',
  ),
  toggle('animation', 'Animation', 'Splashes, blasts and sinkings.', 'Results appear at once.'),
  toggle('bell', 'Bell', 'Rings on a hit, and when a friend has moved.', 'Silent.'),
  toggle(
    'learning',
    'Hard learns',
    'Hard studies your earlier fleets and shots.',
    'Hard starts afresh.',
  ),
  {
    id: 'keys',
    label: 'Letter keys',
    skipInPlain: true,
    choices: choicesOf({
      columns: 'Typing c5 aims at C5.',
      vi: 'hjkl move; letters are shortcuts.',
    }),
  },
  {
    id: 'letters',
    label: 'Grid letters',
    skipInPlain: true,
    choices: choicesOf({
      columns: 'Along the top.',
      rows: 'Down the side, as on the plastic game.',
    }),
  },
  {
    ...toggle(
      'brief',
      'Brief plain mode',
      'Short prompts and no pictures, for a screen reader.',
      'Full prompts, and grids.',
    ),
    skipInPlain: true,
  },
  { ...RELAY_FIELD, skipInPlain: true },
  NAME_FIELD,
  {
    id: 'page',
    label: 'Page address',
    skipInPlain: true,
    fallback: 'none',
    help: 'Where on the web the file from "battleship page" is. Challenges are then links.',
  },
];

export const SETTINGS_FORM: Form = {
  title: 'Settings',
  fields: () => FIELDS,
  notes: ({ relay = '', name = '', page = '' }) =>
    [parseRelay(relay), parseName(name.trim() || defaultName(0)), parsePageAddress(page)].flatMap(
      (parsed) => (parsed.ok ? [] : parsed.error),
    ),
};

export function settingsValues(settings: Settings): FormValues {
  const shown = (value: unknown): string =>
    typeof value === 'string' ? value : value ? 'on' : 'off';
  return Object.fromEntries(FIELDS.map(({ id }) => [id, shown(settings[id as keyof Settings])]));
}

export function settingChange(id: string, value: string): Partial<Settings> {
  if (id === 'name') {
    // The usual name is no name: a guest is then Player 2 again.
    const name = cleanName(value, '');
    return { name: name === defaultName(0) ? '' : name };
  }
  const isToggle = typeof DEFAULT_SETTINGS[id as keyof Settings] === 'boolean';
  return { [id]: isToggle ? value === 'on' : value };
}
