import { clamp } from '../../game/clamp.js';
import { isComputer } from '../../game/player.js';
import { SEATS } from '../../game/seat.js';
import { MOST_CLOCK_LAG, type GameRecord, type GameWithRecord } from '../record.js';
import type { GameStore } from '../store.js';

// A virus scanner or a sync tool lets go of a file within seconds.
const BUSY_RETRIES = 20;
const BUSY_PAUSE_MS = 250;

/** A game that holds only the computer's fleet, or none, must not take the place of a real one. */
function isWorthSaving({ record, game }: GameWithRecord): boolean {
  const { network, players } = record;
  return network !== null || SEATS.some((seat) => game.ready[seat] && !isComputer(players[seat]));
}

/** Holds the game as it is on disk. A change becomes visible only once it has been saved. */
export class Autosave {
  /** Why the last change could not be saved, until a retry succeeds. */
  saveProblem: string | null = null;
  /** Whether the last change was dropped for the moves of another copy of the program. */
  overtaken = false;

  private unsaved: GameWithRecord | null = null;
  private busyRetries = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  private onDisk: GameRecord | null;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly store: Pick<GameStore, 'save' | 'latestPlay'>,
    public current: GameWithRecord,
    origin: 'loaded' | 'new',
  ) {
    this.onDisk = origin === 'loaded' ? current.record : null;
    if (origin === 'new') this.begin(current);
  }

  get hasSave(): boolean {
    return this.onDisk?.id === this.current.record.id;
  }

  /** Goes on to a newly dealt game, as for a rematch. It is saved once there is something to lose. */
  begin(dealt: GameWithRecord): void {
    if (this.unsaved || isWorthSaving(dealt)) return void this.commit(dealt);
    this.current = dealt;
    this.overtaken = false;
    this.publish();
  }

  /** Returns whether it was saved. Nothing takes the place of a change that waits for its retry. */
  commit(next: GameWithRecord): boolean {
    return this.unsaved === null && this.write(next);
  }

  retry(): void {
    if (this.unsaved) this.write(this.unsaved);
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.isClosed = true;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(): void {
    for (const listener of [...this.listeners]) listener();
  }

  private write({ record, game }: GameWithRecord): boolean {
    const now = new Date();
    const clockLag = clamp(this.store.latestPlay + 1 - now.getTime(), 0, MOST_CLOCK_LAG);
    const next = { game, record: { ...record, playedAt: now.toISOString(), clockLag } };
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

  private retryWhileBusy(isBusy: boolean): void {
    clearTimeout(this.retryTimer);
    this.busyRetries = isBusy ? this.busyRetries + 1 : 0;
    if (isBusy && this.busyRetries <= BUSY_RETRIES && !this.isClosed)
      this.retryTimer = setTimeout(() => this.retry(), BUSY_PAUSE_MS);
  }
}
