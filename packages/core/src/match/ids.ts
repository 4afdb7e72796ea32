import { chacha20 } from '../random.ts';

const HALF_BITS = 15;
const HALF_MASK = 0x7fff;
const ROUNDS = 6;

/** The `count`th id. A keyed Feistel network shuffles the 30-bit numbers, so ids never clash and tell nothing. */
export function scrambledId(key: readonly number[], count: number): number {
  const block = new Int32Array(16);
  let left = (count >>> HALF_BITS) & HALF_MASK;
  let right = count & HALF_MASK;
  for (let round = 0; round < ROUNDS; round++) {
    chacha20(key, (round << HALF_BITS) | right, block);
    [left, right] = [right, left ^ (block[0] & HALF_MASK)];
  }
  return (left << HALF_BITS) | right;
}
