import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export interface Reply {
  readonly rows?: unknown[];
  readonly changes?: number | bigint;
  readonly insertId?: number | bigint;
  /** `code` is SQLite's extended result code. */
  readonly error?: { code?: number; message: string };
}

/**
 * Opens a SQLite database and returns the function that runs a query, or without one closes it. A failure is a
 * reply, never an exception.
 *
 * Its source text is what runs in the worker thread, so it must use nothing from outside. That includes the helper
 * which bundlers wrap named inner functions in, and is why its steps are methods.
 */
export function sqliteSession(path: string, beside = false): (query?: Query) => Reply {
  const sqlite = process.getBuiltinModule('node:sqlite');
  const BUSY = 5;
  const statements = new Map<string, { statement: StatementSync; reads: boolean }>();
  let db: DatabaseSync | undefined;
  let lock: DatabaseSync | undefined;

  const steps = {
    open(): DatabaseSync {
      // The system lets go of this lock however the process ends. Locking the database itself would shut backups out.
      if (path !== ':memory:' && !beside) lock = new sqlite.DatabaseSync(`${path}.lock`);
      try {
        lock?.exec('pragma journal_mode = off; begin exclusive');
      } catch (error) {
        throw (error as { errcode: number }).errcode === BUSY ? new Error('another server is using it') : error;
      }
      return new sqlite.DatabaseSync(path, { timeout: beside ? 5000 : 200 });
    },

    /** Node would take an object for named parameters. SQLite's own functions cut text short at a NUL. */
    bindable(value: unknown): SQLInputValue {
      if (typeof value === 'string' && value.includes('\0')) throw new Error('SQLite text cannot hold a NUL character');
      if (value instanceof Uint8Array || (typeof value !== 'object' && value !== undefined) || value === null)
        return value as SQLInputValue;
      throw new Error(`SQLite cannot store this ${typeof value}: give it a string, a number, bytes or null`);
    },

    run({ sql, parameters }: Query): Reply {
      db ??= steps.open();
      // After some failures, a full disk for one, SQLite has already rolled back.
      if (sql === 'rollback' && !db.isTransaction) return {};
      if (statements.size > 200) statements.clear();
      if (!statements.has(sql)) {
        const statement = db.prepare(sql);
        statements.set(sql, { statement, reads: statement.columns().length > 0 });
      }
      const { statement, reads } = statements.get(sql)!;
      const values = parameters.map(steps.bindable);
      if (reads) return { rows: statement.all(...values) };
      const { changes, lastInsertRowid } = statement.run(...values);
      return { changes, insertId: lastInsertRowid };
    },
  };

  return (query) => {
    try {
      if (query) return steps.run(query);
      db?.close();
      lock?.close();
      return {};
    } catch (error) {
      const { errcode, message } = error as { errcode?: number; message: string };
      return { error: { code: errcode, message } };
    }
  };
}
