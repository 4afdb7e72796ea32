import type * as Pg from 'pg';
import {
  ANSWER_MS,
  type Fault,
  LOCK_WAIT_MS,
  POOL_SIZE,
  type Remote,
  RemoteError,
  SILENCE_MS,
} from './remote-driver.ts';

/** By SQLSTATE. */
const FAULTS: Record<string, Fault> = { '53100': 'full', '55P03': 'locked', '40P01': 'deadlock', '40001': 'deadlock' };
/** The connection failed, the server is stopping, the transaction fell silent, or the server has become a standby. */
const LOST = /^(08|57P|25P03|25006)/;

const ignore = (): void => {};

export function postgres(pg: typeof Pg, url: URL): Remote {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, (text: string) => (Number.isSafeInteger(+text) ? +text : text));
  const pool = new pg.Pool({
    connectionString: url.href,
    max: POOL_SIZE,
    connectionTimeoutMillis: ANSWER_MS,
    keepAlive: true,
    allowExitOnIdle: true,
    types,
  });
  // An error that nobody hears ends the process. The pool drops the connection, and its next query fails.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return {
    async connect() {
      const client = await pool.connect();
      return {
        identity: client,
        async query(sql, parameters) {
          const { command, rows = [], rowCount } = await client.query(sql, parameters);
          if (sql === 'commit' && command === 'ROLLBACK')
            throw new RemoteError('refused', 'the transaction was rolled back, since one of its statements failed');
          const writes = ['INSERT', 'UPDATE', 'DELETE', 'MERGE'].includes(command);
          return writes ? { rows, numAffectedRows: BigInt(rowCount!) } : { rows };
        },
        release: () => client.release(),
        destroy: () => client.release(true),
      };
    },
    end: () => pool.end(),
    setUp: [
      `set idle_in_transaction_session_timeout = ${SILENCE_MS}; set tcp_user_timeout = ${SILENCE_MS};
       set lock_timeout = ${LOCK_WAIT_MS}; set default_transaction_isolation = 'read committed'`,
    ],
    begin: (modes) => [`begin ${modes}`],
    afterTransaction: [],
    diagnose(error) {
      if (!(error instanceof pg.DatabaseError) || LOST.test(error.code!)) return 'lost';
      return FAULTS[error.code!] ?? 'refused';
    },
  };
}
