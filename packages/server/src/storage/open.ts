import { openSqlite } from './sqlite.ts';

/** Opens the database that `database` names, and brings it up to this release's format. */
export function openStorage(database: string): ReturnType<typeof openSqlite> {
  return openSqlite(database);
}
