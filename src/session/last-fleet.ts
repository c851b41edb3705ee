import { isComplete, type Fleet } from '../game/fleet.js';
import { isPerson } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import { SEATS, type Seat } from '../game/seat.js';
import { soleHuman, type MatchView } from './match/view.js';
import { listIds } from './save-list.js';
import type { Steps } from './steps.js';
import type { GameStore, SaveHeading } from './store.js';

const SAVES_SEARCHED = 200;

/** The fleet that this player last went to battle with under these rules, among the latest games. */
export function* findLastFleet(
  store: GameStore,
  view: MatchView,
  seat: Seat,
): Steps<unknown, Fleet | null> {
  const [key, { name }] = [rulesKey(view.game.rules), view.players[seat]];
  const seatIn = ({ rules, players }: SaveHeading): Seat | undefined =>
    SEATS.find(
      (at) => isPerson(players[at]) && players[at].name === name && rulesKey(rules) === key,
    );
  const ids = yield* listIds(store);
  for (const id of ids.ok ? ids.value.slice(0, SAVES_SEARCHED) : []) {
    yield;
    const heading = id === view.id ? null : store.glance(id);
    const own = heading ? seatIn(heading) : undefined;
    if (own === undefined) continue;
    const saved = store.load(id);
    if (!saved.ok) continue;
    const { record, game } = saved.value;
    // While two people are still at it, either could look at the other's fleet this way.
    const isSecret = !game.outcome && soleHuman(record.players) === null;
    const fleet = record.fleets[own];
    if (!isSecret && game.ready[own] && isComplete(fleet)) return fleet;
  }
  return null;
}
