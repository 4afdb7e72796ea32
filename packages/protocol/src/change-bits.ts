import { BitWriter, FIRST_SCALE, nextScale } from './bit-writer.ts';
import type { Coded } from './coded.ts';

const SLAB_BYTES = 8192;

/** A writer for frames, which is used again and again. A page that plays online writes none, and so bundles none of this. */
export class ChangeBits extends BitWriter {
  scale = FIRST_SCALE;
  /** Set if it is given every field of the state, secrets included. */
  complete = false;
  /** Small copies are cut from this, since a buffer of their own costs more than writing them did. */
  #slab = new ArrayBuffer(SLAB_BYTES);
  #slabUsed = 0;

  /** How far a moving value is from its straight line: never 0. */
  surprise(steps: number): void {
    const magnitude = Math.abs(steps) - 1;
    const { scale } = this;
    this.scale = nextScale(scale, magnitude);
    if (magnitude < 1024 && scale < 12) {
      // The sign and the code fit in one write.
      const shifted = magnitude + (1 << scale);
      const count = 2 * (32 - Math.clz32(shifted)) - 1 - scale;
      return this.bits((steps < 0 ? 1 << count : 0) | shifted, count + 1);
    }
    this.bit(steps < 0);
    this.golomb(magnitude, scale);
  }

  /** Most codes fit in one write. */
  override golomb(value: number, order = 0): void {
    if (value >= 2 ** 23 || order >= 23) return super.golomb(value, order);
    const shifted = value + (1 << order);
    const count = 32 - Math.clz32(shifted);
    this.length += count - 1 - order;
    this.bits(shifted, count);
  }

  /** Names and ids are mostly ASCII, for which a call to the encoder costs more than all the rest. */
  override string(text: string): void {
    if (/[^ -~]/.test(text)) return super.string(text);
    this.golomb(text.length, 3);
    for (let at = 0; at < text.length; at++) this.bits(text.charCodeAt(at), 8);
  }

  append({ bytes, length }: Coded): void {
    const end = this.length + length;
    for (let at = 0; at < bytes.length; at++) this.bits(bytes[at], 8);
    this.length = end;
  }

  /** Erases all but the first `length` bits. */
  truncate(length = 0, scale = FIRST_SCALE): void {
    const bytes = this.bytes;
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
    this.reserve(other.length);
    for (let at = sameBits >>> 3; at < other.length; at++) if (other[at] !== this.bytes[at]) return false;
    return true;
  }

  override toBytes(): Uint8Array<ArrayBuffer> {
    const size = (this.length + 7) >>> 3;
    this.reserve(size);
    if (size > SLAB_BYTES / 8) return super.toBytes();
    if (this.#slabUsed + size > SLAB_BYTES) [this.#slab, this.#slabUsed] = [new ArrayBuffer(SLAB_BYTES), 0];
    const copy = new Uint8Array(this.#slab, this.#slabUsed, size);
    this.#slabUsed += size;
    for (let at = 0; at < size; at++) copy[at] = this.bytes[at];
    return copy;
  }
}
