import type { Key } from '../schema/nodes.ts';
import { mergeKeys, sortKeys } from '../state/keys.ts';
import { SortedMap } from '../state/sorted.ts';
import type { TrackedMap } from '../state/tracked.ts';
import { distance, type Vector } from './vector.ts';

type Points = SortedMap<Key, Vector | undefined>;

/** Up to this many entries are quicker to go through than to index. */
const FEW = 32;
/** Far cells may share a bucket, which costs a check and no more. */
const bucketOf = (x: number, y: number): number => ((y & 0x7fff) << 15) | (x & 0x7fff);

/** The keys of a map by square cell. It moves from one revision of the map to another at the cost of what differs. */
class Grid {
  #map: Points = new SortedMap();
  readonly #buckets = new Map<number, Set<Key>>();

  constructor(private readonly size: number) {}

  candidates(map: Points, { x, y }: Readonly<Vector>, radius: number): Key[] {
    this.#follow(map);
    const { size } = this;
    const found: Key[] = [];
    for (let row = Math.floor((y - radius) / size); row <= (y + radius) / size; row++) {
      for (let column = Math.floor((x - radius) / size); column <= (x + radius) / size; column++) {
        for (const key of this.#buckets.get(bucketOf(column, row)) ?? []) found.push(key);
      }
    }
    return found;
  }

  #follow(map: Points): void {
    const buckets = this.#buckets;
    for (const key of this.#map.differingKeys(map)) {
      const [from, to] = [this.#bucket(this.#map.get(key)), this.#bucket(map.get(key))];
      if (from === to) continue;
      if (from !== undefined && buckets.get(from)!.delete(key) && !buckets.get(from)!.size) buckets.delete(from);
      if (to !== undefined) buckets.set(to, (buckets.get(to) ?? new Set<Key>()).add(key));
    }
    this.#map = map;
  }

  #bucket(point: Vector | undefined): number | undefined {
    return point && bucketOf(Math.floor(point.x / this.size), Math.floor(point.y / this.size));
  }
}

/** The revisions of one map share most of their chunks of keys, so those lead to its grids, one for each cell size. */
const gridsByChunk = new WeakMap<object, Map<number, Grid>>();

function gridFor({ keyChunks }: Points, radius: number): Grid {
  let grids = gridsByChunk.get(keyChunks);
  if (!grids) {
    grids = gridsByChunk.get(keyChunks.find((chunk) => gridsByChunk.has(chunk))!) ?? new Map<number, Grid>();
    for (const part of [keyChunks, ...keyChunks]) gridsByChunk.set(part, grids);
  }
  const size = 2 ** Math.ceil(Math.log2(radius));
  if (!grids.has(size)) grids.set(size, new Grid(size));
  return grids.get(size)!;
}

/**
 * The keys, in order, of the entries within `radius` of a point. On a map of the state or of a view it uses a spatial
 * index, and costs what is near and what has changed. Entries that the running rule has fetched are checked one by one.
 */
export function near<K extends Key>(
  map: ReadonlyMap<K, Readonly<Vector> | undefined>,
  point: Readonly<Vector>,
  radius: number,
): K[] {
  const live = 'touched' in map ? (map as unknown as TrackedMap) : undefined;
  const base = live?.touched.base ?? ('keyChunks' in map ? map : undefined);
  const within = (key: Key): boolean => {
    const entry = (live ? live.peek(key) : map.get(key as K)) as Vector | undefined;
    return !!entry && distance(entry, point) <= radius;
  };
  // Past 2⁵⁰ cells, the next cell's number is no longer exact.
  const indexable = radius > 0 && radius < Infinity && (Math.abs(point.x) + Math.abs(point.y)) / radius < 2 ** 50;
  if (!base || map.size <= FEW || !indexable) return sortKeys([...map.keys()].filter(within));
  const candidates = gridFor(base as Points, radius).candidates(base as Points, point, radius);
  return mergeKeys(sortKeys(candidates.filter(within)), live?.touched.keys(live).filter(within) ?? []) as K[];
}
