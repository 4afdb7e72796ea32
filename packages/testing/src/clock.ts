import type { Clock } from '@game/core/engine';

interface Timer {
  readonly dueAt: number;
  readonly callback: () => void;
}

/** Lets every promise that can be settled settle. */
function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A clock that moves only when a test advances it. */
export class SimulatedClock implements Clock {
  #now = 0;
  /** Soonest first, and in the order they were set where they are due together. */
  readonly #timers: Timer[] = [];

  /** How many timers are waiting. */
  get pending(): number {
    return this.#timers.length;
  }

  now(): number {
    return this.#now;
  }

  after(delayMs: number, callback: () => void): () => void {
    // A delay too small to move the clock would have its owner wake, find nothing due, and sleep again for ever.
    const timer = { dueAt: this.#now + (delayMs > 0 ? Math.max(delayMs, 0.001) : 0), callback };
    this.#timers.splice(this.#timers.findLastIndex(({ dueAt }) => dueAt <= timer.dueAt) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Runs all that falls due in the next `ms`, in order, letting promises settle after each. */
  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    await settle();
    while (await this.#runNext(end));
    this.#now = end;
  }

  /** Advances until a promise settles or a test holds, and returns the value. Throws if `limitMs` passes first. */
  async until<T>(awaited: Promise<T> | (() => T), limitMs = 60_000): Promise<T> {
    const end = this.#now + limitMs;
    let settled = false;
    const done = (): boolean => (settled = true);
    if (awaited instanceof Promise) awaited.then(done, done);
    await settle();
    while (!(awaited instanceof Promise ? settled : awaited())) {
      if (!(await this.#runNext(end))) throw new Error(`Still waiting after ${limitMs} simulated ms`);
    }
    return awaited instanceof Promise ? awaited : awaited();
  }

  async #runNext(end: number): Promise<boolean> {
    if (!this.#timers.length || this.#timers[0].dueAt > end) return false;
    const { dueAt, callback } = this.#timers.shift()!;
    this.#now = dueAt;
    callback();
    await settle();
    return true;
  }
}
