const BLOCK_BITS = 7;
const BLOCK = 1 << BLOCK_BITS;
const ZEROS = /* @__PURE__ */ new Uint16Array(BLOCK);

export interface ReadonlyGrid {
  readonly length: number;
  /** 0 outside the grid. */
  get(index: number): number;
  /** Visits, in order, each cell that differs from `other`'s, or without one, each that is not 0. */
  differences(visit: (index: number, value: number) => void, other?: ReadonlyGrid): void;
}

/**
 * A fixed number of whole numbers from 0 to 65,535, all 0 at first. It is cut into small typed arrays, which copies
 * share until one is written to. So a write costs one of those, and what was never written costs nothing.
 */
export class Grid implements ReadonlyGrid {
  /** The blocks as they were at the last `snapshot`. */
  #shared: (Uint16Array | undefined)[];

  /** `blocks` is for the engine. */
  constructor(
    readonly length: number,
    public blocks: (Uint16Array | undefined)[] = [],
  ) {
    this.#shared = blocks;
  }

  get(index: number): number {
    return this.blocks[index >> BLOCK_BITS]?.[index % BLOCK] ?? 0;
  }

  set(index: number, value: number): void {
    if (index >>> 0 !== index || index >= this.length || (value & 0xffff) !== value)
      throw new RangeError(`A grid of ${this.length} cannot hold ${value} at ${index}`);
    const at = index >> BLOCK_BITS;
    if (this.blocks === this.#shared) this.blocks = this.blocks.slice();
    if (this.blocks[at] === this.#shared[at]) this.blocks[at] = (this.blocks[at] ?? ZEROS).slice();
    this.blocks[at]![index % BLOCK] = value;
  }

  differences(visit: (index: number, value: number) => void, other?: ReadonlyGrid): void {
    const others = (other as Grid | undefined)?.blocks ?? [];
    for (let block = 0; block < this.blocks.length || block < others.length; block++) {
      const ours = this.blocks[block] ?? ZEROS;
      const theirs = others[block] ?? ZEROS;
      if (ours === theirs) continue;
      for (let at = 0; at < BLOCK; at++) if (ours[at] !== theirs[at]) visit(block * BLOCK + at, ours[at]);
    }
  }

  /** An immutable copy: `before` itself, if nothing has been written since that was made. */
  snapshot(before?: Grid): Grid {
    this.#shared = this.blocks;
    return this.blocks === before?.blocks ? before : (Object.freeze(new Grid(this.length, this.blocks)) as Grid);
  }
}
