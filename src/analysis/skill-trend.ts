import { MISTAKES, type Mistake } from './reasons.js';
import type { Skill } from './skill.js';
import type { Appearance, Stats } from './stats.js';

export type Skills = ReadonlyMap<Appearance, Skill>;

export interface ScoredGame {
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

/** What to review of these records: so many games in all, latest first. */
export function latestToReview(records: readonly Stats[], games: number): Appearance[] {
  const fired = records
    .flatMap(({ played }) => played.filter(({ shots, seat }) => shots[seat] > 0))
    .sort((a, b) => Date.parse(b.playedAt) - Date.parse(a.playedAt));
  const ids = new Set([...new Set(fired.map(({ id }) => id))].slice(0, games));
  return fired.filter(({ id }) => ids.has(id));
}

/** Null if none of the record's games has a score. */
export function skillTrend({ played }: Stats, skills: Skills): SkillTrend | null {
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
