import { cellAt } from '../../game/cell.js';
import { countOpenHits } from '../../game/chart.js';
import { volleySize, type GameState } from '../../game/game.js';
import type { Level } from '../../game/player.js';
import { pick, shuffled, type Random } from '../../game/random.js';
import { weaponsOf, type Weapon } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { moveOf, STRIKE_CELLS, weaponsReady, type Move } from '../../game/weapons.js';
import { hardStrategy, type HardStrategy } from './hard.js';
import { bestOf, bestUse, optionOf, usesOf, worthOf } from './move-worth.js';
import { chooseVolley } from './shooter.js';
import { callVolley, extendsHits, type ShotRequest } from './strategy.js';

export interface MoveRequest extends ShotRequest {
  /** What there is to spend on weapons; none unless given. */
  readonly charge?: number;
}

/** What the public state tells a player who is to fire. */
export type PublicTurn = Pick<MoveRequest, 'rules' | 'chart' | 'count' | 'charge'>;

export function turnOf(game: GameState, seat: Seat): PublicTurn {
  const { rules, charts, charge } = game;
  return { rules, chart: charts[seat], count: volleySize(game, seat), charge: charge[seat] };
}

/** A volley or a weapon. It is legal for any chart, even one that no fleet fits. */
export function chooseMove(level: Level, request: MoveRequest, random: Random): Move {
  const ready = weaponsReady(request.rules, request.charge ?? 0);
  const armed = ready.length > 0 && WEAPON_CHOICES[level](request, ready, random);
  return armed ? moveOf(armed) : { cells: chooseVolley(level, request, random) };
}

/** Null for the level's ordinary shot. */
type WeaponChoice = (request: MoveRequest, ready: readonly Weapon[], random: Random) => Move | null;

const WEAPON_CHOICES: Record<Level, WeaponChoice> = {
  easy: easyWeapon,
  medium: mediumWeapon,
  hard: (request, ready, random) =>
    hardMove(hardStrategy(request), request, ready, (tied) => pick(random, tied)),
};

// How often `easy` takes a fancy to some weapon, which it then uses if it has the charge.
const WHIM = 1 / 2;

function easyWeapon(request: MoveRequest, ready: readonly Weapon[], random: Random): Move | null {
  const weapon = pick(random, weaponsOf(request.rules));
  if (random() >= WHIM || !ready.includes(weapon)) return null;
  return weapon === 'strike'
    ? strikeBy('easy', request, random)
    : pick(random, usesOf(weapon, request.rules, request.chart));
}

/**
 * Bombs a lone hit and strikes along a line of hits. It searches open water with a weapon only once
 * it could pay for any of them, so that it seldom meets a ship with no charge.
 */
function mediumWeapon(request: MoveRequest, ready: readonly Weapon[], random: Random): Move | null {
  const { rules, chart } = request;
  const hits = countOpenHits(chart);
  const isFlush = ready.length === weaponsOf(rules).length;
  const searches = isFlush ? shuffled(random, ['missile', 'bomb'] as const) : [];
  const wishes: readonly Weapon[] =
    hits > 1 ? ['strike'] : hits === 1 ? ['bomb', 'strike'] : searches;
  const wanted = wishes.find((weapon) => ready.includes(weapon));
  if (!wanted) return null;
  if (wanted === 'strike') return strikeBy('medium', request, random);
  const isWanted = (cell: number): boolean =>
    chart.marks[cell] === 'unknown' && (hits === 0 || extendsHits(request, cell, 1));
  const uses = shuffled(random, usesOf(wanted, rules, chart));
  return bestOf(uses, ({ reach }) => reach.filter(isWanted).length);
}

function strikeBy(level: Level, request: ShotRequest, random: Random): Move {
  return {
    weapon: 'strike',
    cells: chooseVolley(level, { ...request, count: STRIKE_CELLS }, random),
  };
}

/** Weighs hard's ordinary shot against the best use of each of these weapons. */
export function hardMove(
  strategy: HardStrategy,
  { rules, chart, charge = 0 }: Pick<MoveRequest, 'rules' | 'chart' | 'charge'>,
  weapons: readonly Weapon[],
  choose: (tied: readonly number[]) => number,
): Move {
  const cells = callVolley(strategy, chart, 1, choose).map((cell) => cellAt(rules, cell));
  const worth = worthOf(strategy, charge);
  const uses = weapons.map((weapon) => bestUse(weapon, rules, chart, worth));
  return moveOf(bestOf([optionOf(rules, { cells }), ...uses], worth));
}
