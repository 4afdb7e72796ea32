import { Grid } from '@game/core';
import { ABSENT, type Key, type Row, SortedMap, SortedSet } from '@game/core/engine';

/** The way to a part of a value. A field is its name, and a key, an index or a set's member is in an array. */
export type Place = readonly (string | readonly [Key])[];

/** Such as `state.thieves[2].x`. */
export function spell(place: Place): string {
  return place.map((step, at) => (typeof step === 'string' ? (at ? `.${step}` : step) : JSON.stringify(step))).join('');
}

/** Its fields alone, such as `state.thieves.x`, which is how `reveals` names a place. */
export function fieldsOf(place: Place): string {
  return place.filter((step) => typeof step === 'string').join('.');
}

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}

/** What is at a place in a snapshot or a live value. A member of a set stands for itself. */
export function valueAt(root: unknown, place: Place): unknown {
  return place.reduce<unknown>((value, step) => {
    if (typeof value !== 'object' || !value) return undefined;
    if (typeof step === 'string') return (value as Row)[step];
    if (Array.isArray(value)) return value[step[0] as number];
    if (value instanceof SortedSet || value instanceof Set) return value.has(step[0]) ? step[0] : undefined;
    return (value as Map<Key, unknown>).get?.(step[0]);
  }, root);
}

/** A snapshot with another value at one place. It shares the rest. */
export function withValueAt(root: unknown, [step, ...rest]: Place, value: unknown): unknown {
  if (step === undefined) return value;
  const part = withValueAt(valueAt(root, [step]), rest, value);
  if (typeof step === 'string') return { ...(root as Row), [step]: part };
  const [key] = step;
  if (Array.isArray(root)) return root.with(key as number, part);
  if (root instanceof SortedSet) return root.withMembers(root.members.with(key, ABSENT).with(part as Key, true));
  if (!(root instanceof Grid)) return (root as SortedMap).with(key, part);
  const grid = new Grid(root.length, root.blocks);
  grid.set(key as number, part as number);
  return grid.snapshot();
}

export interface Difference {
  readonly place: Place;
  readonly first: unknown;
  readonly second: unknown;
}

const NO_ENTRIES = new SortedMap();

/** Each number, text or truth value that differs between two snapshots. It costs what they do not share. */
export function* differences(first: unknown, second: unknown, place: Place = []): Generator<Difference, undefined> {
  if (first === second) return;
  const either = first ?? second;
  if (typeof either !== 'object' || (first !== undefined && second !== undefined && !sameKind(first, second)))
    return void (yield { place, first, second });
  for (const step of differingSteps(first, second))
    yield* differences(valueAt(first, [step]), valueAt(second, [step]), [...place, step]);
}

const sameKind = (first: unknown, second: unknown): boolean => first?.constructor === second?.constructor;

function differingSteps(first: unknown, second: unknown): Place {
  const either = first ?? second;
  const both = [first, second];
  if (either instanceof SortedMap || either instanceof SortedSet) {
    const [a, b] = both.map((each) => (each instanceof SortedSet ? each.members : each) ?? NO_ENTRIES) as SortedMap[];
    return a.differingKeys(b).map((key) => [key]);
  }
  if (either instanceof Grid) {
    const steps: [Key][] = [];
    either.differences((index) => steps.push([index]), first ? (second as Grid) : undefined);
    return steps;
  }
  if (!Array.isArray(either)) return Object.keys({ ...(first as Row), ...(second as Row) });
  const length = Math.max(...both.map((list) => (list as unknown[] | undefined)?.length ?? 0));
  return Array.from({ length }, (_, index) => [index]);
}
