import {
  Kysely,
  MysqlAdapter,
  MysqlIntrospector,
  MysqlQueryCompiler,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from 'kysely';
import { optionalPeer } from '../optional-peer.ts';
import { dialectOf } from './dialects.ts';
import { mysql } from './mysql.ts';
import { postgres } from './postgres.ts';
import { RemoteDriver } from './remote-driver.ts';
import { SqlStorage } from './sql-storage.ts';
import type { OpenStorage } from './storage.ts';
import { formatOf, migrate, type Tables } from './tables.ts';

const POSTGRES = {
  library: 'pg',
  remote: postgres,
  Adapter: PostgresAdapter,
  Compiler: PostgresQueryCompiler,
  Introspector: PostgresIntrospector,
};
const MYSQL = {
  library: 'mysql2/promise',
  remote: mysql,
  Adapter: MysqlAdapter,
  Compiler: MysqlQueryCompiler,
  Introspector: MysqlIntrospector,
};
const KINDS: Record<string, typeof POSTGRES | typeof MYSQL> = {
  'postgres:': POSTGRES,
  'postgresql:': POSTGRES,
  'mysql:': MYSQL,
  'mariadb:': MYSQL,
};

/** Its errors repeat nothing of the text, any part of which may be a password. */
function parse(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!/^\s*(postgres(ql)?|mysql|mariadb):\/\//i.test(text))
    throw new Error('A database URL must start with postgres://, postgresql://, mysql:// or mariadb://.');
  if (!url || (url.pathname + url.search + url.hash).includes('@') || /%(?![\da-f]{2})/i.test(url.password)) {
    throw new Error(
      'The database URL is not of the form scheme://user:password@host:port/database. ' +
        'In a password, write / as %2F, ? as %3F, # as %23, @ as %40 and % as %25.',
    );
  }
  if (url.pathname.length < 2) throw new Error('The database URL must end with the name of a database, as in /games.');
  return url;
}

async function checkEncoding(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const [{ server_encoding: encoding }] = rows;
  if (encoding !== 'UTF8') throw new Error(`it holds text as ${encoding}. Create it with ENCODING 'UTF8'`);
}

/** Opens a PostgreSQL or MySQL database, which other servers may be opening too, and brings its tables up to date. */
export async function openRemote(text: string): Promise<OpenStorage> {
  const url = parse(text);
  const { library, remote, Adapter, Compiler, Introspector } = KINDS[url.protocol];
  const connect = (): Kysely<Tables> => {
    const driver = new RemoteDriver(remote(optionalPeer<never>(library), url));
    return new Kysely({
      dialect: {
        createDriver: () => driver,
        createAdapter: () => new Adapter(),
        createQueryCompiler: () => new Compiler(),
        createIntrospector: (inspected) => new Introspector(inspected),
      },
    });
  };
  let db: Kysely<Tables> | undefined;
  try {
    db = connect();
    if (dialectOf(db) === 'postgres') await checkEncoding(db);
    await migrate(db, await formatOf(db));
    return { storage: new SqlStorage(db, connect()), db };
  } catch (cause) {
    await db?.destroy();
    const name = `${url.protocol}//${url.host}${url.pathname}`;
    throw new Error(`The database ${name} cannot be opened: ${(cause as Error).message}.`, { cause });
  }
}
