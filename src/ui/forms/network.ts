import { fail, ok, type Result } from '../../game/result.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { JoinOptions } from '../../session/network.js';
import type { Address } from '../../session/record.js';
import type { SettingsStore } from '../../session/settings.js';
import { settledValues, valueOf, type FormValues } from '../../text/forms/form.js';
import { HOST_FORM, INVITE_FORM, JOIN_FORM } from '../../text/forms/network.js';
import { RELAY_FIELD } from '../../text/forms/settings.js';
import { setupOf } from '../../text/forms/setup.js';
import { parseHost, parseInvitation, parsePort, parseRelay } from '../../text/invitation.js';
import { parseName } from '../../text/names.js';
import { adoptName, changeSettings, rememberChoices } from './settings.js';

export function relaySetting(settings: SettingsStore): Result<Address | null, string> {
  const relay = parseRelay(settings.current().relay);
  return relay.ok ? relay : fail(`${relay.error} Change it in Settings.`);
}

/** An online invitation that names no relay may have lost it on the way, so the setting stands in. */
export function joinOptions(
  settings: SettingsStore,
  { address, url, code, relay }: Pick<JoinOptions, 'address' | 'url' | 'code' | 'relay'>,
): Result<JoinOptions, string> {
  if (address || url) return ok({ address, url, code });
  const chosen = relay === undefined ? relaySetting(settings) : ok(relay);
  return chosen.ok ? ok({ code, relay: chosen.value }) : chosen;
}

/** The relay that is entered here becomes the setting. */
export async function inviteFromForm(
  games: GameLibrary,
  values: FormValues,
): Promise<Result<Match, string>> {
  const setup = setupOf(INVITE_FORM, values);
  if (!setup.ok) return setup;
  const typed = valueOf(RELAY_FIELD, values);
  const relay = parseRelay(typed);
  if (!relay.ok) return relay;
  rememberChoices(games.settings, values);
  changeSettings(games.settings, { relay: typed });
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
  rememberChoices(games.settings, values);
  return games.host(setup.value, { listen: listen.value, port: port.value });
}

export async function joinFromForm(
  games: GameLibrary,
  values: FormValues,
): Promise<Result<Match, string>> {
  const { invitation = '', guest = '' } = settledValues(JOIN_FORM, values);
  const parsed = parseInvitation(invitation);
  if (!parsed.ok) return parsed;
  const options = joinOptions(games.settings, parsed.value);
  if (!options.ok) return options;
  const name = parseName(guest);
  if (!name.ok) return name;
  adoptName(games.settings, name.value);
  return games.network.join({ ...options.value, name: name.value });
}
