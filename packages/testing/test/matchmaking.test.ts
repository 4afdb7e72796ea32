import { defineGame, refuse, t } from '@game/core';
import { createRandom } from '@game/core/engine';
import { defineBackend } from '@game/server';
import { expect, it, vi } from 'vitest';
import { stored } from './stored.ts';
import { serverMatch } from './together.ts';

const gameOf = (more) =>
  defineGame({
    name: 'arena',
    players: { min: 2, max: 2 },
    options: { map: t.int(0, 9) },
    joinData: { rude: t.bool() },
    state: { count: t.int() },
    setup: () => ({ count: 0 }),
    onJoin: (_state, { data }) => void (data.rude && refuse('rude', 'Not you.')),
    onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()], reason: 'forfeit' }),
    moves: { poke: { run: (state) => void state.count++ } },
    bot() {},
    ...more,
  });

/** `queue` gives a player whose `match` or `refusal` is set in time. */
async function venue(game, matchmaking) {
  const { simulation, db, disk } = await stored({ games: [game], backends: [defineBackend(game, { matchmaking })] });
  async function queue({ skill, ...wanted } = {}) {
    const player = { ...(await simulation.connect()), stop: new AbortController() };
    const row = {
      game: game.name,
      player: player.client.player,
      name: '',
      mu: skill / 40,
      sigma: 1,
      rating: 0,
      matches: 1,
    };
    if (skill) await db.insertInto('game_ratings').values(row).execute();
    player.client.quickMatch(game, { ...wanted, signal: player.stop.signal }).then(
      (match) => (player.match = match),
      (error) => (player.refusal = error.code),
    );
    await simulation.advance(60);
    return player;
  }
  return { simulation, disk, queue, tickets: () => simulation.hub.stats().tickets };
}

const ids = (...players) => players.map(({ match }) => match?.id);
const sameMatch = (...players) => ids(...players).every((id) => id && id === players[0].match.id);

it('pairs near ratings at once, and far ones as the range widens, but never across options', async () => {
  const { simulation, queue } = await venue(gameOf());
  const [low, high, elsewhere] = [
    await queue({ skill: 1000 }),
    await queue({ skill: 2000 }),
    await queue({ skill: 1000, options: { map: 3 } }),
  ];
  const [far, near] = [await queue({ skill: 1500 }), await queue({ skill: 1950 })];
  expect([sameMatch(high, near), ...ids(low, far)]).toEqual([true, undefined, undefined]);
  await simulation.advance(2000);
  expect(ids(low, far)).toEqual([undefined, undefined]);
  await simulation.advance(2000);
  expect([sameMatch(low, far), elsewhere.match]).toEqual([true, undefined]);
});

it('adds to a match that is still gathering only those of a near rating', async () => {
  const { queue, simulation } = await venue(gameOf({ players: { min: 2, max: 4, gatherMs: 3000 } }));
  const players = [];
  for (const skill of [1000, 1050, 2000, 950]) players.push(await queue({ skill }));
  await simulation.advance(3500);
  const [first, second, far, near] = players;
  expect([sameMatch(first, second, near), far.match]).toEqual([true, undefined]);
});

it('fills roles, and refuses one that the game does not have', async () => {
  const { queue } = await venue(gameOf({ roles: { fox: 1, hound: 1 } }));
  const players = [
    await queue({ role: 'fox' }),
    await queue({ role: 'fox' }),
    await queue(),
    await queue({ role: 'toString' }),
  ];
  expect(players.map(({ match, refusal }) => match?.seats.get(match.seat).role ?? refusal)).toEqual([
    'fox',
    undefined,
    'hound',
    'role-taken',
  ]);
});

it('keeps a party together and on one side, and waits for a member who is replaced', async () => {
  const { queue, simulation, tickets } = await venue(
    gameOf({ players: { min: 4, max: 4 }, roles: { red: 2, blue: 2 } }),
  );
  const party = { code: 'friends', size: 2 };
  const [first, quitter] = [await queue({ party }), await queue({ party })];
  expect((await queue({ party })).refusal).toBe('party-full');
  expect((await queue({ party: { code: 'crowd', size: 5 } })).refusal).toBe('match-full');
  quitter.stop.abort();
  const strangers = [await queue(), await queue(), await queue()];
  await simulation.advance(5000);
  expect(ids(first, ...strangers).filter(Boolean)).toEqual([]);
  const second = await queue({ party });
  const roles = [first, second].map(({ match }) => match.seats.get(match.seat).role);
  expect([sameMatch(first, second, strangers[0], strangers[1]), roles, tickets()]).toEqual([true, ['red', 'red'], 1]);
});

it('seats bots after the wait that the game sets', async () => {
  const { queue, simulation } = await venue(gameOf(), { botsAfterMs: 5000 });
  const lone = await queue();
  await simulation.advance(4500);
  expect(lone.match).toBeUndefined();
  await simulation.advance(1600);
  expect([...lone.match.seats.values()].map(({ bot }) => bot)).toEqual([false, true]);
});

it('ends a ticket that is cancelled or whose socket closes, and turns away only the player whom the game refuses', async () => {
  const { queue, simulation, tickets } = await venue(gameOf());
  (await queue()).stop.abort();
  await simulation.advance(50);
  expect(tickets()).toBe(0);
  (await queue()).client.close();
  await simulation.advance(50);
  expect(tickets()).toBe(0);
  const [patient, rude, polite] = [await queue(), await queue({ data: { rude: true } }), await queue()];
  expect([rude.refusal, sameMatch(patient, polite), simulation.hub.stats().matches]).toEqual(['rude', true, 1]);
});

it('queues the rest again if too few are left before the start', async () => {
  const { queue, simulation, tickets } = await venue(gameOf({ players: { min: 2, max: 4, gatherMs: 3000 } }));
  const [stayer, goer] = [await queue(), await queue()];
  goer.client.close();
  await simulation.advance(200);
  expect([tickets(), simulation.hub.stats().matches]).toEqual([1, 0]);
  const [second, late] = [await queue(), await queue()];
  await simulation.advance(3500);
  expect(sameMatch(stayer, second, late)).toBe(true);
});

it('gives a stranger who vanishes before their first move a minute, and one who has moved the whole grace', async () => {
  const { queue, simulation } = await venue(gameOf());
  const [left, ghost, waiting, sleeper] = [await queue(), await queue(), await queue(), await queue()];
  await simulation.until(sleeper.match.moves.poke());
  for (const { client } of [ghost, sleeper]) client.close();
  await simulation.advance(62_000);
  expect([left.match.result, waiting.match.result]).toEqual([
    { winners: [left.match.seat], reason: 'forfeit' },
    undefined,
  ]);
});

it("leaves a pause out of a stranger's minute", async () => {
  const { queue, simulation, disk } = await venue(gameOf());
  const [left, ghost] = [await queue(), await queue()];
  await simulation.advance(1000);
  disk.fault = () => Promise.reject(new Error('connection lost'));
  ghost.client.close();
  await simulation.advance(100_000);
  disk.fault = undefined;
  await simulation.advance(55_000);
  expect(serverMatch(simulation, left.match).info.seats.size).toBe(2);
  await simulation.advance(10_000);
  expect(left.match.result.reason).toBe('forfeit');
});

it('stores a rush of new matches in few writes, and holds up no move for them', async () => {
  const game = gameOf();
  const { queue, simulation, disk } = await venue(game);
  const [{ match }] = [await queue(), await queue()];
  const clients = [];
  while (clients.length < 400) clients.push((await simulation.connect()).client);
  const [joins, before] = [[], disk.writes];
  const rush = async (count) => {
    for (const client of clients.splice(0, count)) {
      joins.push(client.quickMatch(game));
      if (joins.length % 2 === 0) await simulation.advance(1);
    }
  };
  await rush(300);
  expect(disk.writes - before).toBeLessThanOrEqual(7);
  const answered = vi.fn();
  match.moves.poke().then(answered);
  await rush(70);
  expect(answered).toHaveBeenCalled();
  await simulation.advance(250);
  expect(new Set((await Promise.all(joins)).map(({ id, status }) => status === 'playing' && id)).size).toBe(185);
});

it('seats every ticket in at most one match, with its party, whatever is cancelled', async () => {
  const random = createRandom(7);
  const { queue, simulation } = await venue(
    gameOf({ players: { min: 4, max: 4 }, roles: { a: 1, b: 3 }, onLeave() {} }),
  );
  const parties = [];
  for (let code = 0; code < 60; code++) {
    const party = { code: String(code), size: random.pick([1, 1, 1, 2, 3]) };
    const members = [];
    while (members.length < party.size) {
      const role = members.length ? undefined : random.pick(['a', 'b', undefined]);
      members.push(await queue({ party, role, skill: random.int(500, 2500) }));
    }
    parties.push(members);
    if (random.chance(0.2)) random.pick(parties)[0].stop.abort();
  }
  await simulation.advance(25_000);
  const owners = [...simulation.hub.lobby.rooms.values()].flatMap(({ match }) =>
    [...match.ledger.holders.values()].map(({ owner }) => owner),
  );
  expect([new Set(owners).size, owners.length > 60]).toEqual([owners.length, true]);
  for (const members of parties) expect(new Set(ids(...members).filter(Boolean)).size).toBeLessThan(2);
});
