import type { Match } from '../../match/match.js';
import { isComputerToFire } from '../../match/view.js';

// Long enough to read one result before the next shot comes.
const PAUSE_MS = 750;
// However long a run of hits, the screen is drawn and keys are read this often.
const LONGEST_RUSH_MS = 150;

/** Has the computer fire at a pace that a person can follow. */
export class ComputerPace {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly match: Match) {}

  /** Call whenever the game has changed. */
  update(): void {
    this.stop();
    if (this.isDue()) this.timer = setTimeout(() => this.match.playComputer(), PAUSE_MS);
  }

  /** Plays the rest of its turn at once. Returns whether there was any. */
  hurry(): boolean {
    const wasDue = this.isDue();
    const deadline = performance.now() + LONGEST_RUSH_MS;
    while (this.isDue() && performance.now() < deadline) this.match.playComputer();
    if (this.isDue()) {
      this.stop();
      this.timer = setTimeout(() => this.hurry(), 0);
    }
    return wasDue;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private isDue(): boolean {
    const view = this.match.view(null);
    return isComputerToFire(view) && !view.saveProblem;
  }
}
