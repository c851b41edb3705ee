import type * as z from 'zod/mini';
import { quoted } from './printable.js';

/** Names the first place where JSON differs from its schema, as `events[3].cells is missing`. */
export function describeSchemaIssue({ issues: [issue] }: z.core.$ZodError): string {
  if (!issue) return 'its shape is wrong';
  const steps = issue.path.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${String(step)}`,
  );
  const place = steps.join('').replace(/^\./, '') || 'the top level';
  if (issue.code === 'custom') return `${place} ${issue.message}`;
  if (issue.code === 'unrecognized_keys') {
    return `${place} has an unknown key ${quoted(issue.keys[0] ?? '')}`;
  }
  return issue.code === 'invalid_type'
    ? `${place} is missing or is no ${issue.expected}`
    : `${place} is missing or has a value that is not allowed`;
}
