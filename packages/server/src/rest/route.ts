import type { Immutable, Schema, Shape, ValueOf } from '@game/core';
import { mapValues, type Node, nodeOf, type ObjectNode } from '@game/core/engine';
import { wholeSchema } from '@game/protocol';
import type { Referral } from '../cluster/elsewhere.ts';

/** Who is asking. A route that needs no token may have no guest. */
export interface Caller {
  readonly id: string;
  /** Set if their sign-in decides it. */
  readonly name?: string;
  readonly address: string;
  /** Set if another node has sent the request on. */
  readonly referral?: Referral;
}

export interface Call<Body, Query> {
  readonly caller: Caller;
  readonly params: { readonly id: string; readonly seat: number };
  readonly body: Body;
  readonly query: Query;
  readonly headers: Headers;
}

/** One operation. Its schemas check its input, filter its output, and describe it in the OpenAPI document. */
export interface Route {
  readonly method: 'get' | 'post' | 'delete';
  /** Under the API's path, with `:id` for a match and `:seat` for a seat. */
  readonly path: string;
  readonly operation: string;
  readonly summary: string;
  /** Whether it works without a token. */
  readonly open?: boolean;
  /** Each is a whole number, and may be left out. */
  readonly query: ObjectNode;
  readonly body: Node | undefined;
  readonly response: Node;
  run(call: Call<never, never>): unknown;
}

interface RouteDefinition<Body extends Schema, Query extends Shape> extends Omit<
  Route,
  'query' | 'body' | 'response' | 'run'
> {
  readonly query?: Query;
  readonly body?: Body;
  readonly response: Schema;
  run(call: Call<Immutable<ValueOf<Body>>, Partial<ValueOf<Query>>>): unknown;
}

export function route<Body extends Schema = Shape, Query extends Shape = Shape>(
  definition: RouteDefinition<Body, Query>,
): Route {
  const { query = {}, body, response } = definition;
  return {
    ...definition,
    query: partial(nodeOf(query) as ObjectNode),
    body: body && wholeSchema(nodeOf(body)),
    response: nodeOf(response),
  };
}

/** The same object, with every field optional. */
export function partial({ fields }: ObjectNode): ObjectNode {
  return wholeSchema<ObjectNode>({
    kind: 'object',
    fields: mapValues(fields, (of): Node => ({ kind: 'optional', of })),
  });
}
