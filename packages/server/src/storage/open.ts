import { openRemote } from './remote.ts';
import { openSqlite } from './sqlite.ts';
import type { OpenStorage } from './storage.ts';

/** A mistyped URL counts too: taken for a path, its password would become a folder's name. */
export function isDatabaseUrl(database: string): boolean {
  return /:\/\/|^\W*(postgres(ql)?|mysql|mariadb):|:.*:.*@/i.test(database);
}

/**
 * Opens a PostgreSQL or MySQL URL, or a SQLite file, and brings it up to this release's format. With `beside`, a file
 * is not locked, for a tool that works beside a running server.
 */
export function openStorage(database: string, options?: { beside?: boolean }): Promise<OpenStorage> {
  return isDatabaseUrl(database) ? openRemote(database) : openSqlite(database, options);
}
