import { t } from '@game/core';
import { StorageError } from '@game/server/engine';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { heist } from '../../core/test/games/heist.ts';
import { tallyGame } from '../../server/test/tally.ts';
import { restart, stored as withDatabase } from './stored.ts';
import { serverMatch, together } from './together.ts';

const DAY_MS = 86_400_000;
const turns = tallyGame('turns', 3);
const ticks = tallyGame('ticks', 3, { tickRate: 10 });
const both = [
  ['a turn-based', turns],
  ['a real-time', ticks],
];

const stored = (options) => withDatabase({ games: [turns, ticks, heist], ...options });

describe('after a crash', () => {
  it.each(both)(
    '%s match has its seats, guests, host and secrets, and its timers leave out the downtime',
    async (_name, game) => {
      const { simulation } = await stored();
      const [ada, bob] = await together(simulation, game);
      await simulation.until(ada.match.moves.wind({ ms: 20_000 }));
      await simulation.advance(10_000);
      const [{ pin }, { player }] = [serverMatch(simulation, ada.match).state, ada.client];
      await restart(simulation, {}, 120_000);
      await simulation.until(() => [ada, bob].every(({ match }) => match.connection === 'connected' && !match.paused));
      expect(await simulation.until(bob.match.moves.reveal())).toEqual({ ok: true });
      expect([bob.match.view.made.get(2), ada.client.player, ada.match.host, ada.match.view.rings]).toEqual([
        [pin],
        player,
        1,
        0,
      ]);
      await simulation.until(() => ada.match.view.rings);
      expect(Math.abs(ada.match.elapsedMs() - 20_000)).toBeLessThan(500);
    },
  );

  it.each([0, 130, 260, 390, 499])(
    'a real-time match has lost under a second, %i ms after a write',
    async (offsetMs) => {
      const { simulation } = await stored();
      const [{ match }] = await together(simulation, heist);
      match.setInput({ dx: 1, dy: 0 });
      await simulation.advance(20_000 + offsetMs);
      const { tick } = serverMatch(simulation, match);
      await restart(simulation);
      expect(tick - serverMatch(simulation, match).tick).toBeLessThanOrEqual(16);
      await simulation.advance(3000);
      expect(match.view.thieves.get(1).x).toBeGreaterThan(65);
    },
  );

  it('a real-time match waits for its players, but not for long, and grace starts again', async () => {
    const game = { ...ticks, players: { min: 2, max: 2, graceMs: 20_000 } };
    const { simulation } = await stored({ games: [game] });
    const [ada, bob] = await together(simulation, game);
    await simulation.advance(1000);
    await restart(simulation);
    bob.client.close();
    const { tick } = serverMatch(simulation, ada.match);
    await simulation.advance(4000);
    expect([ada.match.paused.code, ada.match.tick]).toEqual(['recovering', tick]);
    await simulation.advance(13_000);
    expect([ada.match.paused, ada.match.tick > tick, ada.match.seats.get(2).connected]).toEqual([
      undefined,
      true,
      false,
    ]);
    await restart(simulation);
    await simulation.advance(19_000);
    expect(ada.match.seats.size).toBe(2);
    await simulation.advance(2000);
    expect(ada.match.seats.size).toBe(1);
  });

  it.each(both)('a move in %s match that was stored but not answered is not made again', async (_name, game) => {
    const { simulation, disk } = await stored();
    const [{ match }] = await together(simulation, game);
    await simulation.advance(1010);
    let written;
    disk.fault = (save) => save().then(() => new Promise(() => (written = true)));
    const answer = match.moves.add({ n: 1 });
    await simulation.until(() => written);
    disk.fault = undefined;
    await restart(simulation);
    expect(await simulation.until(answer)).toEqual({ ok: true });
    await simulation.advance(1000);
    expect(match.view.made.get(1)).toEqual([1]);
  });

  it.each(both)('%s match is there, however soon after its start', async (_name, game) => {
    const { simulation } = await stored();
    const [{ match }] = await together(simulation, game);
    await restart(simulation);
    expect(await simulation.until(match.moves.add({ n: 1 }))).toEqual({ ok: true });
  });

  it('a private match that had not started can still be joined', async () => {
    const { simulation } = await stored();
    const waiting = await simulation.until((await simulation.connect()).client.createMatch(turns, { autoStart: true }));
    await restart(simulation);
    await simulation.until((await simulation.connect()).client.joinMatch(turns, waiting.id));
    await simulation.until(() => waiting.status === 'playing');
    expect(waiting.seats.size).toBe(2);
  });
});

describe('while writes fail', () => {
  it.each([
    ['failure', () => Promise.reject(new StorageError('storage-failed', 'gone'))],
    ['slowness', (save, ended) => ended.then(save)],
  ])("a pause for %s uses none of a dropped player's grace", async (_name, fault) => {
    const { simulation, disk } = await stored();
    const [ada, bob] = await together(simulation, ticks);
    const outage = Promise.withResolvers();
    disk.fault = (save) => fault(save, outage.promise);
    bob.client.close();
    await simulation.advance(120_000);
    disk.fault = undefined;
    outage.resolve();
    await simulation.advance(55_000);
    expect([ada.match.paused, ada.match.seats.size]).toEqual([undefined, 2]);
    await simulation.advance(10_000);
    expect(ada.match.seats.size).toBe(1);
  });

  it.each(both)('%s match pauses with the reason, answers nothing, and then goes on', async (_name, game) => {
    const { simulation, disk } = await stored();
    const [ada, bob] = await together(simulation, game);
    await simulation.until(ada.match.moves.wind({ ms: 5000 }));
    disk.fault = () => Promise.reject(new StorageError('storage-full', 'full'));
    const answered = vi.fn();
    const answers = [ada.match.moves.add({ n: 1 }).then(answered)];
    await simulation.advance(1000);
    answers.push(ada.match.moves.add({ n: 2 }).then(answered));
    const { tick } = bob.match;
    await simulation.advance(60_000);
    expect([bob.match.paused.message, bob.match.tick, answered.mock.calls]).toEqual([
      expect.stringContaining('disk is full'),
      tick,
      [],
    ]);
    expect(bob.match.view.made.get(1)).toEqual(game.tickRate ? [1] : []);
    await expect(simulation.until(ada.client.createMatch(game))).rejects.toMatchObject({ code: 'storage-full' });

    disk.fault = undefined;
    await simulation.until(Promise.all(answers));
    await simulation.advance(1000);
    expect([bob.match.paused, bob.match.view.made.get(1), bob.match.view.rings]).toEqual([undefined, [1, 2], 0]);
    expect(simulation.log.map(({ level }) => level)).toEqual(['error', 'warn']);
    await restart(simulation);
    expect(serverMatch(simulation, ada.match).state.made.get(1)).toEqual([1, 2]);
  });

  it('a write that committed but reported failure does no harm when it is sent again', async () => {
    const { simulation, disk } = await stored();
    const [{ match }] = await together(simulation, turns);
    disk.fault = (save) => save().then(() => ((disk.fault = undefined), Promise.reject(new Error('connection lost'))));
    await simulation.until(match.moves.add({ n: 1 }));
    await restart(simulation);
    expect(serverMatch(simulation, match).state.made.get(1)).toEqual([1]);
  });

  it('a write that hangs pauses real-time matches within a second', async () => {
    const { simulation, disk } = await stored();
    const [{ match }] = await together(simulation, ticks);
    await simulation.advance(2001);
    let release;
    const { tick } = match;
    disk.fault = (save) => new Promise((resolve) => (release = () => resolve(save())));
    await simulation.advance(10_000);
    expect([match.paused.code, match.tick - tick <= 11]).toEqual(['storage-slow', true]);
    disk.fault = undefined;
    release();
    await simulation.advance(2000);
    expect([match.paused, match.tick - tick > 20]).toEqual([undefined, true]);
  });
});

describe('onResult', () => {
  async function withResults(hook) {
    const onResult = async (match, transaction) => {
      await transaction.insertInto('results').values({ id: match.id }).execute();
      await hook(match, transaction);
    };
    const set = await stored({ onResult });
    await set.db.schema.createTable('results').addColumn('id', 'text').execute();
    return set;
  }

  it('hears who played, those who left included', async () => {
    const game = {
      ...turns,
      onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()], reason: 'forfeit' }),
    };
    const hook = vi.fn();
    const { simulation, rows } = await withResults(hook);
    await restart(simulation, { games: [game] });
    const [ada, bob] = await together(simulation, game, [{ name: 'Ada' }, { name: 'Bob' }]);
    await simulation.until(ada.match.leave());
    await simulation.until(bob.match.leave());
    expect(hook.mock.calls[0][0]).toMatchObject({
      game: 'turns',
      result: { winners: [2], reason: 'forfeit' },
      players: [
        { seat: 1, name: 'Ada', player: ada.client.player, left: true },
        { seat: 2, player: bob.client.player, left: false },
      ],
    });
    expect(await rows('results')).toEqual([{ id: ada.match.id }]);
  });

  it.each([
    ['throws', () => JSON.parse('')],
    [
      'hangs',
      (_match, transaction, clock) =>
        new Promise((resolve) => clock.after(1500, resolve)).then(() =>
          transaction.insertInto('results').values({ id: 'late' }).execute(),
        ),
    ],
  ])('that %s holds back that result alone, and runs again', async (_name, fail) => {
    let failing = true;
    const { simulation, rows } = await withResults((...args) => failing && fail(...args, simulation.clock));
    const [[ada, bob], [other]] = [await together(simulation, ticks), await together(simulation, turns)];
    for (const { match } of [ada, bob]) for (const n of [1, 2, 3]) void match.moves.add({ n });
    await simulation.advance(5000);
    expect([ada.match.result, ada.match.paused.code]).toEqual([undefined, 'result-failed']);
    expect(await simulation.until(other.match.moves.add({ n: 1 }))).toEqual({ ok: true });
    expect(await simulation.until(rows('results'))).toEqual([]);
    failing = false;
    await simulation.until(() => ada.match.result);
    await simulation.advance(60_000);
    expect([await rows('results'), ada.match.paused]).toEqual([[{ id: ada.match.id }], undefined]);
  });
});

describe('new code', () => {
  const changed = (state, more = {}) => ({ ...turns, state: { ...turns.state, ...state }, ...more });
  const renamed = { made: turns.state.made, pin: turns.state.pin, bells: t.int() };
  const base = changed({ rings: t.int(0, 9) });

  async function deployed(game, first = base) {
    const set = await stored({ games: [first] });
    const [ada, bob] = await together(set.simulation, first);
    await set.simulation.until(ada.match.moves.wind({ ms: 1 }));
    await set.simulation.until(ada.match.moves.wind({ ms: 9000 }));
    await set.simulation.stop();
    const before = [await set.rows('game_matches'), await set.rows('game_journal')];
    await set.simulation.start({ games: [game] });
    const rejoin = async (as = game) =>
      set.simulation.until(
        (await set.simulation.connect({ token: ada.client.token })).client.joinMatch(as, ada.match.id, { seat: 1 }),
      );
    return { ...set, ada, bob, before, rejoin };
  }

  it('just works with a wider range, a new optional field and a new option, and tells old pages to reload', async () => {
    const game = changed(
      { note: t.optional(t.string(9)) },
      { options: { pace: t.int() }, defaultOptions: { pace: 4 } },
    );
    const { simulation, bob, rejoin } = await deployed(game);
    const match = await rejoin();
    await simulation.advance(10_000);
    expect([match.view.rings, match.view.note, match.options, bob.match.closed.code]).toEqual([
      2,
      undefined,
      { pace: 4 },
      'stale',
    ]);
  });

  it('migrates the state and the timers', async () => {
    const game = {
      ...turns,
      version: 2,
      state: renamed,
      timers: { toll: { times: t.int() } },
      onTimer: { toll: (state, { times }) => void (state.bells += times) },
      migrate({ rings, ...old }, from, rest) {
        for (const timer of rest.timers) Object.assign(timer, { name: 'toll', args: { times: 10 } });
        return { ...old, bells: rings * 100 + from };
      },
    };
    const { simulation, rejoin } = await deployed(game);
    const match = await rejoin();
    await simulation.advance(10_000);
    await restart(simulation, { games: [game] });
    await simulation.advance(3000);
    expect([match.connection, match.view.bells]).toEqual(['connected', 111]);
  });

  it('keeps the time of a match whose tick rate changes', async () => {
    const game = { ...ticks, tickRate: 20 };
    const { simulation, rejoin } = await deployed(game, ticks);
    const match = await rejoin();
    await simulation.until(() => match.view.rings === 2);
    expect(Math.abs(match.tick - 9.3 * 20)).toBeLessThan(6);
  });

  it.each([
    ['a narrower range', changed({ rings: t.int(0, 0) }), 'state.rings is 1, but must be a whole number from 0 to 0'],
    ['a field that is gone', { ...turns, state: renamed }, 'state has the field "rings"'],
    ['a migration that throws', changed({}, { version: 2, migrate: () => JSON.parse('') }), 'JSON'],
    ['a timer that is gone', changed({}, { timers: {} }), 'match.timers'],
    ['no such game', heist, 'does not have its game'],
  ])('parks a match untouched at %s, and runs it again under code that fits', async (_name, game, why) => {
    const { simulation, rows, before, rejoin } = await deployed(game);
    expect(simulation.log.map(({ message }) => message)).toEqual([expect.stringContaining(why)]);
    if (game !== heist) await expect(rejoin()).rejects.toMatchObject({ code: 'parked' });
    await simulation.advance(60_000);
    await simulation.stop();
    expect([await rows('game_matches'), await rows('game_journal')]).toEqual(before);
    await simulation.start({ games: [base] });
    expect((await rejoin(base)).view.rings).toBe(1);
  });

  it('tells an open page that its match is parked, and lets it play on after the next deploy', async () => {
    const { simulation, ada } = await deployed({ ...base, state: { ...base.state, pin: t.secret(t.bool()) } });
    const answer = ada.match.moves.add({ n: 5 });
    await simulation.advance(5000);
    expect([ada.match.paused.code, ada.match.closed]).toEqual(['parked', undefined]);
    await restart(simulation, { games: [base] });
    expect([await simulation.until(answer), ada.match.paused]).toEqual([{ ok: true }, undefined]);
  });
});

it.each([
  [
    'a changed byte',
    (db, id) =>
      db
        .updateTable('game_journal')
        .set({ bytes: Uint8Array.of(0, 1, 0) })
        .where('match_id', '=', id)
        .execute(),
  ],
  [
    'a missing keyframe',
    (db, id) => db.deleteFrom('game_journal').where('match_id', '=', id).where('position', '=', 0).execute(),
  ],
  [
    'a changed byte in the log',
    async (db) => {
      const { number, bytes } = await db
        .selectFrom('game_tails')
        .selectAll()
        .orderBy('number', 'desc')
        .executeTakeFirst();
      bytes[bytes.length - 1] ^= 1;
      await db.updateTable('game_tails').set({ bytes }).where('number', '=', number).execute();
    },
  ],
])('parks only the match whose journal has %s', async (_name, damage) => {
  const { simulation, db } = await stored();
  const [[hurt], [sound]] = [await together(simulation, turns), await together(simulation, turns)];
  for (const { match } of [sound, hurt]) await simulation.until(match.moves.add({ n: 1 }));
  await damage(db, hurt.match.id);
  await restart(simulation);
  await simulation.advance(3000);
  expect([hurt.match.paused.code, sound.match.connection]).toEqual(['parked', 'connected']);
  expect(simulation.log.map(({ message }) => message)).toEqual([expect.stringContaining('parked: Its journal')]);
});

describe('an idle turn-based match', () => {
  it('leaves memory, and is played over days and restarts', async () => {
    const { simulation } = await stored();
    const players = await together(simulation, turns);
    for (const { client } of players) client.close();
    let match;
    for (let day = 0; day < 6; day++) {
      await simulation.advance(60_000);
      expect(simulation.hub.lobby.rooms.size).toBe(0);
      await restart(simulation, {}, DAY_MS);
      expect(simulation.hub.lobby.rooms.size).toBe(0);
      const { client } = await simulation.connect({ token: players[day % 2].client.token });
      match = await simulation.until(client.resume(turns));
      await simulation.until(match.moves.add({ n: day }));
      client.close();
    }
    expect([[...match.view.made.values()], match.result.winners]).toEqual([
      [
        [0, 2, 4],
        [1, 3, 5],
      ],
      [2],
    ]);
  });

  it('is loaded for a timer, and for the end of its grace, after which it is abandoned', async () => {
    const game = { ...turns, players: { min: 2, max: 2, graceMs: 3_600_000 } };
    const onResult = vi.fn();
    const { simulation } = await stored({ games: [game], onResult });
    const players = await together(simulation, game);
    await simulation.until(players[0].match.moves.wind({ ms: 600_000 }));
    for (const { client } of players) client.close();
    await simulation.advance(599_000);
    expect(simulation.hub.lobby.rooms.size).toBe(0);
    await simulation.advance(2000);
    expect(serverMatch(simulation, players[0].match).state.rings).toBe(1);
    await simulation.advance(2_990_000);
    expect([simulation.hub.lobby.rooms.size, onResult.mock.calls]).toEqual([0, []]);
    await simulation.advance(20_000);
    expect([simulation.hub.lobby.rooms.size, onResult.mock.calls[0][0].result.reason]).toEqual([0, 'abandoned']);
  });

  it('is one of hundreds that are all woken when they fall due together', async () => {
    const game = { ...turns, players: { min: 1, max: 1 }, onStart: (_state, { after }) => after(300_000, 'ring') };
    const { simulation } = await stored({ games: [game], latencyMs: 0, limits: { maxChannelsPerConnection: 250 } });
    const { client } = await simulation.connect();
    await simulation.until(Promise.all(Array.from({ length: 250 }, () => client.quickMatch(game))));
    client.close();
    await simulation.advance(305_000);
    expect([...simulation.hub.lobby.rooms.values()].filter(({ match }) => match.state.rings)).toHaveLength(250);
  });
});

it('shares one write among all real-time matches, twice a second', async () => {
  const { simulation, disk } = await stored();
  await together(simulation, ticks, Array(20).fill({}));
  await simulation.advance(1000);
  const before = disk.writes;
  await simulation.advance(10_000);
  expect(disk.writes - before).toBe(20);
});

it('deletes a match that never started at once, and a finished one after its time', async () => {
  const { simulation, rows } = await stored({ keepFinishedMs: DAY_MS });
  const [ada, bob] = await together(simulation, turns);
  await simulation.until((await simulation.until(ada.client.createMatch(turns))).leave());
  for (const { match } of [ada, bob]) await simulation.until(match.leave());
  await simulation.advance(120_000);
  expect((await rows('game_matches')).map(({ id }) => id)).toEqual([ada.match.id]);
  const journal = await rows('game_journal');
  await expect(simulation.until(ada.client.joinMatch(turns, ada.match.id))).rejects.toMatchObject({
    code: 'no-such-match',
  });
  await simulation.advance(1000);
  expect(await rows('game_journal')).toEqual(journal);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS + 1000);
  onTestFinished(() => void vi.restoreAllMocks());
  await simulation.advance(61_000);
  expect([await rows('game_matches'), await rows('game_journal'), await rows('game_players')]).toEqual([[], [], []]);
});

it('keeps the journal of a match that never ends bounded, and recovers from it', async () => {
  const game = { ...ticks, referee: (state) => void state.rings++ };
  const { simulation, rows } = await stored({ games: [game], maxJournalBytes: 4000, audit: false });
  const [{ match }] = await together(simulation, game);
  await simulation.advance(900_000);
  const journal = await rows('game_journal');
  expect((await rows('game_tails')).length).toBeLessThan(65);
  expect(journal.at(-1).position).toBeGreaterThan(30_000);
  expect(journal.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(8000);
  await restart(simulation);
  expect(serverMatch(simulation, match).state.rings).toBeGreaterThan(8990);
});
