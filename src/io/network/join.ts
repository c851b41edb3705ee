import { checkRules } from '../../game/limits.js';
import { fail, ok, type Result } from '../../game/result.js';
import type { Match } from '../../session/match/match.js';
import { dealGame } from '../../session/match/new-game.js';
import { SavedState } from '../../session/match/saved-state.js';
import { remoteMatch } from '../../session/modes/battle.js';
import type { JoinOptions } from '../../session/network.js';
import type { Route, SavedGame } from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import { cleanName, withCleanShipNames } from '../../text/names.js';
import { defaultName } from '../../text/words.js';
import { Guest } from './guest.js';
import { describeEnding, isFinal } from './problems.js';
import { PROTOCOL_VERSION, type MessageOf } from './protocol.js';
import { freshNetwork, withRemoteName } from './seat.js';
import { randomHex } from './secrets.js';
import type { Timing } from './timing.js';
import { dial } from './transport.js';

/** The guest's own save of the game on offer, or null if its rules are past the limits. */
function dealOffered(
  id: string,
  { game, follows, rules: offered, first, names }: MessageOf<'game'>,
  name: string | undefined,
  link: Route & { readonly token: string },
): SavedGame | null {
  const rules = checkRules(withCleanShipNames(offered));
  if (!rules.ok) return null;
  const players = [
    { kind: 'remote', name: '' },
    { kind: 'human', name: name ?? cleanName(names[1], defaultName(1)) },
  ] as const;
  const setup = { rules: rules.value, players, first, seed: null };
  return withRemoteName(dealGame(id, setup, freshNetwork({ ...link, game, follows })), names[0]);
}

/** A guest's first connection, on which it learns the game and makes its save. */
export async function join(
  store: GameStore,
  timing: Timing,
  { address, code, relay = null, name, signal = new AbortController().signal }: JoinOptions,
): Promise<Result<Match, string>> {
  const route: Route = address
    ? { code, address: address.host, port: address.port }
    : { code, address: null, port: 0, online: { relay } };
  const dialled = await dial(route, timing, signal);
  if (!dialled.ok) return dialled;
  const channel = dialled.value;
  const link = { ...route, token: randomHex() };
  const cancel = (): void => channel.close('quit');
  signal.addEventListener('abort', cancel);

  const joined = await new Promise<Result<Match, string>>((resolve) => {
    let seat: { savedState: SavedState; guest: Guest; match: Match } | undefined;
    channel.onEnd = (ending) => {
      if (seat && !isFinal(ending) && !signal.aborted) {
        // The host may have seated us just before the link dropped: only this save can get back in.
        seat.guest.startSeeking();
        return resolve(ok(seat.match));
      }
      if (seat && ending.reason === 'full') store.remove(seat.savedState.current.record.id);
      const advice = isFinal(ending) ? '' : ' Check that the host is waiting, and join again.';
      resolve(fail(describeEnding(ending, 'The host') + advice));
    };
    channel.onMessage = (offer) => {
      if (offer.type !== 'game') return channel.close('out-of-turn');
      const dealt = dealOffered(store.newId(), offer, name, link);
      if (!dealt) return channel.close('bad-rules');
      const savedState = new SavedState(store, dealt, 'new');
      if (savedState.saveProblem) {
        resolve(fail(`${savedState.saveProblem} Mend that, or use --saves, and join again.`));
        return channel.close('unsaved');
      }
      const guest = new Guest(savedState, store, timing);
      const match = remoteMatch(savedState, guest);
      seat = { savedState, guest, match };
      guest.accept(channel, () => resolve(ok(match)));
    };
    channel.send({ type: 'hello', protocol: PROTOCOL_VERSION, token: link.token });
  });
  signal.removeEventListener('abort', cancel);
  return joined;
}
