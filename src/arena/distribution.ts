/** Counts of values, so that memory does not grow with the number of games. */
export class Distribution {
  private readonly counts = new Map<number, number>();
  private size = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.size++;
  }

  /** Each value with its count, smallest first. */
  entries(): [value: number, count: number][] {
    return [...this.counts].sort(([a], [b]) => a - b);
  }

  mean(): number {
    return this.sumOf((value) => value) / this.size;
  }

  /** Of the mean; null when one value cannot tell. */
  standardError(): number | null {
    if (this.size < 2) return null;
    const mean = this.mean();
    return Math.sqrt(this.sumOf((value) => (value - mean) ** 2) / (this.size - 1) / this.size);
  }

  median(): number {
    const middle = (this.size + 1) / 2;
    return (this.valueAt(Math.floor(middle)) + this.valueAt(Math.ceil(middle))) / 2;
  }

  /** The least value that this share of the values do not exceed. */
  quantile(share: number): number {
    return this.valueAt(Math.ceil(share * this.size));
  }

  private valueAt(rank: number): number {
    let seen = 0;
    return this.entries().find(([, count]) => (seen += count) >= rank)![0];
  }

  private sumOf(term: (value: number) => number): number {
    return this.entries().reduce((sum, [value, count]) => sum + term(value) * count, 0);
  }
}
