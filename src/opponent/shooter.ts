import { cellAt, type Cell } from '../game/cell.js';
import type { Level } from '../game/player.js';
import { pick, type Random } from '../game/random.js';
import { callVolley, type Aim, type Sight } from './aim.js';
import { aimHard } from './hard.js';
import { aimEasy, aimMedium } from './simple.js';

export { REMEMBERED_FLEETS } from './habits.js';

const AIMS: Record<Level, (sight: Sight) => Aim> = {
  easy: aimEasy,
  medium: aimMedium,
  hard: aimHard,
};

/** The cells are legal for any chart, even one that no fleet fits. */
export function chooseVolley(level: Level, sight: Sight, random: Random): Cell[] {
  const { rules, chart, count } = sight;
  const volley = callVolley(AIMS[level](sight), chart, count, (tied) => pick(random, tied));
  return volley.map((cell) => cellAt(rules, cell));
}
