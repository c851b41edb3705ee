import { fail, ok, type Result } from '../../game/result.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { JoinOptions } from '../../session/network.js';
import type { Address } from '../../session/record.js';
import type { SettingsStore } from '../../session/settings.js';
import { parseHost, parseInvitation, parsePort, parseRelay } from '../invitation.js';
import { parseName } from '../names.js';
import { JOINING_ONLINE, WHO_SEES_WHAT } from '../network.js';
import { defaultName } from '../words.js';
import { settledValues, valueOf, type Field, type Form, type FormValues } from './form.js';
import { ruleFields } from './rule-fields.js';
import { RELAY_FIELD } from './settings.js';
import {
  FIRST_FIELD,
  forfeitNotes,
  lastChoicesByName,
  nameField,
  rememberSetup,
  setupOf,
} from './setup.js';

function hostFields(values: FormValues): Field[] {
  return [...ruleFields(values), nameField('name1', 'Your name', defaultName(0)), FIRST_FIELD];
}

function hostNotes(values: FormValues): string[] {
  return [...forfeitNotes(values), 'You are Player 1. Next comes a line for your friend.'];
}

export const INVITE_FORM: Form = {
  title: 'Invite a friend',
  fields: (values) => [...hostFields(values), RELAY_FIELD],
  notes: (values) => [...hostNotes(values), WHO_SEES_WHAT],
};

export const HOST_FORM: Form = {
  title: 'Host a network game',
  fields: (values) => [
    ...hostFields(values),
    {
      id: 'listen',
      label: 'Listen on',
      fallback: 'all',
      help: 'An address of this machine, or all. For an SSH tunnel, 127.0.0.1.',
      onScreen: {
        label: 'Address',
        help: 'Leave this as it is, unless friends should reach only one address of this machine.',
      },
    },
    {
      id: 'port',
      label: 'Port',
      fallback: 'auto',
      help: 'The port to listen on, or auto.',
      onScreen: { help: 'Leave this as it is, and the game picks a free port.' },
    },
  ],
  notes: hostNotes,
};

export const JOIN_FORM: Form = {
  title: 'Join a network game',
  fields: () => [
    {
      id: 'invitation',
      label: 'Invitation',
      fallback: '',
      help: "Paste your friend's line, or type its ADDRESS:PORT CODE.",
    },
    nameField('guest', 'Your name', defaultName(1)),
  ],
  notes: ({ invitation = '' }) => {
    const parsed = parseInvitation(invitation);
    return parsed.ok && !parsed.value.address ? JOINING_ONLINE : [];
  },
};

export function relaySetting(settings: SettingsStore): Result<Address | null, string> {
  const relay = parseRelay(settings.current().relay);
  return relay.ok ? relay : fail(`${relay.error} Change it in Settings.`);
}

/** An online invitation that names no relay may have lost it on the way, so the setting stands in. */
export function joinOptions(
  settings: SettingsStore,
  { address, code, relay }: Pick<JoinOptions, 'address' | 'code' | 'relay'>,
): Result<JoinOptions, string> {
  if (address) return ok({ address, code });
  const chosen = relay === undefined ? relaySetting(settings) : ok(relay);
  return chosen.ok ? ok({ code, relay: chosen.value }) : chosen;
}

/** What the form opens on. */
export function inviteValues(settings: SettingsStore): FormValues {
  return { ...lastChoicesByName(settings.current()), relay: settings.current().relay };
}

/** The relay that is entered here becomes the setting. */
export async function inviteFromForm(
  games: GameLibrary,
  values: FormValues,
): Promise<Result<Match, string>> {
  const setup = setupOf(INVITE_FORM, values);
  if (!setup.ok) return setup;
  const { relay: _, ...chosen } = values;
  const typed = valueOf(RELAY_FIELD, values);
  const relay = parseRelay(typed);
  if (!relay.ok) return relay;
  rememberSetup(games.settings, chosen);
  games.settings.change({ relay: relay.value ? typed : '' });
  return games.host(setup.value, { online: { relay: relay.value } });
}

export async function hostFromForm(
  games: GameLibrary,
  values: FormValues,
): Promise<Result<Match, string>> {
  const setup = setupOf(HOST_FORM, values);
  if (!setup.ok) return setup;
  const { listen: host = '', port: digits = '' } = settledValues(HOST_FORM, values);
  const listen = /^all$/i.test(host) ? ok(undefined) : parseHost(host);
  if (!listen.ok) return listen;
  const port = /^auto$/i.test(digits) ? ok(undefined) : parsePort(digits);
  if (!port.ok) return port;
  rememberSetup(games.settings, values);
  return games.host(setup.value, { listen: listen.value, port: port.value });
}

export async function joinFromForm(
  games: GameLibrary,
  values: FormValues,
  signal?: AbortSignal,
): Promise<Result<Match, string>> {
  const { invitation = '', guest = '' } = settledValues(JOIN_FORM, values);
  const parsed = parseInvitation(invitation);
  if (!parsed.ok) return parsed;
  const options = joinOptions(games.settings, parsed.value);
  if (!options.ok) return options;
  const name = parseName(guest);
  if (!name.ok) return name;
  rememberSetup(games.settings, { guest });
  return games.join({ ...options.value, name: name.value, signal });
}
