import { MISTAKES, type Mistake } from '../ai/coach/reasons.js';
import { LEAST_SHOTS_SCORED, type Skill } from '../ai/coach/skill.js';
import type { JobOptions } from './jobs.js';
import type { Services } from './modes/mode.js';
import { fleetPriorOf } from './record.js';
import { TREND_GAMES, type Appearance, type Skills, type Totals } from './stats.js';

interface ScoredGame {
  readonly id: string;
  readonly playedAt: string;
  readonly score: number;
}

/** How well one player has been shooting, over the games that were reviewed. */
export interface SkillTrend {
  /** Oldest first. */
  readonly games: readonly ScoredGame[];
  readonly mean: number;
  readonly mistakes: Skill['mistakes'];
  readonly commonestMistake: Mistake | null;
}

// Two or three seconds: seven tidy `classic` games, or two in which hits were left lying.
const QUICK_WORK = 600;

/** A review's time goes by its shots, and more by the hits that it has to explain at each. */
const workOf = ({ shots, openHits, seat }: Appearance): number => shots[seat] + 2 * openHits[seat];

/**
 * What to review of these records, latest first: so many games in all, or else as many as are quick.
 * That goes by an estimate, not by the clock or the index, so the same saves give the same stats.
 */
export function latestToReview(records: readonly Totals[], games?: number): Appearance[] {
  const fired = records
    .flatMap(({ played }) => played.filter(({ shots, seat }) => shots[seat] >= LEAST_SHOTS_SCORED))
    .sort((a, b) => b.playOrder - a.playOrder);
  const ids = new Set<string>();
  let work = 0;
  for (const appearance of fired) {
    if (ids.size === (games ?? TREND_GAMES) || (games === undefined && work >= QUICK_WORK)) break;
    ids.add(appearance.id);
    work += workOf(appearance);
  }
  return fired.filter(({ id }) => ids.has(id));
}

/** Null if none of the record's games has a score. */
export function skillTrend({ played }: Totals, skills: Skills): SkillTrend | null {
  const games: ScoredGame[] = [];
  const mistakes = Object.fromEntries(MISTAKES.map((kind) => [kind, 0])) as Record<Mistake, number>;
  for (const appearance of played) {
    const skill = skills.get(appearance);
    if (!skill || skill.score === null) continue;
    games.push({ id: appearance.id, playedAt: appearance.playedAt, score: skill.score });
    for (const kind of MISTAKES) mistakes[kind] += skill.mistakes[kind];
  }
  if (games.length === 0) return null;
  const commonest = MISTAKES.reduce((most, kind) =>
    mistakes[kind] > mistakes[most] ? kind : most,
  );
  return {
    games,
    mean: games.reduce((sum, { score }) => sum + score, 0) / games.length,
    mistakes,
    commonestMistake: mistakes[commonest] > 0 ? commonest : null,
  };
}

/**
 * Scores each appearance, off the main thread unless the index has it. `onProgress` gets those
 * known so far before each review. A save that no longer opens is left out.
 */
export async function scoreSkills(
  { store, runJob }: Services,
  wanted: readonly Appearance[],
  { signal, onProgress }: JobOptions<Skills>,
): Promise<Skills> {
  const skills = new Map<Appearance, Skill>();
  for (const appearance of wanted) {
    const known = store.knownSkill(appearance);
    if (known) skills.set(appearance, known);
  }
  try {
    for (const appearance of wanted.filter((one) => !skills.has(one))) {
      onProgress?.(new Map(skills));
      const { id, seat } = appearance;
      const saved = store.load(id);
      if (!saved.ok) continue;
      const { record, game } = saved.value;
      const expect = fleetPriorOf(record, seat);
      const { score, mistakes } = await runJob('skill', { game, seat, expect }, { signal });
      skills.set(appearance, { score, mistakes });
    }
  } finally {
    store.keepSkills(skills);
  }
  return skills;
}
