import {
  type Insertable,
  type InsertQueryBuilder,
  type InsertResult,
  type Kysely,
  type RawBuilder,
  sql,
  type Transaction,
} from 'kysely';
import { dialectOf } from './dialects.ts';
import { inChunks } from './in-chunks.ts';
import { RemoteError } from './remote-driver.ts';
import type { Tables } from './tables.ts';

// Writes that stay right while other servers write to the same database.

const DEADLOCK_ATTEMPTS = 4;

type Insert<Db, Table extends keyof Db> = InsertQueryBuilder<Db, Table, InsertResult>;

/** Inserts rows that all have the same columns. Kysely's `values` would make and visit a node for each cell. */
export function insertRows<Db, Table extends keyof Db & string>(
  db: Kysely<Db> | Transaction<Db>,
  table: Table,
  rows: readonly NoInfer<Insertable<Db[Table]>>[],
  finish = (insert: Insert<Db, Table>): Insert<Db, Table> => insert,
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Db[Table] & string)[];
  const numbered = dialectOf(db) === 'postgres';
  const marks = columns.map(() => '?').join();
  return inChunks(rows, (chunk) => {
    const parameters: unknown[] = [];
    const tuples = chunk.map((row) => {
      const before = parameters.length;
      for (const column of columns) parameters.push(row[column as never]);
      return numbered ? columns.map((_name, at) => `$${before + at + 1}`).join() : marks;
    });
    const values = sql.raw(`values (${tuples.join('),(')})`);
    const query = finish(db.insertInto(table).columns(columns).expression(values)).compile();
    return { execute: () => db.executeQuery({ ...query, parameters }) };
  });
}

/**
 * Inserts rows, in their order. Where the primary key `key` is taken, the stored row keeps its values but for the
 * columns in `change`, which are replaced or added to. Either way the row is locked until the transaction ends.
 */
export function upsert<Db, Table extends keyof Db & string>(
  db: Kysely<Db> | Transaction<Db>,
  table: Table,
  key: NoInfer<keyof Db[Table] & string>[],
  rows: readonly NoInfer<Insertable<Db[Table]>>[],
  change: NoInfer<{ [Name in keyof Db[Table]]?: 'replace' | 'add' }> = {},
): Promise<void> {
  const mysql = dialectOf(db) === 'mysql';
  const stored = (name: string): RawBuilder<unknown> => sql.ref(`${table}.${name}`);
  const given = (name: string): RawBuilder<unknown> =>
    mysql ? sql`values(${sql.ref(name)})` : sql.ref(`excluded.${name}`);
  const changes = Object.entries(change).map(([name, how]) => [
    name,
    how === 'add' ? sql`${stored(name)} + ${given(name)}` : given(name),
  ]);
  const set = Object.fromEntries(changes.length ? changes : [[key[0], stored(key[0])]]);
  return insertRows(db, table, rows, (insert) =>
    mysql ? insert.onDuplicateKeyUpdate(set) : insert.onConflict((on) => on.columns(key as never).doUpdateSet(set)),
  );
}

/** Waits for every other transaction that has locked one of these names. What is read afterwards has their writes. */
export async function lock(db: Kysely<Tables>, names: readonly string[]): Promise<void> {
  // SQLite has one writer at a time.
  if (dialectOf(db) === 'sqlite') return;
  const rows = [...new Set(names)].sort().map((name) => ({ name }));
  await upsert(db, 'game_locks', ['name'], rows);
}

/** A transaction that starts again if the database ends it to break a deadlock. */
export async function transact<T>(db: Kysely<Tables>, work: (db: Transaction<Tables>) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (attempt === DEADLOCK_ATTEMPTS || !(error instanceof RemoteError && error.fault === 'deadlock')) throw error;
    }
  }
}
