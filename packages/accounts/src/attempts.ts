import { refuse } from '@game/core';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Kysely } from 'kysely';
import pLimit from 'p-limit';
import { SharedLimit } from './shared-limit.ts';
import type { Tables } from './tables.ts';

const MAX_WAITING_HASHES = 100;
const EMAILS_AN_HOUR = 5;

/** Limits what can be guessed at, and what is costly. Each method rejects with a `Refusal` past its limit. */
export class Attempts {
  readonly #byAddress: SharedLimit;
  readonly #byAccount: SharedLimit;
  readonly #emails: SharedLimit;
  /** Node hashes on other threads. One at a time leaves the ticks a core. */
  readonly #hashing = pLimit(1);
  readonly passwords = {
    hash: (password: string): Promise<string> => this.#hashing(hashPassword, password),
    verify: (given: { hash: string; password: string }): Promise<boolean> => this.#hashing(verifyPassword, given),
  };

  constructor(db: Kysely<Tables>, perAddress: number, perAccount: number) {
    this.#byAddress = new SharedLimit(db, 'address', perAddress, 60);
    this.#byAccount = new SharedLimit(db, 'account', perAccount, 60);
    this.#emails = new SharedLimit(db, 'email', EMAILS_AN_HOUR, 3600);
  }

  async count(address: string, account?: string): Promise<void> {
    await this.#byAddress.spend(address);
    if (account) await this.#byAccount.spend(account);
    if (this.#hashing.pendingCount > MAX_WAITING_HASHES)
      refuse('overloaded', 'The server is busy. Try again in a moment.');
  }

  countEmail(to: string): Promise<void> {
    return this.#emails.spend(to.toLowerCase());
  }
}
