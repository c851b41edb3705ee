import type { RulesError } from '../../../game/limits.js';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Rules } from '../../../game/rules.js';
import { Malformed } from './digits.js';
import { kindOf, type Exchange, type LineKind, type Reply } from './exchange.js';
import { findLines, writeLine, type CodeLine, type LineError } from './line.js';
import * as version1 from './version-1.js';
import * as version2 from './version-2.js';

// Lines of any version, in and out. Nothing here knows whether their fleets and moves are legal.

const VERSION = 2;

/** A line that could be read. Its names are not yet cleaned. */
export type SentLine = {
  readonly code: string;
  readonly kind: LineKind;
  readonly id: number;
  /** The challenger in a challenge, and otherwise the friend. */
  readonly name: string;
} & (
  | { readonly exchange: Exchange }
  /** A reply or a result of version 1, which holds only its own part. */
  | { readonly answer: version1.LineStart }
);

export type MessageError =
  | LineError
  | { readonly code: 'newer' | 'malformed' }
  | { readonly code: 'bad-rules'; readonly error: RulesError };

function reading<T>(read: () => T): Result<T, MessageError> {
  try {
    return ok(read());
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const { rulesError } = error;
    return fail(rulesError ? { code: 'bad-rules', error: rulesError } : { code: 'malformed' });
  }
}

function messageOf(code: string, exchange: Exchange): SentLine {
  const { id, name, reply } = exchange;
  return { code, kind: kindOf(exchange), id, name: reply?.name ?? name, exchange };
}

function readMessage({ code, body }: CodeLine): Result<SentLine, MessageError> {
  const [version = 0] = body;
  if (version > VERSION) return fail({ code: 'newer' });
  return reading(() => {
    if (version === 2) return messageOf(code, version2.readExchange(body.subarray(1)));
    if (version !== 1) throw new Malformed();
    const answer = version1.readLineStart(body.subarray(1));
    const { kind, id, name } = answer;
    if (kind === 'challenge') return messageOf(code, version1.readChallenge(answer));
    return { code, kind, id, name, answer };
  });
}

export interface SentLines {
  /** Each once, in the order of the text. */
  readonly messages: readonly SentLine[];
  /** Why some other line in the text could not be read. */
  readonly problem: MessageError | null;
}

/** The lines in a text, unless none can be read. */
export function findMessages(text: string): Result<SentLines, MessageError> {
  const found = findLines(text).map((line) => (line.ok ? readMessage(line.value) : line));
  const byCode = new Map(found.flatMap((one) => (one.ok ? [[one.value.code, one.value]] : [])));
  const problem = found.find((one) => !one.ok)?.error ?? null;
  return byCode.size > 0 ? ok({ messages: [...byCode.values()], problem }) : fail(problem!);
}

function storedMessage(code: string | null, kind: LineKind): SentLine | undefined {
  const found = code === null ? null : findMessages(code);
  return found?.ok ? found.value.messages.find((one) => one.kind === kind) : undefined;
}

/** The reply that a save holds, unless it is damaged. */
export function storedReply(code: string | null, rules: Rules): Reply | undefined {
  const message = storedMessage(code, 'reply');
  if (!message || 'exchange' in message) return message?.exchange.reply;
  const reply = reading(() => version1.readReply(message.answer, rules));
  return reply.ok ? reply.value : undefined;
}

export function storedResult(code: string | null): Exchange | undefined {
  const message = storedMessage(code, 'result');
  return message && 'exchange' in message ? message.exchange : undefined;
}

/** All that a line says. An answer of version 1 needs what it answers to be `known`, or gives null. */
export function exchangeOf(
  message: SentLine,
  known: readonly Exchange[],
): Result<Exchange, MessageError> | null {
  if ('exchange' in message) return ok(message.exchange);
  const before = known.find((one) => version1.isAnswerTo(message.answer, one));
  return before ? reading(() => version1.readAnswer(message.answer, before)) : null;
}

export function codeOf(exchange: Exchange): string {
  return writeLine([VERSION, ...version2.writeExchange(exchange)]);
}
