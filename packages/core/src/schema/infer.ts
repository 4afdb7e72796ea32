import type { Grid, ReadonlyGrid } from '../state/grid.ts';
import type { Node } from './nodes.ts';

declare const types: unique symbol;

/** A schema type: its value as rules hold it, as a viewer gets it, and as `step` may use it. `Eye` is what its visibility rules ask of a viewer. */
export interface Type<Value = unknown, View = Value, Open = Value, Eye = unknown> {
  readonly kind: Node['kind'];
  readonly [types]: { value: Value; view: View; open: Open; eye: Eye };
}

/** An object's schema: a plain object of schemas. */
export interface Shape {
  readonly [name: string]: Schema;
}

export type Schema = Type<unknown> | Shape;

/** Stands for a secret in the state that `step` gets. Object fields of this type are left out. */
export interface Hidden {
  readonly hidden: typeof types;
}

type Flat<T> = { [Name in keyof T]: T[Name] } & {};

type WithOptionals<T> = Flat<
  { [Name in keyof T as undefined extends T[Name] ? never : Name]: T[Name] } & {
    [Name in keyof T as undefined extends T[Name] ? Name : never]?: T[Name];
  }
>;

/** The mutable value of a schema, secrets included. */
export type ValueOf<S> = S extends { readonly [types]: { value: infer Value } }
  ? Value
  : WithOptionals<{ -readonly [Name in keyof S]: ValueOf<S[Name]> }>;

/** The immutable value that a viewer gets, in which a secret may be `undefined`. */
export type SeenOf<S> = S extends { readonly [types]: { view: infer View } }
  ? View
  : { readonly [Name in keyof S]: SeenOf<S[Name]> };

/** The mutable value without its secrets. */
export type OpenOf<S> = S extends { readonly [types]: { open: infer Open } }
  ? Open
  : WithOptionals<{ -readonly [Name in keyof S as OpenOf<S[Name]> extends Hidden ? never : Name]: OpenOf<S[Name]> }>;

/** All that the visibility rules in a schema ask of a viewer. Inferring one parameter for all fields intersects them. */
export type EyeOf<S> = S extends { readonly [types]: { eye: infer Eye } }
  ? Eye
  : string extends keyof S
    ? unknown
    : { [Name in keyof S]: (eye: EyeOf<S[Name]>) => void }[keyof S] extends (eye: infer All) => void
      ? All
      : unknown;

export type Immutable<T> =
  T extends ReadonlyMap<infer K, infer V>
    ? ReadonlyMap<K, Immutable<V>>
    : T extends ReadonlySet<infer K>
      ? ReadonlySet<K>
      : T extends ReadonlyGrid
        ? ReadonlyGrid
        : { readonly [Name in keyof T]: Immutable<T[Name]> };

export type Mutable<T> =
  T extends ReadonlyMap<infer K, infer V>
    ? Map<K, Mutable<V>>
    : T extends ReadonlySet<infer K>
      ? Set<K>
      : T extends ReadonlyGrid
        ? Grid
        : { -readonly [Name in keyof T]: Mutable<T[Name]> };

type Reader<S, As> = As extends 'value' ? ValueOf<S> : As extends 'view' ? SeenOf<S> : OpenOf<S>;

export type Variants<V, As> = { [Name in keyof V]: Flat<{ type: Name } & Reader<V[Name], As>> }[keyof V];
