/** Callbacks from the application. One that throws is reported, and keeps neither the others nor the engine from running. */
export class Listeners<Args extends unknown[] = []> {
  readonly #entries = new Set<{ listener: (...args: Args) => void }>();

  get size(): number {
    return this.#entries.size;
  }

  /** Returns the function that removes the listener. It works unbound. */
  readonly add = (listener: (...args: Args) => void): (() => void) => {
    const entry = { listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  };

  call(...args: Args): void {
    for (const { listener } of this.#entries) {
      try {
        listener(...args);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
