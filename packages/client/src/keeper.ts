import {
  ABSENT,
  type Clock,
  type Ledger,
  loopAccess,
  type Match,
  type Page,
  pageId,
  type Rules,
  type Saved,
} from '@game/core/engine';
import {
  Baseline,
  checksum,
  decodePage,
  encodePage,
  FrameReader,
  FrameWriter,
  JOURNAL_FORMAT,
  type JournalSchema,
  journalSchemaOf,
  revived,
  upgraded,
} from '@game/protocol';
import type { Reason } from './api.ts';

/** A place for one offline match: values by key. `browserSave` gives one in IndexedDB. */
export interface SaveSlot {
  /** Takes the slot over. From then on, a write by whoever had it rejects with the refusal `taken-over`. */
  claim(): Promise<void>;
  read(keys: readonly string[]): Promise<unknown[]>;
  /** Stores all of it or none. `undefined` deletes a key, and `clear` deletes all the others. */
  write(entries: readonly (readonly [string, unknown])[], clear: boolean): Promise<void>;
}

/** A keyframe or a page, and the key of the schema that it was written with. */
interface Kept {
  readonly schema: string;
  readonly bytes: Uint8Array;
}

export interface KeeperOwner {
  /** Writes are failing, or without a reason, succeed again. */
  trouble(reason: Reason | undefined): void;
  /** The match cannot go on in this page. */
  lost(reason: Reason): void;
}

const MATCH_KEY = 'match';
/** How often a match is stored when nobody waits for that, and how often a write that failed is tried again. */
const INTERVAL_MS = 1000;
const KEYS_A_READ = 64;
const FAILING: Reason = {
  code: 'storage-failed',
  message: 'This browser cannot save. The match goes on as soon as it can.',
};

/** Keeps an offline match in a slot, in the formats of a server's journal, and reads its pages back. */
export class Keeper {
  /** The unfinished match that the slot held. */
  saved: Saved | undefined;
  readonly #schemas = new Map<string, JournalSchema>();
  readonly #json: string;
  readonly #schemaKey: string;
  readonly #frames: FrameWriter;
  readonly #pages = new Map<string, Page>();
  #match!: Match;
  #owner!: KeeperOwner;
  #waiting: (() => void)[] = [];
  #written = false;
  #writing = false;
  #reading = false;
  #due = false;

  constructor(
    private readonly rules: Rules,
    private readonly slot: SaveSlot,
    private readonly clock: Clock,
  ) {
    const schema = journalSchemaOf(rules);
    this.#json = JSON.stringify(schema);
    this.#schemaKey = `schema ${checksum(new TextEncoder().encode(this.#json))}`;
    this.#schemas.set(this.#schemaKey, schema);
    this.#frames = new FrameWriter(schema, loopAccess);
  }

  /** Rejects, having changed nothing, if the match in the slot does not fit the game. */
  async open(): Promise<this> {
    await this.slot.claim();
    const [kept] = (await this.slot.read([MATCH_KEY])) as (Kept | undefined)[];
    if (!kept) return this;
    try {
      const schema = await this.#schemaOf(kept);
      if (schema.name !== this.rules.name) throw new Error(`It is a match of ${schema.name}`);
      const frame = new FrameReader<Ledger>(schema).read(kept.bytes);
      if (!frame.standing.info.result)
        this.saved = upgraded(this.rules, schema, { ...frame, elapsedMs: frame.elapsedMs! });
    } catch (cause) {
      throw new Error(`The saved match cannot be opened, and is left as it is. ${(cause as Error).message}.`, {
        cause,
      });
    }
    return this;
  }

  /** Starts keeping a match. Unless it is the saved one, its first write empties the slot. */
  keep(match: Match, owner: KeeperOwner): void {
    [this.#match, this.#owner, this.#written] = [match, owner, false];
    this.#pages.clear();
  }

  /** Call it after each change. `then` is called once all so far is stored. */
  changed(then?: () => void): void {
    if (!this.#reading) void this.#read();
    if (then) this.#waiting.push(then);
    if (then && !this.#writing) void this.#write();
    else if (!this.#due) {
      this.#due = true;
      this.clock.after(INTERVAL_MS, () => {
        this.#due = false;
        if (this.#writing) this.changed();
        else void this.#write();
      });
    }
  }

  async #write(): Promise<void> {
    const match = this.#match;
    const { tick, state, ledger, pages } = match;
    const waiting = this.#waiting.splice(0);
    for (const page of pages?.takeChanges() ?? []) this.#pages.set(pageId(page.field, page.key), page);
    const kept = (bytes: Uint8Array): Kept => ({ schema: this.#schemaKey, bytes });
    const scene = { tick, elapsedMs: match.elapsedMs(this.clock.now()), guarded: undefined, news: undefined };
    const keyframe = this.#frames.write(
      { ...scene, state: pages?.without(state) ?? state, standing: ledger },
      new Baseline(),
    )!;
    const entries: [string, unknown][] = [[MATCH_KEY, kept(keyframe.slice())]];
    if (!this.#written) entries.push([this.#schemaKey, this.#json]);
    for (const [id, page] of this.#pages)
      entries.push([id, page.value === ABSENT ? undefined : kept(encodePage(this.rules, page))]);
    this.#writing = true;
    try {
      await this.slot.write(entries, !this.saved && !this.#written);
    } catch (error) {
      const { code, message } = error as Reason;
      this.#waiting.unshift(...waiting);
      if (code === 'taken-over') return this.#owner.lost({ code, message });
      this.#owner.trouble(FAILING);
      return this.changed();
    } finally {
      this.#writing = false;
    }
    if (match === this.#match) {
      pages?.saved(this.#pages.values());
      this.#pages.clear();
      this.#written = true;
      this.#owner.trouble(undefined);
    }
    for (const then of waiting) then();
    if (this.#waiting.length) void (this.#writing || this.#write());
    else if (match.state !== state || match.ledger !== ledger) this.changed();
  }

  async #read(): Promise<void> {
    const { pages } = this.#match;
    this.#reading = true;
    try {
      for (let wanted; (wanted = pages?.takeMissing(KEYS_A_READ));) {
        const { field, keys } = wanted;
        // Until its first write, a new match may find an earlier one's pages in the slot.
        const stored = this.saved || this.#written ? await this.slot.read(keys.map((key) => pageId(field, key))) : [];
        for (const [at, key] of keys.entries()) {
          const kept = stored[at] as Kept | undefined;
          const value = kept ? decodePage(this.rules, await this.#schemaOf(kept), field, key, kept.bytes) : ABSENT;
          pages!.provide({ field, key, value });
        }
      }
    } catch (error) {
      this.#owner.lost({
        code: 'parked',
        message: `Part of the saved match cannot be read. ${(error as Error).message}.`,
      });
    }
    this.#reading = false;
  }

  async #schemaOf({ schema: key }: Kept): Promise<JournalSchema> {
    if (!this.#schemas.has(key)) {
      const schema = JSON.parse((await this.slot.read([key]))[0] as string) as JournalSchema;
      if (schema.format > JOURNAL_FORMAT) throw new Error('It was stored by a newer release');
      this.#schemas.set(key, revived(schema));
    }
    return this.#schemas.get(key)!;
  }
}
