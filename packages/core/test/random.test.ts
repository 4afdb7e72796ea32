import { createCipheriv } from 'node:crypto';
import { expect, it } from 'vitest';
import { defineGame, t } from '../src/index.ts';
import { scrambledId } from '../src/match/ids.ts';
import { chacha20, createRandom, keyOf } from '../src/random.ts';
import { table } from './table.ts';

it("produces the same stream as OpenSSL's ChaCha20", () => {
  const seed = Uint8Array.from({ length: 32 }, (_, index) => index * 7 + 130);
  const ours = new Int32Array(48);
  for (let block = 0; block < 3; block++) chacha20(keyOf(seed), block, ours.subarray(block * 16, block * 16 + 16));
  expect(Buffer.from(ours.buffer)).toEqual(
    createCipheriv('chacha20', seed, Buffer.alloc(16)).update(Buffer.alloc(192)),
  );
});

it('rolls every face about equally often, and shuffles into every order', () => {
  const random = createRandom(1);
  const counts = {};
  for (let roll = 0; roll < 12_000; roll++) {
    for (const outcome of [random.int(1, 6), random.shuffle(['a', 'b', 'c']).join('')])
      counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(12);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

it('refuses a range or a list with nothing in it', () => {
  expect(() => createRandom(1).int(2, 1)).toThrow('random.int(2, 1)');
  expect(() => createRandom(1).pick([])).toThrow('nothing to pick');
});

it('gives ids that never clash and do not count up', () => {
  const ids = Array.from({ length: 40_000 }, (_, count) => scrambledId(keyOf(5), count));
  expect(new Set(ids).size).toBe(ids.length);
  expect(Math.abs(ids.filter((id, count) => id > ids[count - 1]).length - 20_000)).toBeLessThan(500);
});

it.each([undefined, 10])('goes on from rule to rule, at a tick rate of %s', (tickRate) => {
  const roll = ({ random }) => random.int(0, 2 ** 30 - 1);
  const game = defineGame({
    name: 'rolls',
    players: { min: 1, max: 1 },
    tickRate,
    state: { rolls: t.list(t.int(0, 2 ** 30)) },
    setup: (context) => ({ rolls: [roll(context)] }),
    moves: { roll: { run: (state, _args, context) => void state.rolls.push(roll(context)) } },
  });
  const at = table(game, { seed: 5 });
  for (let count = 0; count < 9; count++) at.move(1, 'roll');
  const random = createRandom(5);
  // The first eight are the key of the match's ids.
  expect(at.match.state.rolls).toEqual(Array.from({ length: 18 }, () => roll({ random })).slice(8));
});
