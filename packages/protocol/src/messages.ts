import { t, type ValueOf } from '@game/core';
import { type FieldAccess, MAX_CODE_LENGTH, MAX_MESSAGE_LENGTH, type Node, nodeOf } from '@game/core/engine';
import { BitReader } from './bit-reader.ts';
import { BitWriter } from './bit-writer.ts';
import { MAX_ID_LENGTH } from './frame-schema.ts';
import { type ReadValue, valueReader, valueReaderWith } from './read-value.ts';
import { valueWriter } from './write-value.ts';

/** The first byte that a client sends. */
export const PROTOCOL_VERSION = 1;

/** Where the socket and the HTTP routes are, under the server's address. */
export const API_PATH = '/game';
export const SOCKET_PATH = '/game/socket';

/** Why the server closed a socket. The close reason is a sentence for people. */
export const CLOSE_CODES = {
  restarting: 1012,
  malformed: 4000,
  stale: 4001,
  'bad-name': 4002,
  'too-fast': 4003,
  'too-slow': 4004,
  'too-many': 4005,
  'signed-out': 4006,
  banned: 4007,
  'server-full': 4008,
} as const;

export type CloseCode = keyof typeof CLOSE_CODES;

const id = t.string(MAX_ID_LENGTH);
const role = t.optional(id);
const channel = t.int();
const reason = { code: t.string(MAX_CODE_LENGTH), message: t.string(MAX_MESSAGE_LENGTH) };

const hello = { name: t.string(1024), token: t.optional(t.string(8192)) };

/** The first three are followed by the game's `options` and `joinData`, and the last by a `FeedRequest`. */
const request = t.union({
  quick: { role, party: t.optional({ code: id, size: t.int() }) },
  create: { role, bots: t.int(0, 4095), listed: t.bool(), autoStart: t.bool() },
  join: { role, id },
  rejoin: { id, seat: t.seat(), claim: t.optional(t.int()) },
  resume: {},
  spectate: { id },
  feed: {},
});

/** What a seat can ask of its match, beside moves. */
export const commandType = t.union({
  ready: { ready: t.bool() },
  role: { role: id },
  start: {},
  addBot: {},
  kick: { seat: t.seat() },
  handOver: { seat: t.seat() },
  abort: {},
  rematch: { choice: t.optional(id) },
});

export const LARGE_FRAME_BYTES = 1000;

export const clientMessage = t.union({
  /** Followed by the game's input. */
  input: { channel, tick: t.int(), probe: t.bool() },
  /** Followed by the move's name and arguments. `behind` is how many sixteenths of a tick before `tick` the screen was. */
  move: { channel, tick: t.int(), number: t.int(), behind: t.optional(t.int()) },
  open: { channel, game: id, fingerprint: t.int(0, 2 ** 32 - 1), request },
  /** With `keep`, the seat is kept as if the socket had dropped. */
  leave: { channel, keep: t.bool() },
  /** Followed by a match's command, or a chat's text. Each is answered by a `reply`, in order. */
  command: { channel },
  ping: {},
  /** A frame of this many bytes, over `LARGE_FRAME_BYTES`, has arrived. It paces the stream of a paged map. */
  seen: { channel, bytes: t.int() },
});

const serverMessage = t.union({
  answer: { channel, number: t.int(), refusal: t.optional(reason) },
  /** The frames that follow are for this channel. */
  focus: { channel },
  welcome: { player: id, token: t.string(8192), maxMessageBytes: t.int() },
  opened: { channel, id, seat: t.optional(t.seat()), claim: t.int() },
  closed: { channel, ...reason },
  /** The match has stopped for a while, or without a reason, goes on. */
  paused: { channel, reason: t.optional(reason) },
  pong: {},
  reply: { channel, refusal: t.optional(reason) },
});

export type Hello = ValueOf<typeof hello>;
export type Request = ValueOf<typeof request>;
export type ClientMessage = ValueOf<typeof clientMessage>;
export type ServerMessage = ValueOf<typeof serverMessage>;

/** A value that follows a message, with its wire schema. */
export type Payload = readonly [schema: Node, value: unknown];

const HELLO = nodeOf(hello);
const VERSION = nodeOf(t.int(0, 255));
const CONTROL = nodeOf(t.bool());

/** How many more elements than bits a client's message may stand for. */
const SPARE_ELEMENTS = 10_000;

export function encode(...parts: Payload[]): Uint8Array<ArrayBuffer> {
  const writer = new BitWriter();
  for (const [schema, value] of parts) valueWriter(schema)(writer, value);
  return writer.toBytes();
}

/** Reads the values that end a message. */
export function readRest(reader: BitReader, ...schemas: Node[]): unknown[] {
  const values = schemas.map((schema) => valueReader(schema)(reader));
  reader.end();
  return values;
}

export function encodeHello(message: Hello): Uint8Array<ArrayBuffer> {
  return encode([VERSION, PROTOCOL_VERSION], [HELLO, message]);
}

/** `undefined` if the client speaks another version. */
export function decodeHello(bytes: Uint8Array): Hello | undefined {
  const reader = new BitReader(bytes);
  return reader.bits(8) === PROTOCOL_VERSION ? (readRest(reader, HELLO)[0] as Hello) : undefined;
}

export function encodeClientMessage(message: ClientMessage, ...payloads: Payload[]): Uint8Array<ArrayBuffer> {
  return encode([nodeOf(clientMessage), message], ...payloads);
}

/** Reads a client's messages. The schema of what follows one depends on its channel's game, so that is asked for apart. */
export class ClientMessageReader {
  readonly #readerOf: (schema: Node) => ReadValue;
  readonly #readMessage: ReadValue;

  constructor(access: FieldAccess) {
    this.#readerOf = valueReaderWith(access);
    this.#readMessage = this.#readerOf(nodeOf(clientMessage));
  }

  read(bytes: Uint8Array): [ClientMessage, BitReader] {
    const reader = new BitReader(bytes, SPARE_ELEMENTS);
    return [this.#readMessage(reader) as ClientMessage, reader];
  }

  /** Returns the function that reads a value of this schema, and with `last`, the end of the message. */
  payload<T>(schema: Node, last = true): ReadValue<T> {
    const read = this.#readerOf(schema);
    return (reader) => {
      const value = read(reader);
      if (last) reader.end();
      return value as T;
    };
  }
}

export function encodeServerMessage(message: ServerMessage): Uint8Array<ArrayBuffer> {
  return encode([CONTROL, true], [nodeOf(serverMessage), message]);
}

/** `undefined` if the bytes are a frame. */
export function decodeServerMessage(bytes: Uint8Array): ServerMessage | undefined {
  if (bytes[0] < 0x80) return undefined;
  return readRest(new BitReader(bytes), CONTROL, nodeOf(serverMessage))[1] as ServerMessage;
}

/** The fractional tick that a player's screen showed when they made a move, if the move says. */
export function seenTickOf({ tick, behind }: { tick: number; behind?: number }): number | undefined {
  return behind === undefined ? undefined : tick - behind / 16;
}
