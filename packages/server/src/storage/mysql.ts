import type * as Mysql from 'mysql2/promise';
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { ANSWER_MS, type Fault, LOCK_WAIT_MS, POOL_SIZE, type Remote, SILENCE_MS } from './remote-driver.ts';

/** By error number. */
const FAULTS: Record<number, Fault> = {
  1021: 'full', // The disk
  1114: 'full', // A table
  1205: 'locked',
  1213: 'deadlock',
  1050: 'exists', // A table
  1060: 'exists', // A column
  1061: 'exists', // An index
  1290: 'lost', // The server has become a replica
  1927: 'lost', // The connection was killed
};

const SILENCE_S = SILENCE_MS / 1000;
const LOCK_WAIT_S = LOCK_WAIT_MS / 1000;

/** Takes MySQL's own `ssl-mode` and `ssl-ca` out of the URL. The library would ignore them, and connect in the clear. */
function takeTls({ searchParams }: URL): Mysql.SslOptions | undefined {
  const [given, authority] = [searchParams.get('ssl-mode') ?? searchParams.get('sslmode'), searchParams.get('ssl-ca')];
  for (const name of ['ssl-mode', 'sslmode', 'ssl-ca']) searchParams.delete(name);
  const mode = given?.toUpperCase() ?? (authority ? 'VERIFY_CA' : 'DISABLED');
  if (mode === 'DISABLED') return undefined;
  if (!['REQUIRED', 'VERIFY_CA', 'VERIFY_IDENTITY'].includes(mode))
    throw new Error('ssl-mode must be DISABLED, REQUIRED, VERIFY_CA or VERIFY_IDENTITY');
  const ca = authority ? readFileSync(authority) : undefined;
  return { ca, rejectUnauthorized: mode !== 'REQUIRED', verifyIdentity: mode === 'VERIFY_IDENTITY' };
}

export function mysql(library: typeof Mysql, url: URL): Remote {
  const ssl = takeTls(url);
  const pool = library.createPool({
    uri: url.href,
    ssl,
    // Without TLS, MySQL's default sign-in needs this after each of its restarts. Such a network is trusted already.
    allowPublicKeyRetrieval: !ssl,
    connectionLimit: POOL_SIZE,
    connectTimeout: ANSWER_MS,
    charset: 'utf8mb4',
    timezone: 'Z',
    supportBigNumbers: true,
    // Otherwise an object given as a value would be written into the statement as names and values.
    stringifyObjects: true,
    // A stack for every query is most of the library's own time.
    trace: false,
    flags: ['-LOCAL_FILES'],
  });

  return {
    async connect() {
      const lent = await pool.getConnection();
      return {
        identity: lent.connection,
        async query(sql, parameters) {
          const [result] = await lent.query<Mysql.ResultSetHeader | Mysql.RowDataPacket[]>(sql, parameters);
          if (Array.isArray(result)) return { rows: result };
          return { rows: [], numAffectedRows: BigInt(result.affectedRows), insertId: BigInt(result.insertId) };
        },
        release: () => lent.release(),
        destroy() {
          lent.destroy();
          // The library only half closes the socket, which a database that hangs would keep open.
          (lent.connection as unknown as { stream: Socket }).stream.destroy();
        },
      };
    },
    end: () => pool.end(),
    setUp: [
      // The mode is replaced whole: values are escaped with backslashes, and one that does not fit must be refused.
      `set names utf8mb4, session sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit = 1,
       default_storage_engine = InnoDB, time_zone = '+00:00', innodb_lock_wait_timeout = ${LOCK_WAIT_S},
       lock_wait_timeout = ${LOCK_WAIT_S}, net_read_timeout = ${SILENCE_S}, net_write_timeout = ${SILENCE_S}`,
      // The default would lock the gaps between rows, and read what another node has since changed.
      'set session transaction isolation level read committed',
    ],
    // MySQL has no limit for an idle transaction, only one for an idle connection.
    begin: (modes) => [
      `set session wait_timeout = ${SILENCE_S}`,
      ...(modes ? [`set transaction ${modes}`] : []),
      'begin',
    ],
    afterTransaction: ['set session wait_timeout = default'],
    diagnose(error) {
      const { errno, sqlState, fatal } = error as Mysql.QueryError;
      return fatal || !sqlState || sqlState.startsWith('08') ? 'lost' : (FAULTS[errno!] ?? 'refused');
    },
  };
}
