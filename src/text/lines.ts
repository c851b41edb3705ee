import * as z from 'zod/mini';
import { fail, ok, type Result } from '../game/result.js';
import { describeSchemaIssue } from './refusals.js';

// Lines as they come from files and other programs.

/** Windows editors and PowerShell write UTF-16, and say so with a byte order mark. */
export function encodingOf(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[mark] ?? 'utf-8';
}

export function formatJsonLine<T>(schema: z.ZodMiniType<T>, value: T): string {
  return `${JSON.stringify(z.encode(schema, value))}\n`;
}

/** A refusal is worded to follow the line's name. */
export function parseJsonLine<T>(schema: z.ZodMiniType<T>, line: string): Result<T, string> {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return fail('is not JSON');
  }
  const parsed = schema.safeParse(data);
  return parsed.success
    ? ok(parsed.data)
    : fail(`breaks the protocol: ${describeSchemaIssue(parsed.error)}`);
}
