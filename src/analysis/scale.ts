import type { Level } from '../game/player.js';
import { presetOf } from '../game/presets.js';
import { isSalvo, type Rules } from '../game/rules.js';

/** Each level's mean skill score, from `npm run bench -- skill`, which fails if they drift. */
export const MEASURED = {
  classic: { easy: 59, medium: 82, hard: 100 },
  tabletop: { easy: 60, medium: 83, hard: 100 },
  salvo: { easy: 66, medium: 79, hard: 100 },
  russian: { easy: 71, medium: 85, hard: 100 },
  'sea-8': { easy: 70, medium: 85, hard: 100 },
  'sea-9': { easy: 63, medium: 82, hard: 100 },
  torpedo: { easy: 70, medium: 91, hard: 100 },
} as const satisfies Record<string, Record<Level, number>>;

type Measured = keyof typeof MEASURED;

export interface Scale {
  readonly marks: Readonly<Record<Level, number>>;
  /** The preset that the marks were measured on, if it is not these very rules. */
  readonly borrowedFrom: string | null;
}

function nearestMeasured(rules: Rules): Measured {
  if (isSalvo(rules)) return 'salvo';
  if (rules.fleet.some(({ length }) => length === 1)) return 'russian';
  // A game that ends while the grid is still nearly empty has few poor cells to fire at.
  if (rules.turnLimit && rules.turnLimit.turns * 4 < rules.width * rules.height) return 'torpedo';
  return rules.spacing === 'apart' ? 'classic' : 'tabletop';
}

/** Where the computer's levels stand on the skill score. */
export function scaleFor(rules: Rules): Scale {
  const preset = presetOf(rules);
  if (preset in MEASURED) return { marks: MEASURED[preset as Measured], borrowedFrom: null };
  const nearest = nearestMeasured(rules);
  return { marks: MEASURED[nearest], borrowedFrom: nearest };
}
