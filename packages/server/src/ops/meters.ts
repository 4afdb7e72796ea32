/** The upper bounds of the buckets that delays are counted in. A last one takes all that is longer. */
export const BOUNDS_MS = [1, 2, 5, 10, 20, 50, 100, 250, 500, 1000, 5000];
/** A game may make up its codes, and each is a series to whoever collects the metrics. */
const MAX_CODES = 100;

/** A histogram that is cheap enough to feed on every tick. */
export class Delays {
  readonly buckets = new Float64Array(BOUNDS_MS.length + 1);
  count = 0;
  sumMs = 0;
  /** The longest since this was last set to 0. */
  worstMs = 0;

  add(delayMs: number): void {
    let bucket = 0;
    while (bucket < BOUNDS_MS.length && delayMs > BOUNDS_MS[bucket]) bucket++;
    this.buckets[bucket]++;
    this.count++;
    this.sumMs += delayMs;
    if (delayMs > this.worstMs) this.worstMs = delayMs;
  }
}

/** What a server counts as it works. These are plain numbers, which become metrics only when someone asks. */
export class Meters {
  readonly tickLag = new Delays();
  readonly storageDelay = new Delays();
  readonly refusals = new Map<string, number>();
  bytesSent = 0;
  bytesReceived = 0;

  refused(given: string): void {
    const code = this.refusals.has(given) || this.refusals.size < MAX_CODES ? given : 'other';
    this.refusals.set(code, (this.refusals.get(code) ?? 0) + 1);
  }
}
