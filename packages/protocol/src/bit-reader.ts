import type { Grid } from '@game/core';
import { FIRST_SCALE, float, nextScale } from './bit-writer.ts';

/** Bytes that do not follow the protocol. The message is safe to show to their sender. */
export class ProtocolError extends Error {
  override name = 'ProtocolError';
}

export function expect(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new ProtocolError(problem);
}

const utf8 = /* @__PURE__ */ new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Reads what `BitWriter` wrote. Each method throws a `ProtocolError` rather than read past the end. */
export class BitReader {
  position = 0;
  scale = FIRST_SCALE;
  readonly #bytes: Uint8Array;
  readonly #bits: number;
  #elements: number;

  /** Some elements take no bits. `spareElements` bounds how many more elements than bits the bytes may stand for. */
  constructor(bytes: Uint8Array, spareElements = Infinity) {
    this.#bytes = bytes;
    this.#bits = bytes.length * 8;
    this.#elements = this.#bits + spareElements;
  }

  get bitsLeft(): number {
    return this.#bits - this.position;
  }

  bit(): boolean {
    const at = this.position++;
    expect(at < this.#bits, 'The data ends too soon');
    return (this.#bytes[at >>> 3] & (0x80 >>> (at & 7))) !== 0;
  }

  bits(count: number): number {
    if (count > 24) return this.bits(count - 24) * 2 ** 24 + this.bits(24);
    expect(count <= this.bitsLeft, 'The data ends too soon');
    const bytes = this.#bytes;
    const end = this.position + count;
    let word = 0;
    for (let at = this.position >>> 3; at << 3 < end; at++) word = (word << 8) | bytes[at];
    this.position = end;
    return (word >>> (-end & 7)) & ((1 << count) - 1);
  }

  golomb(order = 0): number {
    let zeros = 0;
    while (!this.bit()) expect(++zeros + order < 55, 'A number is too long');
    if (zeros + order < 24) return (((1 << zeros) - 1) << order) + this.bits(zeros + order);
    return (2 ** zeros - 1) * 2 ** order + this.bits(zeros + order);
  }

  /** How many elements follow, or more cells of `grid`. It is checked before anything is allocated for them. */
  count(max: number, grid?: Grid): number;
  count(max: number): number {
    const count = this.golomb();
    expect(count <= max && (this.#elements -= count) >= 0, 'There are too many elements');
    return count;
  }

  surprise(): number {
    const negative = this.bit();
    const magnitude = this.golomb(this.scale);
    this.scale = nextScale(this.scale, magnitude);
    return negative ? -1 - magnitude : magnitude + 1;
  }

  float(): number {
    float.setUint32(0, this.bits(32));
    float.setUint32(4, this.bits(32));
    return float.getFloat64(0);
  }

  string(): string {
    const size = this.golomb(3);
    expect(size * 8 <= this.bitsLeft, 'The data ends too soon');
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at++) bytes[at] = this.bits(8);
    try {
      return utf8.decode(bytes);
    } catch {
      throw new ProtocolError('A string is not UTF-8');
    }
  }

  /** Checks that only the padding of the last byte is left. */
  end(): void {
    expect(this.bitsLeft < 8 && !this.bits(this.bitsLeft), 'The data goes on after its end');
  }
}
