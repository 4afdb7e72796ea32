import type { Grid } from '@game/core';
import type { Node, Standing } from '@game/core/engine';
import { BitReader, expect } from './bit-reader.ts';
import { FrameReader } from './frame-reader.ts';
import type { ReplayFile } from './replay-file.ts';
import { MAX_KEYFRAME_GAP, type TapeFrame, TapeReader } from './tape.ts';

// A replay file may come from anyone, with a schema of their own. Some values take no bits, so a few bytes could stand
// for any amount of work. The limits here keep the cost of a chapter in step with its size.

/** How many elements a chapter may have beyond one for each bit, and how many cells beyond `CELLS_A_BIT`. */
const SPARE_ELEMENTS = 250_000;
const SPARE_CELLS = 0x200_0000;
const CELLS_A_BIT = 64;
/** How many values that take no bits may come with an element, beyond `EMPTIES_A_VALUE` for each that does. */
const SPARE_EMPTIES = 8;
const EMPTIES_A_VALUE = 4;

const TOO_MANY = 'The replay file has too many elements for its size';

interface Budget {
  elements: number;
  cells: number;
}

class ChargingReader extends BitReader {
  #grid: Grid | undefined;

  constructor(
    bytes: Uint8Array,
    private readonly left: Budget,
  ) {
    super(bytes);
  }

  override count(max: number, grid?: Grid): number {
    const count = super.count(max);
    if (!grid) this.left.elements -= count;
    else {
      // A grid lists its blocks, however few are filled: a new grid's list takes memory, and a change copies it.
      this.left.cells -= count + (grid === this.#grid ? 0 : grid.length / (grid.blocks.length ? 1024 : 16));
      this.#grid = grid;
    }
    expect(this.left.elements >= 0 && this.left.cells >= 0, TOO_MANY);
    return count;
  }
}

/** How many more empty values, such as objects and constants, may come with this one. */
function roomIn(node: Node): number {
  switch (node.kind) {
    case 'object':
      return Object.values(node.fields).reduce((room, field) => room + roomIn(field), -1);
    case 'secret':
      return -1;
    case 'int':
      return node.min === node.max ? -1 : EMPTIES_A_VALUE;
    case 'fixed':
      return node.minSteps === node.maxSteps ? -1 : EMPTIES_A_VALUE;
    case 'enum':
      return node.values.length === 1 ? -1 : EMPTIES_A_VALUE;
    case 'union': {
      const variants = Object.values(node.variants);
      if (variants.length === 1) return roomIn(variants[0]);
      variants.forEach(checkEmpties);
      break;
    }
    case 'optional':
    case 'list':
    case 'map':
      checkEmpties(node.of);
  }
  return EMPTIES_A_VALUE;
}

function checkEmpties(node: Node): void {
  expect(roomIn(node) >= -SPARE_EMPTIES, "The replay file's schema has too many fields that hold nothing");
}

/** Returns the function that reads a file's records, from the start of one chapter to the end of the last. */
export function replayReader({
  header,
  chapters,
}: ReplayFile): (first?: number) => Generator<TapeFrame<Standing>, undefined> {
  for (const part of [header.shared, header.guarded, header.standing, header.news]) if (part) roomIn(part);
  return function* (first = 0): Generator<TapeFrame<Standing>, undefined> {
    for (const { startMs, bytes } of chapters.slice(first)) {
      const bits = 8 * bytes.length;
      const left = { elements: SPARE_ELEMENTS + bits, cells: SPARE_CELLS + CELLS_A_BIT * bits };
      let records = 0;
      for (const frame of new TapeReader(new FrameReader(header, (each) => new ChargingReader(each, left))).read(
        bytes,
      )) {
        const placed = records ? frame.kind !== 'whole' : frame.elapsedMs === startMs;
        expect(placed, 'The replay file is damaged: a keyframe is not where its index says');
        expect(records++ <= MAX_KEYFRAME_GAP, 'The replay file is damaged: a chapter has too many records');
        // Each record may copy every list. Elements that no bit has paid for are charged for that, as cells.
        left.cells -= Math.max(SPARE_ELEMENTS - left.elements, 0);
        expect(left.cells >= 0, TOO_MANY);
        yield frame;
      }
    }
  };
}
