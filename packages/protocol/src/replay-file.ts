import type { Seat } from '@game/core';
import { expect, ProtocolError } from './bit-reader.ts';
import { checksum } from './checksum.ts';
import type { FrameSchema } from './frame-schema.ts';
import { hasKinds, revived } from './stored-schema.ts';

const REPLAY_FORMAT = 1;
const MAGIC = 'GAMEREPLAY';
/** After the ten bytes of the magic come the format in two, and the length of the header in four. */
const HEADER_AT = 16;
const CHECKSUM_BYTES = 4;

export interface ReplayHeader extends FrameSchema {
  readonly id: string;
  readonly name: string;
  readonly version: number;
  readonly tickRate: number | undefined;
  /** Whose view this is. Without one, the replay shows everything. */
  readonly seat: Seat | undefined;
  readonly endMs: number;
}

/** A run of records that starts with a keyframe. */
export interface Chapter {
  readonly startMs: number;
  readonly bytes: Uint8Array;
}

export interface ReplayFile {
  readonly header: ReplayHeader;
  readonly chapters: readonly Chapter[];
}

export function encodeReplay({ header, chapters }: ReplayFile): Uint8Array<ArrayBuffer> {
  const utf8 = new TextEncoder();
  const index = chapters.map(({ startMs, bytes }) => [startMs, bytes.length]);
  const json = utf8.encode(JSON.stringify({ ...header, index }));
  const parts = [json, ...chapters.map(({ bytes }) => bytes)];
  const file = new Uint8Array(parts.reduce((size, part) => size + part.length, HEADER_AT + CHECKSUM_BYTES));
  const view = new DataView(file.buffer);
  file.set(utf8.encode(MAGIC));
  view.setUint16(MAGIC.length, REPLAY_FORMAT);
  view.setUint32(MAGIC.length + 2, json.length);
  let at = HEADER_AT;
  for (const part of parts) file.set(part, (at += part.length) - part.length);
  view.setUint32(at, checksum(file.subarray(0, at)));
  return file;
}

/** The kinds that a page counts on finding in each record, by their paths in the header. */
const KINDS = {
  'standing.info.status': 'enum',
  'standing.info.options': 'object',
  'standing.info.seats': 'map',
  'standing.info.seats.*.name': 'string',
  'standing.turn.seats': 'list',
  'news.events': 'list',
  'news.events.*': 'union object',
};

function isShowable(header: ReplayHeader): boolean {
  const { id, name, version } = header;
  return typeof id === 'string' && typeof name === 'string' && typeof version === 'number' && hasKinds(header, KINDS);
}

/** Throws a `ProtocolError` that says what is wrong with a file that cannot be opened. */
export function decodeReplay(file: Uint8Array): ReplayFile {
  const text = (from: number, to: number): string => new TextDecoder().decode(file.subarray(from, to));
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  const end = file.length - CHECKSUM_BYTES;
  expect(text(0, MAGIC.length) === MAGIC, 'This is not a replay file');
  expect(end >= HEADER_AT, 'The replay file is cut off');
  const format = view.getUint16(MAGIC.length);
  expect(format <= REPLAY_FORMAT, `The replay file has format ${format}, which needs a newer release to open`);
  expect(view.getUint32(end) === checksum(file.subarray(0, end)), 'The replay file is cut off or damaged');

  let at = HEADER_AT + view.getUint32(MAGIC.length + 2);
  try {
    const { index, ...header } = JSON.parse(text(HEADER_AT, at)) as ReplayHeader & { index: number[][] };
    const chapters = index.map(([startMs, length]) => ({ startMs, bytes: file.subarray(at, (at += length)) }));
    const sound = at === end && chapters.length && [header.endMs, ...index.flat()].every(Number.isSafeInteger);
    expect(sound && header.endMs >= chapters[0].startMs, 'its index does not match its records');
    const checked = revived(header);
    expect(isShowable(checked), 'its header lacks a part');
    return { header: checked, chapters };
  } catch (error) {
    throw new ProtocolError(`The replay file is damaged: ${(error as Error).message}`);
  }
}
