import { rematch } from '@game/client';
import { defineGame, t } from '@game/core';
import { describe, expect, it } from 'vitest';
import { arena } from '../../core/test/games/arena.ts';
import { heist } from '../../core/test/games/heist.ts';
import { poker } from '../../core/test/games/poker.ts';
import { simulate, simulatedMemory } from '../src/index.ts';
import { together } from './together.ts';

const games = [heist, poker, arena];
const codeOf = (promise) =>
  promise.then(
    () => 'granted',
    ({ code }) => code,
  );

function browser() {
  const deviceMemory = simulatedMemory();
  return () => ({ deviceMemory, tabMemory: simulatedMemory() });
}

describe('a seat', () => {
  it('is rejoined after a drop, with back-off, while the others see its player away', async () => {
    const simulation = await simulate({ games, latencyMs: 30 });
    const [ada, bob] = await together(simulation, heist);
    let tries = 0;
    ada.link.delayMs = () => (tries++, 30);
    ada.link.drop(20_000);
    await simulation.advance(19_000);
    expect([ada.match.connection, bob.match.seats.get(1).connected, bob.match.host]).toEqual([
      'reconnecting',
      false,
      2,
    ]);
    expect(tries / 2).toBeLessThan(40);
    await simulation.advance(3000);
    expect([ada.match.connection, ada.match.tick, bob.match.seats.get(1).connected]).toEqual([
      'connected',
      bob.match.tick,
      true,
    ]);
  });

  it('is lost after the grace period, and its player is told', async () => {
    const simulation = await simulate({ games });
    const [ada, bob] = await together(simulation, arena);
    ada.link.drop(6000);
    const answer = ada.match.moves.fire();
    await simulation.advance(8000);
    expect([ada.match.closed.code, (await answer).code, [...bob.match.seats.keys()]]).toEqual([
      'seat-lost',
      'seat-lost',
      [2],
    ]);
  });

  it('is found again by a socket that went silent', async () => {
    const simulation = await simulate({ games });
    const [{ match, link }] = await together(simulation, poker);
    link.stall(14_000);
    await simulation.advance(13_000);
    expect(match.connection).toBe('reconnecting');
    expect(await simulation.until(match.moves.bet({ raise: 1 }))).toEqual({ ok: true });
  });

  it('is kept through a reload by each of two tabs that play each other', async () => {
    const simulation = await simulate({ games });
    const newTab = browser();
    const tabs = [newTab(), newTab()];
    const players = await together(simulation, poker, tabs);
    expect(players[0].client.player).toBe(players[1].client.player);
    await simulation.until(players[0].match.moves.bet({ raise: 1 }));
    for (const { client } of players) client.close();
    const [first, second] = await together(simulation, poker, tabs.toReversed());
    expect([first.match.id, first.match.view.players.get(1).hand]).toEqual([
      players[0].match.id,
      players[0].match.view.players.get(1).hand,
    ]);
    expect(await simulation.until(second.match.moves.bet({ raise: 2 }))).toEqual({ ok: true });
    expect(await simulation.until(first.match.moves.bet({ raise: 3 }))).toEqual({ ok: true });
    expect(first.match.view.players.get(1).bet).toBe(6);
  });

  it('is resumed in a new tab the next day, by the same guest', async () => {
    const game = { ...poker, turns: true };
    const simulation = await simulate({ games: [game] });
    const newTab = browser();
    const [ada, bob] = await together(simulation, game, [newTab(), {}]);
    for (const { client } of [ada, bob]) client.close();
    await simulation.advance(86_400_000);
    const { client } = await simulation.connect(newTab());
    const match = await simulation.until(client.resume(game));
    expect([client.player, match.id, match.seat]).toEqual([ada.client.player, ada.match.id, 1]);
    expect(await simulation.until(client.resume(game))).toBeUndefined();
  });

  it.each([
    ['connected', 0],
    ['cut off', 3000],
  ])('is taken over by another page, and the old one is told if it was %s', async (_name, downMs) => {
    const simulation = await simulate({ games });
    const [ada] = await together(simulation, poker);
    if (downMs) ada.link.drop(downMs);
    const { client } = await simulation.connect({ token: ada.client.token });
    const match = await simulation.until(client.joinMatch(poker, ada.match.id, { seat: 1 }));
    await simulation.advance(5000);
    expect([ada.match.closed.code, match.connection]).toEqual(['taken-over', 'connected']);
    expect(await simulation.until(match.moves.bet({ raise: 1 }))).toEqual({ ok: true });
  });

  it('cannot be taken by another guest, or with a forged token', async () => {
    const simulation = await simulate({ games });
    const [ada, bob] = await together(simulation, poker);
    const forged = await simulation.connect({ token: `${ada.client.player}.${bob.client.token.split('.')[1]}` });
    for (const { client } of [bob, forged]) {
      expect(await simulation.until(codeOf(client.joinMatch(poker, ada.match.id, { seat: 1 })))).toBe('seat-lost');
    }
    expect(ada.match.closed).toBeUndefined();
  });

  it('is given up even when its player leaves while cut off', async () => {
    const simulation = await simulate({ games });
    const [ada, bob] = await together(simulation, poker);
    ada.link.drop(2000);
    await simulation.until(ada.match.leave());
    expect([...bob.match.departed.keys()]).toEqual([1]);
  });
});

describe('quick match', () => {
  it('pools players by options, and starts another match when one is full', async () => {
    const simulation = await simulate({ games });
    const asks = [];
    for (const chips of [10, 20, 10, 10, 20, 10, 10])
      asks.push((await simulation.connect()).client.quickMatch(poker, { options: { chips } }));
    const matches = await simulation.until(Promise.all(asks));
    const ids = [...new Set(matches.map(({ id }) => id))];
    expect(matches.map(({ id }) => ids.indexOf(id))).toEqual([0, 1, 0, 0, 1, 2, 2]);
  });

  it('can be cancelled, and ends with its socket, so that nobody is matched with a ghost', async () => {
    const simulation = await simulate({ games, latencyMs: 10 });
    const [ada, bob] = [await simulation.connect(), await simulation.connect()];
    const cancel = new AbortController();
    const cancelled = ada.client.quickMatch(heist, { signal: cancel.signal }).catch(({ name }) => name);
    const queued = bob.client.quickMatch(poker);
    await simulation.advance(100);
    cancel.abort();
    bob.link.drop(1000);
    await simulation.advance(100);
    expect([await cancelled, simulation.hub.lobby.rooms.size]).toEqual(['AbortError', 0]);
    const [match] = await simulation.until(Promise.all([queued, ada.client.quickMatch(poker)]));
    expect(match.seats.size).toBe(2);
  });

  it('drops a player into a running match that has their role free', async () => {
    const simulation = await simulate({ games });
    const join = async (role) =>
      simulation.until((await simulation.connect()).client.quickMatch(arena, { role, data: { skin: 'striped' } }));
    const [first, second, third] = [await join('blue'), await join('blue'), await join('red')];
    expect([second.id === first.id, third.id === first.id, third.view.ships.get(2).skin]).toEqual([
      false,
      true,
      'striped',
    ]);
    expect(await codeOf(join('green'))).toBe('role-taken');
  });
});

it('lets one client hold several matches at once', async () => {
  const simulation = await simulate({ games });
  const { client } = await simulation.connect();
  const [first, second] = await simulation.until(
    Promise.all([client.createMatch(arena, { autoStart: true }), client.createMatch(arena, { autoStart: true })]),
  );
  await simulation.advance(200);
  second.setInput({ dx: 1, dy: 0 });
  await simulation.advance(1000);
  expect([first.view.ships.get(1).x, second.view.ships.get(1).x > 19]).toEqual([10, true]);
});

it('lets spectators in only where the game allows, and shows them no hand', async () => {
  const simulation = await simulate({ games });
  const [[atPoker], [atHeist]] = [await together(simulation, poker), await together(simulation, heist)];
  const { client } = await simulation.connect();
  const watched = await simulation.until(client.spectate(poker, atPoker.match.id));
  expect([watched.seat, watched.view.players.get(1).hand, (await watched.moves.fold()).code]).toEqual([
    undefined,
    [undefined, undefined],
    'no-seat',
  ]);
  const tries = [
    client.spectate(heist, atHeist.match.id),
    client.spectate(poker, atHeist.match.id),
    client.spectate(poker, 'nothing'),
  ];
  expect(await simulation.until(Promise.all(tries.map(codeOf)))).toEqual([
    'no-spectators',
    'no-such-match',
    'no-such-match',
  ]);
});

describe('a rematch', () => {
  async function finished() {
    const simulation = await simulate({ games, latencyMs: 10 });
    const [ada, bob] = await together(simulation, poker, [{ name: 'Ada' }, { name: 'Bob' }]);
    await simulation.until(ada.match.moves.fold());
    return { simulation, ada, bob };
  }

  it('starts with the same seats once everyone has asked, and the old match goes', async () => {
    const { simulation, ada, bob } = await finished();
    const asked = rematch(bob.match);
    await simulation.until(() => ada.match.seats.get(2).rematch);
    bob.link.drop(500);
    const [second, first] = await simulation.until(Promise.all([asked, rematch(ada.match)]));
    await simulation.advance(100);
    expect([first.seat, second.seat, first.id, first.seats.get(2).name]).toEqual([1, 2, second.id, 'Bob']);
    expect([...simulation.hub.lobby.rooms.keys()]).toEqual([first.id]);
  });

  it('is refused when the opponent leaves', async () => {
    const { simulation, ada, bob } = await finished();
    const asked = codeOf(rematch(ada.match));
    void bob.match.leave();
    expect(await simulation.until(asked)).toBe('no-opponent');
  });
});

it('tells a page with an older schema to reload', async () => {
  const simulation = await simulate({ games });
  const { client } = await simulation.connect();
  const older = defineGame({ ...heist, state: { ...heist.state, clues: t.map(t.seat(), t.int(0, 99)) } });
  await expect(simulation.until(client.quickMatch(older))).rejects.toMatchObject({
    code: 'stale',
    message: expect.stringContaining('Reload'),
  });
});

it('keeps no match, socket or timer once everyone has gone', async () => {
  const simulation = await simulate({ games });
  const players = [
    ...(await together(simulation, heist)),
    ...(await together(simulation, poker)),
    ...(await together(simulation, arena)),
  ];
  for (const { client } of players) client.close();
  await simulation.advance(200_000);
  expect([simulation.hub.lobby.rooms.size, simulation.hub.door.size, simulation.clock.pending]).toEqual([0, 0, 0]);
});

it('ticks every match against absolute time, with one timer', async () => {
  const simulation = await simulate({ games: [{ ...arena, players: { min: 1, max: 1 }, tickRate: 60 }], audit: false });
  const game = simulation.hub.games.get('arena').game;
  const players = await together(simulation, game, Array(70).fill({}));
  for (const { client } of players) client.close();
  await simulation.advance(10_000);
  expect(simulation.clock.pending).toBe(1);
  for (const { match } of simulation.hub.lobby.rooms.values())
    expect(Math.abs(match.tick - 600)).toBeLessThanOrEqual(1);
});
