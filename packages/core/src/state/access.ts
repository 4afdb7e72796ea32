import type { Row } from '../schema/nodes.ts';

export type Settle = (live: unknown) => unknown;
export type Capture = (live: unknown, before: unknown) => unknown;
export type Combine = (first: unknown, second: unknown, third: unknown) => unknown;
type Visit<Context> = (context: Context, first: unknown, second: unknown, third: unknown) => boolean;

/**
 * The four ways in which hot code goes over an object's fields. Each takes the names and one function a field.
 * Only the access differs between implementations: what is checked or coded is in the functions.
 */
export interface FieldAccess {
  /** Settles in place, then captures, each field that is not `before`'s. Returns `before` if all come out as its own. */
  capture(names: string[], settle: Settle[], capture: Capture[]): (live: Row, before: Row | undefined) => Row;
  /** Makes a new object from the fields of three. */
  combine(names: string[], combine: Combine[]): (first: Row | undefined, second: Row | undefined, third: Row) => Row;
  /** Makes a new object, field by field in order. */
  make<Context>(names: string[], make: ((context: Context) => unknown)[]): (context: Context) => Row;
  /**
   * Visits each field that differs among three objects, skips the others, and tells whether any visit returned true.
   * The default is `loopVisit`.
   */
  visit?<Context>(
    names: string[],
    visit: Visit<Context>[],
    skip: (context: Context) => void,
  ): (context: Context, a: Row, b: Row, c: Row) => boolean;
}

/** Plain loops, which run under any content security policy. */
export const loopAccess: FieldAccess = {
  capture: (names, settle, capture) => (live, before) => {
    let after = before ?? {};
    names.forEach((name, index) => {
      if (before && live[name] === before[name]) return;
      const settled = settle[index](live[name]);
      if (settled !== live[name]) live[name] = settled;
      const value = capture[index](settled, before?.[name]);
      if (before && value === before[name]) return;
      if (after === before) after = { ...before };
      after[name] = value;
    });
    return after;
  },

  combine: (names, combine) => (first, second, third) => {
    const row: Row = {};
    names.forEach((name, index) => (row[name] = combine[index](first?.[name], second?.[name], third[name])));
    return row;
  },

  make: (names, make) => (context) => {
    const row: Row = {};
    for (let index = 0; index < names.length; index++) row[names[index]] = make[index](context);
    return row;
  },
};

/** Apart from `loopAccess`, since a page that plays online writes no frames. */
export const loopVisit: NonNullable<FieldAccess['visit']> = (names, visit, skip) => (context, a, b, c) => {
  let any = false;
  names.forEach((name, index) => {
    if (a[name] === b[name] && b[name] === c[name]) skip(context);
    else if (visit[index](context, a[name], b[name], c[name])) any = true;
  });
  return any;
};
