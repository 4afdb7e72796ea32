import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { find, freePort, HOST, type Program, run, type Service, startProgram, temporaryFolder } from './program.ts';

export interface DatabaseService extends Service {
  /** The URL of a new, empty database. */
  freshDatabase(): Promise<string>;
}

export interface DatabaseOptions {
  /** With `false` it does not wait for the disk. That suits a test, and would flatter a benchmark. */
  readonly sync?: boolean;
}

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

const randomWord = (): string => randomBytes(8).toString('hex');

function findPostgres(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return find(name, 'postgresql', folders);
}

function execute(url: string, sql: string): Promise<unknown> {
  const { protocol, hostname, port, username, password } = new URL(url);
  if (protocol === 'postgres:') return run(findPostgres('psql'), ['-X', '-c', sql, new URL('/postgres', url).href]);
  const account = [`-h${hostname}`, `-P${port}`, `-u${username}`, `-p${password}`];
  return run(find('mariadb', 'mariadb-server'), ['--no-defaults', ...account, '-e', sql]);
}

/** The URL of a new, empty database on the server that `url` names. */
export async function freshDatabase(url: string): Promise<string> {
  const name = `game_${randomWord()}`;
  await execute(url, `create database ${name}`);
  return new URL(`/${name}`, url).href;
}

async function startDatabase(program: Program): Promise<DatabaseService> {
  const { url } = program;
  const service = await startProgram({ ...program, ready: () => execute(url, 'select 1') });
  return { ...service, url: await freshDatabase(url), freshDatabase: () => freshDatabase(url) };
}

/** Its databases sort text as English does, like most that are rented, so that a query which needs byte order shows. */
export async function startPostgres({ sync = true }: DatabaseOptions = {}): Promise<DatabaseService> {
  const [initdb, postgres] = ['initdb', 'postgres'].map(findPostgres);
  const [folder, port, password] = [temporaryFolder('postgres'), await freePort(), randomWord()];
  // PostgreSQL refuses to run as root.
  const user = userInfo().uid === 0 ? NOBODY : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), password);
  const account = ['--username=game', '--pwfile=password', '--auth=scram-sha-256'];
  const text = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en'];
  await run(initdb, ['--pgdata=data', '--no-sync', ...account, ...text], { ...user, cwd: folder });

  const url = `postgres://game:${password}@${HOST}:${port}`;
  const command = [postgres, '-D', 'data', '-h', HOST, '-p', String(port), '-k', '', '-c', `fsync=${sync}`];
  return startDatabase({ url, port, folder, command, user, signal: 'SIGINT' });
}

/** It keeps MariaDB's own defaults, such as Latin-1 and text compared without case. */
export async function startMariaDb({ sync = true }: DatabaseOptions = {}): Promise<DatabaseService> {
  const [install, server] = ['mariadb-install-db', 'mariadbd'].map((name) => find(name, 'mariadb-server'));
  const [folder, port, password] = [temporaryFolder('mariadb'), await freePort(), randomWord()];
  const [socket, init] = [join(folder, 'socket'), join(folder, 'init.sql')];
  const shared = ['--no-defaults', `--datadir=${folder}/data`, `--tmpdir=${folder}`, '--innodb-log-file-size=32M'];
  if (userInfo().uid === 0) shared.push('--user=root');
  if (!sync)
    shared.push(
      '--debug-no-sync',
      '--innodb-flush-method=nosync',
      '--innodb-flush-log-at-trx-commit=2',
      '--innodb-file-per-table=0',
    );
  await run(install, [...shared, '--skip-test-db', '--skip-name-resolve']);
  writeFileSync(init, `grant all on *.* to game@'${HOST}' identified by '${password}';\n`);

  const url = `mysql://game:${password}@${HOST}:${port}`;
  const address = [`--bind-address=${HOST}`, `--port=${port}`, `--socket=${socket}`, '--skip-name-resolve'];
  const command = [server, ...shared, ...address, `--init-file=${init}`];
  return startDatabase({ url, port, folder, command });
}

/** It stores nothing, so it comes back empty from a restart. */
export async function startRedis(): Promise<Service> {
  const server = find('redis-server', 'redis-server');
  const [folder, port] = [temporaryFolder('redis'), await freePort()];
  const command = [server, '--bind', HOST, '--port', String(port), '--save', ''];
  return startProgram({ url: `redis://${HOST}:${port}`, port, folder, command });
}
