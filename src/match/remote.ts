import type { Result } from '../game/result.js';
import type { Agent } from './agent.js';
import type { Match } from './match.js';
import type { Address, GameSetup, Route, SavedGame, Verdict } from '../record/record.js';

/** What a host sends to a friend. */
export interface Invitation {
  readonly code: string;
  /** Null online, where the code alone finds the host. */
  readonly address: Address | null;
  /** The host's less likely addresses. */
  readonly otherAddresses: readonly Address[];
  readonly relay: Address | null;
}

export interface ChatLine {
  /** Counts from 1 through the sitting. */
  readonly number: number;
  readonly name: string;
  readonly text: string;
  readonly isOwn: boolean;
  /** How many volleys had been fired when it was said. */
  readonly volleys: number;
}

export interface ChatView {
  /** The latest lines, oldest first. */
  readonly lines: readonly ChatLine[];
  /** Whether the other side's lines are dropped. */
  readonly muted: boolean;
}

export interface RemoteView {
  /** `inviting`: nobody has joined yet. `away`: down, and being tried again. `closed`: not tried. */
  readonly link: 'inviting' | 'connected' | 'away' | 'closed';
  /** For a host, while it listens. */
  readonly invitation: Invitation | null;
  /** What last went wrong with the link, and what to try. */
  readonly problem: string | null;
  /** Once the game is over. */
  readonly verdict: Verdict | null;
  /** `asked` by this side, `offered` by the other. */
  readonly rematch: 'asked' | 'offered' | null;
  readonly chat: ChatView;
}

/** The player across the network. It follows the saved state, and commits the other side's moves. */
export interface Remote extends Agent {
  view(): RemoteView;
  /** Asks for a rematch, or accepts the one offered. */
  rematch(): void;
  /** Sends a line of chat. Returns why it was not sent, or null. */
  say(text: string): string | null;
  mute(muted: boolean): void;
  close(): void;
}

export interface HostOptions {
  readonly listen?: string | undefined;
  readonly port?: number | undefined;
  /** To be found by the code alone, rather than at an address. */
  readonly online?: Route['online'];
}

export interface JoinOptions {
  /** With none, the host is looked for online. */
  readonly address?: Address | null | undefined;
  readonly code: string;
  readonly relay?: Address | null | undefined;
  readonly name?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ResumeOptions {
  /** Where a host that has moved is now. */
  readonly address?: Address | undefined;
  /** An online game's relay from now on, or null for none. */
  readonly relay?: Address | null | undefined;
  /** With both seats' saves in one folder, take whichever seat is free. */
  readonly eitherSeat?: boolean;
}

/** Errors are sentences that say what to try. */
export interface Network {
  /** Resolves once listening. The host is Player 1. */
  host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>>;
  /** Resolves once the host has sent the game. */
  join(options: JoinOptions): Promise<Result<Match, string>>;
  resume(saved: SavedGame, options: ResumeOptions): Promise<Result<Match, string>>;
}
