import type { Skill } from '../ai/coach/skill.js';
import { isComputer, isRemote, isAtKeyboard, isSolo } from '../game/player.js';
import { rulesKey } from '../game/rule-table.js';
import { WEAPONS, type Rules, type Weapon } from '../game/rules.js';
import { other, SEATS, type Seat } from '../game/seat.js';
import { MODE_SAVES } from './modes/saves.js';
import { gamesAmong, type GameSummary, type SaveIndex } from './summary.js';

const OPPONENTS = ['human', 'easy', 'medium', 'hard', 'network', 'campaign'] as const;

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

/** One player's figures over games under any rules. */
export interface Totals extends Results {
  readonly player: string;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly accuracy: number | null;
  /** Accuracy in each of the latest games, oldest first. */
  readonly trend: readonly number[];
  readonly against: Readonly<Record<OpponentKind, Results>>;
  readonly hinted: number;
  readonly unverified: number;
  /** Oldest first. */
  readonly played: readonly Appearance[];
}

/** One player's record under one set of rules. */
export interface Stats extends Totals {
  readonly rules: Rules;
  /** Over the games won by sinking the whole fleet. */
  readonly fewestShotsToWin: number | null;
  readonly meanShotsToWin: number | null;
  /** Only under rules with weapons. */
  readonly weapons?: WeaponStats;
  /** Row by row, the share of games in which each cell held one of the player's ships. */
  readonly hiding: readonly (readonly number[])[];
}

interface PersonalRecord {
  readonly player: string;
  readonly overall: Totals;
  /** Most played first. */
  readonly byRules: Stats[];
}

/** A game, and the player's seat in it. */
export interface Appearance extends GameSummary {
  readonly seat: Seat;
}

export type Skills = ReadonlyMap<Appearance, Skill>;

const isWin = ({ outcome, seat }: Appearance): boolean => outcome?.winner === seat;
const isSinking = (one: Appearance): boolean => isWin(one) && one.outcome?.reason === 'fleet-sunk';
const nameOf = ({ players, seat }: Appearance): string => players[seat].name;
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function opponentOf({ mode, players, seat }: Appearance): OpponentKind {
  if (MODE_SAVES[mode].hasOwnEnemies) return 'campaign';
  const opponent = players[other(seat)];
  if (isComputer(opponent)) return opponent.level;
  return isRemote(opponent) ? 'network' : 'human';
}

export function resultsOf(played: readonly Appearance[]): Results {
  const wins = played.filter(isWin).length;
  const draws = played.filter(({ outcome }) => outcome?.winner === null).length;
  return { games: played.length, wins, losses: played.length - wins - draws, draws };
}

function streaks(played: readonly Appearance[]): Pick<Totals, 'streak' | 'bestStreak'> {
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

function totalsOf(played: readonly Appearance[]): Totals {
  const fired = played.filter(({ shots, seat }) => shots[seat] > 0);
  const total = (figure: 'shots' | 'hits'): number =>
    sum(fired.map((one) => one[figure][one.seat]));
  const against = OPPONENTS.map((opponent) => [
    opponent,
    resultsOf(played.filter((appearance) => opponentOf(appearance) === opponent)),
  ]);
  return {
    player: nameOf(played[0]!),
    ...resultsOf(played),
    ...streaks(played),
    accuracy: fired.length > 0 ? total('hits') / total('shots') : null,
    trend: fired.slice(-TREND_GAMES).map(({ hits, shots, seat }) => hits[seat] / shots[seat]),
    against: Object.fromEntries(against) as Totals['against'],
    hinted: played.filter(({ hinted }) => hinted).length,
    unverified: played.filter(({ verdict }) => verdict?.kind === 'unrevealed').length,
    played,
  };
}

function statsFor(played: readonly Appearance[]): Stats {
  const { rules } = played[0]!;
  const shotsToWin = played.filter(isSinking).map(({ shots, seat }) => shots[seat]);
  return {
    ...totalsOf(played),
    rules,
    fewestShotsToWin: shotsToWin.length > 0 ? Math.min(...shotsToWin) : null,
    meanShotsToWin: shotsToWin.length > 0 ? sum(shotsToWin) / shotsToWin.length : null,
    ...(rules.weapons && { weapons: weaponStatsOf(played) }),
    hiding: hidingPlaces(rules, played),
  };
}

/** In finished battles, of the people at this keyboard, oldest first. Voyages are scored apart. */
function appearancesIn(saves: SaveIndex): Appearance[] {
  return gamesAmong(saves)
    .filter(({ outcome, players, voyage }) => outcome && !isSolo(players) && !voyage)
    .reverse()
    .flatMap((game) =>
      SEATS.filter((seat) => isAtKeyboard(game.players[seat]))
        // A spread that gains a key would make a hidden class for every game.
        .map((seat) => Object.assign({}, game, { seat })),
    );
}

/** The largest group comes first. */
function groupedBy(
  played: readonly Appearance[],
  keyOf: (one: Appearance) => string,
): Appearance[][] {
  const groups = new Map<string, Appearance[]>();
  for (const appearance of played) {
    const key = keyOf(appearance);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(appearance);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function statsByRules(played: readonly Appearance[]): Stats[] {
  return groupedBy(played, (one) => `${rulesKey(one.rules)} ${nameOf(one)}`).map(statsFor);
}

/** A record for each person who played at this keyboard and each set of rules, most played first. */
export function statsOf(saves: SaveIndex): Stats[] {
  return statsByRules(appearancesIn(saves));
}

/** One for each person: the player's own, then the most played. Stages are left to the campaign's map. */
export function personalRecords(saves: SaveIndex, ownName: string): PersonalRecord[] {
  const battles = appearancesIn(saves).filter((one) => opponentOf(one) !== 'campaign');
  return groupedBy(battles, nameOf)
    .map((played) => ({
      player: nameOf(played[0]!),
      overall: totalsOf(played),
      byRules: statsByRules(played),
    }))
    .sort((a, b) => Number(b.player === ownName) - Number(a.player === ownName));
}
