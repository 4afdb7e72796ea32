import { openList } from '@game/client';
import { defineGame, refuse, t } from '@game/core';
import { openSqlite } from '@game/server';
import { describe, expect, it } from 'vitest';
import { simulate, simulatedMemory } from '../src/index.ts';

const cards = defineGame({
  name: 'cards',
  players: { min: 2, max: 3, dropIn: (options) => options.late },
  options: { late: t.bool() },
  spectators: true,
  turns: true,
  state: { closed: t.bool() },
  setup: () => ({ closed: false }),
  onJoin: (state) => state.closed && refuse('closed', 'Too late.'),
  moves: {
    pass: { run: (_state, _args, { turn }) => turn.next() },
    close: { run: (state) => void (state.closed = true) },
    win: { run: (_state, _args, { seat, end }) => end({ winners: [seat] }) },
  },
});

async function lobby(options = {}) {
  const { storage } = await openSqlite(':memory:');
  const simulation = await simulate({ games: [cards], latencyMs: 10, storage, ...options });
  const until = (awaited) => simulation.until(awaited);
  const person = async (name, more) => {
    const { client, link } = await simulation.connect({ name, ...more });
    return {
      client,
      link,
      list: (which) => until(openList(client, cards, which)),
      create: (wanted) => until(client.createMatch(cards, wanted)),
      join: (id, wanted) => until(client.joinMatch(cards, id, wanted)),
    };
  };
  /** Has everyone get ready, and the first start. */
  const start = async (host, ...others) => {
    for (const match of others) await until(match.command({ type: 'ready', ready: true }));
    expect(await until(host.command({ type: 'start' }))).toEqual({ ok: true });
  };
  return { simulation, storage, until, person, start };
}

it('lists a match as it fills, starts and ends, and never a private one', async () => {
  const { simulation, person, start, until } = await lobby();
  const [ada, bob, cy] = [await person('Ada'), await person('Bob'), await person('Cy')];
  const [matches, people] = [await cy.list('matches'), await cy.list('people')];
  await bob.create();
  const hosted = await ada.create({ listed: true });
  await simulation.advance(300);
  const entry = { id: hosted.id, status: 'waiting', options: { late: false }, host: 'Ada', players: 1, joinable: true };
  expect(matches.entries).toEqual([entry]);
  expect(people.entries.map(({ name, playing }) => [name, playing])).toEqual([
    ['Cy', false],
    ['Bob', true],
    ['Ada', true],
  ]);

  await start(hosted, await bob.join(hosted.id));
  await simulation.advance(300);
  expect(matches.entries).toEqual([{ ...entry, status: 'playing', players: 2, joinable: false }]);
  await expect(cy.join(hosted.id)).rejects.toMatchObject({ code: 'match-started' });
  expect((await until(cy.client.spectate(cards, hosted.code))).seats.size).toBe(2);
  await until(hosted.moves.win());
  bob.client.close();
  await simulation.advance(300);
  expect([matches.entries, people.total]).toEqual([[], 2]);
});

it('sends a watcher its page and the changes to it, however many matches there are', async () => {
  const cost = async (population) => {
    const { simulation, person } = await lobby({ storage: undefined, limits: { maxChannelsPerConnection: 500 } });
    const [host, watcher] = [await person('Host'), await person('Watcher')];
    const made = [];
    for (let count = 0; count < population; count++) made.push(await host.create({ listed: true }));
    const bytes = () => watcher.link.received.splice(0).reduce((sum, { length }) => sum + length, 0);
    bytes();
    const list = await watcher.list('matches');
    const opening = bytes();
    await (await person('Joiner')).join(made.at(-1).id);
    await simulation.advance(1000);
    const elsewhere = bytes();
    const [first] = list.entries;
    await (await person('Joiner')).join(made[1].id);
    await simulation.advance(1000);
    expect([list.entries.length, list.total, list.entries[0] === first, list.entries[1].players]).toEqual([
      20,
      population,
      true,
      2,
    ]);
    const onPage = bytes();

    list.turnTo(99);
    await simulation.until(() => list.entries.at(-1).id === made.at(-1).id);
    for (const match of made.slice(0, -2)) void match.leave();
    await simulation.advance(1000);
    expect([list.page, list.pages, list.total]).toEqual([0, 1, 3]);
    return { opening, elsewhere, onPage };
  };
  const [few, many] = [await cost(40), await cost(400)];
  expect([few.elsewhere, many.elsewhere, many.onPage]).toEqual([0, 0, few.onPage]);
  expect([many.opening - few.opening <= 2, few.onPage < 10]).toEqual([true, true]);
});

it('gives the last seat to one of two who race for it, and the other a clear refusal', async () => {
  const { person, until } = await lobby();
  const { id } = await (await person('Ada')).create();
  await (await person('Bob')).join(id);
  const racers = [await person('Cy'), await person('Dee')];
  const outcomes = await until(Promise.allSettled(racers.map(({ client }) => client.joinMatch(cards, id))));
  expect(outcomes.map(({ value, reason }) => value?.seat ?? reason.message)).toEqual([3, 'The match is full.']);
});

describe('a code', () => {
  it('is taken however it is typed, even while the match sleeps', async () => {
    const { simulation, person, start } = await lobby();
    const [ada, bob] = [await person('Ada'), await person('Bob')];
    const match = await ada.create({ options: { late: true } });
    expect(match.code).toMatch(/^[A-Z2-9]{6}$/);
    await start(match, await bob.join(` ${match.code.slice(0, 3)}-${match.code.slice(3)} `.toLowerCase()));
    for (const { client } of [ada, bob]) client.close();
    await simulation.advance(120_000);
    expect(simulation.hub.lobby.rooms.size).toBe(0);
    expect((await (await person('Cy')).join(match.code)).seat).toBe(3);
  });

  it('cannot be guessed at speed, while right ones cost nothing', async () => {
    const { person, until } = await lobby();
    const { code } = await (await person('Ada')).create();
    const { client } = await person('Eve');
    const attempt = (typed) =>
      until(client.spectate(cards, typed)).then(
        () => 'in',
        (error) => error.code,
      );
    const outcomes = [];
    for (const typed of [...Array(8).fill(code), ...Array(45).fill('111111'), code])
      outcomes.push(await attempt(typed));
    expect(outcomes).toEqual([
      ...Array(8).fill('in'),
      ...Array(40).fill('no-such-match'),
      ...Array(6).fill('too-fast'),
    ]);
  });
});

it('tells those who are kicked or called off, and deletes a match that never started', async () => {
  const { simulation, storage, person, until } = await lobby();
  const [ada, bob] = [await person('Ada'), await person('Bob')];
  const host = await ada.create();
  const [kicked, other] = [await bob.join(host.id), await (await person('Cy')).join(host.id)];
  expect(await until(kicked.command({ type: 'kick', seat: 1 }))).toMatchObject({ code: 'not-host' });
  expect(await host.command({ type: 'kick', seat: 0 })).toMatchObject({ code: 'invalid' });
  expect(await until(host.command({ type: 'kick', seat: 2 }))).toEqual({ ok: true });
  await expect(bob.join(host.id)).rejects.toMatchObject({ code: 'kicked' });
  await expect(until(bob.client.spectate(cards, host.id))).rejects.toMatchObject({ code: 'kicked' });
  expect(await until(host.command({ type: 'abort' }))).toEqual({ ok: true });
  await simulation.advance(1000);
  expect([kicked.closed.code, other.closed.code, await storage.match(host.id)]).toEqual([
    'kicked',
    'aborted',
    undefined,
  ]);
  expect(simulation.hub.stats()).toMatchObject({ matches: 0, listed: 0 });
});

it('answers a command that a drop cuts off, and does not send it again', async () => {
  const { simulation, person } = await lobby();
  const bob = await person('Bob');
  const match = await bob.join((await (await person('Ada')).create()).id);
  const answer = match.command({ type: 'ready', ready: true });
  bob.link.drop(100);
  await simulation.advance(2000);
  expect([(await answer).code, match.connection, match.seats.get(2).ready]).toEqual([
    'unreachable',
    'connected',
    false,
  ]);
});

it('starts a new quick match for someone whom a running one turns away', async () => {
  const { person, until } = await lobby();
  const quick = async () => (await person('Guest')).client;
  const pair = async () =>
    until(
      Promise.all(
        [await quick(), await quick()].map((client) => client.quickMatch(cards, { options: { late: true } })),
      ),
    );
  const [first] = await pair();
  await until(first.moves.close());
  const [third, fourth] = await pair();
  expect([third.id === first.id, fourth.id === third.id, fourth.seats.get(2).name]).toEqual([false, true, 'Guest 2']);
});

it('lists your matches with whose turn it is, while they sleep and after a restart, without loading them', async () => {
  const { simulation, person, start, until } = await lobby();
  const tabMemory = simulatedMemory();
  const [ada, bob] = [await person('Ada', { tabMemory }), await person('Bob')];
  const yours = await ada.list('yours');
  const pairs = [];
  for (let count = 0; count < 3; count++) {
    const host = await ada.create();
    pairs.push([host, await bob.join(host.id)]);
    await start(...pairs.at(-1));
  }
  await until(pairs[0][0].moves.pass());
  await until(pairs[2][0].moves.win());
  for (const match of pairs.flat()) await until(match.leave({ keepSeat: true }));
  expect(await until(ada.client.resume(cards, { thisTab: true }))).toBe(undefined);
  const players = (turn) => [
    { seat: 1, name: 'Ada', turn: turn === 1 },
    { seat: 2, name: 'Bob', turn: turn === 2 },
  ];
  const expected = [
    { id: pairs[1][0].id, status: 'playing', seat: 1, yourTurn: true, players: players(1) },
    { id: pairs[0][0].id, status: 'playing', seat: 1, yourTurn: false, players: players(2) },
  ];
  await simulation.advance(120_000);
  expect(yours.entries).toEqual(expected);
  await simulation.stop();
  await simulation.start();
  await simulation.advance(5000);
  expect([yours.entries, (await ada.list('yours')).entries, simulation.hub.lobby.rooms.size]).toEqual([
    expected,
    expected,
    0,
  ]);

  await until((await bob.join(pairs[0][0].id)).moves.pass());
  await until((await ada.join(pairs[1][0].id, { seat: 1 })).leave());
  await simulation.advance(300);
  expect(yours.entries).toEqual([{ ...expected[1], yourTurn: true, players: players(1) }]);
});

it("does not show a hidden turn in a guest's list", async () => {
  const night = { ...cards, turns: { hidden: true } };
  const { person, until } = await lobby({ games: [night] });
  const clients = [(await person('Ada')).client, (await person('Bob')).client];
  await until(Promise.all(clients.map((client) => client.quickMatch(night))));
  const lists = await until(Promise.all(clients.map((client) => openList(client, night, 'yours'))));
  expect(lists.map(({ entries }) => entries[0].players.map(({ turn }) => turn))).toEqual([
    [true, false],
    [false, false],
  ]);
});
