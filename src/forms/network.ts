import { fail, ok, type Result } from '../game/result.js';
import type { Library } from '../library/library.js';
import type { Match } from '../match/match.js';
import { settledValues, type Form, type FormValues } from './form.js';
import { parseHost, parseInvitation, parsePort } from '../parse/invitation.js';
import { defaultName } from '../text/words.js';
import { parseName } from '../parse/names.js';
import { ruleFields } from './rule-fields.js';
import { FIRST_FIELD, forfeitNotes, nameField, rememberSetup, setupOf } from './setup.js';

export const HOST_FORM: Form = {
  title: 'Host a network game',
  fields: (values) => [
    ...ruleFields(values),
    nameField('name1', 'Your name', defaultName(0)),
    FIRST_FIELD,
    {
      id: 'listen',
      label: 'Listen on',
      fallback: 'all',
      help: 'An address of this machine, or all. For an SSH tunnel, 127.0.0.1.',
    },
    { id: 'port', label: 'Port', fallback: 'auto', help: 'The port to listen on, or auto.' },
  ],
  notes: (values) => [
    ...forfeitNotes(values),
    'You are Player 1. Next comes a line for your friend.',
  ],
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
  notes: () => [],
};

export async function hostFromForm(
  library: Library,
  values: FormValues,
): Promise<Result<Match, string>> {
  const setup = setupOf(HOST_FORM, values);
  if (!setup.ok) return setup;
  const { listen: host = '', port: digits = '' } = settledValues(HOST_FORM, values);
  const listen = /^all$/i.test(host) ? ok(undefined) : parseHost(host);
  if (!listen.ok) return listen;
  const port = /^auto$/i.test(digits) ? ok(undefined) : parsePort(digits);
  if (!port.ok) return port;
  rememberSetup(library.settings, values);
  return library.host(setup.value, { listen: listen.value, port: port.value });
}

export async function joinFromForm(
  library: Library,
  values: FormValues,
  signal?: AbortSignal,
): Promise<Result<Match, string>> {
  const { invitation = '', guest = '' } = settledValues(JOIN_FORM, values);
  const parsed = parseInvitation(invitation);
  if (!parsed.ok) return parsed;
  const { address, code } = parsed.value;
  if (!address) return fail("Give both parts of the host's line: ADDRESS:PORT CODE.");
  const name = parseName(guest);
  if (!name.ok) return name;
  rememberSetup(library.settings, { guest });
  return library.join({ address, code, name: name.value, signal });
}
