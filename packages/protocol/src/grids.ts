import { Grid } from '@game/core';
import type { GridNode } from '@game/core/engine';
import { type BitReader, expect } from './bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { rangeReader, rangeWriter } from './numbers.ts';

// A grid is coded as the runs of equal cells in which it differs from another, or from an empty one.

const GAP_ORDER = 3;

/** Returns whether they differ. */
export function writeGrid(writer: BitWriter, { max }: GridNode, after: Grid, before?: Grid): boolean {
  const writeCell = rangeWriter(0, max);
  let end = 0;
  after.differences((index, value) => {
    if (index < end) return;
    writer.bit(true);
    writer.golomb(index - end, GAP_ORDER);
    for (end = index + 1; after.get(end) === value && (before?.get(end) ?? 0) !== value;) end++;
    writer.golomb(end - index - 1);
    writeCell(writer, value);
  }, before);
  writer.bit(false);
  return end > 0;
}

export function readGrid(reader: BitReader, { length, max }: GridNode, before?: Grid): Grid {
  const readCell = rangeReader(0, max);
  const grid = new Grid(length, before?.blocks);
  for (let at = 0; reader.bit();) {
    at += reader.golomb(GAP_ORDER);
    const last = at + reader.count(length - at - 1, grid);
    const value = readCell(reader) as number;
    expect(value <= max, 'A cell is too large');
    while (at <= last) grid.set(at++, value);
  }
  return grid.snapshot(before);
}
