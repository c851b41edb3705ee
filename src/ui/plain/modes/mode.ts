import type { MatchView } from '../../../session/match/view.js';
import type { Handler, CommandName, Context, Next } from '../commands.js';
import type { ReadOptions } from '../dialogue.js';

export interface Prompt extends ReadOptions {
  /** Null if what was said last stands for the prompt. */
  readonly text: string | null;
}

/** A command that only one mode has. */
export interface OwnCommand {
  /** Matches the whole line, in small letters. The action is given its first group. */
  readonly pattern: RegExp;
  readonly help: string;
  readonly run: Handler;
}

/** What the loop in `play.ts` leaves to a game's mode. */
export interface ModeHooks {
  /** Said when a game opens, and at each rematch. */
  introduction(view: MatchView): readonly string[];
  /** Called after the introduction, and whenever the game has changed. */
  narrate?(view: MatchView): void;
  /** Null if the game has moved on with no need to ask. */
  prompt(view: MatchView): Prompt | null | Promise<Prompt>;
  /** Carries out a line that is no command, which may be empty. */
  readonly onLine: (line: string) => Next | Promise<Next>;
  readonly ownCommands?: readonly OwnCommand[];
  /** The shared commands that do something else in this mode. */
  readonly overrides?: Partial<Record<CommandName, Handler>>;
  /** Called once for each game that is over, before the prompt. */
  ending?(view: MatchView): Promise<void>;
}

/** Called once for each match that is opened, so the hooks can share what they remember. */
export type PlainMode = (context: Context) => ModeHooks;
