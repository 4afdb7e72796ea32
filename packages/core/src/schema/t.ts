import type { Grid, ReadonlyGrid } from '../state/grid.ts';
import type { EyeOf, Hidden, Immutable, OpenOf, Schema, SeenOf, Shape, Type, ValueOf, Variants } from './infer.ts';
import { type Key, mapValues, type Node, type ObjectNode } from './nodes.ts';

/** A player's place in a match: 1, 2, … */
export type Seat = number;

/** What a visibility rule knows of the viewer, unless the game's `viewpoint` adds more. A spectator has no seat. */
export interface Viewer {
  readonly seat: Seat | undefined;
}

/** How a map that is too large for memory follows its viewers. */
interface Paging<K, V, Eye, Centre, Options> {
  /** Where a viewer is, as a number or a string. It is asked on every tick. */
  centre(viewer: Eye): Centre | undefined;
  /** The keys that a viewer there is to have, nearest first. It is asked when the centre changes. */
  near(centre: Centre): Iterable<K>;
  /** An entry that has never been stored. */
  create(key: K, options: Options): V;
}

export interface MapRules<K, V, Eye, Centre, Options> {
  /** Entries for which this returns false are absent from that viewer's map. It is asked of every entry. */
  visible?: (key: K, value: Immutable<V>, viewer: Eye) => boolean;
  /** Names the entries that a viewer sees, so that a large map costs only those. */
  keys?: (map: ReadonlyMap<K, Immutable<V>>, viewer: Eye) => Iterable<K>;
  /** Keeps in memory only the entries that are near someone, and stores each by itself. */
  paged?: Paging<K, V, Eye, Centre, Options>;
  maxSize?: number;
}

type NameIn<Item> = Item extends readonly (infer Name)[] ? Name : Item;

export const MAX_SEATS = 4096;
/** Small enough that a value, a slope and their difference are all exact in a double. */
const MAX_STEPS = 2 ** 48;
const MAX_INT = Number.MAX_SAFE_INTEGER;
const MAX_LIST = 100_000;
const MAX_ENTRIES = 1_000_000;

export function insist(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new TypeError(problem);
}

/** The run-time form of a schema. `path` names it in the error if it is not one. */
export function nodeOf(schema: Schema, path = 'the schema'): Node {
  insist(schema && typeof schema === 'object' && !Array.isArray(schema), `${path} must be a type, such as t.int()`);
  if (typeof schema.kind === 'string') return schema as unknown as Node;
  const fields = mapValues(schema as Shape, (field, name) => {
    insist(!(name in Object.prototype), `${path}.${name} has a name that every object has already: rename it`);
    return nodeOf(field, `${path}.${name}`);
  });
  return { kind: 'object', fields };
}

export function objectOf(shape: Shape | undefined, path: string): ObjectNode {
  const node = nodeOf(shape ?? {}, path);
  insist(node.kind === 'object', `${path} must be a plain object of types`);
  return node;
}

function count(limit: number, name: string): number {
  insist(Number.isSafeInteger(limit) && limit > 0, `${name} must be a whole number above 0, not ${limit}`);
  return limit;
}

function type<T>(node: Node): T {
  return node as T;
}

/** The schema types. A plain object of types is a type too. */
export const t = {
  /** A whole number from `min` to `max`, both included. */
  int(min = -MAX_INT, max = MAX_INT): Type<number> {
    insist(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max, `t.int(${min}, ${max}) is no range`);
    return type({ kind: 'int', min, max });
  },

  /** A number that moves, rounded to a multiple of `step`. Steady motion costs no bytes, and clients interpolate it. */
  fixed(step: number, { min = -Infinity, max = Infinity }: { min?: number; max?: number } = {}): Type<number> {
    insist(step > 0 && step < Infinity && min <= max, 't.fixed needs a step above 0, and min no more than max');
    const minSteps = Math.max(Math.round(min / step), -MAX_STEPS);
    const maxSteps = Math.min(Math.round(max / step), MAX_STEPS);
    return type({ kind: 'fixed', step, minSteps, maxSteps });
  },

  /** Radians, wrapped to the range from -π up to π and rounded to one of `steps` directions. */
  angle(steps = 4096): Type<number> {
    insist(Number.isInteger(steps / 2) && steps > 0 && steps <= 2 ** 30, 't.angle needs an even number of steps');
    return type({ kind: 'angle', steps });
  },

  /** A count. Add 1 to it when the object that has it jumps, and it is drawn there at once instead of sliding. */
  teleports: (): Type<number> => type({ kind: 'int', min: 0, max: MAX_INT, teleports: true }),

  /** Any finite number, exactly. It costs eight bytes a change, and is not interpolated. */
  float: (): Type<number> => type({ kind: 'float' }),

  bool: (): Type<boolean> => type({ kind: 'bool' }),

  /** Text of at most `maxLength` Unicode code points. */
  string: (maxLength: number): Type<string> => type({ kind: 'string', maxLength: count(maxLength, 'maxLength') }),

  /** One of these names, given one by one or as an array. */
  enum: <const Names extends readonly (string | readonly string[])[]>(...names: Names): Type<NameIn<Names[number]>> =>
    type({ kind: 'enum', values: names.flat() as string[] }),

  seat: (): Type<Seat> => type({ kind: 'seat', min: 1, max: MAX_SEATS }),

  optional: <S extends Schema>(
    of: S,
  ): Type<ValueOf<S> | undefined, SeenOf<S> | undefined, OpenOf<S> | undefined, EyeOf<S>> =>
    type({ kind: 'optional', of: nodeOf(of) }),

  /** One of several objects, told apart by their `type`: `t.union({ circle: { r: t.int() }, dot: {} })`. */
  union<V extends Record<string, Shape>>(
    shapes: V,
  ): Type<Variants<V, 'value'>, Variants<V, 'view'>, Variants<V, 'open'>, EyeOf<V>> {
    insist(Object.keys(shapes).length > 0, 't.union needs a variant');
    const variants = mapValues(shapes, (shape, name) => {
      insist(!('type' in shape), `The variant ${name} cannot have a field called type: that holds its name`);
      return objectOf({ type: t.enum(name), ...shape }, name);
    });
    return type({ kind: 'union', variants });
  },

  list: <S extends Schema>(
    of: S,
    { maxLength = MAX_LIST } = {},
  ): Type<ValueOf<S>[], readonly SeenOf<S>[], OpenOf<S>[], EyeOf<S>> =>
    type({ kind: 'list', of: nodeOf(of), maxLength: count(maxLength, 'maxLength') }),

  /** A `Map` that iterates in key order. A commit costs only the entries that the rule touched. */
  map: <K extends Key, S extends Schema, Eye = Viewer, Centre extends Key = Key, Options = unknown>(
    key: Type<K>,
    of: S,
    { maxSize = MAX_ENTRIES, ...rules }: MapRules<K, ValueOf<S>, Eye, Centre, Options> = {},
  ): Type<Map<K, ValueOf<S>>, ReadonlyMap<K, SeenOf<S>>, Map<K, OpenOf<S>>, NoInfer<Eye> & EyeOf<S>> =>
    type({ kind: 'map', key: nodeOf(key), of: nodeOf(of), maxSize: count(maxSize, 'maxSize'), ...rules } as Node),

  /** A `Set` that iterates in key order. */
  set: <K extends Key>(key: Type<K>, { maxSize = MAX_ENTRIES } = {}): Type<Set<K>, ReadonlySet<K>> =>
    type({ kind: 'set', key: nodeOf(key), maxSize: count(maxSize, 'maxSize') }),

  /** A `Grid` of `length` whole numbers from 0 to `max`. A commit, and a frame, cost only what was written. */
  grid(length: number, max = 255): Type<Grid, ReadonlyGrid> {
    insist(count(length, 'length') <= 2 ** 24 && count(max, 'max') < 2 ** 16, 't.grid is too large');
    return type({ kind: 'grid', length, max });
  },

  /**
   * A value that reads as `undefined` to every viewer for whom `visible` is not true.
   * `owner` is the key of the nearest map entry that holds it.
   */
  secret: <S extends Schema, Eye = Viewer, Owner = Seat>(
    of: S,
    visible?: (value: Immutable<ValueOf<S>>, viewer: Eye, owner: Owner) => boolean,
  ): Type<ValueOf<S>, SeenOf<S> | undefined, Hidden, NoInfer<Eye> & EyeOf<S>> =>
    type({ kind: 'secret', of: nodeOf(of), visible } as Node),
};
