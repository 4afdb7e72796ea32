/** A schema at run time is a tree of these nodes. But for the visibility rules, it is plain JSON. */
export type Node =
  | IntNode
  | FixedNode
  | AngleNode
  | { readonly kind: 'float' }
  | { readonly kind: 'bool' }
  | StringNode
  | EnumNode
  | { readonly kind: 'optional'; readonly of: Node }
  | UnionNode
  | ListNode
  | MapNode
  | SetNode
  | GridNode
  | SecretNode
  | ObjectNode;

export interface IntNode {
  readonly kind: 'int' | 'seat';
  readonly min: number;
  readonly max: number;
  /** The object that has this field is not interpolated across a change of it. */
  readonly teleports?: true;
}

export interface FixedNode {
  readonly kind: 'fixed';
  readonly step: number;
  readonly minSteps: number;
  readonly maxSteps: number;
}

export interface AngleNode {
  readonly kind: 'angle';
  readonly steps: number;
}

export interface StringNode {
  readonly kind: 'string';
  readonly maxLength: number;
}

export interface EnumNode {
  readonly kind: 'enum';
  readonly values: readonly string[];
}

/** Each variant's first field is `type`, an enum of the variant's name alone. */
export interface UnionNode {
  readonly kind: 'union';
  readonly variants: Readonly<Record<string, ObjectNode>>;
}

export interface ListNode {
  readonly kind: 'list';
  readonly of: Node;
  readonly maxLength: number;
}

export interface MapNode {
  readonly kind: 'map';
  readonly key: Node;
  readonly of: Node;
  readonly maxSize: number;
  readonly visible?: (key: Key, value: unknown, viewer: object) => boolean;
  readonly keys?: (map: ReadonlyMap<Key, unknown>, viewer: object) => Iterable<Key>;
  readonly paged?: {
    centre(viewer: object): Key | undefined;
    near(centre: Key): Iterable<Key>;
    create(key: Key, options: Row): unknown;
  };
}

export interface GridNode {
  readonly kind: 'grid';
  readonly length: number;
  readonly max: number;
}

export interface SetNode {
  readonly kind: 'set';
  readonly key: Node;
  readonly maxSize: number;
}

export interface SecretNode {
  readonly kind: 'secret';
  readonly of: Node;
  readonly visible?: (value: unknown, viewer: object, owner: Key | undefined) => boolean;
}

export interface ObjectNode {
  readonly kind: 'object';
  readonly fields: Readonly<Record<string, Node>>;
}

/** What a map or set may be keyed by. */
export type Key = number | string;

/** The value of an object node. */
export type Row = Record<string, unknown>;

function childrenOf(node: Node): Node[] {
  if (node.kind === 'object') return Object.values(node.fields);
  if (node.kind === 'union') return Object.values(node.variants);
  return 'of' in node ? [node.of] : [];
}

export function contains(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

/** Whether this is a secret with no rule, which no viewer ever sees. */
export function isSealed(node: Node): boolean {
  return node.kind === 'secret' && !node.visible;
}

/** Whether a viewer can see a part of the node, of any depth, that passes `test`. */
function shows(node: Node, test: (node: Node) => boolean): boolean {
  return !isSealed(node) && (test(node) || childrenOf(node).some((child) => shows(child, test)));
}

/** Whether different viewers may see the node differently. */
export function isGuarded(node: Node): boolean {
  return shows(
    node,
    (part) => part.kind === 'secret' || (part.kind === 'map' && !!(part.visible ?? part.keys ?? part.paged)),
  );
}

/** Whether any viewer may see less than all of the node. */
export function hidesAnything(node: Node): boolean {
  return isGuarded(node) || contains(node, isSealed);
}

/** Whether a viewer can see a `fixed` or `angle` in the node: those are slope-coded and interpolated. */
export function canMove(node: Node): boolean {
  return shows(node, ({ kind }) => kind === 'fixed' || kind === 'angle');
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value, name)]));
}

/** Makes `build` run once for each node or game, however often it is asked for. */
export function once<From extends object, To>(build: (from: From) => To): (from: From) => To {
  const built = new WeakMap<From, To>();
  return (from) => {
    let result = built.get(from);
    if (result === undefined) built.set(from, (result = build(from)));
    return result;
  };
}
