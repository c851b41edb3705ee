import { cellAt, type Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import type { Fleet } from '../game/fleet.js';
import type { Level } from '../game/player.js';
import { pick, type Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { callVolley } from './aim.js';
import { aimHard } from './hard.js';
import { aimEasy, aimMedium } from './simple.js';

/** Enough to be sure of a habit, and few enough that a dropped habit is soon forgotten. */
export const REMEMBERED_FLEETS = 20;

/** All that the computer is told when it is to fire. */
export interface Sight {
  readonly rules: Rules;
  readonly chart: Chart;
  /** How many cells the volley must have. */
  readonly count: number;
  /** Fleets that this enemy revealed in earlier games under these rules, oldest first. */
  readonly pastFleets: readonly Fleet[];
}

const AIMS = { easy: aimEasy, medium: aimMedium, hard: aimHard };

/** The cells are legal for any chart, even one that no fleet fits. */
export function chooseVolley(level: Level, sight: Sight, random: Random): Cell[] {
  const { rules, chart, count } = sight;
  const volley = callVolley(AIMS[level](rules, chart), count, (cells) => pick(random, cells));
  return volley.map((cell) => cellAt(rules, cell));
}
