import { type Kysely, sql } from 'kysely';
import { existsSync } from 'node:fs';
import { dialectOf } from './dialects.ts';
import { inChunks } from './in-chunks.ts';
import { isDatabaseUrl } from './open.ts';
import { openRemote } from './remote.ts';
import { openSqlite } from './sqlite.ts';
import { type AnyDatabase, type Column, remotePages, RowDigest, sqlitePages, storable } from './table-rows.ts';
import { tableNames } from './shape.ts';

export interface CopyOptions {
  /** A SQLite file that no server is using. */
  readonly from: string;
  /** The URL of a PostgreSQL or MySQL database that holds no data yet. */
  readonly to: string;
  /** Makes the tables that are not the server's own, such as those of accounts. `tables` names all that the file has. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  prepare?(db: Kysely<any>, tables: readonly string[]): unknown;
  /** Hears of each table once it is verified. Nothing is committed until all are. */
  onTable?(table: CopiedTable): void;
}

export interface CopiedTable {
  readonly name: string;
  readonly rows: number;
}

/** Each table comes after those that it refers to. */
async function tablesInOrder(source: AnyDatabase): Promise<string[]> {
  const names = (await tableNames(source)).sort();
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  async function visit(name: string): Promise<void> {
    if (seen.has(name) || !names.includes(name)) return;
    seen.add(name);
    const { rows } = await sql<{ table: string }>`select "table" from pragma_foreign_key_list(${name})`.execute(source);
    for (const { table } of rows) await visit(table);
    ordered.push(name);
  }
  for (const name of names) await visit(name);
  return ordered;
}

/** The target's description of each column that the source has. */
async function columnsOf(source: AnyDatabase, target: AnyDatabase, table: string): Promise<Column[]> {
  const { rows: wanted } = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(source);
  const postgres = dialectOf(target) === 'postgres';
  const { rows: columns } = await sql<Column>`
    select column_name as name, data_type as ${sql.id('dataType')} from information_schema.columns
    where table_name = ${table} and table_schema = ${postgres ? sql`current_schema()` : sql`database()`}`.execute(
    target,
  );
  if (!columns.length) throw new Error('the new database has no such table. Create it there first');
  return wanted.map(({ name }) => {
    const column = columns.find((each) => each.name === name);
    if (!column) throw new Error(`it has no column ${name} in the new database. Add it there first`);
    return column;
  });
}

async function copyTable(source: AnyDatabase, target: AnyDatabase, table: string): Promise<number> {
  const columns = await columnsOf(source, target, table);
  if (
    (
      await target
        .selectFrom(table)
        .select(sql`1`.as('one'))
        .limit(1)
        .execute()
    ).length
  )
    throw new Error('it already has rows in the new database. Copy into one on which no server has run');
  const [sent, stored] = [new RowDigest(columns), new RowDigest(columns)];
  for await (const page of sqlitePages(source, table, columns)) {
    const rows = page.map((row) => storable(row, columns));
    sent.add(rows);
    await inChunks(rows, (chunk) => target.insertInto(table).values(chunk));
  }
  for await (const page of remotePages(target, table)) stored.add(page);
  if (!stored.equals(sent))
    throw new Error(
      "what was read back differs from what was written. Check that its columns' types hold the values exactly",
    );
  if (dialectOf(target) === 'postgres') await advanceSequences(target, table, columns);
  return sent.rows;
}

/** PostgreSQL would otherwise give the next row a number that a copied one has. */
async function advanceSequences(target: AnyDatabase, table: string, columns: Column[]): Promise<void> {
  for (const { name } of columns.filter(({ dataType }) => /^(smallint|integer|bigint)$/.test(dataType))) {
    const sequence = sql`pg_get_serial_sequence(quote_ident(${table}), ${name})`;
    await sql`select setval(${sequence}, (select max(${sql.id(name)}) from ${sql.id(table)})) where ${sequence} is not null`.execute(
      target,
    );
  }
}

async function copyTables(source: AnyDatabase, target: AnyDatabase, options: CopyOptions): Promise<CopiedTable[]> {
  const names = await tablesInOrder(source);
  await options.prepare?.(target, names);
  return target.transaction().execute(async (transaction) => {
    // Opening the database wrote this row, and the file has the same.
    await transaction.deleteFrom('game_settings').where('name', '=', 'format').execute();
    const copied: CopiedTable[] = [];
    for (const name of names) {
      const rows = await copyTable(source, transaction, name).catch((cause: Error) => {
        throw new Error(`The table ${name} cannot be copied: ${cause.message}. Nothing was copied.`, { cause });
      });
      copied.push({ name, rows });
      options.onTable?.({ name, rows });
    }
    return copied;
  });
}

/**
 * Copies every table of a SQLite file into PostgreSQL or MySQL, and reads every row back to verify it. It is one
 * transaction, so a copy that fails or is interrupted leaves no row behind. Its errors are one line for an operator.
 */
export async function copyDatabase(options: CopyOptions): Promise<CopiedTable[]> {
  const { from, to } = options;
  if (isDatabaseUrl(from) || !isDatabaseUrl(to))
    throw new Error('A copy goes from a SQLite file to a postgres:// or mysql:// URL, in that order.');
  if (!existsSync(from)) throw new Error(`There is no database at ${from}.`);
  const source = await openSqlite(from);
  try {
    const target = await openRemote(to);
    return await copyTables(source.db, target.db, options).finally(() => target.storage.close());
  } finally {
    await source.storage.close();
  }
}
