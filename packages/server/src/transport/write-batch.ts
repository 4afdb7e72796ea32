/** Where a batch's bytes go. The field is the batch's. */
export interface Destination {
  /** -1 while nothing waits for it. */
  batchIndex: number;
  write(bytes: Uint8Array): void;
}

/** The longest that bytes wait for others, but for the one piece of work that is running. */
const MAX_WAIT_MS = 2;
/** A larger message gains nothing by waiting, and should count in its socket's backlog at once. */
const LARGE_BYTES = 16 * 1024;

/**
 * Holds what is sent until the work at hand is done, and then gives each socket one write. That makes a move's frame
 * and answer one packet, and keeps the kernel's code from pushing the rules out of the CPU's caches between matches.
 */
export class WriteBatch {
  #destinations: Destination[] = [];
  #parts: (Uint8Array | Uint8Array[])[] = [];
  #since = 0;

  add(destination: Destination, bytes: Uint8Array): void {
    const now = performance.now();
    const at = destination.batchIndex;
    if (!this.#parts.length) {
      this.#since = now;
      process.nextTick(this.flush);
    }
    if (at < 0) {
      destination.batchIndex = this.#destinations.push(destination) - 1;
      this.#parts.push(bytes);
    } else if (Array.isArray(this.#parts[at])) this.#parts[at].push(bytes);
    else this.#parts[at] = [this.#parts[at], bytes];
    if (now - this.#since > MAX_WAIT_MS || bytes.length > LARGE_BYTES) this.flush();
  }

  readonly flush = (): void => {
    const [destinations, parts] = [this.#destinations, this.#parts];
    if (!parts.length) return;
    this.#destinations = [];
    this.#parts = [];
    destinations.forEach((destination, at) => {
      const waiting = parts[at];
      destination.batchIndex = -1;
      destination.write(Array.isArray(waiting) ? Buffer.concat(waiting) : waiting);
    });
  };
}
