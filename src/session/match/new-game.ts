import { chooseFleet } from '../../ai/computer/hider.js';
import type { Hunt } from '../../ai/computer/hunts.js';
import { emptyDraft, isComplete, type Draft } from '../../game/fleet.js';
import { newGame } from '../../game/game.js';
import { isComputer, isFleetHere, soloOf } from '../../game/player.js';
import { randomFleet } from '../../game/random-fleet.js';
import { other, pairOf, SEATS, type Pair, type Seat } from '../../game/seat.js';
import type { ModeParts } from '../modes/saves.js';
import { randomFor } from '../randomness.js';
import type { GameSetup, NetworkRecord, GameWithRecord } from '../record.js';

/** What a game is dealt with besides its set-up. With no mode, it is a battle. */
type Deal = Partial<ModeParts> & {
  readonly network?: NetworkRecord;
  /** A seat with none gets the fleet that the rules and its player call for. */
  readonly fleets?: Pair<Draft | null>;
  /** For `hard`, which hides from where this person has looked before. */
  readonly pastHunts?: readonly Hunt[];
};

function startingFleet(
  { rules, players, seed }: GameSetup,
  seat: Seat,
  pastHunts: readonly Hunt[],
): Draft {
  const player = players[seat];
  const random = randomFor(seed, 'fleet', seat);
  if (!isFleetHere(players, seat)) return emptyDraft(rules);
  if (rules.placement === 'random') return randomFleet(rules, random);
  return isComputer(player)
    ? chooseFleet(player.level, rules, random, pastHunts)
    : emptyDraft(rules);
}

/** A game at its start: whoever has no ship to place by hand is ready already. */
export function dealGame(
  id: string,
  setup: GameSetup,
  { fleets: given, network, pastHunts = [], ...modeParts }: Deal = {},
): GameWithRecord {
  const { rules, players, first, seed } = setup;
  const fleets = pairOf((seat) => given?.[seat] ?? startingFleet(setup, seat, pastHunts));
  const solo = soloOf(players);
  const ready = pairOf(
    (seat) => isComplete(fleets[seat]) || (solo === true && !isFleetHere(players, seat)),
  );
  const events = SEATS.filter((seat) => ready[seat]).map(
    (seat) => ({ type: 'ready', seat }) as const,
  );
  const now = new Date().toISOString();
  return {
    record: {
      id,
      mode: 'battle',
      ...modeParts,
      rules,
      players,
      first,
      seed,
      startedAt: now,
      playedAt: now,
      clockLag: 0,
      hinted: false,
      fleets,
      events,
      network: network ?? null,
    },
    game: { ...newGame(rules, first, solo), ready },
  };
}

/** The other player starts, and a seed moves on so that the fleets are new. */
export function rematchOf({ rules, players, first, seed }: GameSetup): GameSetup {
  return { rules, players, first: other(first), seed: seed === null ? null : seed + 1 };
}
