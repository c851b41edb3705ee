import { encodingOf } from '../parse/encoding.js';

const MOST_LEVELS = 32;

/** The file is there, but cannot be what we wrote. The message finishes "The file ...". */
export class DamagedFile extends Error {}

/** The decoder drops a byte order mark. */
function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new DamagedFile('is not UTF-8 text');
  }
}

/** Valid JSON with a line for each entry of a list, so that a save reads as a log. */
export function formatJson(data: object): string {
  const entries = Object.entries(data).map(([key, value]) => {
    const text =
      Array.isArray(value) && value.length > 0
        ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${entries.join(',\n')}\n}\n`;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || !value) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** Whatever went through such a value later would run out of stack. */
export function refuseDeepNesting(data: unknown): void {
  if (isDeeperThan(MOST_LEVELS, data)) throw new DamagedFile('is nested too deeply');
}

export function parseJson(bytes: Buffer): object {
  const text = decode(bytes);
  if (text.trim() === '') throw new DamagedFile('is empty');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    const [, position] = /at position (\d+)/.exec(String(error)) ?? [];
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new DamagedFile(`is cut short or is not valid JSON${line}`);
  }
  if (typeof data !== 'object' || !data || Array.isArray(data)) {
    throw new DamagedFile('does not hold a JSON object');
  }
  return data;
}
