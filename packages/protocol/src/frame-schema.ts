import { type Shape, t } from '@game/core';
import {
  MAX_CODE_LENGTH,
  MAX_NAME_LENGTH,
  type MatchEvent,
  type Node,
  nodeOf,
  type ObjectNode,
  once,
  type Rules,
  unionOf,
} from '@game/core/engine';
import { checksum } from './checksum.ts';
import { seenSchema, wholeSchema } from './wire-schema.ts';

/** The first bits of a frame. Any other message from the server starts with a 1. */
export const TICK_FRAME = 0b00;
export const STILL_FRAME = 0b010;
export const WHOLE_FRAME = 0b011;

export const MAX_ID_LENGTH = 64;
/** A match's id starts with its code, which is short enough to say aloud. */
export const CODE_LENGTH = 6;

/** What a frame says once, and is not kept. */
export interface News {
  readonly events: readonly MatchEvent[];
  /** How long before its tick the last probing input arrived. */
  readonly leadMs?: number;
}

/** The schemas of a frame's four parts. */
export interface FrameSchema {
  readonly shared: ObjectNode;
  readonly guarded?: ObjectNode;
  readonly standing: Node;
  readonly news: Node;
}

/** The wire schemas of a game. */
export interface WireSchema extends FrameSchema {
  readonly input: Node;
  readonly move: Node;
  readonly options: Node;
  readonly joinData: Node;
}

export function infoShape(rules: Rules): Shape {
  const name = t.string(MAX_NAME_LENGTH);
  const word = t.optional(t.string(MAX_ID_LENGTH));
  const flag = t.bool();
  return {
    status: t.enum('waiting', 'playing', 'over'),
    options: rules.options as never,
    access: t.enum('private', 'listed', 'reserved'),
    hosted: flag,
    seats: t.map(t.seat(), {
      name,
      role: word,
      bot: flag,
      connected: flag,
      ready: flag,
      abort: flag,
      rematch: flag,
      choice: word,
    }),
    departed: t.map(t.seat(), name),
    host: t.optional(t.seat()),
    result: t.optional({ winners: t.list(t.seat()), reason: t.optional(t.string(MAX_CODE_LENGTH)) }),
    next: word,
  };
}

export function turnShape(): Shape {
  return { seat: t.optional(t.seat()), seats: t.list(t.seat()), endsAtMs: t.optional(t.int()) };
}

export const wireSchemaOf: (rules: Rules) => WireSchema = /* @__PURE__ */ once((rules: Rules): WireSchema => {
  const standing = nodeOf({
    info: infoShape(rules),
    turn: turnShape(),
    lastMove: t.int(),
    canUndo: t.bool(),
    canRedo: t.bool(),
  });
  return {
    shared: seenSchema(rules.shared),
    guarded: rules.guarded && seenSchema(rules.guarded),
    standing: wholeSchema(standing),
    news: seenSchema(nodeOf({ events: t.list(unionOf(rules.events)), leadMs: t.optional(t.int()) })),
    input: wholeSchema(rules.input),
    move: wholeSchema(nodeOf(unionOf(rules.moves))),
    options: wholeSchema(rules.options),
    joinData: wholeSchema(rules.joinData),
  };
});

/** All that a client must agree with the server on. It is JSON. */
export function describeGame(rules: Rules): object {
  return { name: rules.name, version: rules.version, tickRate: rules.game.tickRate, ...wireSchemaOf(rules) };
}

/** A client whose own fingerprint differs from the server's is told to reload. */
export const fingerprintOf: (rules: Rules) => number = /* @__PURE__ */ once((rules: Rules) =>
  checksum(new TextEncoder().encode(JSON.stringify(describeGame(rules)))),
);
