import { openReplay } from '@game/client';
import { t } from '@game/core';
import { createRandom } from '@game/core/engine';
import { openSqlite } from '@game/server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { arena } from '../../core/test/games/arena.ts';
import { poker } from '../../core/test/games/poker.ts';
import { checksum } from '../../protocol/src/checksum.ts';
import { canonical } from '../../protocol/test/random-games.ts';
import { simulate } from '../src/index.ts';
import { film, stepsOf, together } from './together.ts';

async function stored(game, seed = 1) {
  const { storage } = await openSqlite(':memory:');
  onTestFinished(() => storage.close());
  const simulation = await simulate({ games: [game], storage, seed });
  const fileFor = (id, guest, wanted) => simulation.until(simulation.hub.replays.forGuest(id, guest, wanted));
  return { simulation, fileFor, open: (file) => openReplay(file, game, { clock: simulation.clock }) };
}

const timed = {
  ...arena,
  referee: (state, context) => (arena.referee(state, context), context.tick === 800 && context.end({ winners: [1] })),
};

/** Forty seconds of the arena, with every view that the first player was sent. */
async function playedArena(midway) {
  const set = await stored(timed);
  const [ada, bob] = await together(set.simulation, timed);
  const views = new Map();
  const note = () => views.set(ada.match.tick, canonical(ada.match.view));
  ada.match.subscribe(note);
  for (let second = 0; second < 60 && !ada.match.result; second++) {
    ada.match.setInput({ dx: 0, dy: 1 });
    bob.match.setInput({ dx: second % 8 < 4 ? 1 : -1, dy: 0 });
    if (second % 10 === 2) void bob.match.moves.fire();
    if (second === 15) await midway?.(set.simulation);
    await set.simulation.advance(1000);
  }
  return { ...set, ada, views, file: await set.fileFor(ada.match.id, ada.client.player) };
}

describe('a real-time replay', () => {
  it('shows at every tick, in any order, the view that the player had, across a crash', async () => {
    const { file, open, views } = await playedArena(async (simulation) => {
      await simulation.advance(270);
      simulation.crash();
      await simulation.start();
    });
    const replay = open(file);
    expect([replay.seat, replay.endMs, replay.playing, views.size > 790]).toEqual([1, 40_000, false, true]);
    for (const [tick, view] of createRandom(1)
      .shuffle([...views])
      .filter(([tick]) => tick > 5)) {
      replay.seek(tick * 50);
      expect([replay.tick, canonical(replay.view)]).toEqual([tick, view]);
    }
  });

  it('plays smoothly at any speed, pauses, fires events, and stops at its end', async () => {
    const { simulation, file, open } = await playedArena();
    const replay = open(file);
    const fired = [];
    replay.on('fired', ({ by }) => fired.push(by));
    replay.seek(5000);
    replay.speed = 2;
    replay.play();
    for (const step of stepsOf(await film(simulation, 1000, () => replay.sample().ships.get(1).y)))
      expect(step).toBeCloseTo(20 / 60, 3);
    replay.pause();
    const { tick } = replay;
    await simulation.advance(5000);
    expect([replay.tick, fired]).toEqual([tick, []]);
    replay.play();
    await simulation.until(() => !replay.playing);
    expect([replay.tick, replay.result.winners, fired]).toEqual([800, [1], [2, 2]]);
  });

  it('gives a drop-in player only the time in which they had the seat', async () => {
    const { simulation, fileFor, open } = await stored(timed);
    const [ada, bob] = await together(simulation, timed);
    await simulation.advance(10_000);
    await simulation.until(bob.match.leave());
    await simulation.advance(5000);
    const [cy] = await together(simulation, timed, [{}]);
    await simulation.until(() => ada.match.result);
    const [early, late] = [
      open(await fileFor(ada.match.id, bob.client.player)),
      open(await fileFor(ada.match.id, cy.client.player)),
    ];
    expect([early.seat, Math.round(early.endMs / 1000), late.seat, Math.round(late.startMs / 1000)]).toEqual([
      2, 10, 2, 15,
    ]);
  });
});

describe('a replay of a game with secrets', () => {
  async function playedPoker(more = {}, seed = 1) {
    const game = { ...poker, turns: true, ...more };
    const set = await stored(game, seed);
    const [ada, bob] = await together(set.simulation, game);
    const { id } = ada.match;
    await set.simulation.until(ada.match.moves.bet({ raise: 5 }));
    await expect(set.fileFor(id, ada.client.player)).rejects.toMatchObject({ code: 'not-over' });
    await set.simulation.advance(600_000);
    await set.simulation.until(bob.match.moves.fold());
    const shows = (guest, wanted) =>
      set.fileFor(id, guest, wanted).then(
        (file) => {
          const replay = set.open(file);
          replay.seek(Infinity);
          return [...[...replay.view.players.values()].map(({ hand }) => hand[0]), replay.view.deck]
            .map((part) => (part === undefined ? '-' : 'x'))
            .join('');
        },
        ({ code }) => code,
      );
    return { ...set, game, id, ada: ada.client.player, bob: bob.client.player, shows };
  }

  it("holds only the asking player's view, and is for players alone", async () => {
    const { ada, bob, shows } = await playedPoker();
    const asks = [
      shows(ada),
      shows(bob),
      shows(ada, 1),
      shows(ada, 2),
      shows(ada, 'all'),
      shows('stranger'),
      shows(undefined, 1),
    ];
    expect(await Promise.all(asks)).toEqual(['x--', '-x-', 'x--', 'forbidden', 'forbidden', 'forbidden', 'forbidden']);
  });

  it('has the same records whatever the folded hand and the deck were', async () => {
    const records = async (deck) => {
      const { fileFor, id, ada } = await playedPoker({ setup: (context) => ({ ...poker.setup(context), deck }) });
      return Buffer.from((await fileFor(id, ada)).slice(0, -4))
        .toString('latin1')
        .replace(id, '');
    };
    expect(await records([1, 2, 3, 4, 5])).toBe(await records([1, 2, 40, 41, 42, 43]));
  });

  it.each([
    [{ show: 'any-seat' }, ['x--', '-x-', 'forbidden', 'forbidden']],
    [{ show: 'everything' }, ['x--', '-x-', 'xxx', 'forbidden']],
    [{ show: 'everything', public: true }, ['x--', '-x-', 'xxx', 'xxx']],
  ])('shows more where the game says %o', async (replays, expected) => {
    const { ada, shows } = await playedPoker({ replays });
    expect([await shows(ada), await shows(ada, 2), await shows(ada, 'all'), await shows(undefined)]).toEqual(expected);
  });

  it('shows the operator everything, and skips long waits', async () => {
    const { simulation, id, open } = await playedPoker();
    const replay = open(await simulation.until(simulation.hub.replays.forOperator(id)));
    const won = [];
    replay.on('won', ({ pot }) => won.push(pot));
    replay.play();
    await simulation.advance(3000);
    expect([replay.view.deck.length, replay.seat, replay.status, won]).toEqual([48, undefined, 'over', [5]]);
  });

  it('is made in the schema of newer code, through its migration', async () => {
    const { simulation, game, id, ada, fileFor, open } = await playedPoker();
    const older = await fileFor(id, ada);
    const newer = {
      ...game,
      version: 2,
      state: { ...game.state, round: t.int() },
      migrate: (old) => ({ ...old, round: 7 }),
    };
    await simulation.stop();
    await simulation.start({ games: [newer] });
    const file = await fileFor(id, ada);
    expect([openReplay(file, newer).view.round, openReplay(older).version]).toEqual([7, 1]);
    expect(() => open(file)).toThrow('This is a replay of poker, version 2, and cannot be shown by poker, version 1');
  });
});

it('says what is wrong with a file that is foreign, cut off, damaged or from a newer release', async () => {
  const { file } = await playedArena();
  const changed = (at, value) => Object.assign(file.slice(), { [at]: value });
  expect(() => openReplay(new TextEncoder().encode('{"not": "one"}'))).toThrow('This is not a replay file');
  expect(() => openReplay(new Uint8Array())).toThrow('This is not a replay file');
  for (const length of [12, 40, file.length - 1]) expect(() => openReplay(file.slice(0, length))).toThrow('cut off');
  expect(() => openReplay(changed(file.length - 50, file.at(-50) ^ 1))).toThrow('damaged');
  expect(() => openReplay(changed(11, 2))).toThrow('format 2, which needs a newer release');

  // A file that was changed on purpose has a good checksum.
  const random = createRandom(9);
  const outcomes = Array.from({ length: 400 }, () => {
    const forged = changed(random.int(12, file.length - 5), random.int(0, 255));
    new DataView(forged.buffer).setUint32(file.length - 4, checksum(forged.subarray(0, -4)));
    try {
      const replay = openReplay(forged);
      for (const ms of [12_700, 25_500, 38_000]) replay.seek(ms);
      return 'opens';
    } catch ({ name }) {
      return name;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(['opens', 'ProtocolError']));
});
