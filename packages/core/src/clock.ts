/** Time, as the server and the client are given it, so that tests can pass a simulated one. */
export interface Clock {
  /** Milliseconds from any fixed moment. It never runs backwards. */
  now(): number;
  /** Calls `callback` once after `delayMs`. Returns the function that cancels it. */
  after(delayMs: number, callback: () => void): () => void;
}
