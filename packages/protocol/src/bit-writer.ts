/** The order of the code for a frame's first surprise. Each surprise then adapts it for the next. */
export const FIRST_SCALE = 2;

export function bitLength(value: number): number {
  return value < 2 ** 32 ? 32 - Math.clz32(value) : 64 - Math.clz32(value / 2 ** 32);
}

export function nextScale(scale: number, magnitude: number): number {
  return Math.min((scale + bitLength(magnitude)) >> 1, 24);
}

const SLAB_BYTES = 8192;
const utf8 = /* @__PURE__ */ new TextEncoder();

/**
 * Writes bits, most significant first, into a buffer that is all zeros beyond them. So a 0 is written by moving
 * `length` on, a flag can be filled in once it is known, and a run of zeros is taken back by moving `length` back.
 */
export class BitWriter {
  length = 0;
  scale = FIRST_SCALE;
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);
  /** Small copies are cut from this, since a buffer of their own costs more than writing them did. */
  #slab = new ArrayBuffer(SLAB_BYTES);
  #slabUsed = 0;

  /** Sets the bit at `position`, which was skipped. */
  raise(position: number): void {
    this.#reserve(position >>> 3);
    this.#bytes[position >>> 3] |= 0x80 >>> (position & 7);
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
    this.#reserve(at);
    this.#view.setInt32(at, this.#view.getInt32(at) | (value << (32 - count - (this.length & 7))));
    this.length += count;
  }

  /** The exponential Golomb code of this `order`. */
  golomb(value: number, order = 0): void {
    if (value < 2 ** 23 && order < 23) {
      const shifted = value + (1 << order);
      const count = 32 - Math.clz32(shifted);
      this.length += count - 1 - order;
      return this.bits(shifted, count);
    }
    const high = Math.floor(value / 2 ** order) + 1;
    this.length += bitLength(high) - 1;
    this.bits(high, bitLength(high));
    this.bits(value % 2 ** order, order);
  }

  float(value: number): void {
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value);
    this.bits(view.getUint32(0), 32);
    this.bits(view.getUint32(4), 32);
  }

  string(text: string): void {
    const bytes = utf8.encode(text);
    this.golomb(bytes.length, 3);
    for (const byte of bytes) this.bits(byte, 8);
  }

  /** Erases all but the first `length` bits. */
  truncate(length = 0, scale = FIRST_SCALE): void {
    const bytes = this.#bytes;
    const end = Math.min((this.length + 7) >>> 3, bytes.length);
    let at = length >>> 3;
    if (at < end) bytes[at++] &= 0xff00 >>> (length & 7);
    while (at < end) bytes[at++] = 0;
    this.length = length;
    this.scale = scale;
  }

  /** Whether the bytes so far are `other`, given that their first `sameBits` bits are. */
  equals(other: Uint8Array, sameBits: number): boolean {
    if (other.length !== (this.length + 7) >>> 3) return false;
    this.#reserve(other.length);
    for (let at = sameBits >>> 3; at < other.length; at++) if (other[at] !== this.#bytes[at]) return false;
    return true;
  }

  /** A copy of the bytes so far, padded with zeros. */
  toBytes(): Uint8Array<ArrayBuffer> {
    const size = (this.length + 7) >>> 3;
    this.#reserve(size);
    if (size > SLAB_BYTES / 8) return this.#bytes.slice(0, size);
    if (this.#slabUsed + size > SLAB_BYTES) [this.#slab, this.#slabUsed] = [new ArrayBuffer(SLAB_BYTES), 0];
    const copy = new Uint8Array(this.#slab, this.#slabUsed, size);
    this.#slabUsed += size;
    for (let at = 0; at < size; at++) copy[at] = this.#bytes[at];
    return copy;
  }

  #reserve(at: number): void {
    if (at + 4 <= this.#bytes.length) return;
    const grown = new Uint8Array(2 * (at + 4));
    grown.set(this.#bytes);
    this.#bytes = grown;
    this.#view = new DataView(grown.buffer);
  }
}

/** How far a moving value is from its straight line: never 0. It is no method, since pages bundle the class and never call it. */
export function writeSurprise(writer: BitWriter, steps: number): void {
  const magnitude = Math.abs(steps) - 1;
  const { scale } = writer;
  writer.scale = nextScale(scale, magnitude);
  if (magnitude < 1024 && scale < 12) {
    // The sign and the code fit in one write.
    const shifted = magnitude + (1 << scale);
    const count = 2 * (32 - Math.clz32(shifted)) - 1 - scale;
    return writer.bits((steps < 0 ? 1 << count : 0) | shifted, count + 1);
  }
  writer.bit(steps < 0);
  writer.golomb(magnitude, scale);
}
