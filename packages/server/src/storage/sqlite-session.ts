import type Database from 'libsql';

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export interface Reply {
  readonly rows?: unknown[];
  readonly changes?: number;
  readonly insertId?: number | bigint;
  readonly error?: { code: string; message: string };
}

/**
 * Opens a SQLite database and returns the function that runs a query, or without one closes it. A failure is a
 * reply, never an exception.
 *
 * Its source text is what runs in the worker thread, so it must use nothing from outside. That includes the helper
 * which bundlers wrap named inner functions in, and is why its steps are methods.
 */
export function sqliteSession(Sqlite: typeof Database, path: string, beside = false): (query?: Query) => Reply {
  const statements = new Map<string, { statement: Database.Statement<unknown[]>; reads: boolean }>();
  let db: Database.Database | undefined;
  let lock: Database.Database | undefined;

  const steps = {
    open(): Database.Database {
      // The system lets go of this lock however the process ends. Locking the database itself would shut backups out.
      if (path !== ':memory:' && !beside) lock = new Sqlite(`${path}.lock`);
      try {
        lock?.exec('pragma journal_mode = off; begin exclusive');
      } catch (error) {
        throw (error as { code: string }).code === 'SQLITE_BUSY' ? new Error('another server is using it') : error;
      }
      return new Sqlite(path, { timeout: beside ? 5000 : 200 });
    },

    /** libsql aborts the process at a type that it does not expect, and cuts text short at a NUL. */
    bindable(value: unknown): unknown {
      if (typeof value === 'boolean') return Number(value);
      if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
      if (typeof value === 'string' && value.includes('\0')) throw new Error('SQLite text cannot hold a NUL character');
      if (value === null || ['string', 'number', 'bigint'].includes(typeof value)) return value;
      throw new Error(`SQLite cannot store this ${typeof value}: give it a string, a number, bytes or null`);
    },

    run({ sql, parameters }: Query): Reply {
      db ??= steps.open();
      // After some failures, a full disk for one, SQLite has already rolled back.
      if (sql === 'rollback' && !db.inTransaction) return {};
      if (statements.size > 200) statements.clear();
      if (!statements.has(sql)) {
        const statement = db.prepare(sql);
        statements.set(sql, { statement, reads: (statement as unknown as { reader: boolean }).reader });
      }
      const { statement, reads } = statements.get(sql)!;
      if (!reads) {
        const { changes, lastInsertRowid } = statement.run(parameters.map(steps.bindable));
        return { changes, insertId: lastInsertRowid };
      }
      const rows = statement.all(parameters.map(steps.bindable)) as Record<string, unknown>[];
      for (const row of rows) {
        for (const name in row) if (row[name] instanceof ArrayBuffer) row[name] = new Uint8Array(row[name]);
      }
      return { rows };
    },
  };

  return (query) => {
    try {
      if (query) return steps.run(query);
      db?.close();
      lock?.close();
      return {};
    } catch (error) {
      const { code = '', message } = error as { code?: string; message: string };
      return { error: { code, message } };
    }
  };
}
