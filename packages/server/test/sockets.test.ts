import { connect } from '@game/client';
import { defineGame, t } from '@game/core';
import { nodeOf, rulesOf } from '@game/core/engine';
import { decodeServerMessage, encodeClientMessage, encodeHello, fingerprintOf, wireSchemaOf } from '@game/protocol';
import { describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { heist } from '../../core/test/games/heist.ts';
import { poker } from '../../core/test/games/poker.ts';
import { eventually, guest, pair, rawSocket, serve, serveWithHub } from './harness.ts';
import { tallyGame } from './tally.ts';

const games = [heist, poker];
const codeOf = (promise) =>
  promise.then(
    () => 'granted',
    ({ code }) => code,
  );

async function greeted(server, options) {
  const raw = await rawSocket(server, options);
  raw.socket.send(encodeHello({ name: 'Raw' }));
  await eventually(() => raw.heard.length).toBe(1);
  return {
    ...raw,
    send: (...parts) => raw.socket.send(encodeClientMessage(...parts)),
    messages: () => raw.heard.map(decodeServerMessage).filter(Boolean),
  };
}

describe('guests', () => {
  it('are the same guest only under the same key, and no two servers share a generated one', async () => {
    const [first, second, third, fourth] = await Promise.all(
      [{}, {}, { secret: 'shared by two servers' }, { secret: 'shared by two servers' }].map((more) =>
        serve({ games, ...more }),
      ),
    );
    const same = async (from, to) => {
      const earlier = await guest(from);
      return (await guest(to, { token: earlier.token })).player === earlier.player;
    };
    expect([await same(first, first), await same(first, second), await same(third, fourth)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it.each(['', '   ', 'x'.repeat(33), 'two\nlines', '\u202eadA'])(
    'are refused the name %j, with the reason',
    async (name) => {
      const server = await serve({ games, database: false });
      await expect(connect(server.url, { name })).rejects.toMatchObject({
        code: 'bad-name',
        message: expect.stringContaining('1 to 32'),
      });
    },
  );

  it('keep a name in any script, as text', async () => {
    const server = await serve({ games });
    const name = "<b>😀</b> 李 '; drop table;";
    expect((await (await guest(server, { name: ` ${name} ` })).createMatch(poker)).seats.get(1).name).toBe(name);
  });

  it('are told when there is no server', async () => {
    const server = await serve({ games, database: false });
    await server.close();
    expect(await codeOf(connect(server.url))).toBe('unreachable');
  });
});

describe('bad input', () => {
  it.each([
    ['text', 'hello', 4000, 'binary'],
    ['another version', Uint8Array.of(99, 0), 4001, 'Reload'],
    ['a greeting that is cut off', Uint8Array.of(1, 0xb4), 4000, 'ends too soon'],
    ['an empty message', new Uint8Array(), 4000, 'ends too soon'],
    ['a message past the size limit', new Uint8Array(300_000), 1009, ''],
  ])('closes a socket that sends %s, and says why', async (_name, data, code, reason) => {
    const { socket, closed } = await rawSocket(await serve({ games, database: false }));
    socket.send(data);
    expect(await closed).toEqual({ code, reason: expect.stringContaining(reason) });
  });

  it('refuses a move outside its schema, and takes the next', async () => {
    const server = await serve({ games });
    const { send, messages } = await greeted(server);
    const rules = rulesOf(poker);
    const { options, move } = wireSchemaOf(rules);
    send(
      {
        type: 'open',
        channel: 1,
        game: 'poker',
        fingerprint: fingerprintOf(rules),
        request: { type: 'create', bots: 2, listed: false, autoStart: true },
      },
      [options, { chips: 50 }],
    );
    await eventually(() => messages().length).toBe(2);
    const lax = nodeOf({ fold: t.bool(), raise: t.int(0, 1023) });
    send({ type: 'move', channel: 1, tick: 0, number: 1 }, [lax, { fold: false, raise: 1023 }]);
    send({ type: 'move', channel: 1, tick: 0, number: 2 }, [move, { type: 'bet', data: { raise: 1 } }]);
    await eventually(() => messages().slice(2)).toEqual([
      {
        type: 'answer',
        channel: 1,
        number: 1,
        refusal: { code: 'invalid', message: 'A value is 1023, but must be a whole number from 0 to 1000' },
      },
      { type: 'answer', channel: 1, number: 2, refusal: undefined },
    ]);
  });

  it('names a game that the server lacks', async () => {
    expect(await codeOf((await guest(await serve({ games: [heist] }))).quickMatch(poker))).toBe('no-such-game');
  });
});

describe('limits', () => {
  it('close a socket that floods, while a match on the same server plays on', async () => {
    const server = await serve({ games });
    const [ada] = await pair(server, poker);
    const { send, closed } = await greeted(server);
    for (let count = 0; count < 20_000; count++) send({ type: 'ping' });
    expect((await closed).code).toBe(4003);
    expect(await ada.match.moves.bet({ raise: 1 })).toEqual({ ok: true });
  });

  it('count connections for each address and in all, and free them on close', async () => {
    const server = await serve({ games, database: false, limits: { maxConnectionsPerAddress: 2, maxConnections: 3 } });
    const from = (localAddress) => guest(server, { openSocket: (url) => new WebSocket(url, { localAddress }) });
    const [first] = [await from('127.0.0.1'), await from('127.0.0.1')];
    await expect(from('127.0.0.1')).rejects.toMatchObject({ code: 'too-many' });
    await from('127.0.0.2');
    await expect(from('127.0.0.3')).rejects.toMatchObject({ code: 'server-full' });
    first.close();
    await eventually(() => codeOf(from('127.0.0.1'))).toBe('granted');
  });

  it('bound the matches of a connection and of a server, and the rate of requests', async () => {
    const limited = async (limits) => {
      const client = await guest(await serve({ games, limits }));
      const codes = [];
      for (let count = 0; count < 3; count++) codes.push(await codeOf(client.createMatch(poker)));
      return codes.join();
    };
    expect(await limited({ maxChannelsPerConnection: 2 })).toBe('granted,granted,too-many');
    expect(await limited({ maxMatches: 2 })).toBe('granted,granted,server-full');
    expect(await limited({ requestsPerSecond: 0.21 })).toBe('granted,too-fast,too-fast');
  });

  it('drop a socket that never greets, and one that answers no ping', async () => {
    const server = await serve({ games, database: false, limits: { helloTimeoutMs: 500, silenceTimeoutMs: 900 } });
    const [mute, deaf, idle] = [
      await rawSocket(server),
      await greeted(server, { autoPong: false }),
      await greeted(server),
    ];
    expect([(await mute.closed).code, (await deaf.closed).code, idle.socket.readyState]).toEqual([
      4004,
      1006,
      WebSocket.OPEN,
    ]);
  });

  it('skip a reader that has stopped ahead, with no frame piling up', async () => {
    const game = defineGame({
      name: 'noise',
      players: { min: 1, max: 1 },
      state: { noise: t.list(t.float()) },
      setup: () => ({ noise: [] }),
      tickRate: 60,
      referee: (state, { tick }) =>
        void (state.noise = Array.from({ length: 10_000 }, (_, index) => tick + index / 1e5)),
      moves: { poke: { run() {} } },
    });
    const { server, hub } = await serveWithHub({
      games: [game],
      database: false,
      audit: false,
      limits: { silenceTimeoutMs: 60_000 },
    });
    let socket;
    const match = await (await guest(server, { openSocket: (url) => (socket = new WebSocket(url)) })).quickMatch(game);
    const ticks = [];
    match.subscribe(() => ticks.push(match.tick));
    socket.pause();
    const answer = match.moves.poke();
    const [[reader], [room]] = [hub.door.admitted, hub.lobby.rooms.values()];
    await expect.poll(() => reader.backlog, { timeout: 50_000 }).toBeGreaterThan(0);
    const { tick: stoppedAt } = room.match;
    await eventually(() => room.match.tick).toBeGreaterThan(stoppedAt + 20);
    // Twenty frames would be over a megabyte.
    expect(reader.backlog).toBeLessThan(400_000);
    socket.resume();
    expect(await answer).toEqual({ ok: true });
    await eventually(() => ticks.some((tick, index) => tick > ticks[index - 1] + 1)).toBe(true);
    expect(match.view.noise[0]).toBe(match.tick);
  });
});

it('logs a rule that throws, keeps its text from the client, and harms no other match', async () => {
  const broken = defineGame({
    ...heist,
    name: 'broken',
    players: { min: 2, max: 2 },
    moves: { crack: { run: () => JSON.parse('hunter2') } },
  });
  const unborn = defineGame({
    ...poker,
    name: 'unborn',
    players: { min: 1, max: 2 },
    setup: () => JSON.parse('hunter2'),
  });
  const server = await serve({ games: [broken, unborn, poker] });
  const [[inBroken], [atPoker]] = await Promise.all([pair(server, broken), pair(server, poker)]);
  const generic = { code: 'error', message: 'Something went wrong in the game.' };
  expect(await inBroken.match.moves.crack()).toEqual({ ok: false, ...generic });
  await expect(atPoker.client.quickMatch(unborn)).rejects.toMatchObject(generic);
  expect(server.logged).toEqual([
    expect.stringMatching(/^moves\.crack\(\) threw on tick \d+: .*hunter2/),
    expect.stringMatching(/^setup\(\) failed: .*hunter2/),
  ]);
  expect(await atPoker.match.moves.fold()).toEqual({ ok: true });
});

describe('a foreign protocol', () => {
  const lines = {
    path: '/lines',
    open(client) {
      const { moves } = client.quickMatch(poker, {
        name: 'Line',
        onUpdate: ({ status, view }) =>
          client.send(
            JSON.stringify([status, view.deck, [...view.players.values()].map(({ hand }) => hand[0] === undefined)]),
          ),
      });
      return (text) =>
        void moves.bet({ raise: JSON.parse(text) }).then((answer) => client.send(JSON.stringify(answer)));
    },
  };

  it('plays against our client, seeing only its own view, and leaves when its code throws', async () => {
    const server = await serve({ games, protocols: [lines] });
    const { socket, heard, closed } = await rawSocket(server, { path: '/lines' });
    const match = await (await guest(server)).quickMatch(poker);
    socket.send('7');
    await eventually(() => heard.slice(-2)).toEqual(['["playing",null,[false,true]]', '{"ok":true}']);
    socket.send('seven');
    expect((await closed).code).toBe(1011);
    await eventually(() => [...match.departed.values()]).toEqual(['Line']);
    expect(match.view.players.get(1).bet).toBe(7);
  });

  it('is open to other origins only if it says so', async () => {
    const server = await serve({ games, protocols: [lines, { ...lines, path: '/open', anyOrigin: true }] });
    await expect(rawSocket(server, { path: '/lines', origin: 'https://elsewhere.example' })).rejects.toThrow('403');
    await rawSocket(server, { path: '/open', origin: 'https://elsewhere.example' });
  });
});

it('sends nothing on a socket that is closing, and makes the move on the next', async () => {
  const game = tallyGame('solo', 99, { players: { min: 1, max: 1 } });
  const sockets = [];
  const openSocket = (url) => sockets[sockets.push(new WebSocket(url)) - 1];
  const match = await (await guest(await serve({ games: [game] }), { openSocket })).quickMatch(game);
  const send = vi.spyOn(sockets[0], 'send');
  sockets[0].close();
  expect(await match.moves.add({ n: 1 })).toEqual({ ok: true });
  expect([send.mock.calls, sockets.length]).toEqual([[], 2]);
});
