import * as z from 'zod/mini';
import { fail, ok, type Result } from '../game/result.js';
import { printable } from './printable.js';
import { describeSchemaIssue } from './refusals.js';

// Lines as they pass between us and files or other programs.

export function formatJsonLine<T>(schema: z.ZodMiniType<T>, value: T): string {
  return `${JSON.stringify(z.encode(schema, value))}\n`;
}

/** For `--json`. What a terminal would obey or hide is escaped, which a JSON reader undoes. */
export function asJson(data: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data, null, 2).replace(/[^\n -~]/gu, (char) =>
    printable(char) === char ? char : char.split('').map(escape).join(''),
  );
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

export interface SplitLine {
  readonly text: string;
  /** It passed the limit: this is its start, and the rest is dropped. */
  readonly isCut: boolean;
}

/** Splits text into lines as it comes. It never holds more than one line of the longest length. */
export class LineSplitter {
  /** The line so far. */
  partial = '';
  private isDropping = false;
  private isAfterReturn = false;

  constructor(private readonly longest: number) {}

  /** A line that is too long is given at once, as its end may never come. */
  push(chunk: string): SplitLine[] {
    const pieces = chunk.slice(this.isAfterReturn && chunk[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    if (chunk !== '') this.isAfterReturn = chunk.endsWith('\r');
    const lines: SplitLine[] = [];
    for (const [at, piece] of pieces.entries()) {
      if (at > 0) {
        if (!this.isDropping) lines.push(this.take());
        this.isDropping = false;
      }
      if (this.isDropping) continue;
      this.partial += piece;
      this.isDropping = this.partial.length > this.longest;
      if (this.isDropping) lines.push(this.take());
    }
    return lines;
  }

  /** The last line, if the text ended without ending it. */
  end(): SplitLine[] {
    return this.partial === '' ? [] : [this.take()];
  }

  private take(): SplitLine {
    const { partial, longest } = this;
    this.partial = '';
    return { text: partial.slice(0, longest), isCut: partial.length > longest };
  }
}
