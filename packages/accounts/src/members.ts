import { refuse } from '@game/core';
import type { Identity } from '@game/server';
import { type AccountsHost, randomId, upsert } from '@game/server/engine';
import { type Kysely, sql } from 'kysely';
import { keysOf, markedAsGuest } from './names.ts';
import type { Tables } from './tables.ts';

export const DELETED = ['signed-out', 'This account has been deleted.'] as const;

/** Ties accounts to players. A player's id is that of the guest who signed up, so all that was theirs stays theirs. */
export class Members {
  readonly #db: Kysely<Tables>;

  constructor(private readonly host: AccountsHost) {
    this.#db = host.db;
  }

  async isDeleted(player: string): Promise<boolean> {
    return !!(await this.#db.selectFrom('account_deleted').selectAll().where('player', '=', player).executeTakeFirst());
  }

  async admitsGuest(id: string): Promise<boolean> {
    return !(await this.#hasAccount(id)) && !(await this.isDeleted(id));
  }

  async playerOf(user: string): Promise<string | undefined> {
    const row = await this.#db.selectFrom('account_users').select('player').where('id', '=', user).executeTakeFirst();
    return row?.player ?? undefined;
  }

  /** The player with this username. */
  async find(name: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('account_users').select('player').where('username', '=', keysOf(name).username);
    return (await query.executeTakeFirst())?.player ?? undefined;
  }

  /** The account's player. One that has none yet takes over `guest`, or else is given a new one. */
  async adopt(user: string, guest: string | undefined): Promise<string> {
    const known = await this.playerOf(user);
    if (known) return known;
    const claim = (player: string): Promise<unknown> =>
      this.#db
        .updateTable('account_users')
        .set({ player })
        .where('id', '=', user)
        .where('player', 'is', null)
        .execute();
    // The column is unique, so of two accounts that reach for one guest, the database lets only the first have them.
    await claim(guest || randomId()).catch(async (error: unknown) => {
      if (!guest || !(await this.#hasAccount(guest))) throw error;
      await claim(randomId());
    });
    const player = (await this.playerOf(user)) ?? refuse(...DELETED);
    if (player === guest) await this.host.recheck(player);
    return player;
  }

  async ofSession(session: string): Promise<Identity | undefined> {
    const row = await this.#db
      .selectFrom('account_sessions as session')
      .innerJoin('account_users as owner', 'owner.id', 'session.userId')
      .select(['owner.player', 'owner.name', 'session.expiresAt'])
      .where('session.id', '=', session)
      .executeTakeFirst();
    const valid = row?.player && new Date(row.expiresAt) > new Date() && !(await this.isDeleted(row.player));
    return valid ? { id: row.player!, name: row.name } : undefined;
  }

  async isTaken(name: string): Promise<boolean> {
    return (await this.#near([{ id: '', name }])).length > 0;
  }

  /** Frees a name or an address from a sign-up that was cut off before it stored a way to sign in. */
  async dropUnfinished(column: 'username' | 'email', value: string): Promise<void> {
    const credentials = this.#db
      .selectFrom('account_credentials')
      .select('userId')
      .where('userId', '=', sql.ref<string>('account_users.id'));
    await this.#db
      .deleteFrom('account_users')
      .where(column, '=', value)
      .where('player', 'is', null)
      .where(({ not, exists }) => not(exists(credentials)))
      .execute();
  }

  async shownNames(players: readonly Required<Identity>[]): Promise<string[]> {
    const rows = await this.#near(players);
    return players.map(({ id, name }) => {
      const { username, lookalike } = keysOf(name);
      const taken = rows.some((row) => row.username === username || row.lookalike === lookalike);
      return rows.find(({ player }) => player === id)?.name ?? (taken ? markedAsGuest(name) : name);
    });
  }

  /** Ends every token of a player's, as a guest too, and closes their sockets. */
  async markDeleted(player: string): Promise<void> {
    await upsert(this.#db, 'account_deleted', ['player'], [{ player }]);
    await this.endSessions(player);
    await this.host.recheck(player);
  }

  async endSessions(player: string): Promise<void> {
    const users = this.#db.selectFrom('account_users').select('id').where('player', '=', player);
    await this.#db.deleteFrom('account_sessions').where('userId', 'in', users).execute();
  }

  /** The accounts whose deletion was begun and cut off. */
  halfDeleted(): Promise<{ id: string; player: string }[]> {
    return this.#db
      .selectFrom('account_deleted as deleted')
      .innerJoin('account_users as owner', 'owner.player', 'deleted.player')
      .select(['owner.id', 'deleted.player'])
      .execute();
  }

  #hasAccount(player: string): Promise<unknown> {
    return this.#db.selectFrom('account_users').select('id').where('player', '=', player).executeTakeFirst();
  }

  /** These players' own accounts, and those whose names are like theirs. */
  #near(players: readonly Required<Identity>[]): Promise<Omit<Tables['account_users'], 'id' | 'email'>[]> {
    const keys = players.map(({ id, name }) => ({ player: id, ...keysOf(name) }));
    const columns = ['player', 'username', 'lookalike'] as const;
    return this.#db
      .selectFrom('account_users')
      .select([...columns, 'name'])
      .where((where) =>
        where.or(
          columns.map((column) =>
            where(
              column,
              'in',
              keys.map((each) => each[column]),
            ),
          ),
        ),
      )
      .execute();
  }
}
