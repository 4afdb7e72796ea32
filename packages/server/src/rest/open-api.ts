import { t } from '@game/core';
import { MAX_CODE_LENGTH, MAX_MESSAGE_LENGTH, nodeOf } from '@game/core/engine';
import { PROTOCOL_VERSION } from '@game/protocol';
import { jsonSchemaOf } from './json.ts';
import type { Route } from './route.ts';

const REFUSAL = nodeOf({ ok: t.bool(), code: t.string(MAX_CODE_LENGTH), message: t.string(MAX_MESSAGE_LENGTH) });

const PARAMETERS: Record<string, object> = {
  id: { description: "A match's id or code", schema: { type: 'string' } },
  seat: { schema: jsonSchemaOf(nodeOf(t.seat())) },
};

const json = (schema: object): object => ({ 'application/json': { schema } });
const REFUSED = { default: { $ref: '#/components/responses/Refusal' } };

function operationOf({ path, operation, summary, open, query, body, response }: Route, tag: string): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    ...PARAMETERS[name],
  }));
  const inQuery = Object.entries(query.fields).map(([name, node]) => {
    return { name, in: 'query', schema: jsonSchemaOf('of' in node ? node.of : node) };
  });
  return {
    operationId: operation,
    tags: [tag],
    summary,
    security: open ? [] : [{ token: [] }],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { content: json(jsonSchemaOf(body)) },
    responses: { 200: { description: 'Done', content: json(jsonSchemaOf(response)) }, ...REFUSED },
  };
}

/** The two routes whose answers have no schema of ours. */
const UNTYPED = {
  '/games': {
    get: {
      operationId: 'list-games',
      summary: "Each game's name, wire schemas and fingerprint",
      responses: { 200: { description: 'Done', content: json({ type: 'object' }) }, ...REFUSED },
    },
  },
  '/matches/{id}/replay': {
    get: {
      operationId: 'replay',
      summary: "A finished match's replay file",
      security: [{ token: [] }, {}],
      parameters: [
        { name: 'id', in: 'path', required: true, schema: { type: 'string' } },
        { name: 'seat', in: 'query', description: 'A seat, or `all`', schema: { type: 'string' } },
      ],
      responses: { 200: { description: 'Done', content: { 'application/octet-stream': {} } }, ...REFUSED },
    },
  },
};

/** OpenAPI 3.1, for these routes by tag. */
export function openApiOf(tagged: ReadonlyMap<string, readonly Route[]>): object {
  const paths: Record<string, object> = { ...UNTYPED };
  for (const [tag, routes] of tagged) {
    for (const route of routes) {
      const path = route.path.replace(/:(\w+)/g, '{$1}');
      paths[path] = { ...paths[path], [route.method]: operationOf(route, tag) };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Game server', version: String(PROTOCOL_VERSION) },
    // It is relative to this document, so it holds behind a proxy that adds a prefix.
    servers: [{ url: '.' }],
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'The token from POST /guests, or from signing in' },
      },
      responses: { Refusal: { description: 'Refused', content: json(jsonSchemaOf(REFUSAL)) } },
    },
  };
}
