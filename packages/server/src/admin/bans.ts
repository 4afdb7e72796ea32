import { refuse } from '@game/core';
import { upsert } from '../storage/shared-writes.ts';
import type { Storage } from '../storage/storage.ts';
import type { Tables } from '../storage/tables.ts';

export type Ban = Tables['game_bans'];

export const BANNED = 'You have been banned from this server.';

/** The players whom the operator has shut out. Each node keeps them in memory, so that a check costs no query. */
export class Bans {
  #bans = new Map<string, Ban>();
  #refreshing: Promise<unknown> = Promise.resolve();

  /** With no storage, a ban lasts as long as the server. */
  constructor(private readonly storage: Storage | undefined) {}

  /** As of the last `refresh`, oldest first. */
  get all(): Ban[] {
    return [...this.#bans.values()];
  }

  has(player: string): boolean {
    return this.#bans.has(player);
  }

  /** Throws a `Refusal` at a banned player. */
  check(player: string): void {
    if (this.has(player)) refuse('banned', BANNED);
  }

  async add(ban: Ban): Promise<void> {
    if (this.storage) await upsert(this.storage.db, 'game_bans', ['player'], [ban], { reason: 'replace' });
    else this.#bans.set(ban.player, ban);
  }

  async lift(player: string): Promise<void> {
    if (this.storage) await this.storage.db.deleteFrom('game_bans').where('player', '=', player).execute();
    else this.#bans.delete(player);
  }

  /** Reads take turns, so that an older one cannot finish last. */
  async refresh(): Promise<void> {
    const read = async (): Promise<void> => {
      const rows = await this.storage?.db.selectFrom('game_bans').selectAll().orderBy('at').execute();
      if (rows) this.#bans = new Map(rows.map((ban) => [ban.player, ban]));
    };
    await (this.#refreshing = this.#refreshing.then(read, read));
  }
}
