import { type Seat, type Shape, type Status, t, type ValueOf } from '@game/core';
import { MAX_NAME_LENGTH, type Node, nodeOf, type ObjectNode, once, type Rules } from '@game/core/engine';
import { BitReader } from './bit-reader.ts';
import { type FrameSchema, MAX_ID_LENGTH } from './frame-schema.ts';
import { encode, readRest } from './messages.ts';
import { wholeSchema } from './wire-schema.ts';

// A feed is a channel that is not a match: a page of one of the lobby's lists, or a chat. A page that uses neither
// bundles none of this, so the schemas are built only when they are asked for.

export const PAGE_SIZE = 20;
export const MAX_CHAT_LINES = 1000;
export const MAX_LINE_LENGTH = 500;

/** A match that anyone may join or watch. */
export interface OpenMatch<Options = Record<string, unknown>> {
  readonly id: string;
  readonly status: Status;
  readonly options: Options;
  /** The host's name. */
  readonly host: string;
  readonly players: number;
  /** Whether it has a free seat. If not, it is listed for spectators. */
  readonly joinable: boolean;
}

/** A player who has a game's lobby, chat or one of its matches open. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly playing: boolean;
}

/** An unfinished match in which the player has a seat. */
export interface YourMatch {
  readonly id: string;
  readonly status: Status;
  readonly seat: Seat;
  readonly yourTurn: boolean;
  /** The first eight players, with whether the player can see that it is their turn. */
  readonly players: readonly { readonly seat: Seat; readonly name: string; readonly turn: boolean }[];
}

export interface ListEntries<Options = Record<string, unknown>> {
  matches: OpenMatch<Options>;
  people: Person;
  yours: YourMatch;
}

export type ListName = keyof ListEntries;

export interface ChatLine {
  /** 1, 2, … in each chat. A notice, which is for one reader alone and is not kept, has 0. */
  readonly number: number;
  /** Unix milliseconds. */
  readonly at: number;
  readonly kind: 'say' | 'join' | 'leave' | 'notice';
  /** The player's id, which is the same whatever name they take. */
  readonly author: string;
  readonly name: string;
  /** In a match's chat, set for a player and not for a spectator. */
  readonly seat: Seat | undefined;
  readonly text: string;
}

export function entryShapes(rules: Rules): Record<ListName, Shape> {
  const [id, name, status] = [t.string(MAX_ID_LENGTH), t.string(MAX_NAME_LENGTH), t.enum('waiting', 'playing', 'over')];
  const players = t.list({ seat: t.seat(), name, turn: t.bool() });
  return {
    matches: { id, status, options: rules.options as never, host: name, players: t.int(0, 4096), joinable: t.bool() },
    people: { id, name, playing: t.bool() },
    yours: { id, status, seat: t.seat(), yourTurn: t.bool(), players },
  };
}

/** A page comes in frames like a match's. Its view is `{ total, entries }`, with the entries in the order of their keys. */
export const pageSchemasOf: (rules: Rules) => Record<ListName, FrameSchema> = /* @__PURE__ */ once((rules: Rules) => {
  const nothing = nodeOf({});
  const schema = (entry: Shape): FrameSchema => ({
    shared: wholeSchema(nodeOf({ total: t.int(), entries: t.map(t.int(), entry) }) as ObjectNode),
    standing: nothing,
    news: nothing,
  });
  const { matches, people, yours } = entryShapes(rules);
  return { matches: schema(matches), people: schema(people), yours: schema(yours) };
});

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function buildTypes() {
  const page = { page: t.int(0, 1e6) };
  const line = {
    number: t.int(),
    at: t.int(),
    kind: t.enum('say', 'join', 'leave', 'notice'),
    author: t.string(MAX_ID_LENGTH),
    name: t.string(MAX_NAME_LENGTH),
    seat: t.optional(t.seat()),
    text: t.string(10 * MAX_LINE_LENGTH),
  };
  const request = t.union({
    matches: page,
    people: page,
    yours: page,
    /** The lobby's chat, or a match's. The first frame has the `last` lines at most, of those above `after`. */
    chat: {
      match: t.optional(t.string(MAX_ID_LENGTH)),
      seat: t.optional(t.seat()),
      after: t.int(0),
      last: t.int(0, MAX_CHAT_LINES),
    },
  });
  return { request, line, lines: t.list(line), text: line.text, frameBit: t.bool() };
}

let types: ReturnType<typeof buildTypes> | undefined;

export function feedTypes(): ReturnType<typeof buildTypes> {
  return (types ??= buildTypes());
}

export type FeedRequest = ValueOf<ReturnType<typeof buildTypes>['request']>;

function chatFrame(): [Node, Node] {
  return [nodeOf(feedTypes().frameBit), nodeOf(feedTypes().lines)];
}

export function encodeLines(lines: readonly ChatLine[]): Uint8Array {
  const [bit, list] = chatFrame();
  return encode([bit, false], [list, lines]);
}

export function decodeLines(bytes: Uint8Array): ChatLine[] {
  return readRest(new BitReader(bytes), ...chatFrame())[1] as ChatLine[];
}
