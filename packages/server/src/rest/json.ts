import { Grid } from '@game/core';
import { type Key, mapValues, type Node, type Row, snapshotOf, stepsOf } from '@game/core/engine';
import { ProtocolError } from '@game/protocol';
import { fromClient } from '../failures.ts';

// A map or a grid is an object, a set is an array, and what is absent or hidden is null. The nodes here are wire schemas, in
// which the only secrets are those that nobody sees.

/** Only what the schema names is written. */
export function toJson(node: Node, value: unknown): unknown {
  if (value === undefined || node.kind === 'secret') return null;
  switch (node.kind) {
    case 'optional':
      return toJson(node.of, value);
    case 'union':
      return toJson(node.variants[(value as Row).type as string], value);
    case 'object': {
      const json: Row = {};
      for (const name in node.fields) json[name] = toJson(node.fields[name], (value as Row)[name]);
      return json;
    }
    case 'list':
      return (value as unknown[]).map((element) => toJson(node.of, element));
    case 'map': {
      // A key may be `__proto__`.
      const json = Object.create(null) as Row;
      for (const [key, entry] of value as Map<Key, unknown>) json[key] = toJson(node.of, entry);
      return json;
    }
    case 'set':
      return [...(value as Set<Key>)];
    case 'grid': {
      const cells: Record<number, number> = {};
      (value as Grid).differences((index, cell) => (cells[index] = cell));
      return cells;
    }
    default:
      return value;
  }
}

/** The checked snapshot of parsed JSON. Throws a `ProtocolError` that names the place where it does not fit. */
export function fromJson<T>(node: Node, json: unknown, name: string): T {
  return fromClient(() => snapshotOf<T>(node, revive(node, json), name));
}

const isObject = (json: unknown): json is Row => typeof json === 'object' && !!json && !Array.isArray(json);

/** What has the wrong shape is passed on as it is, for the schema's own check to describe. */
function revive(node: Node, json: unknown): unknown {
  switch (node.kind) {
    case 'optional':
      return json === null || json === undefined ? undefined : revive(node.of, json);
    case 'union': {
      const type = isObject(json) && typeof json.type === 'string' ? json.type : '';
      return Object.hasOwn(node.variants, type) ? revive(node.variants[type], json) : json;
    }
    case 'object':
      return isObject(json)
        ? mapValues(json, (part, name) => (Object.hasOwn(node.fields, name) ? revive(node.fields[name], part) : part))
        : json;
    case 'list':
      return Array.isArray(json) ? json.map((element) => revive(node.of, element)) : json;
    case 'map': {
      const keyOf = (text: string): Key => (isNumeric(node.key) && /^(0|-?[1-9]\d*)$/.test(text) ? Number(text) : text);
      if (!isObject(json)) return json;
      return new Map(Object.entries(json).map(([key, entry]) => [keyOf(key), revive(node.of, entry)]));
    }
    case 'set':
      return Array.isArray(json) ? new Set(json) : json;
    case 'grid': {
      if (!isObject(json)) return json;
      const grid = new Grid(node.length);
      for (const [index, cell] of Object.entries(json)) {
        const fits =
          /^(0|[1-9]\d*)$/.test(index) &&
          Number(index) < node.length &&
          typeof cell === 'number' &&
          cell === (cell & 0xffff);
        if (!fits)
          throw new ProtocolError(`A grid has ${node.length} cells, each a whole number from 0 to ${node.max}`);
        grid.set(Number(index), cell);
      }
      return grid;
    }
    default:
      return json;
  }
}

function isNumeric({ kind }: Node): boolean {
  return kind === 'int' || kind === 'seat';
}

/** JSON Schema, draft 2020-12. */
export function jsonSchemaOf(node: Node): object {
  switch (node.kind) {
    case 'int':
    case 'seat':
      return { type: 'integer', minimum: node.min, maximum: node.max };
    case 'fixed': {
      const { min, max, value } = stepsOf(node);
      return { type: 'number', minimum: value(min), maximum: value(max), description: `Rounded to ${node.step}` };
    }
    case 'angle':
      return { type: 'number', description: 'Radians' };
    case 'float':
      return { type: 'number' };
    case 'bool':
      return { type: 'boolean' };
    case 'string':
      return { type: 'string', maxLength: node.maxLength };
    case 'enum':
      return { type: 'string', enum: node.values };
    case 'secret':
      return { type: 'null', description: 'Hidden from everyone' };
    case 'optional':
      return { anyOf: [jsonSchemaOf(node.of), { type: 'null' }] };
    case 'union':
      return { oneOf: Object.values(node.variants).map(jsonSchemaOf) };
    case 'list':
      return { type: 'array', items: jsonSchemaOf(node.of), maxItems: node.maxLength };
    case 'set':
      return { type: 'array', items: jsonSchemaOf(node.key), maxItems: node.maxSize, uniqueItems: true };
    case 'grid':
      return {
        type: 'object',
        description: `${node.length} cells by index. One that is left out is 0`,
        propertyNames: { pattern: '^(0|[1-9][0-9]*)$' },
        additionalProperties: { type: 'integer', minimum: 0, maximum: node.max },
      };
    case 'map': {
      const propertyNames = isNumeric(node.key) ? { pattern: '^(0|-?[1-9][0-9]*)$' } : jsonSchemaOf(node.key);
      return {
        type: 'object',
        propertyNames,
        additionalProperties: jsonSchemaOf(node.of),
        maxProperties: node.maxSize,
      };
    }
    case 'object': {
      const required = Object.keys(node.fields).filter((name) => node.fields[name].kind !== 'optional');
      return {
        type: 'object',
        properties: mapValues(node.fields, jsonSchemaOf),
        required,
        additionalProperties: false,
      };
    }
  }
}
