import {
  type ColumnDefinitionNode,
  DataTypeNode,
  type Kysely,
  type KyselyPlugin,
  OperationNodeTransformer,
  RawNode,
  sql,
  type Transaction,
} from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { dialectOf } from './dialects.ts';
import { RemoteError } from './remote-driver.ts';

const LOCK_POLL_MS = 50;

/** MySQL's locks are the whole server's, and their names are short. */
const MYSQL_LOCK = sql`concat('game_', sha2(database(), 224))`;
const TRY_LOCK = {
  sqlite: sql`1`,
  postgres: sql`pg_try_advisory_xact_lock(hashtext('game_' || current_schema()))`,
  mysql: sql`get_lock(${MYSQL_LOCK}, 0)`,
};

class Retyper extends OperationNodeTransformer {
  constructor(private readonly retype: (type: string) => string) {
    super();
  }

  protected override transformColumnDefinition(node: ColumnDefinitionNode): ColumnDefinitionNode {
    if (!DataTypeNode.is(node.dataType)) return node;
    return { ...node, dataType: RawNode.createWithSql(this.retype(node.dataType.dataType)) };
  }
}

/** Gives `text`, `varchar` and `blob` the meaning that they have in SQLite: any length, and compared byte by byte. */
async function sqliteTypes<Tables>(db: Kysely<Tables>): Promise<KyselyPlugin> {
  let retype = (type: string): string => type;
  if (dialectOf(db) === 'postgres')
    retype = (type) => (type === 'blob' ? 'bytea' : type.replace(/^(text|varchar.*)$/, '$1 collate "C"'));
  if (dialectOf(db) === 'mysql') {
    // The `utf8mb4_bin` that both have ignores spaces at the end.
    const { rows } = await sql<{ version: string }>`select version() as version`.execute(db);
    const collation = rows[0].version.includes('MariaDB') ? 'utf8mb4_nopad_bin' : 'utf8mb4_0900_bin';
    retype = (type) =>
      type
        // A `timestamp` ends in 2038, and may set itself at each update.
        .replace(/^timestamp/, 'datetime')
        .replace(/^(text|blob)$/, 'long$1')
        .replace(/^(longtext|varchar.*)$/, `$1 character set utf8mb4 collate ${collation}`);
  }
  const retyper = new Retyper(retype);
  return { transformQuery: ({ node }) => retyper.transformNode(node), transformResult: async ({ result }) => result };
}

/**
 * A transaction that changes tables, while no other server does. MySQL commits each such statement at once, so `work`
 * must be able to run again from the start after a crash: see `runSteps`.
 */
export async function reshape<Tables, T>(
  db: Kysely<Tables>,
  work: (db: Transaction<Tables>) => Promise<T>,
): Promise<T> {
  const dialect = dialectOf(db);
  const typed = db.withPlugin(await sqliteTypes(db));
  return typed.connection().execute(async (connection) => {
    try {
      return await connection.transaction().execute(async (transaction) => {
        const attempt = sql<{ taken: unknown }>`select ${TRY_LOCK[dialect]} as taken`;
        while (!(await attempt.execute(transaction)).rows[0].taken) await sleep(LOCK_POLL_MS);
        return work(transaction);
      });
    } finally {
      if (dialect === 'mysql') await sql`do release_lock(${MYSQL_LOCK})`.execute(connection);
    }
  });
}

/** Passes over a table, column or index that an interrupted attempt left in MySQL. */
export async function runSteps(steps: readonly { execute(): Promise<unknown> }[]): Promise<void> {
  for (const step of steps) {
    await step.execute().catch((error: unknown) => {
      if (!(error instanceof RemoteError && error.fault === 'exists')) throw error;
    });
  }
}

/** The tables that a name without a schema can mean. */
export async function tableNames<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const queries = {
    sqlite: sql`select name from sqlite_master where type = 'table' and name not like 'sqlite!_%' escape '!'`,
    postgres: sql`select tablename as name from pg_tables where schemaname = any(current_schemas(false))`,
    mysql: sql`select table_name as name from information_schema.tables where table_schema = database()`,
  };
  return (await queries[dialectOf(db)].execute(db)).rows.map((row) => (row as { name: string }).name);
}
