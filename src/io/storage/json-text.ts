import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quoted } from '../../text/printable.js';

export const MEGABYTE = 1024 * 1024;

const MOST_LEVELS = 32;
// The longest game, on 26x26, has about 2,700 events and 16,000 values.
const MOST_ENTRIES = 5000;
const MOST_VALUES = 40_000;

/** The file is there, but cannot be what we wrote. The message finishes "The file ...". */
export class DamagedFile extends Error {
  constructor(
    message: string,
    /** What it holds, if that is text but not JSON. */
    readonly text?: string,
  ) {
    super(message);
  }
}

export const NOT_JSON = 'is cut short or is not valid JSON';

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

/** Whatever went through a larger value later, such as a schema, could run out of stack. */
export function refuseOversized<T>(data: T): T {
  let values = 0;
  const visit = (value: unknown, level: number, name: string): void => {
    if (typeof value !== 'object' || !value) return;
    if (level === MOST_LEVELS) throw new DamagedFile('is nested too deeply');
    const keys = Object.keys(value);
    if (keys.length > MOST_ENTRIES) {
      throw new DamagedFile(`has over ${MOST_ENTRIES} entries in ${quoted(name)}`);
    }
    values += keys.length;
    if (values > MOST_VALUES) throw new DamagedFile(`holds over ${MOST_VALUES} values`);
    for (const key of keys) {
      visit(value[key as keyof object], level + 1, Array.isArray(value) ? name : key);
    }
  };
  visit(data, 0, '{}');
  return data;
}

export function parseJson(content: Uint8Array | string): object {
  // Windows editors and PowerShell write UTF-16, and say so with a byte order mark.
  const text = typeof content === 'string' ? content : legacyHookDecode(content, 'utf-8');
  if (text.trim() === '') throw new DamagedFile('is empty');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new DamagedFile(NOT_JSON, text);
  }
  return asJsonObject(data);
}

export function asJsonObject(data: unknown): object {
  if (typeof data !== 'object' || !data || Array.isArray(data)) {
    throw new DamagedFile('does not hold a JSON object');
  }
  return data;
}
