/** What the server accepts. `docs/limits.md` says what a client sees past each. */
export interface Limits {
  maxMessageBytes: number;
  /** For each socket. A rate allows a burst of five seconds' worth, and that of wrong codes, forty. */
  messagesPerSecond: number;
  bytesPerSecond: number;
  /** For each seat. */
  movesPerSecond: number;
  /** For each address: channels opened and HTTP requests, and as many new sockets; match codes that turn out wrong. */
  requestsPerSecond: number;
  wrongCodesPerSecond: number;
  /** For each address: admin and metrics tokens that turn out wrong. */
  wrongTokensPerSecond: number;
  /** For each guest. */
  chatLinesPerSecond: number;
  chatLinesPerAddressPerSecond: number;
  maxConnections: number;
  maxConnectionsPerAddress: number;
  /** Matches, chats and pages of the lobby. */
  maxChannelsPerConnection: number;
  /** Matches in memory. */
  maxMatches: number;
  /** A node whose event loop stays busier than this refuses new matches. With 1 it never does. */
  maxLoad: number;
  helloTimeoutMs: number;
  /** A socket that answers no ping for this long is dropped. */
  silenceTimeoutMs: number;
  /** A viewer with more unsent bytes than this, beside its last whole view, gets no frames until they are sent. */
  skipBacklogBytes: number;
  /** A socket with more unsent bytes than this is closed. */
  maxBacklogBytes: number;
  /** Past this many unsent bytes on all sockets together, those that have most are dropped. */
  maxTotalBacklogBytes: number;
  /** A connection that takes nothing of what it is sent for this long is dropped. So is a request that takes this long to send. */
  stallTimeoutMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxMessageBytes: 256 * 1024,
  messagesPerSecond: 400,
  bytesPerSecond: 512 * 1024,
  movesPerSecond: 60,
  requestsPerSecond: 100,
  wrongCodesPerSecond: 1,
  wrongTokensPerSecond: 1,
  chatLinesPerSecond: 2,
  chatLinesPerAddressPerSecond: 25,
  maxConnections: 20_000,
  maxConnectionsPerAddress: 256,
  maxChannelsPerConnection: 32,
  maxMatches: 50_000,
  maxLoad: 0.8,
  helloTimeoutMs: 10_000,
  silenceTimeoutMs: 15_000,
  skipBacklogBytes: 16 * 1024,
  maxBacklogBytes: 32 * 1024 * 1024,
  maxTotalBacklogBytes: 256 * 1024 * 1024,
  stallTimeoutMs: 60_000,
};

/** Throws at a limit that is misspelt or is no number, which would otherwise hold nothing back. */
export function limitsFrom(given: Partial<Limits> = {}): Limits {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of set) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name))
      throw new TypeError(`limits.${name} is not a limit. They are ${Object.keys(DEFAULT_LIMITS).join(', ')}`);
    if (typeof value !== 'number' || !(value >= 0))
      throw new TypeError(`limits.${name} must be a number from 0 to Infinity, not ${value}`);
  }
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(set) };
}

export const BURST_MS = 5000;

/** A rate limit, kept as the time at which all that was spent will have been earned back. */
export class Allowance {
  #paidUpAt = -Infinity;

  constructor(private readonly burstMs = BURST_MS) {}

  spend(amount: number, perSecond: number, now: number): boolean {
    const paidUpAt = Math.max(this.#paidUpAt, now) + (amount * 1000) / perSecond;
    if (paidUpAt > now + this.burstMs) return false;
    this.#paidUpAt = paidUpAt;
    return true;
  }

  /** Spends as much of the amount as is left. */
  charge(amount: number, perSecond: number, now: number): void {
    if (!this.spend(amount, perSecond, now)) this.#paidUpAt = now + this.burstMs;
  }

  isWhole(now: number): boolean {
    return this.#paidUpAt <= now;
  }
}
