import type { Access, Result, Seat } from '@game/core';
import {
  ABSENT,
  dropsIn,
  type Info,
  type Ledger,
  type MatchEvent,
  type Page,
  pageId,
  type Row,
} from '@game/core/engine';
import { checksum, encodePage, Tape } from '@game/protocol';
import { journalWriterOf } from '../codecs.ts';
import type { Room } from '../room.ts';
import type { Tail } from './tail-log.ts';
import type { MatchRow, MatchWrite, ResultTransaction, StoredSegment } from '../storage/storage.ts';

/** A match as it ended. */
export interface FinishedMatch {
  readonly id: string;
  readonly game: string;
  readonly result: Result;
  /** How its players found each other. It is `drop-in` wherever they could come and go. */
  readonly origin: Access | 'quick' | 'drop-in';
  /** Everyone who played, by seat, but for those who left a drop-in match. A bot has no `player` id. */
  readonly players: readonly { seat: Seat; name: string; player: string | undefined; left: boolean }[];
  readonly options: Row;
  /** The whole state, secrets included. */
  readonly state: Row;
  readonly elapsedMs: number;
}

export interface RecordingOwner {
  readonly run: number;
  readonly maxJournalBytes: number;
  onResult(match: FinishedMatch, transaction: ResultTransaction): Promise<void>;
  /** There is something to store: within a second, or if someone is waiting for it, now. */
  request(recording: Recording, urgent: boolean): void;
}

/** Up to this much of a journal's end is kept in memory and in the log, instead of in a row of its own. */
const MAX_TAIL_BYTES = 1024;

/** A world stays among its founder's matches while they are away. */
function guestsOf({ holders, founder }: Ledger): Set<string> {
  const guests = new Set<string>();
  holders.forEach(({ owner }) => owner && guests.add(owner));
  return founder ? guests.add(founder) : guests;
}

function merged<K, V>(older: ReadonlyMap<K, V> | undefined, newer: Map<K, V> | undefined): Map<K, V> | undefined {
  return older ? new Map([...older, ...(newer ?? [])]) : newer;
}

/** One match's journal on its way to storage, and who is waiting for it to get there. */
export class Recording {
  readonly #tape: Tape;
  /** Counts changes: those made, those in the write that is under way, and those stored. */
  #made = 0;
  #taken = 0;
  #stored = 0;
  #waiting: { upTo: number; callback(): void; lost: (() => void) | undefined }[] = [];
  #abandoned = false;
  #row: MatchRow;
  #rowChanged = true;
  #info: Info | undefined;
  /** Those whose rows say that they have a seat. */
  #guests: readonly string[] = [];
  #players: Map<string, boolean> | undefined;
  #finished: FinishedMatch | undefined;
  #removed = false;
  /** The pages that have changed since the last write began, and those in a write that is not confirmed. */
  #pages: Map<string, Page> | undefined;
  #pagesUnderWay: Map<string, Page> | undefined;
  /** How many of the tape's bytes have gone to the log, and whether the next write must be a row of the match's own. */
  #logged = 0;
  #foldWanted = false;
  #tailUnderWay = false;
  /** The write that is under way, or has failed and is to go again with the next. */
  #unconfirmed: MatchWrite | undefined;

  constructor(
    private readonly owner: RecordingOwner,
    readonly room: Room,
    private readonly schema: string,
    private position = 0,
    stored?: MatchRow,
  ) {
    const { rules, ledger } = room.match;
    this.#tape = new Tape(journalWriterOf(rules));
    this.#row = stored
      ? { ...stored, run: owner.run, epoch: stored.epoch + 1 }
      : { game: rules.name, quick: room.quick, epoch: 1, run: owner.run, createdAt: Date.now() };
    if (stored) this.#guests = [...guestsOf(ledger)];
  }

  get stored(): boolean {
    return this.#stored === this.#made;
  }

  /** Whether it is a quick match of which no write has had anything yet. */
  get newlyMatched(): boolean {
    return this.room.quick && !this.position;
  }

  get asleep(): boolean {
    return this.#row.wakeAt !== undefined;
  }

  /** Whether the next write carries the result, with the records and the application's `onResult`. */
  get reportsResult(): boolean {
    return !!(this.#finished ?? this.#unconfirmed?.onEnd);
  }

  record(events: readonly MatchEvent[], now: number): void {
    const { match } = this.room;
    const { tick, ledger, pages } = match;
    const state = pages?.without(match.state) ?? match.state;
    const elapsedMs = match.elapsedMs(now);
    const news = events.length ? { events } : undefined;
    if (this.#tape.add({ tick, elapsedMs, state, guarded: undefined, standing: ledger, news })) this.#change();
    for (const page of pages?.takeChanges() ?? []) {
      (this.#pages ??= new Map()).set(pageId(page.field, page.key), page);
      this.#change();
    }
    if (this.asleep) this.#setRow({ wakeAt: undefined, summary: undefined });
    if (ledger.info !== this.#info) this.#review(ledger, elapsedMs);
  }

  sleepUntil(wakeAt: number, summary: string): void {
    this.#setRow({ wakeAt: Math.min(Math.floor(wakeAt), Number.MAX_SAFE_INTEGER), summary });
  }

  /** `lost` is called instead if this node will never know. */
  whenStored(callback: () => void, lost?: () => void): void {
    if (this.#abandoned) return lost?.();
    if (this.stored) return callback();
    this.#waiting.push({ upTo: this.#made, callback, lost });
    if (this.#made > this.#taken) this.owner.request(this, true);
  }

  /** The node may write no more. */
  abandon(): void {
    this.#abandoned = true;
    for (const { lost } of this.#waiting.splice(0)) lost?.();
  }

  /** Has the next write put in the match's own rows all that is only in the log, or would go there. */
  fold(): void {
    if (!this.#logged && this.stored) return;
    this.#foldWanted = true;
    this.#change();
  }

  /** What is new, for the log, if that is all that needs writing. Unless `confirm` follows, `takeWrite` is next. */
  takeTail(): Tail | undefined {
    const plain = !(
      this.#foldWanted ||
      this.#tailUnderWay ||
      this.#unconfirmed ||
      this.#rowChanged ||
      this.#players ||
      this.#pages ||
      this.#removed
    );
    const unfolded = plain ? this.#tape.peek() : undefined;
    if (!unfolded || unfolded.length > MAX_TAIL_BYTES) return undefined;
    const from = this.#logged;
    this.#logged = unfolded.length;
    this.#taken = this.#made;
    this.#tailUnderWay = true;
    return { id: this.room.id, position: this.position + from, bytes: unfolded.subarray(from) };
  }

  /** All that is not known to be in the match's own rows. Unless `confirm` follows, the next write has it again. */
  takeWrite(): MatchWrite {
    const failed = this.#unconfirmed;
    const finished = this.#finished;
    const segments = this.#tape.take().map(({ keyframe, bytes }): StoredSegment => {
      const position = (this.position += bytes.length) - bytes.length;
      return { position, keyframe, schema: this.schema, checksum: checksum(bytes), bytes };
    });
    const excess = this.position - this.owner.maxJournalBytes;
    this.#unconfirmed = {
      id: this.room.id,
      row: this.#rowChanged ? this.#row : failed?.row,
      players: merged(failed?.players, this.#players),
      segments: failed ? [...failed.segments, ...segments] : segments,
      pages: this.#takePages(),
      again: !!failed,
      keepFrom: excess > 0 && segments.some(({ keyframe }) => keyframe) ? excess : undefined,
      onEnd: finished ? (transaction) => this.owner.onResult(finished, transaction) : failed?.onEnd,
      remove: this.#removed,
    };
    this.#rowChanged = this.#foldWanted = false;
    this.#logged = 0;
    this.#players = this.#finished = undefined;
    this.#taken = this.#made;
    return this.#unconfirmed;
  }

  confirm(): void {
    if (this.#pagesUnderWay) this.room.match.pages!.saved(this.#pagesUnderWay.values());
    this.#unconfirmed = this.#pagesUnderWay = undefined;
    this.#tailUnderWay = false;
    this.#stored = this.#taken;
    while (this.#waiting.length && this.#waiting[0].upTo <= this.#stored) this.#waiting.shift()!.callback();
  }

  #takePages(): MatchWrite['pages'] {
    this.#pagesUnderWay = merged(this.#pagesUnderWay, this.#pages);
    this.#pages = undefined;
    if (!this.#pagesUnderWay) return undefined;
    return [...this.#pagesUnderWay.values()].map((page) => {
      const bytes = page.value === ABSENT ? undefined : encodePage(this.room.match.rules, page);
      return {
        field: page.field,
        key: JSON.stringify(page.key),
        row: bytes && { schema: this.schema, checksum: checksum(bytes), bytes },
      };
    });
  }

  #change(): void {
    if (this.#made++ === this.#taken) this.owner.request(this, false);
  }

  #setRow(change: Partial<MatchRow>): void {
    this.#row = { ...this.#row, ...change };
    this.#rowChanged = true;
    this.#change();
  }

  #review(ledger: Ledger, elapsedMs: number): void {
    const { id, match } = this.room;
    const { status, result, options, seats, departed } = (this.#info = ledger.info);
    const [before, newcomers] = [this.#guests, guestsOf(ledger)];
    this.#guests = [...newcomers];
    for (const guest of before) if (!newcomers.delete(guest)) (this.#players ??= new Map()).set(guest, false);
    for (const guest of newcomers) (this.#players ??= new Map()).set(guest, true);
    this.#removed = status === 'waiting' && match.deserted;
    if (!result || this.#row.endedAt) return;

    this.#setRow({ endedAt: Date.now() });
    const players = [
      ...[...seats].map(([seat, { name }]) => ({ seat, name, player: ledger.holders.get(seat)!.owner, left: false })),
      ...[...departed].map(([seat, name]) => ({ seat, name, player: ledger.formerOwners.get(seat), left: true })),
    ].sort((a, b) => a.seat - b.seat);
    const origin = dropsIn(match.rules, ledger.info) ? 'drop-in' : this.room.quick ? 'quick' : ledger.info.access;
    this.#finished = { id, game: match.rules.name, origin, result, players, options, state: match.state, elapsedMs };
  }
}
