import type { Skill } from '../ai/coach/skill.js';
import { isComputer, isRemote, isAtKeyboard, isSolo } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import type { Rules } from '../game/rules.js';
import { other, SEATS, type Seat } from '../game/seat.js';
import { WEAPONS, type Weapon } from '../game/weapons.js';
import { MODE_SAVES } from './modes/saves.js';
import { gamesAmong, type GameSummary, type SaveIndex } from './summary.js';

export const OPPONENTS = ['human', 'easy', 'medium', 'hard', 'network', 'campaign'] as const;

type OpponentKind = (typeof OPPONENTS)[number];

export const TREND_GAMES = 20;

export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

/** What one player has done with weapons, in all their games under one set of rules. */
export interface WeaponStats {
  readonly uses: Readonly<Record<Weapon, number>>;
  readonly meanChargeLeft: number;
  /** Over the games won by sinking the whole fleet. */
  readonly fewestTurnsToWin: number | null;
  readonly meanTurnsToWin: number | null;
}

/** One player's record under one set of rules. */
export interface Stats extends Results {
  readonly player: string;
  readonly rules: Rules;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly accuracy: number | null;
  /** Over the games won by sinking the whole fleet. */
  readonly fewestShotsToWin: number | null;
  readonly meanShotsToWin: number | null;
  /** Accuracy in each of the latest games, oldest first. */
  readonly trend: readonly number[];
  readonly against: Readonly<Record<OpponentKind, Results>>;
  /** Only under rules with weapons. */
  readonly weapons?: WeaponStats;
  readonly hinted: number;
  readonly unverified: number;
  /** Row by row, the share of games in which each cell held one of the player's ships. */
  readonly hiding: readonly (readonly number[])[];
  /** Oldest first. */
  readonly played: readonly Appearance[];
}

/** A game, and the player's seat in it. */
export interface Appearance extends GameSummary {
  readonly seat: Seat;
}

export type Skills = ReadonlyMap<Appearance, Skill>;

const isWin = ({ outcome, seat }: Appearance): boolean => outcome?.winner === seat;
const isSinking = (one: Appearance): boolean => isWin(one) && one.outcome?.reason === 'fleet-sunk';
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function opponentOf({ mode, players, seat }: Appearance): OpponentKind {
  if (MODE_SAVES[mode].hasOwnEnemies) return 'campaign';
  const opponent = players[other(seat)];
  if (isComputer(opponent)) return opponent.level;
  return isRemote(opponent) ? 'network' : 'human';
}

function resultsOf(played: readonly Appearance[]): Results {
  const wins = played.filter(isWin).length;
  const draws = played.filter(({ outcome }) => outcome?.winner === null).length;
  return { games: played.length, wins, losses: played.length - wins - draws, draws };
}

function streaks(played: readonly Appearance[]): Pick<Stats, 'streak' | 'bestStreak'> {
  let streak = 0;
  let bestStreak = 0;
  for (const appearance of played) {
    streak = isWin(appearance) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function hidingPlaces(rules: Rules, played: readonly Appearance[]): number[][] {
  const counts = new Array<number>(rules.width * rules.height).fill(0);
  for (const { shipCells, seat } of played) {
    for (const cell of shipCells[seat]) counts[cell]!++;
  }
  return Array.from({ length: rules.height }, (_, row) =>
    counts.slice(row * rules.width, (row + 1) * rules.width).map((count) => count / played.length),
  );
}

function weaponStatsOf(played: readonly Appearance[]): WeaponStats {
  const own = played.flatMap(({ arms, seat }) => arms?.[seat] ?? []);
  const used = own.flatMap((one) => one.used);
  const uses = WEAPONS.map((weapon) => [weapon, used.filter((one) => one === weapon).length]);
  const turns = played.filter(isSinking).flatMap(({ arms, seat }) => arms?.[seat].turns ?? []);
  return {
    uses: Object.fromEntries(uses) as WeaponStats['uses'],
    meanChargeLeft: sum(own.map(({ chargeLeft }) => chargeLeft)) / own.length,
    fewestTurnsToWin: turns.length > 0 ? Math.min(...turns) : null,
    meanTurnsToWin: turns.length > 0 ? sum(turns) / turns.length : null,
  };
}

function statsFor(player: string, rules: Rules, played: readonly Appearance[]): Stats {
  const scores = played.map(({ shots, hits, seat }) => ({ shots: shots[seat], hits: hits[seat] }));
  const shots = sum(scores.map((score) => score.shots));
  const shotsToWin = played.filter(isSinking).map(({ shots, seat }) => shots[seat]);
  const against = OPPONENTS.map((opponent) => [
    opponent,
    resultsOf(played.filter((appearance) => opponentOf(appearance) === opponent)),
  ]);
  return {
    player,
    rules,
    ...resultsOf(played),
    ...streaks(played),
    accuracy: shots > 0 ? sum(scores.map((score) => score.hits)) / shots : null,
    fewestShotsToWin: shotsToWin.length > 0 ? Math.min(...shotsToWin) : null,
    meanShotsToWin: shotsToWin.length > 0 ? sum(shotsToWin) / shotsToWin.length : null,
    trend: scores
      .filter((score) => score.shots > 0)
      .slice(-TREND_GAMES)
      .map((score) => score.hits / score.shots),
    against: Object.fromEntries(against) as Stats['against'],
    ...(rules.weapons && { weapons: weaponStatsOf(played) }),
    hinted: played.filter(({ hinted }) => hinted).length,
    unverified: played.filter(({ verdict }) => verdict?.kind === 'unrevealed').length,
    hiding: hidingPlaces(rules, played),
    played,
  };
}

/** A record for each person who played at this keyboard and each set of rules, most played first. */
export function statsOf(saves: SaveIndex): Stats[] {
  const groups = new Map<string, { player: string; rules: Rules; played: Appearance[] }>();
  const inOrder = gamesAmong(saves)
    .filter(({ outcome, players }) => outcome && !isSolo(players))
    .reverse();
  for (const entry of inOrder) {
    for (const seat of SEATS.filter((at) => isAtKeyboard(entry.players[at]))) {
      const player = entry.players[seat].name;
      const { rules } = entry;
      const key = `${rulesKey(rules)} ${player}`;
      const group = groups.get(key) ?? { player, rules, played: [] };
      // A spread that gains a key would make a hidden class for every game.
      group.played.push(Object.assign({}, entry, { seat }));
      groups.set(key, group);
    }
  }
  return [...groups.values()]
    .map(({ player, rules, played }) => statsFor(player, rules, played))
    .sort((a, b) => b.games - a.games);
}
