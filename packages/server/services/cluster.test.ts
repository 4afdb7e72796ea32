import { openChat, openList } from '@game/client';
import { t } from '@game/core';
import { expect, it } from 'vitest';
import { plotsGame } from '../../testing/test/plots.ts';
import { createServer } from '../src/index.ts';
import { eventually, guest, rawSocket, scratchDatabase } from '../test/harness.ts';
import { restClient } from '../test/rest-client.ts';
import { tallyGame } from '../test/tally.ts';
import { across, admin, clusterServices, holderOf } from './nodes.ts';

const { cluster } = clusterServices();
const turns = tallyGame('turns', 99, {
  spectators: true,
  options: { stakes: t.int(0, 9) },
  serverMoves: {
    rig: {
      args: { made: t.map(t.seat(), t.list(t.int())) },
      run: (state, { made }) => void state.made.set(1, [...made.get(1)]),
    },
  },
});
const ticks = tallyGame('ticks', 99, { tickRate: 20 });
const games = [turns, ticks];
const texts = (chat) => chat.lines.filter(({ kind }) => kind === 'say').map(({ text }) => text);

it.each(games)('plays $name by a private code, with its chat, whichever node each player reaches', async (game) => {
  const nodes = await cluster(3, { games });
  const { ada, bob, clients } = await across(game, nodes[1], nodes[2]);
  expect(await Promise.all([ada.moves.add({ n: 1 }), bob.moves.add({ n: 2 })])).toEqual([{ ok: true }, { ok: true }]);
  await eventually(() => [ada.view.made.get(2), bob.view.made.get(1), bob.view.pin]).toEqual([[2], [1], undefined]);

  const chats = [await openChat(clients[0], game, { match: ada }), await openChat(clients[1], game, { match: bob })];
  await chats[1].say('hello');
  await eventually(() => texts(chats[0])).toEqual(['hello']);
  await bob.leave();
  await eventually(() => ada.seats.size).toBe(1);
  expect(nodes.flatMap(({ logged }) => logged)).toEqual([]);
});

it('spreads the new matches of one node over all', async () => {
  // A busy test machine would otherwise decide.
  const nodes = await cluster(3, { games, limits: { maxLoad: 1 } });
  const client = await guest(nodes[0]);
  for (let count = 0; count < 6; count++) await client.createMatch(turns);
  expect(nodes.map((node) => node.stats().matches > 0)).toEqual([true, true, true]);
});

it('makes one lobby: its matches, people, chat, and whose turn it is', async () => {
  const nodes = await cluster(3, { games });
  const [ada, bob] = [await guest(nodes[0], { name: 'Ada' }), await guest(nodes[1], { name: 'Bob' })];
  const away = await guest(nodes[2], { name: 'Ada', token: ada.token });
  const lists = [await openList(bob, turns, 'matches'), await openList(bob, turns, 'people')];
  const yours = await openList(away, turns, 'yours');
  const match = await ada.createMatch(turns, { listed: true, options: { stakes: 3 } });
  await eventually(() => lists.map(({ entries }) => entries)).toMatchObject([
    [{ id: match.id, host: 'Ada', options: { stakes: 3 } }],
    [
      { name: 'Bob', playing: false },
      { name: 'Ada', playing: true },
    ],
  ]);
  await bob.joinMatch(turns, match.id);
  await eventually(() => yours.entries).toMatchObject([{ id: match.id, players: [{ name: 'Ada' }, { name: 'Bob' }] }]);
  for (const node of nodes) {
    const fresh = await openList(await guest(node, { token: bob.token, name: 'Bob' }), turns, 'yours');
    expect(fresh.entries).toMatchObject([{ id: match.id, status: 'waiting', seat: 2 }]);
  }

  const chats = await Promise.all([ada, bob, away].map((client) => openChat(client, turns)));
  await Promise.all(chats.map((chat, at) => chat.say(`line ${at}`)));
  await eventually(() => chats.map((chat) => texts(chat).length)).toEqual([3, 3, 3]);
  expect(chats.map(texts)).toEqual(Array(3).fill(texts(chats[0])));
});

it('matches those who ask on different nodes, keeps a party together, and forgets a ticket with its socket', async () => {
  const nodes = await cluster(3, { games });
  const clients = await Promise.all([0, 1, 2, 0, 1, 2].map((at) => guest(nodes[at])));
  const party = { code: 'friends', size: 2 };
  const matches = await Promise.all(clients.map((client, at) => client.quickMatch(turns, at < 2 ? { party } : {})));
  expect(
    Map.groupBy(matches, ({ id }) => id)
      .values()
      .map(({ length }) => length)
      .toArray(),
  ).toEqual([2, 2, 2]);
  expect(matches[0].id).toBe(matches[1].id);

  const tickets = () => nodes.reduce((sum, node) => sum + node.stats().tickets, 0);
  const leaver = await guest(nodes[2]);
  leaver.quickMatch(ticks).catch(() => {});
  await eventually(tickets).toBe(1);
  leaver.close();
  await eventually(tickets).toBe(0);
});

it('founds one public world when all nodes are asked at once, and another when that is full', async () => {
  const plots = plotsGame();
  const nodes = await cluster(3, { games: [plots] });
  const enter = async (node) => (await guest(node)).quickMatch(plots);
  const [first, ...others] = await Promise.all(nodes.map(enter));
  expect(others.map(({ id }) => id)).toEqual([first.id, first.id]);
  await eventually(() => others.map(({ view }) => view.plots.size)).toEqual([5, 5]);
  const later = await Promise.all(nodes.map(enter));
  expect(new Set([first, ...later].map(({ id }) => id)).size).toBe(2);
});

it('resumes a match from another node, passing over those whose seat is open', async () => {
  const nodes = await cluster(3, { games });
  const ada = await guest(nodes[0]);
  const left = await ada.createMatch(turns);
  for (let count = 0; count < 3; count++) await ada.createMatch(turns);
  await left.leave({ keepSeat: true });
  const again = await guest(nodes[1], { token: ada.token });
  expect((await again.resume(turns)).id).toBe(left.id);
  expect(await (await guest(nodes[2], { token: ada.token })).resume(turns)).toBeUndefined();
});

it("answers REST and the application's own calls on any node", async () => {
  const nodes = await cluster(2, { games });
  const players = await Promise.all(nodes.map((node) => restClient(node, turns)));
  const { id, code } = (await players[0]('POST /matches', { autoStart: true })).body;
  expect((await players[1](`POST /matches/${code}/seats`)).body).toMatchObject({ seat: 2 });
  await eventually(async () => (await players[0](`GET /matches/${id}`)).body.status).toBe('playing');
  for (const [at, player] of players.entries()) {
    const move = (number, n) => player(`POST /matches/${id}/seats/${at + 1}/moves/add`, { number, args: { n } });
    expect([await move(1, 5), await move(1, 5), await move(1, 6)].map(({ status }) => status)).toEqual([200, 200, 409]);
    expect((await player(`GET /matches/${id}/seats/${2 - at}`)).body.code).toBe('seat-lost');
  }

  const holder = holderOf(nodes);
  const far = nodes.find((node) => node !== holder).match(turns, id);
  expect(await far.moves.rig({ made: new Map([[1, [8]]]) })).toEqual({ ok: true });
  expect(await far.read()).toEqual(await holder.match(turns, id).read());
  expect((await far.read()).state).toMatchObject({ pin: expect.any(Number), rings: 0 });
  await far.end({ winners: [2] });
  expect((await players[0](`GET /matches/${id}`)).body).toMatchObject({ result: { winners: [2] } });

  const reserved = await holder.createMatch(turns, { seats: [{ name: 'Ada' }, { name: 'Bob' }] });
  const ada = await guest(holder, reserved.players[0]);
  expect((await ada.joinMatch(turns, reserved.id, { seat: 1 })).seats.size).toBe(2);
});

it('ends a sign-in, and a banned player, on every node', async () => {
  const tokens = new Set(['ada', 'bob']);
  const nodes = await cluster(2, { games, authenticate: (token) => (tokens.has(token) ? { id: token } : undefined) });
  const [ada, bob] = [await guest(nodes[1], { token: 'ada' }), await guest(nodes[1], { token: 'bob' })];
  tokens.delete('ada');
  await nodes[0].recheck('ada');
  await admin(nodes[0], 'ban', { player: 'bob', name: 'Bob', reason: '' });
  await eventually(() => [ada.closed?.code, bob.closed?.code]).toEqual(['signed-out', 'banned']);
});

it('counts wrong codes across nodes', async () => {
  const nodes = await cluster(2, { games, limits: { wrongCodesPerSecond: 0.05 } });
  const clients = await Promise.all(nodes.map((node) => guest(node)));
  const guess = (client) => client.joinMatch(turns, 'AAAAAA').catch(({ code }) => code);
  // The first node is kept at its limit, and the second is asked no faster than it would allow by itself.
  const answers = await Promise.all([0, 0, 0].map((at) => guess(clients[at])));
  expect(answers).toContain('no-such-match');
  // This comes by the same way as the news, and after it.
  await admin(nodes[0], 'nodes');
  expect([await guess(clients[1]), await guess(clients[1])]).toContain('too-fast');
});

it('brings the sockets of a foreign protocol together', async () => {
  const onUpdate = (client) => (update) => client.send(`${update.status} ${update.seats.size}`);
  const open = (client) => () => client.quickMatch(turns, { name: 'Raw', onUpdate: onUpdate(client) });
  const nodes = await cluster(2, { games, protocols: [{ path: '/raw', open }] });
  const sockets = await Promise.all(nodes.map((node) => rawSocket(node, { path: '/raw' })));
  for (const { socket } of sockets) socket.send('play');
  await eventually(() => sockets.map(({ heard }) => heard.at(-1))).toEqual(['playing 2', 'playing 2']);
  sockets[1].socket.close();
  await eventually(() => sockets[0].heard.at(-1)).toBe('playing 1');
});

it('says what is missing from the settings of a cluster, and shows no password', async () => {
  const { database, redis } = await cluster(0);
  const start = (options) => createServer({ games, port: 0, signals: false, ...options }).catch(String);
  expect(await start({ redis, database: scratchDatabase() })).toMatch(/need a DATABASE_URL/);
  expect(await start({ database, workers: 2 })).toMatch(/needs DATABASE_URL and REDIS_URL/);
  expect(await start({ database, redis: 'localhost:6379' })).toMatch(/REDIS_URL must be of the form/);
  const refused = await start({ database, redis: redis.replace('//', '//nobody:hunter2@') });
  expect([refused.includes('REDIS_URL cannot be used'), refused.includes('hunter2')]).toEqual([true, false]);
});
