import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from 'kysely';
import { StorageError } from './storage.ts';

/** How long the database may take to give a connection, or to answer a statement that does not change a table's shape. */
export const ANSWER_MS = 5000;
/** How long the database keeps the locks of a transaction whose process has fallen silent. */
export const SILENCE_MS = 4000;
export const LOCK_WAIT_MS = 3000;
export const POOL_SIZE = 10;

/** One connection, as its library's pool lends it. */
interface Link {
  /** The same object each time that this connection is lent. */
  readonly identity: object;
  query(sql: string, parameters: unknown[]): Promise<QueryResult<Record<string, unknown>>>;
  release(): void;
  destroy(): void;
}

/** What differs between the databases that are reached over a network. */
export interface Remote {
  connect(): Promise<Link>;
  end(): Promise<void>;
  /** Run once on each connection. */
  readonly setUp: readonly string[];
  /** `modes` is empty, or as `set transaction` takes them. */
  begin(modes: string): string[];
  readonly afterTransaction: readonly string[];
  /** `lost` is anything after which the connection is of no use. */
  diagnose(error: unknown): Fault;
}

export type Fault = 'lost' | 'full' | 'locked' | 'deadlock' | 'exists' | 'refused';

const CODES = {
  lost: 'storage-failed',
  full: 'storage-full',
  locked: 'storage-locked',
  deadlock: 'storage-locked',
  exists: 'storage-failed',
  refused: 'storage-failed',
} as const;

/** It keeps only the message of the library's error, whose other fields hold the statement's values. */
export class RemoteError extends StorageError {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(CODES[fault], message);
  }
}

function failure(remote: Remote, error: unknown): RemoteError {
  if (error instanceof RemoteError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  return new RemoteError(remote.diagnose(error), message || String(code));
}

/** The clock is this process's own, since a database that hangs enforces no limit. */
function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new RemoteError('lost', `the database did not answer within ${ANSWER_MS} ms`));
    // If it was this process that stalled, the answer is waiting, and is read before an immediate runs.
    const timer = setTimeout(() => setImmediate(late), ANSWER_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function bindable(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  // MySQL could store it, but then the data would fit no other database.
  if (typeof value === 'string' && value.includes('\0'))
    throw new RemoteError('refused', 'Stored text cannot hold a NUL character');
  return value;
}

class RemoteConnection implements DatabaseConnection {
  /** Set once nothing more may be sent. MySQL would run what follows a deadlock outside any transaction. */
  broken: RemoteError | undefined;

  constructor(
    private readonly remote: Remote,
    readonly link: Link,
  ) {}

  async executeQuery<Row>({ sql, parameters }: Pick<CompiledQuery, 'sql' | 'parameters'>): Promise<QueryResult<Row>> {
    if (this.broken) throw this.broken;
    try {
      const answer = this.link.query(sql, parameters.map(bindable));
      const result = await (/^\s*(create|alter|drop)\s/i.test(sql) ? answer : inTime(answer));
      for (const row of result.rows) {
        for (const name in row) if (Buffer.isBuffer(row[name])) row[name] = new Uint8Array(row[name]);
      }
      return result as QueryResult<Row>;
    } catch (cause) {
      const error = failure(this.remote, cause);
      if (error.fault === 'lost' || error.fault === 'deadlock') this.broken = error;
      throw error;
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async run(statements: readonly string[]): Promise<void> {
    for (const sql of statements) await this.executeQuery({ sql, parameters: [] });
  }

  /** For statements that only tidy up: closing the connection does as much. */
  runOrBreak(statements: readonly string[]): Promise<void> {
    return this.run(statements).catch((error: RemoteError) => void (this.broken = error));
  }
}

/** Every failure is a `StorageError`, none takes long, and a connection that is in doubt is never used again. */
export class RemoteDriver implements Driver {
  readonly #known = new WeakSet<object>();

  constructor(private readonly remote: Remote) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connecting = this.remote.connect();
    const link = await inTime(connecting).catch((error: unknown) => {
      connecting.then((late) => late.release()).catch(() => {});
      throw failure(this.remote, error);
    });
    const connection = new RemoteConnection(this.remote, link);
    if (!this.#known.has(link.identity)) await connection.runOrBreak(this.remote.setUp);
    this.#known.add(link.identity);
    return connection;
  }

  async releaseConnection({ broken, link }: RemoteConnection): Promise<void> {
    if (broken) link.destroy();
    else link.release();
  }

  beginTransaction(connection: RemoteConnection, { isolationLevel, accessMode }: TransactionSettings): Promise<void> {
    const modes = [isolationLevel && `isolation level ${isolationLevel}`, accessMode].filter(Boolean);
    return connection.run(this.remote.begin(modes.join(', ')));
  }

  async commitTransaction(connection: RemoteConnection): Promise<void> {
    await connection.run(['commit']);
    await connection.runOrBreak(this.remote.afterTransaction);
  }

  rollbackTransaction(connection: RemoteConnection): Promise<void> {
    return connection.runOrBreak(['rollback', ...this.remote.afterTransaction]);
  }

  /** Nothing is lost if a database that has gone does not hear the goodbye. */
  destroy(): Promise<void> {
    return inTime(this.remote.end()).catch(() => {});
  }
}
