import type { GameRecord, SavedGame } from '../record.js';
import type { GameStore } from '../store.js';

// A virus scanner or a sync tool lets go of a file within seconds.
const BUSY_RETRIES = 20;
const BUSY_PAUSE_MS = 250;

/** Holds the game as it is on disk. A change becomes visible only once it has been saved. */
export class SavedState {
  /** Why the last change could not be saved, until a retry or a later change succeeds. */
  saveProblem: string | null = null;
  /** Whether the last change was dropped for the moves of another copy of the program. */
  overtaken = false;

  private unsaved: SavedGame | null = null;
  private busyRetries = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly closing = new AbortController();
  private onDisk: GameRecord | null;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly store: Pick<GameStore, 'save'>,
    public current: SavedGame,
    origin: 'loaded' | 'new',
  ) {
    this.onDisk = origin === 'loaded' ? current.record : null;
    if (origin === 'new') this.commit(current);
  }

  /** A record with another id starts a new file, as for a rematch. Returns whether it was saved. */
  commit({ record, game }: SavedGame): boolean {
    const next = { game, record: { ...record, playedAt: new Date().toISOString() } };
    const result = this.store.save(next.record, this.onDisk?.id === record.id ? this.onDisk : null);
    this.overtaken = result.kind === 'overtaken';
    this.saveProblem = result.kind === 'failed' ? result.problem : null;
    this.unsaved = result.kind === 'failed' ? next : null;
    if (result.kind !== 'failed') {
      this.current = result.kind === 'saved' ? next : result.latest;
      this.onDisk = this.current.record;
    }
    this.retryWhileBusy(result.kind === 'failed' && result.isBusy === true);
    this.publish();
    return result.kind === 'saved';
  }

  retry(): void {
    if (this.unsaved) this.commit(this.unsaved);
  }

  /** Aborts when the game is closed, and nothing more should be done for it unasked. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.closing.abort();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(): void {
    for (const listener of [...this.listeners]) listener();
  }

  private retryWhileBusy(isBusy: boolean): void {
    clearTimeout(this.retryTimer);
    this.busyRetries = isBusy ? this.busyRetries + 1 : 0;
    if (isBusy && this.busyRetries <= BUSY_RETRIES && !this.closed.aborted)
      this.retryTimer = setTimeout(() => this.retry(), BUSY_PAUSE_MS);
  }
}
