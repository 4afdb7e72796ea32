import { refuse } from '@game/core';
import type { Rules, Saved } from '@game/core/engine';
import { journalSchemaOf, upgraded } from '@game/protocol';
import type { ParkedMatch } from '../admin/node-admin.ts';
import { within } from '../deadline.ts';
import { PARKED, type Room } from '../room.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import { type MatchRow, type ResultTransaction, type Storage, StorageError } from '../storage/storage.ts';
import { type JournalFrame, JournalReader, Schemas } from './journal.ts';
import { type FinishedMatch, Recording, type RecordingOwner } from './recording.ts';
import { ResultError, Saver } from './saver.ts';
import { foldLog } from './tail-log.ts';

export interface SavingOptions {
  /**
   * Records a result. What it writes through `transaction` commits with the result, exactly once. If it throws or
   * takes over a second, nothing is stored, the result is held back, and it is called again.
   */
  onResult?(match: FinishedMatch, transaction: ResultTransaction): void | Promise<void>;
  /** How long a finished match and its replay are kept. The default is 30 days. */
  keepFinishedMs?: number;
  /** Past this, a match's journal loses its oldest part. The default is 32 MiB. */
  maxJournalBytes?: number;
}

export interface LoadedMatch {
  readonly rules: Rules;
  readonly saved: Saved;
  readonly row: MatchRow;
  /** Where its journal goes on. */
  readonly end: number;
  /** If it has been parked: since when, in the server's uptime. */
  readonly parkedAt: number | undefined;
}

const RESULT_TIMEOUT_MS = 1000;
const MONTH_MS = 30 * 24 * 3600_000;
const PURGE_GAP_MS = 60_000;
const RETRY_MS = 1000;
/** How many matches are loaded, woken or deleted at a time. */
const PAGE = 100;

/** The matches in storage: it records those in memory, loads the others when they are wanted, and deletes old ones. */
export class Archive {
  readonly schemas: Schemas;
  readonly saver: Saver;
  readonly #recordingOwner: RecordingOwner;
  readonly #hashes = new Map<Rules, string>();
  /** The matches that are in memory or still being written. Loading one would find a stale journal. */
  readonly #recording = new Set<string>();
  /** For those that have left memory: when they will have been written. */
  readonly #leaving = new Map<string, Promise<void>>();
  /** Parking is not stored, so the next start tries each of these again. */
  readonly parked = new Map<string, ParkedMatch>();
  #bringIn!: (id: string) => Promise<unknown>;
  /** Every sleeper that was due up to this time has been woken. */
  #wokenUpTo = -1;
  readonly #chores = new Set<Promise<void>>();
  readonly #waker = task(() => this.#chore(this.#waker, () => this.#wake()));
  readonly #purger = task(() => this.#chore(this.#purger, () => this.#purge()));
  #closed = false;

  constructor(
    private readonly services: Services,
    readonly storage: Storage,
    private readonly run: number,
    private readonly games: ReadonlyMap<string, Rules>,
    private readonly options: SavingOptions,
    private readonly writeRecords: (match: FinishedMatch, transaction: ResultTransaction) => Promise<void>,
  ) {
    this.schemas = new Schemas(storage);
    this.saver = new Saver(services, storage, () => this.#recording.size > 0);
    this.#recordingOwner = {
      run,
      maxJournalBytes: options.maxJournalBytes ?? 32 * 1024 * 1024,
      onResult: (match, transaction) => this.#reportResult(match, transaction),
      request: (recording, urgent) => this.saver.request(recording, urgent),
    };
  }

  /** Has `bringIn` load every match that was in memory when the server stopped, and later each sleeper that is due. */
  async start(bringIn: (id: string) => Promise<unknown>): Promise<void> {
    this.#bringIn = (id) =>
      bringIn(id).catch((error: unknown) => (this.parked.has(id) ? undefined : Promise.reject(error)));
    for (const rules of this.games.values()) this.#hashes.set(rules, await this.schemas.add(journalSchemaOf(rules)));
    await foldLog(this.storage, this.services.log);
    const awake = await this.storage.awake();
    while (awake.length) await Promise.all(awake.splice(0, PAGE).map(this.#bringIn));
    for (const chore of [this.#waker, this.#purger]) this.services.scheduler.schedule(chore, 0);
  }

  record(room: Room, loaded?: LoadedMatch): Recording {
    this.#recording.add(room.id);
    return new Recording(this.#recordingOwner, room, this.#hashes.get(room.match.rules)!, loaded?.end, loaded?.row);
  }

  /** The room has left memory. */
  released(recording: Recording, failure: unknown): void {
    const { id, match } = recording.room;
    if (failure) this.#park(id, match.rules.name, failure);
    if (recording.asleep && !match.ticking) {
      this.#wokenUpTo = Math.min(this.#wokenUpTo, Math.floor(match.dueAt) - 1);
      this.services.scheduler.schedule(this.#waker, Math.min(this.#waker.dueAt, match.dueAt));
    }
    recording.fold();
    recording.whenStored(() => this.#recording.delete(id));
    this.#leaving.set(
      id,
      recording.room.untilStored().then(() => void this.#leaving.delete(id)),
    );
  }

  /** Reads a match back. One that is damaged, or does not fit its game, is parked: that throws a `Refusal`. */
  async load(id: string): Promise<LoadedMatch | undefined> {
    if (this.parked.has(id)) refuse(PARKED.code, PARKED.message);
    await this.#leaving.get(id);
    const row = this.#recording.has(id) || !/^[\w-]+$/.test(id) ? undefined : await this.storage.match(id);
    if (!row) return undefined;
    const segments = await this.storage.latestSegments(id);
    try {
      const rules = this.games.get(row.game);
      if (!rules) throw new Error('This server does not have its game');
      const journal = new JournalReader(this.schemas);
      let last: JournalFrame | undefined;
      for (const segment of segments) for (last of await journal.read(segment));
      if (!last) throw new Error('Its journal is missing');
      return {
        rules,
        row,
        saved: upgraded(rules, journal.schema, last),
        end: journal.end,
        parkedAt: await this.#parkedAt(row),
      };
    } catch (error) {
      if (error instanceof StorageError) throw error;
      this.#park(id, row.game, error);
      this.services.log.error({ game: row.game, match: id }, `The match is parked: ${(error as Error)?.message}`);
      return refuse(PARKED.code, PARKED.message);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    try {
      await this.saver.close();
    } finally {
      await Promise.all(this.#chores);
    }
  }

  #park(id: string, game: string, failure: unknown): void {
    this.parked.set(id, { id, game, reason: String((failure as Error)?.message ?? failure), at: Date.now() });
  }

  /** Parking leaves no mark, but shows in a match that a whole run should have loaded and did not. */
  async #parkedAt({ run, wakeAt, endedAt }: MatchRow): Promise<number | undefined> {
    if (endedAt || run >= this.run - 1) return undefined;
    if (wakeAt === undefined) return this.storage.endOfRun(run);
    return wakeAt < (await this.storage.endOfRun(this.run - 1)) ? wakeAt : undefined;
  }

  /** Runs a job in the background. The job says when it is next due. */
  #chore(chore: ReturnType<typeof task>, job: () => Promise<number>): void {
    const { scheduler, clock, log } = this.services;
    const running: Promise<void> = job()
      .catch((error: unknown) => {
        if (!this.saver.trouble) log.error({ err: error }, 'The stored matches could not be looked after');
        return clock.now() + RETRY_MS;
      })
      .then((dueAt) => {
        this.#chores.delete(running);
        scheduler.schedule(chore, Math.min(chore.dueAt, dueAt));
      });
    this.#chores.add(running);
  }

  async #wake(): Promise<number> {
    const sleepers = await this.storage.sleepers(this.#wokenUpTo, PAGE);
    const now = this.services.clock.now();
    const due = sleepers.filter(({ wakeAt }) => wakeAt <= now);
    if (this.#closed) return Infinity;
    await Promise.all(due.map(({ id }) => this.#bringIn(id)));
    if (due.length < PAGE) {
      this.#wokenUpTo = due.at(-1)?.wakeAt ?? this.#wokenUpTo;
      return sleepers[due.length]?.wakeAt ?? Infinity;
    }
    // More may be due in the very millisecond of the last. They are found once these are stored as awake.
    const last = due.at(-1)!.wakeAt;
    const stuck = due.every(({ id }) => this.parked.has(id));
    this.#wokenUpTo = stuck ? last : last - 1;
    return due[0].wakeAt === last && !stuck ? now + RETRY_MS : now;
  }

  async #purge(): Promise<number> {
    const { keepFinishedMs = MONTH_MS } = this.options;
    const expired = await this.storage.endedBefore(Math.max(Date.now() - keepFinishedMs, 0), PAGE);
    const removed = expired.filter((id) => !this.#recording.has(id)).map((id) => ({ id, segments: [], remove: true }));
    if (removed.length) await this.storage.save(removed);
    const more = expired.length === PAGE && removed.length > 0;
    return this.services.clock.now() + (more ? 0 : Math.min(Math.max(keepFinishedMs, RETRY_MS), PURGE_GAP_MS));
  }

  /** The transaction holds the database, so a hook that hangs must not be waited for. */
  async #reportResult(match: FinishedMatch, transaction: ResultTransaction): Promise<void> {
    try {
      await this.writeRecords(match, transaction);
      await within(this.services.clock, RESULT_TIMEOUT_MS, () => this.options.onResult?.(match, transaction));
    } catch (cause) {
      if (cause instanceof StorageError && cause.code !== 'storage-failed') throw cause;
      throw new ResultError((cause as Error)?.message, { cause });
    }
  }
}
