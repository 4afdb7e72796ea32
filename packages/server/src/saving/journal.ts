import type { Ledger } from '@game/core/engine';
import {
  checksum,
  FrameReader,
  JOURNAL_FORMAT,
  type JournalSchema,
  ProtocolError,
  revived,
  type TapeFrame,
  TapeReader,
} from '@game/protocol';
import { createHash } from 'node:crypto';
import type { Storage, StoredSegment } from '../storage/storage.ts';

export type JournalFrame = TapeFrame<Ledger>;

function hashOf(json: string): string {
  return createHash('sha256').update(json).digest('base64url').slice(0, 16);
}

/** The schemas that journals were written with, by hash. */
export class Schemas {
  readonly #known = new Map<string, JournalSchema>();

  constructor(private readonly storage: Storage) {}

  /** Stores a schema of the running code, and returns its hash. */
  async add(schema: JournalSchema): Promise<string> {
    const json = JSON.stringify(schema);
    const hash = hashOf(json);
    await this.storage.addSchema(hash, json);
    this.#known.set(hash, schema);
    return hash;
  }

  async get(hash: string): Promise<JournalSchema> {
    if (!this.#known.has(hash)) {
      const json = await this.storage.schema(hash);
      if (json === undefined || hashOf(json) !== hash) throw new ProtocolError('Its schema is missing or damaged');
      const schema = JSON.parse(json) as JournalSchema;
      const numbered = [schema?.format, schema?.version, schema?.tickRate ?? 0].every(Number.isFinite);
      if (!numbered) throw new ProtocolError('Its schema has no format, version or tick rate');
      if (schema.format > JOURNAL_FORMAT)
        throw new ProtocolError(`Its journal has format ${schema.format}, from a newer release`);
      if (!Array.isArray(schema.paged ?? [])) throw new ProtocolError('Its schema does not list its paged maps');
      this.#known.set(hash, revived(schema));
    }
    return this.#known.get(hash)!;
  }
}

/** Reads a match's segments in order from a keyframe, and throws a `ProtocolError` at any that is damaged or missing. */
export class JournalReader {
  /** The schema of the last segment, and the position after it. */
  schema!: JournalSchema;
  end = 0;
  #tape: TapeReader<Ledger> | undefined;

  constructor(private readonly schemas: Schemas) {}

  async read(segment: StoredSegment): Promise<Iterable<JournalFrame>> {
    const { position, keyframe, bytes } = segment;
    const follows = this.#tape ? position === this.end : keyframe;
    if (!follows) throw new ProtocolError(`Its journal has a gap before byte ${position}`);
    if (!(bytes instanceof Uint8Array) || checksum(bytes) !== segment.checksum) {
      throw new ProtocolError(`Its journal is damaged at byte ${position}`);
    }
    if (keyframe) {
      this.schema = await this.schemas.get(segment.schema);
      this.#tape = new TapeReader(new FrameReader<Ledger>(this.schema));
    }
    this.end = position + bytes.length;
    return this.#tape!.read(bytes);
  }
}
