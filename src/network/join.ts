import { fail, ok, type Result } from '../game/result.js';
import { Ledger } from '../match/ledger.js';
import { Match } from '../match/match.js';
import type { JoinOptions } from '../match/remote.js';
import type { GameStore } from '../match/store.js';
import { defaultName } from '../text/names.js';
import type { Timing } from './channel.js';
import { dealOffered, Guest } from './guest.js';
import { describeDialError, describeEnding, isFinal } from './problems.js';
import { PROTOCOL_VERSION } from './protocol.js';
import { randomHex } from './secrets.js';
import { dial } from './transport.js';

/** A guest's first connection, on which it learns the game and makes its save. */
export async function join(
  store: GameStore,
  timing: Timing,
  { address, code, name = defaultName(1), signal = new AbortController().signal }: JoinOptions,
): Promise<Result<Match, string>> {
  const dialled = await dial(address, code, timing, signal);
  if (!dialled.ok) return fail(describeDialError(dialled.error, address));
  const channel = dialled.value;
  const link = { code, token: randomHex(), address: address.host, port: address.port };
  const cancel = (): void => channel.close('quit');
  signal.addEventListener('abort', cancel);

  const joined = await new Promise<Result<Match, string>>((resolve) => {
    let seat: { ledger: Ledger; guest: Guest; match: Match } | undefined;
    channel.onEnd = (ending) => {
      if (seat && !isFinal(ending) && !signal.aborted) {
        // The host may have seated us just before the link dropped: only this save can get back in.
        seat.guest.startSeeking();
        return resolve(ok(seat.match));
      }
      if (seat && ending.reason === 'full') store.remove(seat.ledger.current.record.id);
      resolve(fail(describeEnding(ending, 'The host') ?? 'The host ended the link.'));
    };
    channel.onMessage = (offer) => {
      if (offer.type !== 'game') return channel.close('out-of-turn');
      const dealt = dealOffered(store.newId(), offer, name, link);
      if (!dealt.ok) return channel.close(dealt.error);
      const ledger = new Ledger(store, dealt.value, 'new');
      if (ledger.saveProblem) {
        resolve(fail(`${ledger.saveProblem} Mend that, or use --saves, and join again.`));
        return channel.close('unsaved');
      }
      const guest = new Guest(ledger, store, timing);
      const match = new Match(ledger, { remote: guest });
      seat = { ledger, guest, match };
      guest.accept(channel, () => resolve(ok(match)));
    };
    channel.send({ type: 'hello', protocol: PROTOCOL_VERSION, token: link.token });
  });
  signal.removeEventListener('abort', cancel);
  return joined;
}
