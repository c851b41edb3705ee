import type { Skills } from '../analysis/skill-trend.js';
import type { Skill } from '../analysis/skill.js';
import type { Appearance } from '../analysis/stats.js';
import type { Seat } from '../game/seat.js';
import { expectOf } from '../record/expects.js';
import type { GameStore } from '../record/store.js';
import type { Think, ThinkOptions } from '../thinking/jobs.js';

/**
 * Scores each appearance, off the main thread unless it is in the cache. `onProgress` gets those
 * known so far before each review. A save that no longer opens is left out.
 */
export async function scoreSkills(
  store: GameStore,
  think: Think,
  wanted: readonly Appearance[],
  { signal, onProgress }: ThinkOptions<Skills>,
): Promise<Skills> {
  const cache = store.cache<Partial<Record<Seat, Skill>>>('skills');
  const skills = new Map<Appearance, Skill>();
  for (const appearance of wanted) {
    const kept = cache.entry(appearance.id).value?.[appearance.seat];
    if (kept) skills.set(appearance, kept);
  }
  try {
    for (const appearance of wanted.filter((one) => !skills.has(one))) {
      onProgress?.(new Map(skills));
      const { id, seat } = appearance;
      const entry = cache.entry(id);
      const saved = store.load(id);
      if (!saved.ok) continue;
      const { record, game } = saved.value;
      const expect = expectOf(record, seat);
      const skill = await think('skill', { game, seat, expect }, { signal });
      entry.keep({ ...entry.value, [seat]: skill });
      skills.set(appearance, skill);
    }
  } finally {
    cache.write();
  }
  return skills;
}
