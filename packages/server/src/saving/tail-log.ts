import { checksum } from '@game/protocol';
import { couldBeId } from '../lobby/codes.ts';
import type { Logger } from '../services.ts';
import type { MatchWrite, Storage, StoredSegment } from '../storage/storage.ts';

// A row for each match in each batch would dirty an index page for each match, twice a second. So small additions to
// journals share one row of the log, and a match gets a row of its own only now and then, with all since its last.

/** Bytes that follow on in a match's journal. They hold no keyframe. */
export interface Tail {
  readonly id: string;
  readonly position: number;
  readonly bytes: Uint8Array;
}

/** An entry is the id in 16 ASCII bytes, the position in 6, the length in 2, the checksum in 4, then the bytes. */
const [POSITION_AT, LENGTH_AT, CHECKSUM_AT, BYTES_AT] = [16, 22, 24, 28];

/** An entry's checksum is that of its bytes XOR this, so that bytes in the wrong match or place count as damaged. */
const headerSum = (row: Buffer, at: number): number => checksum(row.subarray(at, at + CHECKSUM_AT));

const isSound = ({ bytes, checksum: sum }: StoredSegment): boolean => sum === checksum(bytes);

export function encodeTails(tails: readonly Tail[]): Uint8Array {
  const row = Buffer.alloc(tails.reduce((size, { bytes }) => size + BYTES_AT + bytes.length, 0));
  let at = 0;
  for (const { id, position, bytes } of tails) {
    row.write(id, at, 'latin1');
    row.writeUIntBE(position, at + POSITION_AT, 6);
    row.writeUInt16BE(bytes.length, at + LENGTH_AT);
    row.writeUInt32BE((checksum(bytes) ^ headerSum(row, at)) >>> 0, at + CHECKSUM_AT);
    row.set(bytes, at + BYTES_AT);
    at += BYTES_AT + bytes.length;
  }
  return row;
}

/** Moves what a run left in the log to the journals. A damaged entry stays damaged there, and parks its match. */
export async function foldLog(storage: Storage, log: Logger): Promise<void> {
  const entries = new Map<string, StoredSegment[]>();
  const rows = await storage.readLog();
  for (const row of rows.map((bytes) => Buffer.from(bytes))) {
    let at = 0;
    while (at + BYTES_AT <= row.length) {
      const id = row.toString('latin1', at, at + POSITION_AT);
      const position = row.readUIntBE(at + POSITION_AT, 6);
      const sum = (row.readUInt32BE(at + CHECKSUM_AT) ^ headerSum(row, at)) >>> 0;
      const bytes = row.subarray(at + BYTES_AT, (at += BYTES_AT + row.readUInt16BE(at + LENGTH_AT)));
      if (!couldBeId(id)) log.error({}, 'An entry in the log of recent changes is damaged, and its match is unknown');
      else entries.getOrInsert(id, []).push({ position, keyframe: false, schema: '', checksum: sum, bytes });
    }
    if (at !== row.length) log.error({}, 'A row in the log of recent changes is cut off');
  }
  const writes: MatchWrite[] = [];
  const ends = await storage.journalEnds([...entries.keys()]);
  for (const [id, logged] of entries) {
    const end = ends.get(id) ?? Infinity;
    const { fresh = [], passed = [] } = Object.groupBy(logged, ({ position }) => (position < end ? 'passed' : 'fresh'));
    if (!passed.every(isSound))
      log.error({ match: id }, 'An entry in the log of recent changes is damaged, and fits no journal');
    writes.push({ id, segments: joined(fresh) });
  }
  if (rows.length) await storage.save(writes, { keepLogFrom: Number.MAX_SAFE_INTEGER });
}

/** One segment for many, where they are sound and follow on from each other. */
function joined(segments: StoredSegment[]): StoredSegment[] {
  const follows = ({ position }: StoredSegment, index: number): boolean =>
    !index || position === segments[index - 1].position + segments[index - 1].bytes.length;
  if (!segments.length || !segments.every(isSound) || !segments.every(follows))
    return [...new Map(segments.map((each) => [each.position, each])).values()];
  const bytes = Buffer.concat(segments.map((segment) => segment.bytes));
  return [{ ...segments[0], bytes, checksum: checksum(bytes) }];
}
