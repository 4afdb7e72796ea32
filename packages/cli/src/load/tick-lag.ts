const SPAN_MS = 2000;

/**
 * How much later a frame comes, for its tick, than the promptest recent one. A server that falls far behind skips the
 * time, so an older frame would make every later one look late.
 */
export class TickLag {
  #lastTick: number | undefined;
  #spanEndsAt = 0;
  /** When tick 0 would have come, going by the last span of time and by this one. */
  #origins = [Infinity, Infinity];

  constructor(private readonly periodMs: number) {}

  /** `undefined` where there is nothing to compare with. */
  of(tick: number, nowMs: number): number | undefined {
    // After a pause or a restart, the ticks do not follow on.
    if (tick - 1 !== this.#lastTick) this.#origins = [Infinity, Infinity];
    this.#lastTick = tick;
    if (nowMs >= this.#spanEndsAt) [this.#origins, this.#spanEndsAt] = [[this.#origins[1], Infinity], nowMs + SPAN_MS];
    const [origin, promptest] = [nowMs - tick * this.periodMs, Math.min(...this.#origins)];
    this.#origins[1] = Math.min(this.#origins[1], origin);
    return promptest < Infinity ? Math.max(origin - promptest, 0) : undefined;
  }
}
