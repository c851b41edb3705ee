/** Allows so many of a thing in any stretch of time. */
export class RateLimit {
  private recent: number[] = [];

  constructor(
    private readonly most: number,
    private readonly windowMs: number,
  ) {}

  /** Counts one more, if there is room for it. */
  allows(): boolean {
    const now = performance.now();
    this.recent = this.recent.filter((at) => now - at < this.windowMs);
    if (this.recent.length >= this.most) return false;
    this.recent.push(now);
    return true;
  }
}
