import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { SqlStorage } from './sql-storage.ts';
import { type Query, type Reply, sqliteSession } from './sqlite-session.ts';
import { type OpenStorage, StorageError } from './storage.ts';
import { formatOf, migrate, type Tables } from './tables.ts';

/** Runs a query, or without one closes the database. */
type Session = (query?: Query) => Promise<Reply>;

/** SQLite's result codes. The low byte of an extended one is its primary one. */
const [BUSY, LOCKED, FULL, IOERR_WRITE] = [5, 6, 13, 778];

/** SQLite blocks while it waits for the disk, so it gets a thread of its own. */
function workerSession(path: string, beside: boolean): Session {
  const source = `
    const { parentPort, workerData } = require('node:worker_threads');
    const run = (${sqliteSession})(workerData.path, workerData.beside);
    parentPort.on('message', (query) => parentPort.postMessage(run(query)));`;
  const worker = new Worker(source, {
    eval: true,
    execArgv: [],
    workerData: { path, beside },
  });
  const waiting: ((reply: Reply) => void)[] = [];
  let death: Reply | undefined;
  // Node runs timers between an immediate and the one that it sets, so a tick that is due goes before the next statement.
  worker.on('message', (reply: Reply) => setImmediate(setImmediate, waiting.shift()!, reply));
  worker.on('error', ({ message }: Error) => {
    death = { error: { message } };
    for (const resolve of waiting.splice(0)) resolve(death);
  });
  return async (query) => {
    if (!death) worker.postMessage(query);
    const reply = death ?? (await new Promise<Reply>((resolve) => waiting.push(resolve)));
    if (!query) await worker.terminate();
    return reply;
  };
}

function memorySession(): Session {
  const run = sqliteSession(':memory:');
  return async (query) => run(query);
}

function failure({ code = 0, message }: NonNullable<Reply['error']>): Error {
  // A write past a quota or a size limit is an I/O error to SQLite, where a full disk has a code of its own.
  if (code === FULL || code === IOERR_WRITE) return new StorageError('storage-full', message);
  return new StorageError([BUSY, LOCKED].includes(code & 0xff) ? 'storage-locked' : 'storage-failed', message);
}

/** One connection, which its users take in turn. */
class SessionDriver implements Driver, DatabaseConnection {
  #free: Promise<void> = Promise.resolve();
  #release = (): void => {};

  constructor(private readonly session: Session) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const earlier = this.#free;
    let release!: () => void;
    this.#free = new Promise((resolve) => (release = resolve));
    await earlier;
    this.#release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows = [], changes, insertId, error } = await this.session({ sql: text, parameters });
    if (error) throw failure(error);
    const written = changes === undefined ? {} : { numAffectedRows: BigInt(changes), insertId: BigInt(insertId!) };
    return { rows: rows as Row[], ...written };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    // Leaves everything in the one file, so that a stopped server's database can be copied.
    await this.session({ sql: 'pragma wal_checkpoint(truncate)', parameters: [] });
    await this.session();
  }
}

function realPath(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  // It holds the signing key and every secret of every match.
  if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600, flag: 'a' });
  return realpathSync(path);
}

/**
 * Opens the file, or `:memory:`, and brings its tables up to date. The error of one that cannot be used is one line.
 * With `beside` it takes no lock, for a tool that works beside a running server.
 */
export async function openSqlite(path: string, { beside = false } = {}): Promise<OpenStorage> {
  let session: Session | undefined;
  try {
    const driver = new SessionDriver(
      (session = path === ':memory:' ? memorySession() : workerSession(realPath(path), beside)),
    );
    const db = new Kysely<Tables>({
      dialect: {
        createDriver: () => driver,
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (inspected) => new SqliteIntrospector(inspected),
      },
    });
    const format = await formatOf(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await migrate(db, format);
    // A statement that writes many rows would otherwise copy each page that it changes to a temporary file.
    await sql`pragma temp_store = memory`.execute(db);
    return { storage: new SqlStorage(db), db };
  } catch (cause) {
    await session?.();
    throw new Error(`The database ${path} cannot be opened: ${(cause as Error).message}.`, { cause });
  }
}
