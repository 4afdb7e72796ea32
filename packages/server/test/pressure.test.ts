import { openChat, openList } from '@game/client';
import { encodeClientMessage, encodeHello } from '@game/protocol';
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SimulatedClock } from '../../testing/src/clock.ts';
import { DEFAULT_LIMITS } from '../src/engine.ts';
import { Pressure } from '../src/ops/pressure.ts';
import { networkOf } from '../src/transport/addresses.ts';
import { eventually, guest, pair, rawSocket, serveWithHub } from './harness.ts';
import { tallyGame } from './tally.ts';

const ticks = tallyGame('ticks', 1000, { tickRate: 30 });
const games = [ticks];
const BUSY = { load: 1, cpu: 1, lagMs: 30 };
const CALM = { load: 0.2, cpu: 0.2, lagMs: 1 };

const opened = (options) => serveWithHub({ games, database: false, ...options });

async function connection(server) {
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => socket.resume().on('close', resolve));
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return { socket, closed };
}

describe('overload', () => {
  const clock = new SimulatedClock();

  function strained(...stretches) {
    const pressure = new Pressure({ limits: DEFAULT_LIMITS, log: { warn() {} }, clock });
    for (const [seconds, strain] of stretches)
      for (let count = 0; count < seconds; count++) pressure.note(strain, 1000);
    return pressure;
  }
  const after = (...stretches) => strained(...stretches).overloaded;
  const at = (load) => ({ load, cpu: load, lagMs: 1 });

  function matchesTaken(pressure) {
    let taken = 0;
    for (; !pressure.refusal && taken < 5000; taken++) pressure.tookMatch(1000 + taken);
    return taken;
  }

  it('lets a burst pass, and begins sooner on a node that was already busy', () => {
    expect([after([5, BUSY]), after([5, BUSY], [5, CALM], [4, BUSY]), after([6, BUSY])]).toEqual([false, false, true]);
    expect([after([60, at(0.75)]), after([60, at(0.75)], [1, BUSY])]).toEqual([false, true]);
  });

  it('begins before ticks are late, and is not put off by one easy second', () => {
    expect([after([60, at(0.85)]), after([4, BUSY], [1, at(0.7)], [3, BUSY])]).toEqual([true, true]);
  });

  it('then takes only a share of the matches that would fit, until the load has halved', () => {
    const taken = (load) => matchesTaken(strained([9, BUSY], [30, at(load)]));
    expect([0.7, 0.6, 0.5, 0.3].map(taken)).toEqual([0, 17, 61, 5000]);
    expect(matchesTaken(strained([30, at(0.78)]))).toBe(5000);
  });

  it('rations matches at once when ticks take half the limit, but not for one tick that was held up', async () => {
    async function takenAfter(count, busyMs) {
      const pressure = strained();
      for (; count; count--) {
        await clock.advance(10);
        pressure.ticked(clock.now() - busyMs, clock.now());
      }
      return matchesTaken(pressure);
    }
    const taken = [await takenAfter(1, 2000), await takenAfter(200, 3), await takenAfter(200, 5)];
    expect(taken).toEqual([5000, 5000, 56]);
  });

  it('takes longer to begin where others have the CPU', () => {
    const starved = { load: 1, cpu: 0.1, lagMs: 200 };
    expect([after([19, starved]), after([20, starved])]).toEqual([false, true]);
  });

  it('refuses new matches by socket and REST, while running ones go on and can be rejoined', async () => {
    const { server, hub } = await opened();
    const [{ match, client }] = await pair(server, ticks);
    const [late, later] = [await guest(server), await guest(server)];
    const { pressure } = hub.services;
    const note = pressure.note.bind(pressure);
    pressure.note = () => {};
    for (let count = 0; count < 6; count++) note(BUSY, 1);

    const refusal = { code: 'overloaded', message: expect.stringContaining('too busy') };
    await expect(late.createMatch(ticks)).rejects.toMatchObject(refusal);
    await expect(Promise.race([late.quickMatch(ticks), later.quickMatch(ticks)])).rejects.toMatchObject(refusal);
    const headers = { authorization: `Bearer ${late.token}` };
    const response = await fetch(`${server.url}/game/games/ticks/matches`, { method: 'POST', headers });
    expect([response.status, await response.json()]).toMatchObject([503, refusal]);
    expect((await fetch(`${server.url}/game/ready`)).status).toBe(200);
    expect(await match.moves.add({ n: 1 })).toEqual({ ok: true });
    [...hub.door.admitted].find(({ player }) => player === client.player).expel(1012);
    expect(await match.moves.add({ n: 2 })).toEqual({ ok: true });

    note(CALM, 1);
    expect((await late.createMatch(ticks)).seat).toBe(1);
  });
});

describe('a client that', () => {
  it('never finishes its request is dropped, whether it sends nothing or a part', async () => {
    const { server } = await opened({ limits: { helloTimeoutMs: 100, stallTimeoutMs: 300 } });
    const slow = [await connection(server), await connection(server), await connection(server)];
    slow[1].socket.write('GET /game/socket HTTP/1.1\r\nHost: here\r\n');
    slow[2].socket.write('POST /game/games/ticks/matches HTTP/1.1\r\nHost: here\r\nContent-Length: 999999\r\n\r\n');
    const dribble = setInterval(() => slow.slice(1).forEach(({ socket }) => socket.write('x')), 20);
    await Promise.all(slow.map(({ closed }) => closed)).finally(() => clearInterval(dribble));
    expect(slow.map(({ socket }) => socket.destroyed)).toEqual([true, true, true]);
  });

  it.each([
    [[], 2],
    [['127.0.0.1'], 0],
  ])('opens idle connections is cut off past its share, with the proxies %j', async (trustedProxies, refused) => {
    const { server, hub } = await opened({ trustedProxies, limits: { maxConnectionsPerAddress: 1 } });
    for (let count = 0; count < 5; count++) await connection(server);
    const status = await fetch(`${server.url}/game/health`).then(
      (response) => response.status,
      () => 'cut off',
    );
    expect([status, hub.services.meters.refusals.get('too-many') ?? 0]).toEqual([refused ? 'cut off' : 200, refused]);
  });

  it.each([
    ['stalls', { stallTimeoutMs: 1900 }],
    ['takes too much of all the backlog', { maxTotalBacklogBytes: 1000 }],
  ])('keeps sending but never reads is dropped once it %s', async (_how, limits) => {
    const { server, hub } = await opened({ limits: { ...limits, silenceTimeoutMs: 3000 } });
    const [{ match }] = await pair(server, ticks);
    const { socket } = await rawSocket(server);
    socket.send(encodeHello({ name: 'Deaf' }));
    socket.pause();
    const pinging = setInterval(() => socket.send(encodeClientMessage({ type: 'ping' })), 20);
    onTestFinished(() => clearInterval(pinging));
    const deaf = [...hub.door.admitted].at(-1);
    while (deaf.backlog < 1e6) deaf.send(new Uint8Array(1e6));
    await eventually(() => server.stats().connections).toBe(2);
    expect([...hub.services.meters.refusals]).toEqual([['too-slow', 1]]);
    expect(await match.moves.add({ n: 1 })).toEqual({ ok: true });
  });

  it('floods is soon not even read, and cannot start afresh at once', async () => {
    const { server, hub } = await opened({ limits: { messagesPerSecond: 20, silenceTimeoutMs: 600_000 } });
    const { socket } = await rawSocket(server);
    socket.pause();
    socket.send(encodeHello({ name: 'Flood' }));
    const { stream } = [...hub.door.admitted][0].socket;
    const ping = encodeClientMessage({ type: 'ping' });
    const frames = Buffer.concat(Array(10_000).fill(Buffer.from([0x82, 0x80 | ping.length, 0, 0, 0, 0, ...ping])));
    for (let count = 0; count < 200; count++) socket._socket.write(frames);
    await once(stream, 'close');
    expect(stream.bytesRead).toBeLessThan(10 * frames.length);
    expect(hub.services.meters.refusals.get('too-fast')).toBe(1);
    await expect(rawSocket(server)).rejects.toThrow('429');
  });

  it('sends a message in endless fragments is closed', async () => {
    const { socket, closed } = await rawSocket((await opened()).server);
    for (let count = 0; count < 200; count++) socket.send(new Uint8Array(0), { fin: false });
    expect((await closed).code).toBe(1008);
  });
});

it('counts the addresses of one IPv6 network as one', () => {
  const same = ['2001:db8:0:7::1', '2001:DB8::7:1:2:3:4', '[2001:0db8:0:7:a:b:c:d]:443'];
  expect(same.map(networkOf)).toEqual(same.map(() => '2001:db8:0:7::/64'));
  expect(['2001:db8::8', '::ffff:10.0.0.1', '::1'].map(networkOf)).toEqual([
    '2001:db8:0:0::/64',
    '10.0.0.1',
    '0:0:0:0::/64',
  ]);
});

it('lets a class of 35 behind one address arrive, chat, play and reload at once, within the default limits', async () => {
  const lesson = tallyGame('lesson', 1000, { tickRate: 30, players: { min: 1, max: 35 } });
  const { server, hub } = await opened({ games: [lesson], database: undefined });
  const arrive = async (options) => {
    const client = await guest(server, options);
    const headers = { authorization: `Bearer ${client.token}` };
    expect((await fetch(`${server.url}/game/games/lesson/your-record`, { headers })).status).toBe(200);
    await Promise.all(['matches', 'people', 'yours'].map((list) => openList(client, lesson, list)));
    return { client, chat: await openChat(client, lesson) };
  };
  const [teacher, ...pupils] = await Promise.all(Array.from({ length: 35 }, (_, n) => arrive({ name: `Pupil ${n}` })));
  const first = await teacher.client.createMatch(lesson, { autoStart: false });
  // One in three mistypes the code first.
  const joined = await Promise.all(
    pupils.map(async ({ client, chat }, n) => {
      if (n % 3 === 0)
        await expect(client.joinMatch(lesson, 'ZZZZZZ')).rejects.toMatchObject({ code: 'no-such-match' });
      const match = await client.joinMatch(lesson, first.code);
      expect([await chat.say('Here'), await match.command({ type: 'ready', ready: true })]).toEqual([
        { ok: true },
        { ok: true },
      ]);
      return match;
    }),
  );
  expect(await first.command({ type: 'start' })).toEqual({ ok: true });
  expect(await Promise.all(joined.map((match) => match.moves.add({ n: 1 })))).toEqual(joined.map(() => ({ ok: true })));
  await Promise.all(
    pupils.map(async ({ client: { token } }, n) =>
      (await arrive({ token })).client.joinMatch(lesson, first.id, { seat: joined[n].seat }),
    ),
  );
  expect([...hub.services.meters.refusals.keys()]).toEqual(['no-such-match']);
});
