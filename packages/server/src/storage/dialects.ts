import { type Kysely, MysqlAdapter, PostgresAdapter } from 'kysely';

/** MariaDB counts as MySQL. */
export type Dialect = 'sqlite' | 'postgres' | 'mysql';

export function dialectOf<Tables>(db: Kysely<Tables>): Dialect {
  const { adapter } = db.getExecutor();
  return adapter instanceof PostgresAdapter ? 'postgres' : adapter instanceof MysqlAdapter ? 'mysql' : 'sqlite';
}
