/** A match's dice. Nothing about later results can be learned from earlier ones. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** Shuffles in place, and returns the array. */
  shuffle<T>(items: T[]): T[];
}

/** 32 bytes from a secure source, or a number in tests. */
export type Seed = Uint8Array | number;

/** ChaCha20's input: four constants, the key, the block's number, and a nonce of zeros. */
const start = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** All dice share one block, which is worked out again when others have rolled since. */
const words = /* @__PURE__ */ new Int32Array(16);
let wordsKey: readonly number[] | undefined;

export function keyOf(seed: Seed): number[] {
  if (typeof seed === 'number') return [seed | 0, (seed / 2 ** 32) | 0, 0, 0, 0, 0, 0, 0];
  const bytes = new DataView(seed.buffer, seed.byteOffset, seed.byteLength);
  return [0, 4, 8, 12, 16, 20, 24, 28].map((at) => bytes.getInt32(at, true));
}

function quarterRound(x: Int32Array, a: number, b: number, c: number, d: number): void {
  let p = x[a];
  let q = x[b];
  let r = x[c];
  let s = x[d];
  s ^= p = (p + q) | 0;
  s = (s << 16) | (s >>> 16);
  q ^= r = (r + s) | 0;
  q = (q << 12) | (q >>> 20);
  s ^= p = (p + q) | 0;
  s = (s << 8) | (s >>> 24);
  q ^= r = (r + s) | 0;
  x[a] = p;
  x[b] = (q << 7) | (q >>> 25);
  x[c] = r;
  x[d] = s;
}

/** Writes the ChaCha20 block with this number to `out`. Core may import nothing, so it cannot use a library's. */
export function chacha20(key: readonly number[], block: number, out: Int32Array): void {
  for (let word = 0; word < 8; word++) start[4 + word] = key[word];
  start[12] = block | 0;
  start[13] = (block / 2 ** 32) | 0;
  for (let word = 0; word < 16; word++) out[word] = start[word];
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 4; i++) quarterRound(out, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) quarterRound(out, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
  }
  for (let word = 0; word < 16; word++) out[word] += start[word];
}

/** All that dice must remember: their key, and how many of its words they have used. */
export interface Stream {
  readonly key: readonly number[];
  used: number;
}

export function streamOf(seed: Seed): Stream {
  return { key: keyOf(seed), used: 0 };
}

export function createRandom(seed: Seed): Random {
  return diceOf(streamOf(seed));
}

export function diceOf(stream: Stream): Random {
  const next53Bits = (): number => {
    const { key, used } = stream;
    const at = used % 16;
    if (!at || wordsKey !== key) chacha20((wordsKey = key), (used - at) / 16, words);
    stream.used += 2;
    return (words[at] >>> 11) * 2 ** 32 + (words[at + 1] >>> 0);
  };
  const float = (): number => next53Bits() / 2 ** 53;
  const int = (min: number, max: number): number => {
    const size = max - min + 1;
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(size) || size < 1) {
      throw new RangeError(`random.int(${min}, ${max}) needs whole numbers, the lower one first`);
    }
    // Drawing again past the last whole multiple of `size` keeps every result equally likely.
    const fair = 2 ** 53 - (2 ** 53 % size);
    let drawn = next53Bits();
    while (drawn >= fair) drawn = next53Bits();
    return min + (drawn % size);
  };
  return {
    float,
    int,
    chance: (probability) => float() < probability,
    pick(items) {
      if (!items.length) throw new RangeError('random.pick() was given nothing to pick from');
      return items[int(0, items.length - 1)];
    },
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = int(0, last);
        [items[last], items[other]] = [items[other], items[last]];
      }
      return items;
    },
  };
}
