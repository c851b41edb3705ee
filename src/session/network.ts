import type { Result } from '../game/result.js';
import type { Match } from './match/match.js';
import type { Address, GameSetup, Route, GameWithRecord } from './record.js';
import type { SaveIndex } from './summary.js';

export interface HostOptions {
  readonly listen?: string | undefined;
  readonly port?: number | undefined;
  /** Where a tunnel or a proxy shows that port. */
  readonly url?: string | undefined;
  /** To be found by the code alone, rather than at an address. */
  readonly online?: Route['online'];
}

export interface JoinOptions {
  /** The page of the host's link, which comes first. With neither, the host is looked for online. */
  readonly url?: string | undefined;
  readonly address?: Address | null | undefined;
  readonly code: string;
  readonly relay?: Address | null | undefined;
  readonly name?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ResumeOptions {
  /** Where a host that has moved is now. */
  readonly address?: Address | undefined;
  readonly url?: string | undefined;
  /** An online game's relay from now on, or null for none. */
  readonly relay?: Address | null | undefined;
  /** With both seats' saves in one folder, take whichever seat is free. */
  readonly eitherSeat?: boolean;
}

/** An online join that failed may be tried again through the public relay, if the player says so. */
export type Joined = Result<Match, string> & {
  readonly retryByRelay?: (signal?: AbortSignal) => Promise<Result<Match, string>>;
};

/** The flag that gave a host's new place, for a game that has no use for one. */
export function flagThatMoves({ address, url }: ResumeOptions): string | undefined {
  return address ? '--address' : url && '--link';
}

/** Errors are sentences that say what to try. */
export interface Network {
  /** Resolves once listening. The host is Player 1. A browser cannot be one. */
  host?(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>>;
  /** Where only some hosts can be reached: why this one cannot, or null. */
  whyUnjoinable?(options: JoinOptions): string | null;
  /** Resolves once the host has sent the game. */
  join(options: JoinOptions): Promise<Joined>;
  resume(
    saved: GameWithRecord,
    saves: SaveIndex,
    options: ResumeOptions,
  ): Promise<Result<Match, string>>;
}
