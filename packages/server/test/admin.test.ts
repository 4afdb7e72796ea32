import { connect } from '@game/client';
import { Writable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { defaultLog } from '../src/ops/log.ts';
import { eventually, guest, pair, serve } from './harness.ts';
import { tallyGame } from './tally.ts';

const adminToken = 'the-operators-own-token';
const metricsToken = 'the-collectors-own-token';
const [turns, ticks] = [tallyGame('turns', 99), tallyGame('ticks', 99, { tickRate: 30 })];
const games = [turns, ticks];

function request(server, path, token, body) {
  const headers = { authorization: `Bearer ${token}` };
  return fetch(`${server.url}/game/${path}`, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
}
const status = async (...args) => (await request(...args)).status;
const admin = async (server, path, body) => (await request(server, `admin/${path}`, adminToken, body)).json();

describe('the tokens', () => {
  it.each([
    [{}, [404, 404, 404, 404, 404]],
    [{ metricsToken }, [404, 404, 404, 401, 200]],
    [{ adminToken }, [200, 200, 401, 200, 401]],
    [{ adminToken, metricsToken }, [200, 200, 401, 200, 200]],
  ])('%j open only what is theirs', async (tokens, expected) => {
    const server = await serve({ games, database: false, ...tokens });
    const asked = [
      ['admin', ''],
      ['admin/nodes', adminToken],
      ['admin/nodes', metricsToken],
      ['metrics', adminToken],
      ['metrics', metricsToken],
    ];
    expect(await Promise.all(asked.map(([path, token]) => status(server, path, token)))).toEqual(expected);
  });

  it('cannot be guessed at speed, or be short', async () => {
    const server = await serve({ games, database: false, adminToken, limits: { wrongTokensPerSecond: 0.2 } });
    const tried = [];
    for (const token of [adminToken, adminToken, 'wrong']) tried.push(await status(server, 'admin/bans', token));
    tried.push(await status(server, 'admin/bans', adminToken));
    expect(tried).toEqual([200, 200, 401, 429]);
    await expect(serve({ games, adminToken: '' })).rejects.toThrow('adminToken must be 16 or more');
  });
});

it('bans a player for good: their socket, seat and token end, until the ban is lifted', async () => {
  const first = await serve({ games, adminToken });
  const [{ client, match }, { match: rival }] = await pair(first, turns);
  const { token, player } = client;
  expect(await admin(first, 'ban', { player, name: 'Ada', reason: 'Rude' })).toEqual({ ok: true });
  await eventually(() => match.closed).toBeDefined();
  await eventually(() => [...rival.seats.keys()]).toEqual([rival.seat]);
  expect(first.stats().connections).toBe(1);
  await first.close();

  const server = await serve({ games, adminToken, database: first.database });
  expect((await admin(server, 'bans')).bans).toEqual([{ player, name: 'Ada', reason: 'Rude', at: expect.any(Number) }]);
  await expect(connect(server.url, { token })).rejects.toMatchObject({ code: 'banned' });
  expect(await status(server, 'games/turns/your-matches', token)).toBe(403);
  await admin(server, 'unban', { player });
  expect((await guest(server, { token })).player).toBe(player);
});

it('bans a user of an application that has its own', async () => {
  const server = await serve({ games, adminToken, database: false, authenticate: (token) => ({ id: token }) });
  await guest(server, { token: 'ada' });
  await server.ban('ada', { reason: 'Rude' });
  expect((await admin(server, 'bans')).bans).toMatchObject([{ player: 'ada', name: '', reason: 'Rude' }]);
  expect(server.stats().connections).toBe(0);
  await expect(connect(server.url, { token: 'ada' })).rejects.toMatchObject({ code: 'banned' });
});

it('finds, ends and calls off matches, and says what it cannot do', async () => {
  const server = await serve({ games, adminToken });
  const [{ match, client }] = await pair(server, ticks);
  const waiting = await client.createMatch(turns);
  const found = async (search) => (await admin(server, `matches?search=${search}`)).matches.map(({ id }) => id);
  expect([await found('TURNS'), await found('bob'), await found('nobody')]).toEqual([
    [waiting.id],
    expect.arrayContaining([match.id]),
    [],
  ]);
  for (const { id } of [match, waiting]) expect(await admin(server, 'end', { match: id })).toEqual({ ok: true });
  await eventually(() => [match.result?.reason, waiting.closed?.code]).toEqual(['aborted', 'aborted']);
  const bad = [
    ['end', { match: 'none' }],
    ['retry', { match: match.id }],
    ['end', {}],
    ['ban', { player: 'a b' }],
    ['ban', { player: 'a', reason: 'a\0' }],
    ['drain', { node: 'none', draining: true }],
  ];
  const codes = await Promise.all(bad.map(async ([path, body]) => (await admin(server, path, body)).code));
  expect(codes).toEqual(['no-such-match', 'no-such-match', 'invalid', 'invalid', 'invalid', 'not-found']);
});

it('drains a node, whose matches go on', async () => {
  const server = await serve({ games, adminToken });
  const [{ match, client }] = await pair(server, turns);
  const [{ name: node }] = (await admin(server, 'nodes')).nodes;
  await admin(server, 'drain', { node, draining: true });
  expect([await status(server, 'ready'), await match.moves.add({ n: 1 })]).toEqual([503, { ok: true }]);
  await expect(client.createMatch(turns)).rejects.toMatchObject({ code: 'draining' });
  await admin(server, 'drain', { node, draining: false });
  expect([await status(server, 'ready'), (await client.createMatch(turns)).seat]).toEqual([200, 1]);
});

it('lists a parked match with its reason, and brings it back on a retry', async () => {
  const first = await serve({ games });
  const [{ match }] = await pair(first, turns);
  await first.close();
  let broken = true;
  function migrate(state) {
    if (broken) throw new Error('Not yet');
    return state;
  }
  const server = await serve({ games: [{ ...turns, version: 2, migrate }], adminToken, database: first.database });
  const parked = async () => (await admin(server, 'nodes')).nodes[0].parked;
  const entry = { id: match.id, game: 'turns', reason: expect.stringContaining('Not yet') };
  expect(await parked()).toMatchObject([entry]);
  await admin(server, 'retry', { match: match.id });
  expect(await parked()).toMatchObject([entry]);
  broken = false;
  await admin(server, 'retry', { match: match.id });
  expect([await parked(), server.stats().matches]).toEqual([[], 1]);
});

it('reports tick lag, bytes, matches, storage delay and refusals to Prometheus', async () => {
  const server = await serve({ games, metricsToken });
  const [{ match, client }] = await pair(server, ticks);
  await match.moves.add({ n: 1 });
  await client.joinMatch(ticks, 'no-such-id').catch(() => {});
  const response = await request(server, 'metrics', metricsToken);
  const text = (await response.text()).replaceAll(/node="[^"]+",?/g, '');
  expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4');
  for (const line of [
    /^# TYPE game_tick_lag_seconds histogram$/m,
    /^game_tick_lag_seconds_bucket{le="\+Inf"} [1-9]/m,
    /^game_storage_delay_seconds_count{} [1-9]/m,
    /^game_sent_bytes_total{} [1-9]/m,
    /^game_received_bytes_total{} [1-9]/m,
    /^game_matches{game="ticks"} 1$/m,
    /^game_connections{} 2$/m,
    /^game_refusals_total{code="no-such-match"} 1$/m,
  ])
    expect(text).toMatch(line);
});

it('logs one JSON object a line, without secrets or what drivers attach to errors', async () => {
  let written = '';
  const log = defaultLog(
    [adminToken, 'a "quoted" key', undefined],
    new Writable({ write: (line, _encoding, done) => done(void (written += line)) }),
  );
  const { token } = await guest(await serve({ games, database: false }));
  const cause = Object.assign(new Error('Cannot reach postgres://ada:p@ss-word@db.test/games'), {
    code: 'E1',
    command: { args: ['auth-word'] },
  });
  log.error(
    { match: 'm1', err: new Error(`Bearer bearer-word\n${token} eyJh.eyJi.c2ln`, { cause }) },
    `${adminToken} a "quoted" key`,
  );
  expect(JSON.parse(written)).toMatchObject({
    level: 50,
    match: 'm1',
    msg: '[hidden] [hidden]',
    err: {
      message: `Bearer [hidden]\n${token.split('.')[0]}.[hidden] [hidden]`,
      cause: { code: 'E1', message: 'Cannot reach postgres://ada:[hidden]@db.test/games' },
    },
  });
  expect(written).not.toMatch(/-word/);
});
