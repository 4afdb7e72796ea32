import { refuse } from '@game/core';
import { upsert } from '@game/server/engine';
import type { Kysely } from 'kysely';
import { createHash } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Tables } from './tables.ts';

const tooMany = (): never => refuse('too-fast', 'There have been too many attempts. Try again later.');

/** A limit that all the servers on a database count together. Each counts alone first, so a flood stops short of the database. */
export class SharedLimit {
  readonly #own: RateLimiterMemory;
  #sweepAt = 0;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly kind: string,
    private readonly points: number,
    private readonly seconds: number,
  ) {
    this.#own = new RateLimiterMemory({ points, duration: seconds });
  }

  async spend(key: string): Promise<void> {
    await this.#own.consume(key).catch(tooMany);
    const { db } = this;
    const name = createHash('sha256').update(`${this.kind}:${key}`).digest('base64url');
    const now = Date.now();
    const endsAt = now + this.seconds * 1000;
    const ended = db.deleteFrom('account_attempts').where('ends_at', '<=', now);
    const sweeps = now >= this.#sweepAt;
    if (sweeps) this.#sweepAt = endsAt;
    await (sweeps ? ended : ended.where('name', '=', name)).execute();
    await upsert(db, 'account_attempts', ['name'], [{ name, attempts: 1, ends_at: endsAt }], { attempts: 'add' });
    const row = await db.selectFrom('account_attempts').select('attempts').where('name', '=', name).executeTakeFirst();
    if (row && row.attempts > this.points) tooMany();
  }
}
