import { isGivenName } from '../../game/player.js';
import type { Settings, SettingsStore } from '../../session/settings.js';
import type { FormValues } from '../../text/forms/form.js';
import { changedValues, parseSettings } from '../../text/forms/settings.js';
import { cleanName } from '../../text/names.js';

/** What a form opens on: the last choices, with the player's own name and relay. */
export function lastChoices({ setup, name, relay }: Settings): FormValues {
  const { name2 = '' } = setup;
  return { ...setup, name1: name, guest: name, name2: name2 === name ? '' : name2, relay };
}

/** A player with no name keeps the first that they type into a form. */
export function adoptName(settings: SettingsStore, typed = ''): void {
  const name = cleanName(typed, '');
  if (settings.current().name === '' && isGivenName(name)) settings.change({ name });
}

/**
 * For a form that was accepted, and never for flags, which last one game. A failure here is not
 * worth holding up a game for; the game's own save will report it.
 */
export function rememberChoices(settings: SettingsStore, values: FormValues): void {
  // The name and the relay are settings of their own, and an invitation is good only once.
  const { name1, guest, relay: _relay, invitation: _invitation, ...choices } = values;
  adoptName(settings, name1 || guest);
  settings.change({ setup: { ...settings.current().setup, ...choices } });
}

/**
 * Takes any of the fields of Settings, and returns the problem if there is one. Nothing is stored
 * if one is refused. Nor is a value that was left as it was, since it may be a flag of this run.
 */
export function changeSettings(settings: SettingsStore, values: FormValues): string | null {
  const changes = parseSettings(changedValues(settings.current(), values));
  if (!changes.ok) return changes.error;
  return Object.keys(changes.value).length > 0 ? settings.change(changes.value) : null;
}
