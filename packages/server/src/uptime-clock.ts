import type { Clock } from '@game/core/engine';

/** The server's time, which carries on from where its last run stopped. */
export class UptimeClock implements Clock {
  // A field that starts out undefined has V8 allocate for each fraction that is put in it.
  #offset = 0;
  #readAt = 0;

  constructor(
    private readonly clock: Clock,
    startMs: number,
    /** For a clock that is read often: a longer gap means that the process was frozen, and the rest of it is downtime. */
    private readonly longestGapMs = Infinity,
  ) {
    this.#readAt = clock.now();
    this.#offset = startMs - this.#readAt;
  }

  now(): number {
    const now = this.clock.now();
    this.#offset -= Math.max(now - this.#readAt - this.longestGapMs, 0);
    this.#readAt = now;
    return now + this.#offset;
  }

  after(delayMs: number, callback: () => void): () => void {
    return this.clock.after(delayMs, callback);
  }

  /** The nodes of a cluster all follow the one that is furthest ahead, so time never runs back for a match that moves. */
  catchUp(uptimeMs: number): void {
    const behindMs = uptimeMs - this.now();
    if (behindMs > 0) this.#offset += behindMs;
  }
}
