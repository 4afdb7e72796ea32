import { connect, openAccount } from '@game/client';
import { table } from '@game/table';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { eventually, guest, rawSocket, scratchFolder } from '../../../packages/server/test/harness.ts';
import { startPostgres } from '../../../scripts/services/databases.ts';
import { startNginxWith } from '../../../scripts/services/nginx.ts';
import { find, freePort, run } from '../../../scripts/services/program.ts';

const root = join(import.meta.dirname, '../../..');
const read = (file) => readFileSync(join(root, file), 'utf8');

beforeAll(() => run('npm', ['run', 'prestart'], { cwd: root }), 300_000);

/** The Procfile's command, on a new disk that has only the code. */
async function dyno(env) {
  const disk = scratchFolder();
  symlinkSync(join(root, 'apps'), join(disk, 'apps'));
  const [, command] = /^web: (.*)$/m.exec(read('Procfile'));
  const child = spawn('sh', ['-c', `exec ${command}`], {
    cwd: disk,
    env: { PATH: process.env.PATH, HOME: disk, ...env },
  });
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(kill);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  await eventually(() => printed).toContain('The arcade is at');
  return { disk, kill };
}

/** The example, with only its ports and its certificate changed. This process trusts that until the test ends. */
async function nginxBefore(node) {
  const [folder, plain, trusted] = [scratchFolder(), await freePort(), getCACertificates()];
  const request = 'req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext';
  await run(find('openssl', 'openssl'), [...request.split(' '), 'subjectAltName=IP:127.0.0.1'], { cwd: folder });
  setDefaultCACertificates([readFileSync(join(folder, 'fullchain.pem'))]);
  onTestFinished(() => setDefaultCACertificates(trusted));
  const nginx = await startNginxWith((port) =>
    read('deploy/nginx.conf')
      .replace(':8010', `:${node}`)
      .replace('listen 80', `listen 127.0.0.1:${plain}`)
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replaceAll('/etc/letsencrypt/live/games.example.com', folder),
  );
  onTestFinished(nginx.stop);
  return { url: `https://127.0.0.1:${nginx.port}`, plainUrl: `http://127.0.0.1:${plain}` };
}

it("keeps a guest, an account and their match through a kill and a wiped disk, behind the example's TLS", async () => {
  const [postgres, PORT] = [await startPostgres({ sync: false }), await freePort()];
  onTestFinished(postgres.stop);
  const site = await nginxBefore(PORT);
  const env = { PORT, DATABASE_URL: postgres.url, TRUSTED_PROXIES: '127.0.0.1', PUBLIC_URL: site.url };
  const first = await dyno(env);

  // A server on loopback alone would not answer at this address.
  expect((await fetch(`http://127.0.0.2:${PORT}/game/health`)).status).toBe(200);
  expect(await (await fetch(`${site.url}/table/`)).text()).toContain('<title>');
  const moved = await fetch(`${site.plainUrl}/table/?a=1`, { redirect: 'manual' });
  expect(moved.headers.get('location')).toBe('https://127.0.0.1/table/?a=1');
  await rawSocket(site, { origin: site.url });
  await expect(rawSocket(site, { origin: 'https://elsewhere.example' })).rejects.toThrow('403');

  const account = await openAccount(site.url);
  await account.signUp({ username: 'lovelace', password: 'correct horse' });
  const before = [await guest(site, { name: 'Bob' }), await guest(site, { token: account.token })];
  const match = await before[0].createMatch(table, { autoStart: true });
  await before[1].joinMatch(table, match.id);
  await eventually(() => match.status).toBe('playing');
  expect(await match.moves.roll()).toEqual({ ok: true });
  await eventually(() => match.view.players.get(1).at).toBeGreaterThan(0);
  const { view } = match;
  await first.kill();
  for (const client of before) client.close();
  expect(readdirSync(first.disk)).toEqual(['apps']);

  await dyno(env);
  const after = await Promise.all(before.map(({ token }) => connect(site.url, { token })));
  onTestFinished(() => after.forEach((client) => client.close()));
  expect(after.map((client) => client.player)).toEqual(before.map((client) => client.player));
  const resumed = await Promise.all(after.map((client) => client.resume(table)));
  expect(resumed.map(({ id, seat }) => [id, seat])).toEqual([1, 2].map((seat) => [match.id, seat]));
  expect(resumed[0].view).toEqual(view);
  const { moves } = resumed[resumed[0].turn.seat - 1];
  expect(await (view.offer ? moves.accept() : moves.roll())).toEqual({ ok: true });
}, 120_000);
