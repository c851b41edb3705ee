import type * as z from 'zod/mini';
import type { Rules } from './rules.js';

/** One value of a rule, in words. */
export interface Wording {
  /** For the rules page and the set-up form. */
  readonly sentence: string;
  /** For a summary in one line. Without it, the value goes unmentioned there. */
  readonly phrase?: string;
}

/** How a value is typed, where it is not one of a few words. */
interface Typed {
  readonly help: string;
  /** Follows the quoted text that `parse` has refused. */
  readonly complaint: string;
}

/** Everything about a rule, apart from what it does in a game. */
export interface Rule {
  /** Names it in flags as they are parsed, and in forms. */
  readonly id: string;
  /** Its keys in `Rules`, with their values in `classic`, and their shape in JSON. */
  readonly defaults: Partial<Rules>;
  readonly schema: { readonly [Key in keyof Rules]?: z.ZodMiniType<Rules[Key]> };
  /** A flag with no `<value>` is a switch, with the choices `off` and `on`. */
  readonly flag: string;
  readonly flagHelp: string;
  readonly label: string;
  /** In the order of the form, so the default comes first. */
  readonly choices?: Readonly<Record<string, Wording>>;
  readonly typed?: Typed;
  /** For a rule with both: the choice that leads to typing, and the field for that. */
  readonly typedChoice?: { value: string; sentence: string; label: string; fallback: string };
  /** A rule that only refines another applies while that one is not at its default. */
  readonly refines?: { readonly id: string; readonly complaint: string };
  /**
   * Newer than the first release. At its default it is left out of what that release reads or
   * wrote: network messages, commitments, lists of flags and the questions of plain mode.
   */
  readonly isLater?: boolean;
  /** Its value as text, as `parse` reads it. */
  format(rules: Rules): string;
  /** The change that the text makes to the rules so far, or null if it cannot be read. */
  parse(text: string, rules: Rules): Partial<Rules> | null;
  /** The words for a value that is no plain choice. */
  describe?(rules: Rules): Wording | null;
}
