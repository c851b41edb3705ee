/** A save as JSON, not yet checked: a step must pass on whatever it does not understand. */
type RawSave = Readonly<Record<string, unknown>>;

/** Adds to a part of a save, unless that part is damaged: then the check afterwards names it. */
function adding(part: unknown, keys: object): unknown {
  const isObject = typeof part === 'object' && part !== null && !Array.isArray(part);
  return isObject ? { ...keys, ...part } : part;
}

/**
 * The first step turns format 1 into format 2, and so on. A step spells out its values, as a later
 * change to a default must not change what an old save means.
 */
const MIGRATIONS: readonly ((save: RawSave) => RawSave)[] = [
  (save) => ({
    kind: 'battle',
    ...save,
    rules: adding(save.rules, { sinkings: 'shown' }),
  }),
  (save) => ({ ...save, rules: adding(save.rules, { weapons: false }) }),
  (save) => ({
    clockLag: 0,
    ...save,
    ...(save.challenge !== undefined && {
      // Format 3 did not note it, and nobody should be reminded of a result sent long ago.
      challenge: adding(save.challenge, { resultSent: true, lastResult: null }),
    }),
  }),
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Brings a save of any older format up to today's, in memory. Anything else comes back as it is. */
export function migrate(data: object): object {
  return MIGRATIONS.reduce(
    (save, step, at) => (save.version === at + 1 ? { ...step(save), version: at + 2 } : save),
    data as RawSave,
  );
}
