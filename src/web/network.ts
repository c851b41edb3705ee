import { fail, ok } from '../game/result.js';
import { join, rejoin } from '../io/network/guest.js';
import { networkOf, ownSeat } from '../io/network/network-record.js';
import type { WebCarrier } from '../io/network/noise.js';
import type { Machine } from '../io/network/peer.js';
import { TIMING } from '../io/network/timing.js';
import type { JoinOptions, Network } from '../session/network.js';
import type { GameWithRecord } from '../session/record.js';
import type { GameStore } from '../session/store.js';
import { gamesAmong, type SaveIndex } from '../session/summary.js';
import { browserLink, pageAt } from '../text/network.js';

/** Whether `battleship host` served this page, which then lasts only as long as that runs. */
export const IS_FROM_HOST = document
  .querySelector<HTMLMetaElement>('[http-equiv=Content-Security-Policy]')!
  .content.includes("connect-src 'self'");

const OWN_URL = location.href.replace(/#.*/, '');

function whyUnjoinable({ code, url, address }: JoinOptions): string | null {
  const page = url ?? (address && pageAt(address));
  if (!page) return 'That invitation is for a terminal. Ask your friend for a link or a challenge.';
  if (new URL(page).origin !== location.origin)
    return `To join that game, open its link: ${browserLink(page, code)}`;
  return IS_FROM_HOST ? null : 'No game is hosted at this address. Ask your friend for a new link.';
}

/** The latest game that this browser joined with the code. */
function seatFor(store: GameStore, saves: SaveIndex, code: string): GameWithRecord | null {
  for (const { id } of gamesAmong(saves).filter(({ link }) => link)) {
    const saved = store.load(id);
    if (saved.ok && networkOf(saved.value).code === code) return saved.value;
  }
  return null;
}

/** A browser is only ever a guest, and only of the host that served its page. */
export function browserNetwork(store: GameStore): Network {
  const machine: Machine = {
    store,
    timing: TIMING,
    mayOfferPublicRelay: () => false,
    async dial({ code }, timing, signal) {
      const { dialByNoise } = await import('../io/network/noise.js');
      const open = (url: string): WebCarrier => new WebSocket(url) as unknown as WebCarrier;
      return dialByNoise(open, OWN_URL, { code, timing, signal });
    },
  };
  return {
    whyUnjoinable,
    async join(options) {
      const refusal = whyUnjoinable(options);
      if (refusal) return fail(refusal);
      // To scan the code again is the way back to a seat.
      const saves = await store.index();
      const seat = saves.ok && seatFor(store, saves.value, options.code);
      return seat ? ok(rejoin(machine, seat, null)) : join(machine, { ...options, url: OWN_URL });
    },
    resume: (saved) =>
      Promise.resolve(
        IS_FROM_HOST && ownSeat(saved) === 1 && !networkOf(saved).online
          ? ok(rejoin(machine, saved, null))
          : fail("A live game carries on in a terminal, or by its host's link."),
      ),
  };
}
