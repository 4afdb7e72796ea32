/** The order of the code for a frame's first surprise. Each surprise then adapts it for the next. */
export const FIRST_SCALE = 2;

export function bitLength(value: number): number {
  return value < 2 ** 32 ? 32 - Math.clz32(value) : 64 - Math.clz32(value / 2 ** 32);
}

export function nextScale(scale: number, magnitude: number): number {
  return Math.min((scale + bitLength(magnitude)) >> 1, 24);
}

const utf8 = /* @__PURE__ */ new TextEncoder();
/** Where a float is turned into its bits and back. */
export const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/**
 * Writes bits, most significant first, into a buffer that is all zeros beyond them. So a 0 is written by moving
 * `length` on, a flag can be filled in once it is known, and a run of zeros is taken back by moving `length` back.
 */
export class BitWriter {
  length = 0;
  protected bytes = new Uint8Array(56);
  #view = new DataView(this.bytes.buffer);

  /** Sets the bit at `position`, which was skipped. */
  raise(position: number): void {
    this.reserve(position >>> 3);
    this.bytes[position >>> 3] |= 0x80 >>> (position & 7);
  }

  bit(value: boolean): void {
    if (value) this.raise(this.length);
    this.length++;
  }

  /** A whole number below 2 to the `count`. */
  bits(value: number, count: number): void {
    if (count > 24) {
      this.bits(Math.floor(value / 2 ** 24), count - 24);
      return this.bits(value % 2 ** 24, 24);
    }
    const at = this.length >>> 3;
    this.reserve(at);
    this.#view.setInt32(at, this.#view.getInt32(at) | (value << (32 - count - (this.length & 7))));
    this.length += count;
  }

  /** The exponential Golomb code of this `order`, which is at most 24. */
  golomb(value: number, order = 0): void {
    const high = Math.floor(value / (1 << order)) + 1;
    this.length += bitLength(high) - 1;
    this.bits(high, bitLength(high));
    this.bits(value % (1 << order), order);
  }

  float(value: number): void {
    float.setFloat64(0, value);
    this.bits(float.getUint32(0), 32);
    this.bits(float.getUint32(4), 32);
  }

  string(text: string): void {
    const bytes = utf8.encode(text);
    this.golomb(bytes.length, 3);
    for (const byte of bytes) this.bits(byte, 8);
  }

  /** A copy of the bytes so far, padded with zeros. */
  toBytes(): Uint8Array<ArrayBuffer> {
    this.reserve(this.length >>> 3);
    return this.bytes.slice(0, (this.length + 7) >>> 3);
  }

  protected reserve(at: number): void {
    if (at + 4 <= this.bytes.length) return;
    const grown = new Uint8Array(2 * (at + 4));
    grown.set(this.bytes);
    this.bytes = grown;
    this.#view = new DataView(grown.buffer);
  }
}
