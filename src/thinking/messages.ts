import type { InputOf, JobName } from './jobs.js';

export interface Order {
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

export type Reply = { readonly progress: unknown } | { readonly output: unknown };
