import type { Reason } from '../reasons.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import { type MatchWrite, type Storage, StorageError } from '../storage/storage.ts';
import type { Recording } from './recording.ts';
import { encodeTails, type Tail } from './tail-log.ts';

/** How often all that nobody waits for is stored, and how often a write that failed is tried again. */
const INTERVAL_MS = 500;
/** Writes that someone waits for start at least this far apart, so that under load each carries many moves. */
const GAP_MS = 12;
/** After a write with this many new quick matches, the next ones wait this long for theirs, unless another comes first. */
const RUSH = { matches: 8, gapMs: 40 };
/** A match with changes this old and still not stored pauses, so that a crash cannot lose more than a second. */
const OVERDUE_MS = 950;
/** How stale the stored uptime may get while matches are in memory, and while none is. */
const UPTIME_GAP_MS = { busy: 900, idle: 30_000 };
const RESULT_RETRY_MS = { first: 1000, most: 30_000 };
/** How long a change stays in the log alone. It bounds the log, and so the work of a start after a crash. */
const LOG_KEEP_MS = 30_000;
const CLOSE_TIMEOUT_MS = 1500;

const EXPLANATIONS = {
  'storage-full': "The server's disk is full.",
  'storage-locked': "The server's database is locked.",
  'storage-slow': "The server's database is slow.",
  'storage-failed': 'The server cannot save.',
  'result-failed': 'The server cannot record the result.',
};

function reasonFor(code: keyof typeof EXPLANATIONS): Reason {
  return { code, message: `${EXPLANATIONS[code]} The match goes on as soon as it can be saved.` };
}

const SLOW = reasonFor('storage-slow');

/** A fault in the application's `onResult`, which holds up that match alone. */
export class ResultError extends Error {
  override name = 'ResultError';
}

/** Writes the recordings of all matches in batches, one batch at a time, and pauses those that cannot be written. */
export class Saver {
  /** Set while writes are failing. */
  trouble: Reason | undefined;
  /** Since when each recording has had changes that are in no write yet. */
  readonly #dirty = new Map<Recording, number>();
  readonly #urgent = new Set<Recording>();
  #underWay: Recording[] = [];
  readonly #resultRetries = new Map<Recording, { at: number; waitMs: number }>();
  /** For each recording with changes in the log alone: the first row that has one, and its time. Oldest first. */
  readonly #logged = new Map<Recording, { number: number; at: number }>();
  #logNumber = 0;
  #logKeptFrom = 1;
  #writing: Promise<void> | undefined;
  #everythingDue = false;
  #abandoned = false;
  #uptimeAt: number;
  /** When the last write began that had company, in it or waiting behind it. A lone player never waits for the gap. */
  #busyAt = -Infinity;
  #rushAt = -Infinity;
  /** When the server is behind, the ticks that have come due since go first. */
  readonly #soon = task((now) => this.services.scheduler.schedule(this.#next, now));
  readonly #next = task(() => this.#flush());
  readonly #watchdog = task(() => {
    // Nothing else is stored while a write is under way, so a slow one holds up every match with changes.
    for (const recording of [...this.#underWay, ...this.#dirty.keys()]) {
      if (!recording.stored && !this.#resultRetries.has(recording)) recording.room.storageTrouble(this.trouble ?? SLOW);
    }
    this.#everythingDue = true;
  });
  readonly #regular = task((now) => {
    this.services.scheduler.schedule(this.#regular, now + INTERVAL_MS);
    this.#foldUpTo(now - LOG_KEEP_MS);
    this.#everythingDue = true;
    this.#flush();
  });

  constructor(
    private readonly services: Services,
    private readonly storage: Storage,
    private readonly busy: () => boolean,
  ) {
    this.#uptimeAt = services.clock.now();
    services.scheduler.schedule(this.#regular, this.#uptimeAt + INTERVAL_MS);
  }

  request(recording: Recording, urgent: boolean): void {
    const now = this.services.clock.now();
    if (!this.#dirty.has(recording)) this.#dirty.set(recording, now);
    if (!urgent || this.trouble) return;
    this.#urgent.add(recording);
    this.#flushSoon(recording.newlyMatched);
  }

  /** Stores all that is left. Throws if that cannot be done in time. */
  async close(): Promise<void> {
    const { clock } = this.services;
    const deadline = clock.now() + CLOSE_TIMEOUT_MS;
    for (let tries = 0; this.#writing || !tries || (this.#dirty.size && tries < 5 && clock.now() < deadline);) {
      if (!this.#writing) {
        tries++;
        this.#everythingDue = true;
        this.#uptimeAt = -Infinity;
        this.#resultRetries.clear();
        this.#foldUpTo(Infinity);
        this.#flush();
      }
      await this.#writing;
    }
    if (this.#dirty.size) throw new Error(`The last changes of ${this.#dirty.size} matches could not be stored`);
  }

  /** Writes nothing more. */
  abandon(): void {
    this.#abandoned = true;
    this.services.scheduler.schedule(this.#regular, Infinity);
  }

  /** Even with no gap to wait out, the scheduler's next turn lets the moves that arrived together share one write. */
  #flushSoon(onlyNewlyMatched: boolean): void {
    const { scheduler, clock } = this.services;
    const dueAt = Math.max(clock.now(), this.#busyAt + GAP_MS, onlyNewlyMatched ? this.#rushAt + RUSH.gapMs : 0);
    scheduler.schedule(this.#soon, Math.min(this.#soon.dueAt, dueAt));
  }

  #foldUpTo(time: number): void {
    for (const [recording, { at }] of this.#logged) {
      if (at > time) return;
      recording.fold();
    }
  }

  #flush(): void {
    if (this.#writing || this.#abandoned) return;
    const { clock, scheduler } = this.services;
    const now = clock.now();
    const wanted = this.#everythingDue ? this.#dirty.keys() : this.#urgent;
    const batch = [...wanted].filter((recording) => (this.#resultRetries.get(recording)?.at ?? 0) <= now);
    const uptimeDue =
      now - this.#uptimeAt >= UPTIME_GAP_MS[this.busy() ? 'busy' : 'idle'] || (this.#everythingDue && !!this.trouble);
    this.#everythingDue = false;
    this.#urgent.clear();
    if (!batch.length && !uptimeDue) return;

    this.#underWay = batch;
    if (batch.filter(({ newlyMatched }) => newlyMatched).length >= RUSH.matches) this.#rushAt = now;
    scheduler.schedule(
      this.#watchdog,
      Math.max(this.#dirty.values().next().value ?? now, now - INTERVAL_MS) + OVERDUE_MS,
    );
    this.#writing = this.#writeAll(batch, uptimeDue ? now : undefined).finally(() => {
      this.#writing = undefined;
      scheduler.schedule(this.#watchdog, Infinity);
      this.#underWay = [];
      if (batch.length > 1 || this.#urgent.size) this.#busyAt = now;
      if (!this.trouble && (this.#urgent.size || this.#everythingDue))
        this.#flushSoon(!this.#everythingDue && this.#urgent.values().every(({ newlyMatched }) => newlyMatched));
    });
  }

  /** Each result has a transaction of its own, so that an `onResult` that throws undoes no other match's write. */
  async #writeAll(batch: Recording[], uptimeMs: number | undefined): Promise<void> {
    const results = batch.filter(({ reportsResult }) => reportsResult);
    const others = batch.filter(({ reportsResult }) => !reportsResult);
    if (others.length || uptimeMs !== undefined) await this.#write(others, uptimeMs);
    for (const recording of results) await this.#write([recording], undefined);
  }

  async #write(batch: Recording[], uptimeMs: number | undefined): Promise<void> {
    if (this.#abandoned) return;
    const number = ++this.#logNumber;
    const at = this.services.clock.now();
    const tails: Tail[] = [];
    const writes: MatchWrite[] = [];
    const folded = new Set<Recording>();
    for (const recording of batch) {
      this.#dirty.delete(recording);
      this.#urgent.delete(recording);
      const tail = recording.takeTail();
      if (tail) {
        tails.push(tail);
        if (!this.#logged.has(recording)) this.#logged.set(recording, { number, at });
      } else {
        writes.push(recording.takeWrite());
        folded.add(recording);
      }
    }
    const keepLogFrom = this.#oldestNeeded(folded) ?? number;
    try {
      const log = tails.length ? { number, bytes: encodeTails(tails) } : undefined;
      await this.storage.save(writes, {
        uptimeMs,
        log,
        keepLogFrom: keepLogFrom > this.#logKeptFrom ? keepLogFrom : undefined,
      });
    } catch (error) {
      return this.#abandoned ? undefined : this.#failed(batch, error);
    }
    this.services.meters.storageDelay.add(this.services.clock.now() - at);
    for (const recording of folded) this.#logged.delete(recording);
    this.#logKeptFrom = keepLogFrom;
    this.#uptimeAt = uptimeMs ?? this.#uptimeAt;
    if (this.trouble) this.services.log.warn({}, 'Writes to the database succeed again');
    this.trouble = undefined;
    for (const recording of batch) {
      this.#resultRetries.delete(recording);
      try {
        recording.confirm();
        recording.room.storageTrouble(undefined);
      } catch (error) {
        this.services.log.error({ match: recording.room.id, err: error }, 'A stored match could not go on');
      }
    }
  }

  #oldestNeeded(folded: ReadonlySet<Recording>): number | undefined {
    for (const [recording, { number }] of this.#logged) if (!folded.has(recording)) return number;
    return undefined;
  }

  #failed(batch: Recording[], error: unknown): void {
    const { clock, log } = this.services;
    const now = clock.now();
    const reason = reasonFor(
      error instanceof ResultError ? 'result-failed' : error instanceof StorageError ? error.code : 'storage-failed',
    );
    if (error instanceof ResultError) {
      const waitMs = Math.min(
        2 * (this.#resultRetries.get(batch[0])?.waitMs ?? RESULT_RETRY_MS.first / 2),
        RESULT_RETRY_MS.most,
      );
      this.#resultRetries.set(batch[0], { at: now + waitMs, waitMs });
      log.error({ match: batch[0].room.id, err: error.cause }, `onResult failed, and will run again: ${error.message}`);
    } else {
      if (this.trouble?.code !== reason.code)
        log.error({ err: error }, 'Matches are paused, since the database cannot be written');
      this.trouble = reason;
    }
    for (const recording of batch) {
      this.#dirty.set(recording, now);
      recording.room.storageTrouble(reason);
    }
  }
}
