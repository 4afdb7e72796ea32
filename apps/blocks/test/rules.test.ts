import { playOffline } from '@game/client';
import { Grid, t } from '@game/core';
import { simulate, SimulatedClock } from '@game/testing';
import { describe, expect, it } from 'vitest';
import { film, serverMatch, stepsOf } from '../../../packages/testing/test/together.ts';
import { BLOCK, cellIndex, chunkKey, cornerOf, HEIGHT, KINDS, LIMIT, SEA } from '../src/rules/cells.ts';
import { blocks } from '../src/rules/game.ts';
import { GENERATOR, Terrain } from '../src/rules/terrain.ts';
import { editOf, World } from '../src/rules/world.ts';
import { meshOf } from '../src/view/mesher.ts';
import { Volume } from '../src/view/volume.ts';
import pinned from './terrain-1.json';
import { terrainHashes } from './terrain-hash.ts';

const FLOOR = 88;
const STILL = { x: 0, y: 0, jump: false, sprint: false };

/** The game, with moves for the server that lay a floor in the sky, and put a player somewhere. */
const rigged = {
  ...blocks,
  serverMoves: {
    put: {
      args: { seat: t.seat(), x: t.float(), y: t.float(), z: t.float() },
      run: ({ players }, { seat, ...at }) =>
        void Object.assign(players.get(seat), at, { teleports: players.get(seat).teleports + 1 }),
    },
    lay: {
      args: { x: t.int(), y: t.int() },
      run({ chunks }, { x, y }) {
        for (let dx = -12; dx < 12; dx++)
          for (let dy = -12; dy < 12; dy++)
            chunks.get(chunkKey(x + dx, y + dy)).set(cellIndex(x + dx, y + dy, FLOOR - 1), editOf(BLOCK.stone));
      },
    },
  },
};

/** Players who stand in a row on a floor around a point, two cells apart. */
async function onFloor({ x = 0, y = 0, players = 1, ...conditions } = {}) {
  const simulation = await simulate({ games: [rigged], audit: false, ...conditions });
  const matches = [];
  while (matches.length < players)
    matches.push(await simulation.until((await simulation.connect()).client.quickMatch(rigged)));
  const { moves } = simulation.hub.match(rigged, matches[0].id);
  for (const step of ['go', 'stand']) {
    for (const { seat } of matches) await moves.put({ seat, x: x + 2 * seat - 1.5, y: y + 0.5, z: FLOOR });
    await film(simulation, 1500, () => matches.map((match) => match.sample()));
    if (step === 'go') await moves.lay({ x, y });
  }
  const [match] = matches;
  return {
    ...{ simulation, match, matches, moves },
    body: () => serverMatch(simulation, match).state.players.get(1),
    kindAt: (view, cell) => KINDS[new World(view, match.options).blockAt(cell.x, cell.y, cell.z)],
    ask: async (name, args, by = match) => (await simulation.until(by.moves[name](args))).code,
    async hold(input, ms) {
      match.setInput({ ...STILL, ...input });
      const seen = await film(simulation, ms, () => match.sample().players.get(1));
      match.setInput(STILL);
      return [...seen, ...(await film(simulation, 800, () => match.sample().players.get(1)))];
    },
  };
}

describe('the terrain', () => {
  it('is as it was when worlds were first stored', () => {
    expect([GENERATOR, terrainHashes(1), new Set(pinned).size]).toEqual([1, pinned, 12]);
    expect(() => new Terrain('meadow', 2)).toThrow('from a newer release');
  });

  it('has smooth hills, trees and water, and is the same however its seed is typed', () => {
    const [terrain, typed] = [new Terrain('meadow', 1), new Terrain(' MEADOW\r\n', 1)];
    const xs = Array.from({ length: 6000 }, (_, at) => at - 3000);
    const heights = xs.map((x) => terrain.heightAt(x, 7));
    const tops = new Set(xs.map((x) => KINDS[terrain.blockAt(x, 7, Math.max(terrain.heightAt(x, 7), SEA - 1) + 1)]));
    expect([
      Math.max(...stepsOf(heights).map(Math.abs)) <= 2,
      Math.max(...heights) - Math.min(...heights) > 25,
    ]).toEqual([true, true]);
    expect([[...tops].sort(), xs.map((x) => typed.heightAt(x, 7))]).toEqual([['air', 'water', 'wood'], heights]);
  });

  it('has a key of its own for each chunk, out to the limit', () => {
    for (const x of [-LIMIT, -16, 0, LIMIT - 16])
      for (const y of [-LIMIT, -16, 0, LIMIT - 16]) expect(cornerOf(chunkKey(x + 15.9, y))).toEqual({ x, y });
  });
});

describe.each([
  [0, 0],
  [-LIMIT + 100, LIMIT - 100],
])('around %i, %i', (x, y) => {
  it('a player walks, sprints, and is no faster on a diagonal', async () => {
    const { hold } = await onFloor({ x, y });
    const covered = [];
    for (const input of [{ x: 16 }, { x: -16, y: -16 }, { y: 16, sprint: true }]) {
      const seen = await hold(input, 1000);
      covered.push(Math.hypot(seen.at(-1).x - seen[0].x, seen.at(-1).y - seen[0].y));
    }
    expect(covered).toEqual([4.4, 4.4, 6.8].map((way) => expect.closeTo(way, 0)));
  });

  it('a player jumps just over a block, hops up one, and is stopped by two', async () => {
    const { hold, ask, body } = await onFloor({ x, y });
    expect(Math.max(...(await hold({ jump: true }, 100)).map(({ z }) => z)) - FLOOR).toBeCloseTo(1.275, 1);
    for (const [dx, dz] of [
      [2, 0],
      [3, 0],
      [3, 1],
      [3, 2],
    ])
      await ask('place', { x: x + dx, y, z: FLOOR + dz, kind: 'brick' });
    await hold({ x: 16 }, 2000);
    expect([body().x - x, body().z]).toEqual([expect.closeTo(2.7), FLOOR + 1]);
  });
});

it('ends the world at its limit', async () => {
  const { hold, body, match, simulation } = await onFloor({ x: LIMIT - 12 });
  await hold({ x: 16, sprint: true }, 3000);
  const { code } = await simulation.until(match.moves.dig({ x: LIMIT, y: 0, z: FLOOR }));
  expect([body().x, code]).toEqual([LIMIT - 0.3, 'invalid']);
});

it('checks reach, support, what is there, who is there, and the rate', async () => {
  const { ask, match, simulation, moves } = await onFloor({ players: 2 });
  const brick = (x, y, z) => ask('place', { x, y, z: FLOOR + z, kind: 'brick' });
  expect([
    await brick(0, 9, 0),
    await brick(0, 3, 2),
    await brick(0, 3, -1),
    await brick(0, 0, 0),
    await brick(2, 0, 0),
    await brick(1, 0, 0),
  ]).toEqual([...['too-far', 'floating', 'occupied', 'in-player', 'in-player', undefined]]);
  expect(await ask('dig', { x: 0, y: 2, z: FLOOR })).toBe('empty');
  await simulation.advance(3000);
  const cells = Array.from({ length: 36 }, (_, at) => ({
    x: (at % 6) - 4,
    y: Math.floor(at / 6) - 2,
    z: FLOOR - 1,
  })).filter(({ x, y }) => x || y);
  const answers = await simulation.until(Promise.all(cells.map((cell) => match.moves.dig(cell))));
  expect(answers.map(({ code }) => code)).toEqual([...Array(20).fill(undefined), ...Array(15).fill('too-fast')]);
  await simulation.advance(3000);
  await moves.put({ seat: 1, x: 0.5, y: 0.5, z: -2 });
  expect(await ask('dig', { x: 0, y: 0, z: 0 })).toBe('bedrock');
});

it('lifts a player out of the ground, and stores nothing for a block that is put back', async () => {
  const { ask, body, match, moves, simulation } = await onFloor();
  const height = new Terrain('meadow', 1).heightAt(0, 0);
  await moves.put({ seat: 1, x: 0.5, y: 0.5, z: 5 });
  await simulation.advance(3000);
  expect(body().z - height).toBeLessThanOrEqual(2);
  const cell = { x: 3, y: 3, z: new Terrain('meadow', 1).heightAt(3, 3) };
  const edit = () => match.view.chunks.get(chunkKey(3, 3)).get(cellIndex(cell.x, cell.y, cell.z));
  expect([await ask('dig', cell), edit(), await ask('place', { ...cell, kind: 'grass' }), edit()]).toEqual([
    undefined,
    editOf(BLOCK.air),
    undefined,
    0,
  ]);
});

describe('at a 200 ms round trip', () => {
  const LAG = { latencyMs: 90, jitterMs: 20 };

  it('shows movement and edits within a tick, and others moving smoothly', async () => {
    const { simulation, match, matches, kindAt } = await onFloor({ players: 2, ...LAG });
    const cell = { x: 0, y: -2, z: FLOOR };
    void match.moves.place({ ...cell, kind: 'glass' });
    match.setInput({ ...STILL, y: 16 });
    await simulation.advance(55);
    expect([kindAt(match.sample(), cell), kindAt(match.view, cell), match.sample().players.get(1).y > 0.5]).toEqual([
      'glass',
      'air',
      true,
    ]);
    const frames = await film(simulation, 2000, () => matches.map((each) => each.sample().players.get(1).y));
    for (const who of [0, 1])
      for (const step of stepsOf(frames.slice(30).map((ys) => ys[who]))) expect(step / (4.4 / 60)).toBeCloseTo(1, 0.5);
  });

  it('gives two players who fill one cell in one tick the same world, and takes the refused block back', async () => {
    const { simulation, matches, kindAt } = await onFloor({ players: 2, latencyMs: 100 });
    const cell = { x: 1, y: 2, z: FLOOR };
    const kinds = () => matches.map((match) => kindAt(match.sample(), cell));
    const answers = Promise.all(
      ['brick', 'lamp'].map((kind, at) =>
        matches[at].moves.place({ ...cell, kind }).then(({ code }) => [code, matches[at].tick]),
      ),
    );
    await simulation.advance(55);
    expect(kinds()).toEqual(['brick', 'lamp']);
    const [[first, tick], [second, otherTick]] = await simulation.until(answers);
    await simulation.advance(200);
    expect([first, second, otherTick, kinds()]).toEqual([undefined, 'occupied', tick, ['brick', 'brick']]);
  });
});

it('sends a player those who are near, and the chunks within their range', async () => {
  const { simulation, match, moves, ask } = await onFloor({ players: 2 });
  await moves.put({ seat: 2, x: 80, y: 0, z: FLOOR });
  await ask('see', { range: 12 });
  await simulation.advance(1000);
  expect([
    [...match.view.players.keys()],
    match.view.chunks.has(chunkKey(200, 0)),
    match.view.chunks.has(chunkKey(208, 0)),
  ]).toEqual([[1], true, false]);
});

it('passes the audit, and starts a player on dry ground in any world', async () => {
  const clock = new SimulatedClock();
  for (const seed of ['', 'a', 'b', 'c', 'sea', '42']) {
    const match = await clock.until(playOffline(blocks, { clock, options: { seed } }));
    const { z } = match.view.players.get(1);
    await clock.advance(1000);
    expect([match.view.players.get(1).z, z > SEA + 1]).toEqual([z, true]);
    void match.leave();
  }
  const { hold, ask, simulation } = await onFloor({ audit: true });
  await hold({ x: 5, y: 9, jump: true }, 500);
  expect([await ask('dig', { x: 0, y: 0, z: FLOOR - 1 }), simulation.log]).toEqual([undefined, []]);
});

it('meshes only faces that can be seen, across the edges of chunks, with occlusion and lamp light', () => {
  const terrain = new Terrain('meadow', 1);
  function facesAbove(...edits) {
    const grids = Array.from({ length: 9 }, () => new Grid(256 * HEIGHT));
    for (const [x, z, kind] of edits) grids[x < 0 ? 3 : 4].set(cellIndex(x, 5, FLOOR + z), editOf(BLOCK[kind]));
    const { corners, looks } = meshOf(
      new Volume(
        terrain,
        0,
        grids.map((grid) => grid.blocks),
      ),
    ).solid;
    const vertices = Array.from({ length: corners.length / 4 }, (_, at) => 4 * at).filter(
      (at) => corners[at + 2] >= FLOOR,
    );
    return {
      faces: vertices.length / 4,
      shaded: vertices.some((at) => looks[at + 3] < 4),
      lit: vertices.some((at) => looks[at + 2]),
    };
  }
  expect(facesAbove([0, 0, 'stone'], [1, 0, 'stone'])).toEqual({ faces: 10, shaded: false, lit: false });
  expect(facesAbove([0, 0, 'stone'], [-1, 0, 'stone'], [-1, 1, 'stone'])).toEqual({
    faces: 5,
    shaded: true,
    lit: false,
  });
  expect(facesAbove([0, 0, 'stone'], [1, 0, 'glass'], [-4, 0, 'lamp'])).toEqual({
    faces: 11,
    shaded: false,
    lit: true,
  });
});
