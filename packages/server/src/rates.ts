import { refuse } from '@game/core';
import { Allowance, BURST_MS, type Limits } from './limits.ts';
import { task } from './scheduler.ts';
import type { Services } from './services.ts';

const TOO_FAST = {
  requestsPerSecond: 'There are too many requests from your address. Wait a moment.',
  wrongCodesPerSecond: 'Too many wrong codes have come from your address. Wait a moment.',
  wrongTokensPerSecond: 'Too many wrong tokens have come from your address. Wait a moment.',
  chatLinesPerSecond: 'You are writing too quickly. Wait a moment.',
  chatLinesPerAddress: 'Too many lines have come from your address. Wait a moment.',
} satisfies Partial<Record<keyof Limits, string>>;

export type Rate = keyof typeof TOO_FAST;

/** The rate limits that go by address or guest. They outlast sockets, or reconnecting would renew them. */
export class Rates {
  readonly #allowances = new Map<string, Allowance>();
  readonly #sweep = task((now) => {
    for (const [key, allowance] of this.#allowances) if (allowance.isWhole(now)) this.#allowances.delete(key);
    if (this.#allowances.size) this.services.scheduler.schedule(this.#sweep, now + BURST_MS);
  });

  constructor(private readonly services: Services) {}

  /** A negative amount gives some back. */
  allows(rate: Rate, who: string, amount = 1): boolean {
    const { limits, clock, scheduler } = this.services;
    const key = `${rate} ${who}`;
    if (!this.#allowances.has(key)) this.#allowances.set(key, new Allowance());
    scheduler.schedule(this.#sweep, Math.min(this.#sweep.dueAt, clock.now() + BURST_MS));
    return this.#allowances.get(key)!.spend(amount, limits[rate], clock.now());
  }

  /** Throws a `Refusal` past the limit. */
  count(rate: Rate, who: string, amount = 1): void {
    if (!this.allows(rate, who, amount)) refuse('too-fast', TOO_FAST[rate]);
  }
}
