import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer, get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { poker } from '../../core/test/games/poker.ts';
import { limitsFrom } from '../src/limits.ts';
import { settingsFrom } from '../src/settings.ts';
import { addressesBehind } from '../src/transport/addresses.ts';
import { pair, rawSocket, scratchFolder, serve } from './harness.ts';

const games = [poker];

function site() {
  const root = scratchFolder();
  mkdirSync(join(root, 'public/deep'), { recursive: true });
  const files = {
    'public/index.html': 'front',
    'public/deep/index.html': 'deep',
    'public/a b.js': 'x'.repeat(5000),
    'public/.env': 'private',
    'outside.txt': 'private',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  return join(root, 'public');
}

describe('origins', () => {
  const origin = 'https://pages.example';
  const reach = async (server, from) => {
    const response = await fetch(`${server.url}/game/games`, { headers: { origin: from } });
    const socket = await rawSocket(server, { origin: from }).then(
      () => 'open',
      ({ message }) => message.slice(-3),
    );
    return [response.status, response.headers.get('access-control-allow-origin'), socket];
  };

  it("let only the server's own pages in by default", async () => {
    const server = await serve({ games, database: false });
    expect(await reach(server, server.url)).toEqual([200, server.url, 'open']);
    for (const other of [origin, 'null', 'http://127.0.0.1:1'])
      expect(await reach(server, other)).toEqual([403, null, '403']);
  });

  it('let in those that are listed, however they were typed', async () => {
    const server = await serve({ games, database: false, origins: ['HTTPS://Pages.example/'] });
    expect(await reach(server, origin)).toEqual([200, origin, 'open']);
    expect(await reach(server, `${origin}.evil.example`)).toEqual([403, null, '403']);
    const preflight = await fetch(`${server.url}/game/matches/x/replay`, { method: 'OPTIONS', headers: { origin } });
    expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization,content-type');
    await expect(serve({ games, origins: ['pages.example'] })).rejects.toThrow('must look like https://example.com');
  });
});

it('describes its games, without their sealed secrets', async () => {
  const {
    protocol,
    games: [game],
  } = await (await fetch(`${(await serve({ games })).url}/game/games`)).json();
  expect([protocol, game.name, Object.keys(game.shared.fields), Object.keys(game.guarded.fields)]).toEqual([
    1,
    'poker',
    ['phase', 'folded', 'acted'],
    ['players'],
  ]);
});

describe('static files', () => {
  it('are served compressed, checked on each load, and under several paths', async () => {
    const root = site();
    const { url } = await serve({
      games,
      database: false,
      static: { '/': root, '/also': join(root, 'deep') },
      staticHeaders: { 'x-ours': '1' },
    });
    const texts = await Promise.all(
      ['/', '/deep', '/also', '/also/?x=1'].map(async (path) => (await fetch(url + path)).text()),
    );
    expect(texts).toEqual(['front', 'deep', 'deep', 'deep']);
    const { headers } = await fetch(`${url}/a%20b.js`);
    expect(['content-encoding', 'cache-control', 'x-ours'].map((name) => headers.get(name))).toEqual([
      'gzip',
      'no-cache',
      '1',
    ]);
    expect((await fetch(`${url}/a%20b.js`, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
  });

  it('come in the encoding that is asked for, and anew once they change', async () => {
    const root = site();
    const { url } = await serve({ games, database: false, static: root });
    for (const text of ['y'.repeat(5000), 'z'.repeat(5000)]) {
      writeFileSync(join(root, 'a b.js'), text);
      for (const [accepted, encoding] of [
        ['gzip, br', 'br'],
        ['gzip, br;q=0', 'gzip'],
        ['identity', null],
      ]) {
        const response = await fetch(`${url}/a%20b.js`, { headers: { 'accept-encoding': accepted } });
        expect(response.headers.get('content-encoding')).toBe(encoding);
        expect(response.headers.get('vary')).toBe('Accept-Encoding');
        expect(response.headers.get('content-type')).toContain('javascript');
        expect(await response.text()).toBe(text);
      }
    }
  });

  it.each([5000, 9_000_000])(
    'of %i bytes are checked by their tag, come in parts, and go when deleted',
    async (size) => {
      const root = site();
      const path = join(root, 'music.ogg');
      writeFileSync(path, 'x'.repeat(size));
      const { url } = await serve({ games, database: false, static: root });
      async function ask(headers) {
        const response = await fetch(`${url}/music.ogg`, { headers });
        return [response.status, (await response.bytes()).length, response.headers.get('etag')];
      }
      const [, , tag] = await ask();
      expect(await ask()).toEqual([200, size, tag]);
      expect(await ask({ 'if-none-match': tag })).toEqual([304, 0, tag]);
      expect((await ask({ range: 'bytes=10-19' })).slice(0, 2)).toEqual([206, 10]);
      rmSync(path);
      expect((await ask())[0]).toBe(404);
    },
  );

  it.each([
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/deep/..%2f..%2foutside.txt',
    '/.env',
    '/%2eenv',
    '/%00',
    '/missing',
  ])('do not include %s', async (path) => {
    const { port } = await serve({ games, database: false, static: site() });
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    expect([400, 404]).toContain(response.resume().statusCode);
  });

  it('must exist', async () => {
    await expect(serve({ games, static: join(scratchFolder(), 'nowhere') })).rejects.toThrow('does not exist');
  });
});

it('mounts on an HTTP server, beside its routes and sockets, and leaves it as it was', async () => {
  const http = createHttpServer(async (request, response) =>
    response.end(`theirs ${(await request.toArray()).join('')}`),
  );
  const theirSockets = new WebSocketServer({ noServer: true });
  http.on(
    'upgrade',
    (request, stream, head) => request.url === '/theirs' && theirSockets.handleUpgrade(request, stream, head, () => {}),
  );
  onTestFinished(() => void http.close().closeAllConnections());
  const server = await serve({ games, server: http, static: site() });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const text = async (path, options) => (await fetch(server.url + path, options)).text();

  expect([await text('/'), await text('/api'), await text('/api', { method: 'POST', body: 'body' })]).toEqual([
    'front',
    'theirs ',
    'theirs body',
  ]);
  await rawSocket(server, { path: '/theirs' });
  const [{ match }] = await pair(server, poker);
  expect(await match.moves.fold()).toEqual({ ok: true });
  await server.close();
  expect(await text('/game/games')).toBe('theirs ');
});

it('says in one line that its port is busy', async () => {
  const { port, database } = await serve({ games });
  await expect(serve({ games, port, database })).rejects.toThrow(
    /^Port \d+ is already in use on 127\.0\.0\.1\. [^\n]+$/,
  );
});

describe('a forwarded address', () => {
  const forwarded = (address) => ({ headers: { 'x-forwarded-for': address } });

  it.each([
    [[], '127.0.0.1', '192.0.2.1', '127.0.0.1'],
    [['10.0.0.0/8'], '192.0.2.9', '192.0.2.1', '192.0.2.9'],
    [['10.0.0.0/8'], '::ffff:10.1.1.1', '192.0.2.7, 192.0.2.1, 10.2.2.2', '192.0.2.1'],
    [['10.0.0.1'], '10.0.0.1', '192.0.2.1:5000', '192.0.2.1'],
    [['fd00::/8'], 'fd00::1', '[2001:db8::1]:5000', '2001:db8:0:0::/64'],
    [['10.0.0.1'], '10.0.0.1', '192.0.2.1, unknown', '10.0.0.1'],
    [['10.0.0.1'], '10.0.0.1', undefined, '10.0.0.1'],
  ])('with the proxies %j, from %s, of %s is %s', (proxies, remoteAddress, header, expected) => {
    expect(addressesBehind(proxies).of({ socket: { remoteAddress }, ...forwarded(header) })).toBe(expected);
  });

  it.each([
    [['127.0.0.0/8'], 200, 'open'],
    [[], 429, 'Unexpected server response: 429'],
  ])('counts for requests and sockets only from a trusted proxy: %j', async (trustedProxies, status, socket) => {
    const limits = { requestsPerSecond: 0.2, maxConnectionsPerAddress: 1 };
    const server = await serve({ games, database: false, trustedProxies, limits });
    const get = async (address) => (await fetch(`${server.url}/game/games`, forwarded(address))).status;
    expect(await Promise.all([get('192.0.2.1'), get('192.0.2.2')]).then((both) => Math.max(...both))).toBe(status);
    await rawSocket(server, forwarded('192.0.2.1'));
    const failure = await rawSocket(server, forwarded('192.0.2.2')).then(
      () => {},
      ({ message }) => message,
    );
    expect(server.stats().connections === 2 ? 'open' : failure).toBe(socket);
  });
});

it('answers probes, whatever the rate of requests', async () => {
  const { url } = await serve({ games, limits: { requestsPerSecond: 0.01 } });
  const statuses = ['health', 'ready', 'games'].map(async (path) => (await fetch(`${url}/game/${path}`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 429]);
});

describe('settings', () => {
  it('have safe defaults, and allow for stray spaces and line ends', () => {
    expect(settingsFrom({ PORT: '', HOST: ' ' })).toEqual({
      port: 8010,
      workers: 1,
      host: '127.0.0.1',
      database: join('data', 'games.db'),
      secret: undefined,
      origins: [],
      trustedProxies: [],
    });
    expect(
      settingsFrom({ PORT: '80\r', HOST: '[::1]', ORIGINS: 'https://a.example, https://b.example,' }),
    ).toMatchObject({
      port: 80,
      host: '::1',
      origins: ['https://a.example', 'https://b.example'],
    });
  });

  it('reach a server that is not given them', async () => {
    const token = 'a-token-long-enough';
    vi.stubEnv('METRICS_TOKEN', token);
    onTestFinished(() => vi.unstubAllEnvs());
    const { url } = await serve({ games, database: false });
    expect((await fetch(`${url}/game/metrics`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);
  });

  it('are not read where an option takes their place', () => {
    const env = { PORT: 'pipe', WORKERS: '4', REDIS_URL: 'redis://cache' };
    expect(settingsFrom(env, { port: 1, database: false })).toMatchObject({ port: 1, workers: 1, redis: undefined });
    expect(settingsFrom(env, { server: {} })).toMatchObject({ workers: 1, redis: 'redis://cache' });
  });

  it('refuse a limit that is misspelt or is no number, and keep the default of one that is undefined', () => {
    expect(() => limitsFrom({ maxMatchs: 5 })).toThrow('limits.maxMatchs is not a limit');
    expect(() => limitsFrom({ maxMatches: NaN })).toThrow('limits.maxMatches must be');
    expect(limitsFrom({ maxMatches: undefined, maxLoad: 1 })).toMatchObject({ maxMatches: 50_000, maxLoad: 1 });
  });

  it('take DATABASE_URL before DATA_DIR', () => {
    expect(settingsFrom({ DATABASE_URL: ' postgres://db/games\r', DATA_DIR: 'x' }).database).toBe(
      'postgres://db/games',
    );
  });

  it.each([
    { PORT: 'http' },
    { PORT: '65536' },
    { PORT: '-1' },
    { PORT: '1e3' },
    { HOST: 'http://x' },
    { TRUSTED_PROXIES: 'nginx' },
    { TRUSTED_PROXIES: '10.0.0.0/33' },
    { TRUSTED_PROXIES: '10.0.0.0/' },
    { ADMIN_TOKEN: 'short' },
    { SECRET: 'short' },
  ])('refuse %o by name', (env) => {
    expect(() => settingsFrom(env)).toThrow(`${Object.keys(env)[0]} must be`);
  });
});
