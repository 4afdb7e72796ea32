import { refuse } from '@game/core';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import pLimit from 'p-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';

const MAX_WAITING_HASHES = 100;
const EMAILS_AN_HOUR = 5;

async function spend(limiter: RateLimiterMemory, key: string): Promise<void> {
  await limiter.consume(key).catch(() => refuse('too-fast', 'There have been too many attempts. Try again later.'));
}

/** Limits what can be guessed at, and what is costly. Each method rejects with a `Refusal` past its limit. */
export class Attempts {
  readonly #byAddress: RateLimiterMemory;
  readonly #byAccount: RateLimiterMemory;
  readonly #emails = new RateLimiterMemory({ points: EMAILS_AN_HOUR, duration: 3600 });
  /** Node hashes on other threads. One at a time leaves the ticks a core. */
  readonly #hashing = pLimit(1);
  readonly passwords = {
    hash: (password: string): Promise<string> => this.#hashing(hashPassword, password),
    verify: (given: { hash: string; password: string }): Promise<boolean> => this.#hashing(verifyPassword, given),
  };

  constructor(perMinute: number) {
    this.#byAddress = new RateLimiterMemory({ points: perMinute, duration: 60 });
    this.#byAccount = new RateLimiterMemory({ points: Math.ceil(perMinute / 3), duration: 60 });
  }

  async count(address: string, account?: string): Promise<void> {
    await spend(this.#byAddress, address);
    if (account) await spend(this.#byAccount, account);
    if (this.#hashing.pendingCount > MAX_WAITING_HASHES)
      refuse('too-fast', 'The server is busy. Try again in a moment.');
  }

  countEmail(to: string): Promise<void> {
    return spend(this.#emails, to.toLowerCase());
  }
}
