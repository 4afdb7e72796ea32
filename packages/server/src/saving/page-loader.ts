import { ABSENT, type Key, type Page, type Rules } from '@game/core/engine';
import { checksum, decodePage, ProtocolError } from '@game/protocol';
import { delay } from '../deadline.ts';
import type { Room } from '../room.ts';
import type { Services } from '../services.ts';
import { type Storage, StorageError } from '../storage/storage.ts';
import type { Schemas } from './journal.ts';

const KEYS_A_READ = 256;
/** After decoding this much, it lets the ticks that are due run. */
const SLICE_BYTES = 16 * 1024;
const RETRY_MS = 500;

/** Reads the pages that rooms are missing, in the background. With no storage, there are none to find. */
export class PageLoader {
  readonly #busy = new WeakSet<Room>();

  /** `fail` is told of a room with a page that is damaged, or does not fit its game. */
  constructor(
    private readonly services: Services,
    private readonly archive: { readonly storage: Storage; readonly schemas: Schemas } | undefined,
    private readonly fail: (room: Room, failure: unknown) => void,
  ) {}

  /** Call it whenever the room may be missing something. */
  serve(room: Room): void {
    const first = this.#busy.has(room) ? undefined : room.match.pages!.takeMissing(KEYS_A_READ);
    if (!first) return;
    this.#busy.add(room);
    this.#load(room, first)
      .catch((failure: unknown) => room.closed || this.fail(room, failure))
      .finally(() => this.#busy.delete(room));
  }

  /** What a world has stored of a guest, by field. */
  async recall({ id, match: { rules } }: Room, guest: string): Promise<Record<string, unknown>> {
    const recalled: Record<string, unknown> = {};
    for (const field of rules.game.remembered ?? [])
      for await (const { value } of this.#read(rules, id, field, [guest])) recalled[field] = value;
    return recalled;
  }

  async #load(room: Room, first: { field: string; keys: Key[] }): Promise<void> {
    const { rules, pages } = room.match;
    for (let wanted: typeof first | undefined = first; wanted && !room.closed;) {
      try {
        for await (const page of this.#read(rules, room.id, wanted.field, wanted.keys)) pages!.provide(page);
        wanted = pages!.takeMissing(KEYS_A_READ);
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        await delay(this.services.clock, RETRY_MS);
      }
    }
  }

  async *#read(rules: Rules, id: string, field: string, keys: readonly Key[]): AsyncIterable<Page> {
    const { archive } = this;
    const rows = await archive?.storage.pages(
      id,
      field,
      keys.map((key) => JSON.stringify(key)),
    );
    const byKey = new Map(rows?.map((row) => [row.key, row]));
    let decoded = 0;
    for (const key of keys) {
      const row = byKey.get(JSON.stringify(key));
      if (row && (!(row.bytes instanceof Uint8Array) || checksum(row.bytes) !== row.checksum))
        throw new ProtocolError(`The entry ${row.key} of ${field} is damaged`);
      const value = row ? decodePage(rules, await archive!.schemas.get(row.schema), field, key, row.bytes) : ABSENT;
      yield { field, key, value };
      if ((decoded += row?.bytes.length ?? 0) < SLICE_BYTES) continue;
      decoded = 0;
      await delay(this.services.clock, 0);
    }
  }
}
