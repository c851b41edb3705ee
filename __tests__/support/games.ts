import fc from 'fast-check';
import { allCells, parseCell, parseCells } from '../../src/game/cell.js';
import { markAt } from '../../src/game/chart.js';
import type { Fleet } from '../../src/game/fleet.js';
import { volleySize, type GameState } from '../../src/game/game.js';
import { checkRules } from '../../src/game/limits.js';
import type { Level, Player } from '../../src/game/player.js';
import { PRESETS } from '../../src/game/presets.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { pick, seededRandom, shuffled, type Random } from '../../src/game/random.js';
import type { Result } from '../../src/game/result.js';
import {
  fleetCells,
  fleetOfLengths,
  isSalvo,
  OUT_OF_TURNS,
  PLACEMENTS,
  SHOT_RULES,
  SINKINGS,
  SPACINGS,
  type Rules,
} from '../../src/game/rules.js';
import { SEATS, type Pair } from '../../src/game/seat.js';
import { parseShip } from '../../src/game/ship.js';
import {
  HEADINGS,
  missileOver,
  parseMove,
  STRIKE_CELLS,
  weaponsReady,
  type Move,
} from '../../src/game/weapons.js';
import { withEvent, withPlacing } from '../../src/session/match/controls.js';
import { dealGame } from '../../src/session/match/new-game.js';
import type { GameSetup, GameWithRecord } from '../../src/session/record.js';

export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export const cell = (text: string) => unwrap(parseCell(text));
export const cells = (text: string) => unwrap(parseCells(text));
export const ship = (text: string) => unwrap(parseShip(text));
/** From ships as in `A1-A5 C1-C4`. */
export const fleet = (text: string): Fleet => text.split(' ').map(ship);

/** Two classic fleets that are legal under either spacing, and share no cell. */
export const CLASSIC_FLEETS = [
  'A1-A5 C1-C4 E1-E3 G1-G3 I1-I2',
  'A10-E10 G10-J10 A8-C8 E8-G8 I8-J8',
] as const;

export const TWO_PEOPLE: Pair<Player> = [
  { kind: 'human', name: 'Player 1' },
  { kind: 'human', name: 'Player 2' },
];

export const against = (level: Level, name = 'Player 1'): Pair<Player> => [
  { kind: 'human', name },
  { kind: 'computer', name: 'Computer', level },
];

/** `tabletop` on 5x5, with ships of these lengths. */
export function smallRules(lengths: number[], changes: Partial<Rules> = {}): Rules {
  return { ...PRESETS.tabletop, width: 5, height: 5, fleet: fleetOfLengths(lengths), ...changes };
}

export function setup(rules: Rules, changes: Partial<GameSetup> = {}): GameSetup {
  return { rules, players: TWO_PEOPLE, first: 0, seed: null, ...changes };
}

/** Checks a property on the same cases in every run. */
export function holds<Args>(property: fc.IProperty<Args>, numRuns = 100) {
  fc.assert(property, { seed: 1, numRuns });
}

export const anySeed = fc.nat();

/** Rules that pass `checkRules`, with a fleet roomy enough to be drawn quickly. */
export function anyRules(longestSide = 26, mostShips = 20): fc.Arbitrary<Rules> {
  const side = fc.integer({ min: 5, max: longestSide });
  const turnLimit = fc.record({
    turns: fc.integer({ min: 1, max: 40 }),
    outOfTurns: fc.constantFrom(...OUT_OF_TURNS),
  });
  const drawn = fc.record({
    width: side,
    height: side,
    lengths: fc.array(fc.integer({ min: 1, max: 6 }), {
      minLength: 1,
      maxLength: mostShips,
      size: 'max',
    }),
    spacing: fc.constantFrom(...SPACINGS),
    placement: fc.constantFrom(...PLACEMENTS),
    shots: fc.constantFrom<Rules['shots']>(...SHOT_RULES, 2, 7),
    turnLimit: fc.option(turnLimit, { freq: 2 }),
    nameHits: fc.boolean(),
    sinkings: fc.constantFrom(...SINKINGS),
    weapons: fc.oneof(fc.boolean(), fc.constantFrom<Rules['weapons']>(false, ['bomb', 'missile'])),
  });
  return drawn
    .map(({ lengths, turnLimit, ...rest }) => {
      const rules = { ...rest, turnLimit: turnLimit && { ...turnLimit } };
      const room = rules.width * rules.height * (rules.spacing === 'apart' ? 0.22 : 0.4);
      const ships = fleetOfLengths(lengths);
      while (ships.length > 1 && fleetCells({ ...rules, fleet: ships }) > room) ships.pop();
      const drawn = { ...rules, fleet: ships };
      return { ...drawn, weapons: !isSalvo(drawn) && drawn.weapons };
    })
    .filter((rules) => checkRules(rules).ok);
}

/** A legal volley for the player to move. */
export function randomVolley(game: GameState, random: Random, size = volleySize(game, game.turn)) {
  const { rules, turn, charts } = game;
  const open = allCells(rules).filter((at) => markAt(rules, charts[turn], at) === 'unknown');
  return shuffled(random, open).slice(0, size);
}

/** A legal move: as often as not a weapon, if there is the charge for one. */
export function randomMove(game: GameState, random: Random): Move {
  const ready = weaponsReady(game.rules, game.charge[game.turn]);
  const weapon = ready.length > 0 && random() < 0.5 ? pick(random, ready) : undefined;
  const cells = randomVolley(game, random, weapon === 'strike' ? STRIKE_CELLS : undefined);
  if (weapon === 'missile') return missileOver(game.rules, cells[0], pick(random, HEADINGS));
  return weapon ? { weapon, cells } : { cells };
}

/** A whole game of random moves: the game as dealt, and after each move, placing included. */
export function playRandomGame(rules: Rules, seed: number, changes: Partial<GameSetup> = {}) {
  const random = seededRandom(seed, 'random game');
  const states: GameWithRecord[] = [dealGame(`game-${seed}`, setup(rules, { seed, ...changes }))];
  const now = () => states.at(-1)!;
  for (const seat of SEATS.filter((at) => !now().game.ready[at])) {
    for (const [index, placed] of randomFleet(rules, random).entries()) {
      states.push(unwrap(withPlacing(now(), seat, { type: 'drop', index, ship: placed })));
    }
    states.push(unwrap(withEvent(now(), { type: 'ready', seat })));
  }
  while (!now().game.outcome) {
    const { game } = now();
    const move = randomMove(game, random);
    states.push(unwrap(withEvent(now(), { type: 'fire', seat: game.turn, ...move })));
  }
  return states;
}

/** A game with these two fleets, after these volleys by whoever is to move, as in `A1, B2 B3, bomb C3`. */
export function playGame(
  rules: Rules,
  fleets: Pair<string>,
  volleys = '',
  changes: Partial<GameSetup> = {},
): GameWithRecord {
  const dealt = dealGame(
    'game',
    setup({ ...rules, placement: 'manual' }, { first: changes.first ?? 0 }),
  );
  let saved: GameWithRecord = {
    record: { ...dealt.record, ...changes, rules },
    game: { ...dealt.game, rules },
  };
  for (const seat of SEATS) {
    saved = unwrap(withPlacing(saved, seat, { type: 'arrange', draft: fleet(fleets[seat]) }));
    saved = unwrap(withEvent(saved, { type: 'ready', seat }));
  }
  for (const volley of volleys.split(',').filter(Boolean)) {
    const move = unwrap(parseMove(rules, volley));
    saved = unwrap(withEvent(saved, { type: 'fire', seat: saved.game.turn, ...move }));
  }
  return saved;
}
