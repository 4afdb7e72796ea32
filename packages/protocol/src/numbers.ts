import type { BitReader } from './bit-reader.ts';
import { bitLength, type BitWriter } from './bit-writer.ts';

/** A range with more values than this is not coded in a fixed width. */
const MAX_WIDTH = 32;
const WIDE_ORDER = 4;

/** A change to an `int` with over this many values may be coded as a difference, of up to `NEAR`. */
export const SMALL_RANGE = 256;
export const NEAR = 64;

export function rangeWriter(min: number, max: number): (writer: BitWriter, value: number) => void {
  const width = bitLength(max - min);
  if (width <= MAX_WIDTH) return (writer, value) => writer.bits(value - min, width);
  return (writer, value) => {
    writer.golomb(Math.abs(value), WIDE_ORDER);
    if (value) writer.bit(value < 0);
  };
}

/** The result may lie outside the range: the caller checks it. */
export function rangeReader(min: number, max: number): (reader: BitReader) => number {
  const width = bitLength(max - min);
  if (width <= MAX_WIDTH) return (reader) => reader.bits(width) + min;
  return (reader) => {
    const magnitude = reader.golomb(WIDE_ORDER);
    return magnitude && reader.bit() ? -magnitude : magnitude;
  };
}
