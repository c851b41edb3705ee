import type { Listing } from '../../library/library.js';
import { percent } from '../../text/words.js';
import type { Shell } from '../screen.js';
import { Sliced } from '../slices.js';

const READ_AT_ONCE = 50;

/** The saved games, latest first. A large folder fills in while the screen is already in use. */
export class Shelf {
  listings: Listing[] = [];
  readonly problem: string | null;
  private readonly reading: Sliced<true>;

  constructor(private readonly shell: Shell) {
    const ids = shell.library.ids();
    this.problem = ids.ok ? null : ids.error;
    this.reading = new Sliced(
      this.read(ids.ok ? ids.value : []),
      () => shell.refresh(),
      READ_AT_ONCE,
    );
  }

  /** Null once all are read. */
  get progress(): string | null {
    return this.reading.result ? null : `Reading saves: ${percent(this.reading.progress)}`;
  }

  close(): void {
    this.reading.cancel();
  }

  private *read(ids: readonly string[]): Generator<number, true> {
    for (const [order, id] of ids.entries()) {
      this.listings.push(this.shell.library.look(id));
      yield (order + 1) / ids.length;
    }
    return true;
  }
}
