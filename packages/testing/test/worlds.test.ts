import { openList, playOffline } from '@game/client';
import { Refusal, t } from '@game/core';
import { StorageError } from '@game/server/engine';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tallyGame } from '../../server/test/tally.ts';
import { simulate, SimulatedClock } from '../src/index.ts';
import { CELLS, keysOf, plotsGame, sown } from './plots.ts';
import { restart, stored } from './stored.ts';
import { serverMatch } from './together.ts';

const plots = plotsGame();

async function enter(simulation, { game = plots, how = (client) => client.quickMatch(game), ...options } = {}) {
  const { client, link } = await simulation.connect(options);
  const match = await simulation.until(how(client));
  await simulation.advance(300);
  /** Makes a move, and lets what follows from it arrive. */
  const make = async (name, args) => {
    const answer = await simulation.until(match.moves[name](args));
    await simulation.advance(300);
    return answer;
  };
  return { client, link, match, make };
}

describe('a paged map', () => {
  it.each([
    ['a database', async () => (await stored({ games: [plots] })).simulation],
    ['none', () => simulate({ games: [plots] })],
  ])('holds what is near a player, and has the rest again on their return, with %s', async (_name, start) => {
    const simulation = await start();
    const { match, make } = await enter(simulation, {
      how: (client) => client.quickMatch(plots, { options: { soil: 3 } }),
    });
    const { cells, buried } = match.view.plots.get(2);
    expect([keysOf(match), cells.get(CELLS - 1), buried]).toEqual([[-2, -1, 0, 1, 2], 3, undefined]);
    await make('sow', { plot: -1, seed: 42 });
    for (const to of [100, 101]) await make('go', { to });
    const near = [98, 99, 100, 101, 102, 103];
    expect([keysOf(match), [...serverMatch(simulation, match).state.plots.keys()]]).toEqual([near, near]);
    expect((await make('sow', { plot: -1, seed: 1 })).code).toBe('loading');
    await make('go', { to: 0 });
    expect([sown(match, -1), simulation.log]).toEqual([42, []]);
  });

  it('stores a row for each entry that has changed, and none in the journal', async () => {
    const { simulation, rows } = await stored({ games: [plots] });
    const { match, make } = await enter(simulation);
    await make('strew');
    await make('raze', { plot: 2 });
    await simulation.advance(40_000);
    const journalBytes = (await rows('game_journal')).reduce((sum, { bytes }) => sum + bytes.length, 0);
    expect([(await rows('game_pages')).map(({ name }) => name).sort(), journalBytes < CELLS]).toEqual([
      ['-1', '-2', '0', '1'],
      true,
    ]);
    expect([sown(match, 1) > 0, sown(match, 2)]).toEqual([true, 0]);
  });

  it('undoes a rule that writes over an entry that is not loaded, or puts too much in a cell', async () => {
    const { simulation, rows } = await stored({ games: [plots] });
    const { match, make } = await enter(simulation);
    expect((await make('claim', { plot: 50 })).code).toBe('error');
    await simulation.advance(1000);
    expect([(await make('sow', { plot: 0, seed: 256 })).code, sown(match, 0), await rows('game_pages')]).toEqual([
      'error',
      0,
      [],
    ]);
    expect(simulation.log.map(({ message }) => message)).toEqual([
      expect.stringContaining('state.plots[50] is not loaded'),
      expect.stringContaining('state.plots[0].cells has 256 in a cell'),
    ]);
  });

  it('sends a player nothing of what changes far away', async () => {
    const heard = [];
    for (const seed of [1, 200]) {
      const simulation = await simulate({ games: [plots] });
      const [ada, bob] = [await enter(simulation), await enter(simulation)];
      await bob.make('go', { to: 50 });
      await bob.make('sow', { plot: 50, seed });
      await bob.make('raze', { plot: seed > 1 ? 50 : 51 });
      heard.push(ada.link.received.slice(2).map(String));
    }
    expect(heard[0]).toEqual(heard[1]);
  });

  it('streams nearest first, with little on the way at a time, and starts again after a drop', async () => {
    const game = plotsGame({ reach: 20, players: { min: 1, max: 2 } });
    const { simulation } = await stored({ games: [game] });
    const ada = await enter(simulation, { game });
    await ada.make('strew');
    const { client, link } = await simulation.connect({ latencyMs: 250 });
    const match = await simulation.until(client.quickMatch(game));
    const order = new Set();
    match.subscribe(() =>
      keysOf(match)
        .sort((a, b) => Math.abs(a) - Math.abs(b))
        .forEach((key) => order.add(key)),
    );
    await simulation.advance(2000);
    // Four round trips, each with a window of 16 KiB and the entry that overdraws it.
    expect(link.received.reduce((sum, { length }) => sum + length, 0)).toBeLessThan(5 * (16_384 + 2 * CELLS));
    await simulation.until(() => order.size === 41);
    expect([...order].map(Math.abs)).toEqual([...order].map(Math.abs).sort((a, b) => a - b));
    link.drop();
    await simulation.until(() => keysOf(match).length < 41);
    await simulation.until(() => keysOf(match).length === 41);
    expect(keysOf(match).map((plot) => sown(match, plot))).toEqual(keysOf(match).map((plot) => sown(ada.match, plot)));
  });

  it('ticks on while a read is slow or fails', async () => {
    const { simulation, storage } = await stored({ games: [plots] });
    const { match, make } = await enter(simulation);
    const read = storage.pages.bind(storage);
    storage.pages = () =>
      new Promise((_resolve, reject) =>
        simulation.clock.after(2000, () => reject(new StorageError('storage-locked', 'locked'))),
      );
    await make('go', { to: 100 });
    const { tick } = match;
    await simulation.advance(3000);
    expect([match.tick - tick, match.view.plots.has(100)]).toEqual([60, false]);
    storage.pages = read;
    await simulation.until(() => match.view.plots.has(102));
  });

  it('answers an edit only once it is stored, and loses none to a write that fails', async () => {
    const { simulation, disk } = await stored({ games: [plots] });
    const { match } = await enter(simulation);
    disk.fault = () => Promise.reject(new StorageError('storage-full', 'full'));
    let answer;
    void match.moves.sow({ plot: 1, seed: 5 }).then((given) => (answer = given));
    await simulation.advance(3000);
    expect([answer, match.paused.code]).toEqual([undefined, 'storage-full']);
    disk.fault = undefined;
    await simulation.until(() => answer);
    await restart(simulation);
    await simulation.advance(3000);
    expect([answer, sown(match, 1)]).toEqual([{ ok: true }, 5]);
  });

  it('migrates each entry when it is loaded, and parks the world, untouched, at one that does not fit', async () => {
    const { simulation, rows } = await stored({ games: [plots] });
    const first = await enter(simulation);
    await first.make('sow', { plot: 0, seed: 9 });
    first.client.close();
    const before = await rows('game_pages');
    const changes = { version: 2, entry: { owner: t.string(9) }, fresh: { owner: 'new' } };
    const unfit = plotsGame(changes);
    await simulation.advance(2000);
    await restart(simulation, { games: [unfit] });
    const stuck = await enter(simulation, { game: unfit });
    expect(stuck.match.paused.code).toBe('parked');
    stuck.client.close();
    expect((await rows('game_pages')).filter(({ field }) => field === 'plots')).toEqual(before);

    const game = plotsGame({
      ...changes,
      migrateEntry: (old, from, field, key) => (field === 'plots' ? { ...old, owner: `${from} ${key}` } : old),
    });
    await restart(simulation, { games: [game] });
    await simulation.advance(1500);
    const { match } = await enter(simulation, { game });
    expect([sown(match, 0), [0, 1].map((plot) => match.view.plots.get(plot).owner)]).toEqual([9, ['1 0', 'new']]);
  });

  it('parks the world at a damaged entry, and does not take it for a new one', async () => {
    const { simulation, db } = await stored({ games: [plots] });
    const { match, make } = await enter(simulation);
    await make('sow', { plot: 0, seed: 9 });
    await db
      .updateTable('game_pages')
      .set({ bytes: Uint8Array.of(0, 0) })
      .execute();
    await restart(simulation);
    await simulation.advance(3000);
    expect([match.paused.code, simulation.log.map(({ message }) => message)]).toEqual([
      'parked',
      ['The match was parked'],
    ]);
  });
});

describe('a world', () => {
  it('sleeps when it is empty, through a restart, and has each player where they were', async () => {
    const { simulation } = await stored({ games: [plots] });
    const [ada, bob] = [await enter(simulation), await enter(simulation)];
    await ada.make('go', { to: 70 });
    await ada.make('sow', { plot: 70, seed: 4 });
    await bob.make('go', { to: -5 });
    expect((await simulation.until(ada.match.command({ type: 'abort' }))).code).toBe('persistent');
    void ada.match.leave();
    bob.client.close();
    await simulation.advance(35_000);
    expect(simulation.hub.stats().matches).toBe(0);
    await restart(simulation);
    await simulation.advance(600_000);
    expect(simulation.hub.stats().matches).toBe(0);

    const [newBob, newAda] = [
      await enter(simulation, { token: bob.client.token }),
      await enter(simulation, { token: ada.client.token }),
    ];
    expect([newAda.match.id, [...newAda.match.view.walkers], sown(newAda.match, 70)]).toEqual([
      ada.match.id,
      [
        [1, { at: -5 }],
        [2, { at: 70 }],
      ],
      4,
    ]);
    expect([newBob.match.host, newBob.match.elapsedMs() < 40_000]).toEqual([undefined, true]);
  });

  it("remembers a guest's first seat alone, so that a second tab copies and overwrites nothing", async () => {
    const { simulation } = await stored({ games: [plots] });
    const first = await enter(simulation);
    const { token } = first.client;
    await first.make('go', { to: 9 });
    await simulation.until(first.match.leave());
    const [again, twin] = [await enter(simulation, { token }), await enter(simulation, { token })];
    expect([...twin.match.view.walkers.values()]).toEqual([{ at: 9 }, { at: 0 }]);
    for (const { match } of [again, twin]) await simulation.until(match.leave());
    expect([...(await enter(simulation, { token })).match.view.walkers.values()]).toEqual([{ at: 9 }]);
  });

  it('is made once for those who come together, and another only when it is full', async () => {
    const { simulation } = await stored({ games: [plots] });
    const clients = [];
    for (let count = 0; count < 4; count++) clients.push((await simulation.connect()).client);
    const matches = await simulation.until(Promise.all(clients.map((client) => client.quickMatch(plots))));
    expect(matches.map(({ id }) => matches.filter((other) => other.id === id).length).sort()).toEqual([1, 3, 3, 3]);
  });

  it('gives the power to its founder alone, who finds it in their list while it sleeps', async () => {
    const { simulation } = await stored({ games: [plots] });
    const ada = await enter(simulation, { how: (client) => client.createMatch(plots) });
    const { id, code } = ada.match;
    const join = (token) => enter(simulation, { token, how: (client) => client.joinMatch(plots, code) });
    const [bob, eve] = [await join(), await join()];
    await simulation.until(ada.match.leave());
    expect((await simulation.until(eve.match.command({ type: 'kick', seat: 2 }))).code).toBe('not-host');
    const back = await join(ada.client.token);
    await simulation.until(back.match.command({ type: 'kick', seat: 3 }));
    await expect(join(eve.client.token)).rejects.toThrow('removed you');
    for (const { match } of [bob, back]) void match.leave();
    await simulation.advance(35_000);

    const lists = await simulation.until(Promise.all([ada, bob].map(({ client }) => openList(client, plots, 'yours'))));
    expect(lists.map(({ entries }) => entries.map((entry) => entry.id))).toEqual([[id], []]);
    expect([await simulation.until(ada.client.resume(plots)), simulation.hub.stats().matches]).toEqual([undefined, 0]);
  });

  it('is parked, and not ended, when every tick fails', async () => {
    const game = plotsGame({ referee: (_state, { tick }) => void (tick > 20 && JSON.parse('')) });
    const { simulation, rows } = await stored({ games: [game] });
    const { match } = await enter(simulation, { game });
    await simulation.advance(8000);
    expect([match.paused.code, (await rows('game_matches'))[0].ended_at]).toEqual(['parked', null]);
  });
});

describe('an offline save', () => {
  function device() {
    const [clock, entries, disk] = [new SimulatedClock(), new Map(), { failing: false, holder: undefined }];
    function slot() {
      const self = {
        claim: async () => void (disk.holder = self),
        read: async (keys) => keys.map((key) => structuredClone(entries.get(key))),
        async write(written, clear) {
          if (disk.holder !== self) throw new Refusal('taken-over', 'Taken.');
          if (disk.failing) throw new Error('Quota');
          if (clear) entries.clear();
          for (const [key, value] of written)
            void (value === undefined ? entries.delete(key) : entries.set(key, structuredClone(value)));
        },
      };
      return self;
    }
    async function open(game = plots) {
      const match = await clock.until(playOffline(game, { clock, save: slot() }));
      await clock.advance(300);
      return match;
    }
    return { clock, entries, disk, open };
  }

  it('has every answered move for the next page, which takes it over from this one', async () => {
    const { clock, open } = device();
    const first = await open();
    await clock.until(first.moves.sow({ plot: 1, seed: 8 }));
    await clock.until(first.moves.go({ to: 30 }));
    const second = await open();
    expect(keysOf(second)).toEqual([28, 29, 30, 31, 32]);
    await clock.until(second.moves.go({ to: 0 }));
    await clock.advance(2000);
    expect([sown(second, 1), first.closed.code]).toEqual([8, 'taken-over']);
  });

  it('opens as an earlier release stored it', async () => {
    const { entries, open } = device();
    const fixture = JSON.parse(readFileSync(new URL('fixtures/offline-save-2.json', import.meta.url), 'utf8'));
    for (const [key, kept] of Object.entries(fixture))
      entries.set(key, kept.bytes ? { ...kept, bytes: Uint8Array.fromBase64(kept.bytes) } : kept);
    const match = await open();
    expect([match.view.walkers.get(1), keysOf(match), sown(match, 1)]).toEqual([{ at: 2 }, [0, 1, 2, 3, 4], 8]);
  });

  it('pauses while the browser cannot save, and loses nothing', async () => {
    const { clock, disk, open } = device();
    const match = await open();
    disk.failing = true;
    const answer = match.moves.sow({ plot: 0, seed: 3 });
    await clock.advance(3000);
    expect(match.paused.code).toBe('storage-failed');
    disk.failing = false;
    expect(await clock.until(answer)).toEqual({ ok: true });
    await clock.until(match.leave());
    expect(sown(await open(), 0)).toBe(3);
  });

  it('is left as it is by code that it does not fit, and migrated by code that it does', async () => {
    const { clock, entries, open } = device();
    const match = await open();
    await clock.until(match.moves.sow({ plot: 0, seed: 3 }));
    await clock.until(match.leave());
    const before = structuredClone(entries);
    await expect(open(plotsGame({ name: 'other' }))).rejects.toThrow('left as it is. It is a match of plots');
    expect(entries).toEqual(before);
    const game = plotsGame({
      version: 2,
      entry: { age: t.int() },
      fresh: { age: 0 },
      migrateEntry: (old) => ({ ...old, age: 5 }),
    });
    const { cells, age } = (await open(game)).view.plots.get(0);
    expect([cells.get(0), age]).toEqual([3, 5]);
  });

  it('takes up a turn-based match with its clock, and starts afresh after one that is over', async () => {
    const { clock, open } = device();
    const game = tallyGame('tally', 2, { players: { min: 1, max: 1 } });
    const first = await open(game);
    await clock.until(Promise.all([first.moves.add({ n: 1 }), first.moves.wind({ ms: 5000 })]));
    await clock.until(first.leave());
    await clock.advance(60_000);
    const second = await open(game);
    expect([second.view.made.get(1), second.view.rings]).toEqual([[1], 0]);
    await clock.advance(5000);
    await clock.until(second.moves.add({ n: 2 }));
    expect([second.view.rings, second.status, (await open(game)).view.made.get(1)]).toEqual([1, 'over', []]);
  });
});

it('seats in the next public world those who lose a race for the last seat', async () => {
  const { simulation, storage } = await stored({ games: [plots] });
  const pages = storage.pages.bind(storage);
  storage.pages = (...args) => new Promise((resolve) => simulation.clock.after(50, () => resolve(pages(...args))));
  const clients = [];
  for (let count = 0; count < 7; count++) clients.push((await simulation.connect()).client);
  const first = await simulation.until(clients.pop().quickMatch(plots));
  const others = await simulation.until(Promise.all(clients.map((client) => client.quickMatch(plots))));
  const worlds = Map.groupBy([first, ...others], ({ id }) => id);
  expect([...worlds.values()].map(({ length }) => length).sort()).toEqual([1, 3, 3]);
});

it('keeps one public world for those who look for it while it is being founded', async () => {
  const { simulation, storage } = await stored({ games: [plots] });
  const wait = (ms) => new Promise((resolve) => simulation.clock.after(ms, resolve));
  const [latest, match] = [storage.latest.bind(storage), storage.match.bind(storage)];
  let reads = 0;
  storage.latest = (ids) => wait(reads++ ? 200 : 0).then(() => latest(ids));
  storage.match = (id) => wait(40).then(() => match(id));
  const clients = [(await simulation.connect()).client, (await simulation.connect()).client];
  const enter = (client, index) => wait(20 * index).then(() => client.quickMatch(plots));
  const [first, second] = await simulation.until(Promise.all(clients.map(enter)));
  await simulation.until(second.moves.go({ to: 1 }));
  await simulation.until(wait(200));
  expect([reads, second.id, first.view.walkers.get(2)]).toEqual([2, first.id, { at: 1 }]);
});
