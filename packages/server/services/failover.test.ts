import { openChat, openList } from '@game/client';
import { t } from '@game/core';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually, guest, scratchFolder } from '../test/harness.ts';
import { restClient } from '../test/rest-client.ts';
import { tallyGame } from '../test/tally.ts';
import { across, admin, cable, clusterServices, holderOf } from './nodes.ts';

// The `cluster` benchmark does the same to real processes, with signals.

const services = clusterServices();
const { cluster } = services;
const turns = tallyGame('turns', 99);
const ticks = tallyGame('ticks', 99, { tickRate: 20, players: { min: 2, max: 2, graceMs: 3000 } });
const games = [turns, ticks];

/** A match on the cluster's only node, whose players then move to a second. */
async function playedFromAfar(nodes, game) {
  const reserved = await nodes[0].createMatch(game, { seats: [{ name: 'Ada' }, { name: 'Bob' }] });
  const gateway = await nodes.add();
  const clients = await Promise.all(reserved.players.map((player) => guest(gateway, player)));
  const [ada, bob] = await Promise.all(
    clients.map((client, at) => client.joinMatch(game, reserved.id, { seat: at + 1 })),
  );
  await eventually(() => ada.status).toBe('playing');
  return { gateway, ada, bob, clients };
}

it.each(games)('hands $name over when its node stops, with the moves that were on their way', async (game) => {
  const nodes = await cluster(1, { games });
  const { gateway, ada, bob, clients } = await playedFromAfar(nodes, game);
  const chat = await openChat(clients[0], game, { match: ada });
  await chat.say('before');
  const answers = [1, 2].map((n) => ada.moves.add({ n }));
  const closing = nodes[0].close();
  answers.push(ada.moves.add({ n: 3 }));
  await closing;
  expect(await Promise.all(answers)).toEqual(Array(3).fill({ ok: true }));
  await eventually(() => bob.view.made.get(1)).toEqual([1, 2, 3]);
  await eventually(() => chat.say('after')).toEqual({ ok: true });
  expect(chat.lines.flatMap(({ text }) => text || [])).toEqual(['before', 'after']);
  expect([gateway.stats().matches, gateway.logged]).toEqual([1, []]);
});

it('empties a node that the operator drains from another, and gives it no new match', async () => {
  const nodes = await cluster(1, { games });
  const { ada, bob, clients } = await across(ticks, nodes[0], nodes[0]);
  await openChat(clients[0], ticks);
  const other = await nodes.add();
  await eventually(async () => (await admin(other, 'nodes')).nodes.length).toBe(2);
  await admin(other, 'drain', { node: (await admin(other, 'nodes')).nodes[1].name, draining: true });
  await eventually(() => [nodes[0].stats(), other.stats()]).toMatchObject([
    { matches: 0, chats: 0 },
    { matches: 1, chats: 1 },
  ]);
  expect(await ada.moves.add({ n: 1 })).toEqual({ ok: true });
  await eventually(() => bob.view.made.get(1)).toEqual([1]);
  await clients[1].createMatch(turns);
  expect([nodes[0].stats().matches, other.stats().matches]).toEqual([0, 2]);
});

it('moves the matches of a node that is cut off, and takes the node back with none of its writes', async () => {
  const nodes = await cluster(0, { games });
  const cables = [await cable(nodes.database), await cable(nodes.redis)];
  const lost = await nodes.add({ database: cables[0].url, redis: cables[1].url });
  const rest = await restClient(lost, turns);
  const { id } = (await rest('POST /matches', { autoStart: true })).body;
  const survivor = await nodes.add();
  const bob = await (await guest(survivor)).joinMatch(turns, id);
  await bob.moves.add({ n: 1 });

  cables.forEach(({ cut }) => cut());
  const stale = rest(`POST /matches/${id}/seats/1/moves/add`, { number: 1, args: { n: 666 } });
  expect(await bob.moves.add({ n: 2 })).toEqual({ ok: true });
  cables.forEach(({ mend }) => mend());
  expect(await stale).toMatchObject({ status: 503, body: { code: 'interrupted' } });

  await eventually(async () => (await rest(`GET /matches/${id}/seats/1`)).body.view?.made).toEqual({
    1: [],
    2: [1, 2],
  });
  expect([lost.stats().matches, survivor.stats().matches]).toEqual([0, 1]);
  await survivor.close();
  await eventually(() => lost.stats().matches).toBe(1);
});

it('holds a match while Redis is away for longer than its grace, and rebuilds the lobby', async () => {
  const nodes = await cluster(1, { games });
  const listed = await (await guest(nodes[0])).createMatch(turns, { listed: true });
  const { ada, clients } = await playedFromAfar(nodes, ticks);
  const list = await openList(clients[0], turns, 'matches');
  let answer;
  await services.redis.restart(async () => {
    await eventually(() => [ada.connection, list.entries]).toEqual(['reconnecting', []]);
    answer = ada.moves.add({ n: 1 });
    // Bob is not back by the first tick after the outage, and so needs his grace.
    clients[1].close();
    await new Promise((resolve) => setTimeout(resolve, 3500));
  });
  expect(await answer).toEqual({ ok: true });
  await eventually(() => ada.view.made.get(1)).toEqual([1]);
  expect([ada.status, ada.seats.get(2)?.connected]).toEqual(['playing', false]);
  await eventually(() => list.entries[0]?.id).toBe(listed.id);
});

it('wakes a sleeper on time after the node that put it to sleep has gone', async () => {
  const nodes = await cluster(2, { games, idleMs: 100 });
  const { ada, clients } = await across(turns, nodes[0], nodes[0]);
  const holder = holderOf(nodes);
  await ada.moves.wind({ ms: 2500 });
  clients.forEach((client) => client.close());
  await eventually(() => holder.stats().matches).toBe(0);
  await holder.close();
  const other = nodes.find((node) => node !== holder);
  const wakeAt = () => other.db.selectFrom('game_matches').select(['epoch']).executeTakeFirst();
  await eventually(wakeAt).toEqual({ epoch: 2 });
  await eventually(async () => (await other.match(turns, ada.id).read()).state.rings).toBe(1);
});

it('runs two releases side by side, and moves a match to the newer but never back', async () => {
  const next = tallyGame('turns', 99, {
    state: { ...turns.state, bonus: t.optional(t.int()) },
    setup: (context) => ({ ...turns.setup(context), bonus: 4 }),
  });
  const nodes = await cluster(1, { games });
  const fresh = await nodes.add({ games: [next] });
  const { ada, bob, clients } = await across(turns, fresh, nodes[0]);
  await ada.moves.add({ n: 1 });
  const newer = await across(next, nodes[0], fresh);
  expect([nodes[0].stats().matches, fresh.stats().matches, newer.ada.view.bonus]).toEqual([1, 1, 4]);

  const reloaded = await (await guest(nodes[0], { token: clients[0].token })).joinMatch(next, ada.id, { seat: 1 });
  expect([reloaded.view.made.get(1), reloaded.view.bonus]).toEqual([[1], undefined]);
  await eventually(() => bob.closed?.code).toBe('stale');
  expect([nodes[0].stats().matches, fresh.stats().matches]).toEqual([0, 2]);
});

it("serves the scripts of another release's page, but no hidden file", async () => {
  const nodes = await cluster(0, { games });
  for (const release of ['old', 'new']) {
    const folder = scratchFolder();
    for (const name of ['index.html', `page-${release}.js`, `.${release}`]) writeFileSync(join(folder, name), release);
    nodes.push(await nodes.add({ static: { '/game-page': folder } }));
  }
  const get = async (node, name) => {
    const response = await fetch(`${node.url}/game-page/${name}`);
    return response.ok ? [await response.text(), response.headers.get('content-type').split(';')[0]] : response.status;
  };
  await eventually(() => get(nodes[0], 'page-new.js')).toEqual(['new', 'text/javascript']);
  expect(await Promise.all(['', 'page-old.js', '.old', 'none.js'].map((name) => get(nodes[1], name)))).toEqual([
    ['new', 'text/html'],
    ['old', 'text/javascript'],
    404,
    404,
  ]);
});
