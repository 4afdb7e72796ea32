import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { find, freePort, HOST, run, type Service, startProgram, temporaryFolder } from './program.ts';

export interface DatabaseService extends Service {
  /** The URL of a new, empty database. */
  freshDatabase(): Promise<string>;
}

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

const randomWord = (): string => randomBytes(8).toString('hex');

async function withDatabases(service: Service, execute: (sql: string) => Promise<unknown>): Promise<DatabaseService> {
  async function freshDatabase(): Promise<string> {
    const name = `game_${randomWord()}`;
    await execute(`create database ${name}`);
    return `${service.url}/${name}`;
  }
  return { ...service, url: await freshDatabase(), freshDatabase };
}

/** Its databases sort text as English does, like most that are rented, so that a query which needs byte order shows. */
export async function startPostgres(): Promise<DatabaseService> {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  const [initdb, postgres, psql] = ['initdb', 'postgres', 'psql'].map((name) => find(name, 'postgresql', folders));
  const [folder, port, password] = [temporaryFolder('postgres'), await freePort(), randomWord()];
  // PostgreSQL refuses to run as root.
  const user = userInfo().uid === 0 ? NOBODY : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), password);
  const account = ['--username=game', '--pwfile=password', '--auth=scram-sha-256'];
  const text = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en'];
  await run(initdb, ['--pgdata=data', '--no-sync', ...account, ...text], { ...user, cwd: folder });

  const url = `postgres://game:${password}@${HOST}:${port}`;
  const execute = (sql: string): Promise<unknown> => run(psql, ['-X', '-c', sql, `${url}/postgres`]);
  const command = [postgres, '-D', 'data', '-h', HOST, '-p', String(port), '-k', ''];
  const ready = (): Promise<unknown> => execute('select 1');
  return withDatabases(await startProgram({ url, port, folder, command, user, signal: 'SIGINT', ready }), execute);
}

/** It keeps MariaDB's own defaults, such as Latin-1 and text compared without case. */
export async function startMariaDb(): Promise<DatabaseService> {
  const [install, server, client] = ['mariadb-install-db', 'mariadbd', 'mariadb'].map((name) =>
    find(name, 'mariadb-server'),
  );
  const [folder, port, password] = [temporaryFolder('mariadb'), await freePort(), randomWord()];
  const [socket, init] = [join(folder, 'socket'), join(folder, 'init.sql')];
  const shared = ['--no-defaults', `--datadir=${folder}/data`, `--tmpdir=${folder}`, '--innodb-log-file-size=32M'];
  if (userInfo().uid === 0) shared.push('--user=root');
  await run(install, [...shared, '--skip-test-db', '--skip-name-resolve']);
  writeFileSync(init, `grant all on *.* to game@'${HOST}' identified by '${password}';\n`);

  const url = `mysql://game:${password}@${HOST}:${port}`;
  const address = [`--bind-address=${HOST}`, `--port=${port}`, `--socket=${socket}`, '--skip-name-resolve'];
  const execute = (sql: string): Promise<unknown> =>
    run(client, ['--no-defaults', `-h${HOST}`, `-P${port}`, '-ugame', `-p${password}`, '-e', sql]);
  const command = [server, ...shared, ...address, `--init-file=${init}`];
  return withDatabases(await startProgram({ url, port, folder, command, ready: () => execute('select 1') }), execute);
}

/** It stores nothing, so it comes back empty from a restart. */
export async function startRedis(): Promise<Service> {
  const server = find('redis-server', 'redis-server');
  const [folder, port] = [temporaryFolder('redis'), await freePort()];
  const command = [server, '--bind', HOST, '--port', String(port), '--save', ''];
  return startProgram({ url: `redis://${HOST}:${port}`, port, folder, command });
}
