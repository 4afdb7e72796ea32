import type { Rules, Saved } from '@game/core/engine';
import { journalSchemaOf, upgraded } from '@game/protocol';
import type { ParkedMatch } from '../admin/node-admin.ts';
import { batched } from '../batched.ts';
import { Elsewhere } from '../cluster/elsewhere.ts';
import type { Lease } from '../cluster/leases.ts';
import { within } from '../deadline.ts';
import { couldBeId } from '../lobby/codes.ts';
import { watched } from '../ops/runaways.ts';
import { PARKED, refuseFor } from '../reasons.ts';
import type { Room } from '../room.ts';
import type { Services } from '../services.ts';
import { type MatchRow, type ResultTransaction, type Storage, StorageError } from '../storage/storage.ts';
import { Caretaker } from './caretaker.ts';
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

/** The matches in storage: it records those in memory, and loads the others when they are wanted. */
export class Archive {
  readonly schemas: Schemas;
  saver: Saver;
  readonly #recordingOwner: RecordingOwner;
  readonly #hashes = new Map<Rules, string>();
  /** The matches that are in memory or still being written. Loading one would find a stale journal. */
  readonly #recordings = new Map<string, Recording>();
  /** For those that have left memory: when they will have been written. */
  readonly #leaving = new Map<string, Promise<void>>();
  /** Parking is not stored, so the next start tries each of these again. */
  readonly parked = new Map<string, ParkedMatch>();
  /** In a cluster, for each of the above. A parked match keeps its node, so that it does not trouble each in turn. */
  readonly #leases = new Map<string, Lease>();
  /** Matches that are loaded together, after a restart or a node's failure, share these queries. */
  readonly #storedAmong = batched((ids: string[]) => this.storage.storedAmong(ids));
  readonly #latest = batched((ids: string[]) => this.storage.latest(ids));
  readonly #endsOfRuns = batched(async (runs: number[]) => {
    const ends = await Promise.all(runs.map((run) => this.storage.endOfRun(run)));
    return new Map(runs.map((run, index) => [run, ends[index]]));
  });
  readonly #startedAtMs: number;
  #caretaker: Caretaker | undefined;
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
    this.saver = this.#newSaver();
    this.#startedAtMs = services.clock.now();
    this.#recordingOwner = {
      get run() {
        return services.cluster?.membership.node ?? run;
      },
      maxJournalBytes: options.maxJournalBytes ?? 32 * 1024 * 1024,
      onResult: (match, transaction) => this.#reportResult(match, transaction),
      request: (recording, urgent) => this.saver.request(recording, urgent),
    };
  }

  /** Call it before any match is made or loaded. */
  async open(): Promise<void> {
    for (const rules of this.games.values()) {
      this.#hashes.set(rules, await this.schemas.add(journalSchemaOf(rules)));
      this.services.cluster?.placement.offer(rules, this.#hashes.get(rules)!);
    }
    await foldLog(this.storage, this.services.log);
  }

  /** Has `bringIn` load every match that was in memory when the server stopped, and later each sleeper that is due. */
  start(bringIn: (id: string) => Promise<unknown>): Promise<void> {
    const residents = { bringIn, has: (id: string) => this.#recordings.has(id), troubled: () => !!this.saver.trouble };
    this.#caretaker = new Caretaker(this.services, this.storage, residents, this.options.keepFinishedMs ?? MONTH_MS);
    return this.#caretaker.start();
  }

  record(room: Room, loaded?: LoadedMatch): Recording {
    const hash = this.#hashes.get(room.match.rules)!;
    const recording = new Recording(this.#recordingOwner, room, hash, loaded?.end, loaded?.row);
    this.#recordings.set(room.id, recording);
    this.#keepLease(room.id);
    return recording;
  }

  /** The room has left memory. */
  released(recording: Recording, failure: unknown): void {
    const { id, match } = recording.room;
    if (failure) this.#park(id, match.rules.name, failure);
    if (recording.asleep && !match.ticking) this.#caretaker?.wakeAt(match.dueAt);
    const { promise, resolve } = Promise.withResolvers<void>();
    const written = (): void => {
      this.#recordings.delete(id);
      this.#leaving.delete(id);
      if (!failure) this.#dropLease(id);
      resolve();
    };
    this.#leaving.set(id, promise);
    recording.fold();
    recording.whenStored(written, resolve);
  }

  /** Loads a match for `open` to `record`. In a cluster, it throws `Elsewhere` unless the match is this node's to run. */
  async take<T>(id: string, open: (stored: LoadedMatch) => T): Promise<T | undefined> {
    const { cluster } = this.services;
    if (!couldBeId(id)) return undefined;
    const lease = await cluster?.claim(id, async () => {
      // An id that is not stored may be that of a new match on another node, whose first write takes the lease.
      const stored = (await this.#storedAmong(id)).includes(id);
      if (stored) cluster.placement.relieve();
      return stored;
    });
    if (cluster && !lease) return undefined;
    let opened: T | undefined;
    try {
      const stored = await this.load(id);
      lease?.confirm();
      return (opened = stored && open(stored));
    } finally {
      lease?.release();
      // A node that it is sent on to would otherwise send it back.
      if (!opened) await cluster?.leases.flush();
    }
  }

  /** Reads a match back. One that is damaged, or does not fit its game, is parked: that throws a `Refusal`. */
  async load(id: string): Promise<LoadedMatch | undefined> {
    if (this.parked.has(id)) refuseFor(PARKED);
    await this.#leaving.get(id);
    const stored = this.#recordings.has(id) || !couldBeId(id) ? undefined : (await this.#latest(id)).get(id);
    if (!stored) return undefined;
    const { row, segments } = stored;
    const { cluster } = this.services;
    const newer = cluster?.placement.newer(row.game, { schema: segments[0]?.schema });
    if (newer) throw new Elsewhere(newer.node, { topic: id });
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
        saved: watched(id, rules, () => upgraded(rules, journal.schema, last)),
        end: journal.end,
        parkedAt: await this.#parkedAt(row),
      };
    } catch (error) {
      if (this.#closed) throw new Elsewhere();
      if (error instanceof StorageError) throw error;
      this.#park(id, row.game, error);
      if (cluster?.leases.has(id)) this.#keepLease(id);
      this.services.log.error({ game: row.game, match: id }, `The match is parked: ${(error as Error)?.message}`);
      return refuseFor(PARKED);
    }
  }

  /** The node has been retired. What it had not stored is lost, and nobody was told that it was stored. */
  abandon(): void {
    this.saver.abandon();
    this.saver = this.#newSaver();
    for (const recording of this.#recordings.values()) recording.abandon();
    for (const each of [this.#recordings, this.#leaving, this.parked, this.#leases]) each.clear();
  }

  async close(): Promise<void> {
    const chores = this.#caretaker?.close();
    this.#closed = true;
    try {
      await this.saver.close();
    } finally {
      // A chore may be waiting for another node, and a node that is stopping has a time to keep.
      if (!this.services.cluster) await chores;
    }
  }

  #park(id: string, game: string, failure: unknown): void {
    this.parked.set(id, { id, game, reason: String((failure as Error)?.message ?? failure), at: Date.now() });
  }

  #newSaver(): Saver {
    return new Saver(this.services, this.storage, () => this.#recordings.size > 0);
  }

  #keepLease(id: string): void {
    const leases = this.services.cluster?.leases;
    if (leases && !this.#leases.has(id)) this.#leases.set(id, leases.share(id));
  }

  #dropLease(id: string): void {
    this.#leases.get(id)?.release();
    this.#leases.delete(id);
  }

  /** Parking leaves no mark, but shows in a match that should have been loaded and was not. So does a node's death. */
  async #parkedAt({ run, wakeAt, endedAt }: MatchRow): Promise<number | undefined> {
    if (endedAt || (run >= this.run - 1 && !this.services.cluster)) return undefined;
    if (wakeAt === undefined) return (await this.#endsOfRuns(run)).get(run);
    return wakeAt < this.#startedAtMs ? wakeAt : undefined;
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
