import type { Clock } from '@game/core/engine';

/** The server's time, which carries on from where its last run stopped. */
export class UptimeClock implements Clock {
  #offset: number;

  constructor(
    private readonly clock: Clock,
    startMs: number,
  ) {
    this.#offset = startMs - clock.now();
  }

  now(): number {
    return this.clock.now() + this.#offset;
  }

  after(delayMs: number, callback: () => void): () => void {
    return this.clock.after(delayMs, callback);
  }

  /** The nodes of a cluster all follow the one that is furthest ahead, so time never runs back for a match that moves. */
  catchUp(uptimeMs: number): void {
    this.#offset += Math.max(uptimeMs - this.now(), 0);
  }
}
