import { type Kysely, sql } from 'kysely';
import { createHash } from 'node:crypto';
import { dialectOf } from './dialects.ts';

// Reading and comparing the rows of any table, a page at a time, for `copyDatabase`.

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type AnyDatabase = Kysely<any>;
type Row = Record<string, unknown>;

/** As PostgreSQL or MySQL describes it. */
export interface Column {
  readonly name: string;
  readonly dataType: string;
}

const PAGE_ROWS = sql.lit(500);

export async function* sqlitePages(db: AnyDatabase, table: string, columns: Column[]): AsyncGenerator<Row[]> {
  // An integer that a JavaScript number would round comes as text, as it does from the other databases.
  const exact = (name: string): unknown => {
    const [value, safe] = [sql.id(name), sql.lit(Number.MAX_SAFE_INTEGER)];
    return sql`iif(typeof(${value}) = 'integer' and ${value} not between -${safe} and ${safe}, cast(${value} as text), ${value})`;
  };
  const { rows: keys } = await sql<{ name: string }>`
    select name from pragma_table_info(${table}) where pk and (select wr from pragma_table_list(${table})) order by pk`.execute(
    db,
  );
  const names = keys.length ? keys.map(({ name }) => name) : ['rowid'];
  const key = sql.join(names.map((name) => sql.id(name)));
  const selected = [...new Set([...names, ...columns.map(({ name }) => name)])];
  const values = sql.join(selected.map((name) => sql`${exact(name)} as ${sql.id(name)}`));
  const order = sql.join(names.map((name) => sql.id(table, name)));
  for (let after = sql`1`; ;) {
    const query = sql<Row>`select ${values} from ${sql.id(table)} where ${after} order by ${order} limit ${PAGE_ROWS}`;
    const { rows } = await query.execute(db);
    if (!rows.length) return;
    yield rows;
    after = sql`(${key}) > (${sql.join(names.map((name) => rows.at(-1)![name]))})`;
  }
}

/** Call it in a transaction. */
export async function* remotePages(db: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  const name = sql.id(table);
  const [open, next, close] =
    dialectOf(db) === 'postgres'
      ? [sql`declare copied cursor for select * from ${name}`, sql`fetch ${PAGE_ROWS} from copied`, sql`close copied`]
      : [sql`handler ${name} open`, sql`handler ${name} read next limit ${PAGE_ROWS}`, sql`handler ${name} close`];
  await open.execute(db);
  for (let rows; (rows = (await next.execute(db)).rows).length;) yield rows as Row[];
  await close.execute(db);
}

/** SQLite has no type for a time: it holds milliseconds, or text that is in UTC unless it names a zone. */
function timeOf(value: string | number): Date {
  return new Date(typeof value === 'string' ? value.replace(/^([\d-]+)[ T]([\d:.]+)$/, '$1T$2Z') : value);
}

/** A row of SQLite's, as the other databases take it. */
export function storable(row: Row, columns: Column[]): Row {
  const stored: Row = {};
  for (const { name, dataType } of columns) {
    const value = row[name];
    stored[name] = value !== null && /^(timestamp|datetime)/.test(dataType) ? timeOf(value as string) : value;
  }
  return stored;
}

/** What a value is, whichever library read it. */
function plain(value: unknown, { dataType }: Column): string | Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (value instanceof Date || typeof value === 'boolean') return String(Number(value));
  // These come padded with zeros.
  return /^(numeric|decimal)$/.test(dataType) ? String(value).replace(/\.0*$|(\.\d*[1-9])0+$/, '$1') : String(value);
}

/** The sum of the rows' hashes, which is the same in whatever order they come. */
export class RowDigest {
  rows = 0;
  #sum = 0n;

  constructor(private readonly columns: Column[]) {}

  add(rows: readonly Row[]): void {
    for (const row of rows) {
      const hash = createHash('sha256');
      for (const column of this.columns) {
        const value = row[column.name] === null ? undefined : plain(row[column.name], column);
        hash.update(`${value?.length}:`).update(value ?? '');
      }
      this.#sum += BigInt(`0x${hash.digest('hex')}`);
    }
    this.rows += rows.length;
  }

  equals(other: RowDigest): boolean {
    return this.rows === other.rows && this.#sum === other.#sum;
  }
}
