import { Grid, type Random } from '@game/core';
import {
  type Key,
  mapValues,
  type Node,
  type ObjectNode,
  type Row,
  SortedMap,
  SortedSet,
  stepsOf,
} from '@game/core/engine';

/** What a player might have in mind: the numbers, words and objects of a view, by the name of their field. */
export class Hints {
  readonly all: Key[] = [];
  readonly named = new Map<string, Key[]>();
  readonly rows: Row[] = [];

  /** `own` is a seat, whose entries are the likeliest to matter. */
  constructor(
    value: unknown,
    private readonly random: Random,
    private readonly own?: number,
  ) {
    this.#gather(value, '');
  }

  #gather(value: unknown, name: string): void {
    if (typeof value === 'number' || typeof value === 'string') {
      this.all.push(value);
      if (!this.named.get(name)?.push(value)) this.named.set(name, [value]);
    } else if (Array.isArray(value)) {
      for (const index of this.#some(value.length)) this.#gather(value[index], name);
      if (value.length) this.all.push(this.random.int(0, value.length - 1));
    } else if (value instanceof SortedMap || value instanceof SortedSet) {
      const keys = [...value.keys()];
      for (const key of [...this.#some(keys.length).map((index) => keys[index]), this.own!]) {
        if (!value.has(key)) continue;
        this.#gather(key, name);
        if (value instanceof SortedMap) this.#gather(value.get(key), name);
      }
    } else if (value && typeof value === 'object' && !(value instanceof Grid)) {
      this.rows.push(value as Row);
      for (const field in value) this.#gather((value as Row)[field], field);
    }
  }

  /** A large collection is sampled, so that it neither costs its size nor drowns the rest. */
  #some(size: number): number[] {
    return Array.from({ length: Math.min(size, SAMPLE) }, (_, index) =>
      size > SAMPLE ? this.random.int(0, size - 1) : index,
    );
  }
}

const SAMPLE = 16;
/** A range that is wider than this has no meaningful ends or middle. */
const WIDE = 1_000_000;
const TEXTS = ['', 'a', 'Hello', ' two words ', '<b>&"', 'né😀', '__proto__'];

/** A value of a schema. With `hints` it is often one that is in them, or next to one. */
export function randomValue(node: Node, random: Random, hints?: Hints, name = ''): unknown {
  const of = (child: Node, field = name): unknown => randomValue(child, random, hints, field);
  const few = (most: number): unknown[] => Array(Math.min(random.pick([0, 1, 1, 1, 2, 2, 3, 5]), most)).fill(0);
  const hinted = (fits: (hint: Key) => boolean): Key | undefined => {
    if (!hints || random.chance(0.3)) return undefined;
    const named = hints.named.get(name);
    const found = (named && random.chance(0.8) ? named : hints.all).filter(fits);
    return found.length ? random.pick(found) : undefined;
  };
  const within = (min: number, max: number, toCount: (value: number) => number): number => {
    const hint = hinted((each) => typeof each === 'number' && toCount(each) >= min && toCount(each) <= max);
    const clamped = (count: number): number => Math.min(Math.max(count, min), max);
    if (hint !== undefined) return clamped(toCount(hint as number) + random.pick([0, 0, 0, 0, -1, 1, -2, 2]));
    if (max - min > WIDE) return clamped(clamped(0) + toCount(random.int(-2, 10) * random.pick([1, 1, 1, 10])));
    if (max - min < 16 || random.chance(0.6)) return random.int(min, max);
    return random.chance(0.2) ? random.pick([min, max]) : clamped(clamped(0) + random.int(-2, 8));
  };
  switch (node.kind) {
    case 'int':
      return within(node.min, node.max, Math.floor);
    case 'seat':
      return hints?.named.has(SEATS) && random.chance(0.9) ? random.pick(hints.named.get(SEATS)!) : random.int(1, 9);
    case 'fixed':
    case 'angle': {
      const { min, max, count, value } = stepsOf(node);
      return value(within(min, max, count));
    }
    case 'float':
      return hinted((each) => typeof each === 'number') ?? (random.float() * 2 - 1) * random.pick([0, 1, 1, 100]);
    case 'bool':
      return random.chance(0.5);
    case 'string': {
      const letters = (): string =>
        random
          .int(0, 2 ** 30)
          .toString(36)
          .replace(/\d/g, 'e');
      const text = hinted((each) => typeof each === 'string') ?? (random.chance(0.3) ? random.pick(TEXTS) : letters());
      return [...(text as string)].slice(0, node.maxLength).join('');
    }
    case 'enum':
      return random.pick(node.values);
    case 'optional':
      return random.chance(0.25) ? undefined : of(node.of);
    case 'secret':
      return of(node.of);
    case 'union':
      return of(random.pick(Object.values(node.variants)));
    case 'list':
      return few(node.maxLength).map(() => of(node.of));
    case 'set':
      return new Set(few(node.maxSize).map(() => of(node.key)));
    case 'map':
      return new Map(few(node.maxSize).map(() => [of(node.key), of(node.of)]));
    case 'grid': {
      const grid = new Grid(node.length);
      few(node.length).forEach(() => grid.set(random.int(0, node.length - 1), random.int(0, node.max)));
      return grid;
    }
    case 'object':
      return { ...mapValues(node.fields, of), ...borrowed(node, random, hints) };
  }
}

/** The name under which hints hold the seats that are taken. */
export const SEATS = '@seats';

/** The names of an object in the hints that has them all, such as a card's suit and rank. */
function borrowed({ fields }: ObjectNode, random: Random, hints: Hints | undefined): Row {
  const names = Object.keys(fields).filter((name) => fields[name].kind === 'enum');
  if (!hints || names.length < 2 || random.chance(0.3)) return {};
  const fits = (row: Row): boolean =>
    names.every((name) => (fields[name] as { values: readonly unknown[] }).values.includes(row[name]));
  const rows = hints.rows.filter(fits);
  const row = rows.length ? random.pick(rows) : undefined;
  return row ? Object.fromEntries(names.map((name) => [name, row[name]])) : {};
}

/** Every value of a schema, if it has at most `most`. A seat is one of `seats`. */
export function everyValue(node: Node, most: number, seats: readonly number[]): unknown[] | undefined {
  switch (node.kind) {
    case 'int':
      return node.max - node.min < most
        ? Array.from({ length: node.max - node.min + 1 }, (_, at) => node.min + at)
        : undefined;
    case 'seat':
      return [...seats];
    case 'bool':
      return [false, true];
    case 'enum':
      return [...node.values];
    case 'optional':
      return everyValue(node.of, most, seats)?.concat([undefined]);
    case 'union': {
      const variants = Object.values(node.variants).map((variant) => everyValue(variant, most, seats));
      return variants.every((values) => values) ? variants.flat() : undefined;
    }
    case 'object': {
      let rows: Row[] = [{}];
      for (const [name, field] of Object.entries(node.fields)) {
        const values = everyValue(field, most, seats);
        if (!values || values.length * rows.length > most) return undefined;
        rows = rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value })));
      }
      return rows;
    }
    default:
      return undefined;
  }
}
