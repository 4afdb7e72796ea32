import { refuse } from '@game/core';
import { Allowance, BURST_MS, type Limits } from './limits.ts';
import { task } from './scheduler.ts';
import type { Services } from './services.ts';

const TOO_FAST = {
  requestsPerSecond: 'There are too many requests from your address. Wait a moment.',
  wrongCodesPerSecond: 'Too many wrong codes have come from your address. Wait a moment.',
  wrongTokensPerSecond: 'Too many wrong tokens have come from your address. Wait a moment.',
  chatLinesPerSecond: 'You are writing too quickly. Wait a moment.',
  chatLinesPerAddressPerSecond: 'Too many lines have come from your address. Wait a moment.',
} satisfies Partial<Record<keyof Limits, string>>;

/** Other nodes are told of spending once it comes to this much time's worth, which a usual player's never does. */
const UNSHARED_MS = 500;

/** A whole class may type a code at once, and each counts as wrong until it has been looked up. */
const CODES_BURST_MS = 40_000;

export type Rate = keyof typeof TOO_FAST;

/** The rate limits that go by address or guest. They outlast sockets, or reconnecting would renew them. */
export class Rates {
  /** Tells the other nodes of a cluster what has been spent here. */
  share: ((rate: Rate, who: string, amount: number) => void) | undefined;
  readonly #accounts = new Map<string, { allowance: Allowance; unshared: number }>();
  readonly #sweep = task((now) => {
    for (const [key, { allowance }] of this.#accounts) if (allowance.isWhole(now)) this.#accounts.delete(key);
    if (this.#accounts.size) this.services.scheduler.schedule(this.#sweep, now + BURST_MS);
  });

  constructor(private readonly services: Services) {}

  /** A negative amount gives some back. */
  allows(rate: Rate, who: string, amount = 1): boolean {
    const { limits, clock } = this.services;
    const account = this.#accountOf(rate, who);
    if (!account.allowance.spend(amount, limits[rate], clock.now())) return false;
    if (Math.abs((account.unshared += amount)) < (limits[rate] * UNSHARED_MS) / 1000) return true;
    this.share?.(rate, who, account.unshared);
    account.unshared = 0;
    return true;
  }

  /** Counts what has been spent on another node. */
  add(rate: Rate, who: string, amount: number): void {
    const { limits, clock } = this.services;
    this.#accountOf(rate, who).allowance.charge(amount, limits[rate], clock.now());
  }

  /** Throws a `Refusal` past the limit. */
  count(rate: Rate, who: string, amount = 1): void {
    if (!this.allows(rate, who, amount)) refuse('too-fast', TOO_FAST[rate]);
  }

  #accountOf(rate: Rate, who: string): { allowance: Allowance; unshared: number } {
    const { clock, scheduler } = this.services;
    scheduler.schedule(this.#sweep, Math.min(this.#sweep.dueAt, clock.now() + BURST_MS));
    return this.#accounts.getOrInsertComputed(`${rate} ${who}`, () => ({
      allowance: new Allowance(rate === 'wrongCodesPerSecond' ? CODES_BURST_MS : BURST_MS),
      unshared: 0,
    }));
  }
}
