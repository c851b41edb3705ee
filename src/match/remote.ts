import type { Result } from '../game/result.js';
import type { Agent } from './agent.js';
import type { Match } from './match.js';
import type { GameSetup, SavedGame, Verdict } from '../record/record.js';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface RemoteView {
  /** `inviting`: nobody has joined yet. `away`: down, and being tried again. `closed`: not tried. */
  readonly link: 'inviting' | 'connected' | 'away' | 'closed';
  /** For a host, where it can be reached, and the code to get in. */
  readonly invitation: { readonly address: Address; readonly code: string } | null;
  /** What last went wrong with the link, and what to try. */
  readonly problem: string | null;
  /** Once the game is over. */
  readonly verdict: Verdict | null;
  /** `asked` by this side, `offered` by the other. */
  readonly rematch: 'asked' | 'offered' | null;
}

/** The player across the network. It follows the saved state, and commits the other side's moves. */
export interface Remote extends Agent {
  view(): RemoteView;
  /** Asks for a rematch, or accepts the one offered. */
  rematch(): void;
  close(): void;
}

export interface HostOptions {
  readonly listen?: string | undefined;
  readonly port?: number | undefined;
}

export interface JoinOptions {
  readonly address: Address;
  readonly code: string;
  readonly name?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ResumeOptions {
  /** Where a host that has moved is now. */
  readonly address?: Address | undefined;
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
