import { isRefusal } from '@game/core';
import { task, type Task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import type { Storage } from '../storage/storage.ts';

/** What the caretaker needs of the matches in memory. */
export interface Residents {
  /** Rejects with a `Refusal` if the match is parked, or its node cannot be reached. */
  bringIn(id: string): Promise<unknown>;
  has(id: string): boolean;
  /** Whether the database is known to be failing, which has been logged. */
  troubled(): boolean;
}

const PURGE_GAP_MS = 60_000;
const RETRY_MS = 1000;
/** How often a cluster looks for matches that have no node, beside whenever a node goes. */
const ADOPT_GAP_MS = 15_000;
/** How many matches are loaded, woken or deleted at a time. */
const PAGE = 100;

/** Looks after the stored matches: it loads those that should be running, wakes sleepers, and deletes old ones. */
export class Caretaker {
  /** Every sleeper that was due up to this time has been woken. */
  #wokenUpTo = -1;
  readonly #running = new Map<Task, Promise<void>>();
  readonly #waker = this.#chore(() => this.#wake());
  readonly #purger = this.#chore(() => this.#purge());
  readonly #adopter = this.#chore(() => this.#adopt());
  #closed = false;

  constructor(
    private readonly services: Services,
    private readonly storage: Storage,
    private readonly residents: Residents,
    private readonly keepFinishedMs: number,
  ) {}

  /** Resolves when every match that was in memory when the server stopped is there again. */
  async start(): Promise<void> {
    const { scheduler, cluster } = this.services;
    if (cluster?.leads !== false) await this.#adopt();
    for (const chore of [this.#waker, this.#purger]) scheduler.schedule(chore, 0);
    if (!cluster) return;
    scheduler.schedule(this.#adopter, this.services.clock.now() + ADOPT_GAP_MS);
    cluster.onChange.push(() => scheduler.schedule(this.#adopter, 0));
  }

  /** A match has fallen asleep here. */
  wakeAt(dueAt: number): void {
    this.#wokenUpTo = Math.min(this.#wokenUpTo, Math.floor(dueAt) - 1);
    this.services.scheduler.schedule(this.#waker, Math.min(this.#waker.dueAt, dueAt));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#running.values());
  }

  /** A job that runs in the background, on one node of a cluster, and says when it is next due. */
  #chore(job: () => Promise<number>): Task {
    const chore = task((now) => {
      const { scheduler, clock, log, cluster } = this.services;
      if (this.#running.has(chore) || cluster?.leads === false) return scheduler.schedule(chore, now + RETRY_MS);
      const run = job().catch((error: unknown) => {
        if (!this.residents.troubled() && !this.#closed)
          log.error({ err: error }, 'The stored matches could not be looked after');
        return clock.now() + RETRY_MS;
      });
      const done = (dueAt: number): void => {
        this.#running.delete(chore);
        scheduler.schedule(chore, Math.min(chore.dueAt, dueAt));
      };
      this.#running.set(chore, run.then(done));
    });
    return chore;
  }

  /** Resolves to whether any was loaded. */
  async #bringIn(ids: string[]): Promise<boolean> {
    const load = (id: string): Promise<boolean> =>
      this.residents.bringIn(id).then(
        () => true,
        (error: Error) => (isRefusal(error) ? false : Promise.reject(error)),
      );
    return (await Promise.all(ids.map(load))).includes(true);
  }

  async #adopt(): Promise<number> {
    const awake = await this.storage.awake();
    while (awake.length && !this.#closed) await this.#bringIn(awake.splice(0, PAGE));
    // A sleeper may have been passed over while its node was out of reach.
    this.#wokenUpTo = -1;
    return this.services.clock.now() + ADOPT_GAP_MS;
  }

  async #wake(): Promise<number> {
    const sleepers = await this.storage.sleepers(this.#wokenUpTo, PAGE);
    const now = this.services.clock.now();
    const due = sleepers.filter(({ wakeAt }) => wakeAt <= now);
    if (this.#closed) return Infinity;
    const stuck = !(await this.#bringIn(due.map(({ id }) => id)));
    if (due.length < PAGE) {
      this.#wokenUpTo = due.at(-1)?.wakeAt ?? this.#wokenUpTo;
      // Matches fall asleep on other nodes without a word.
      return Math.min(sleepers[due.length]?.wakeAt ?? Infinity, this.services.cluster ? now + RETRY_MS : Infinity);
    }
    // More may be due in the very millisecond of the last. They are found once these are stored as awake.
    const last = due.at(-1)!.wakeAt;
    this.#wokenUpTo = stuck ? last : last - 1;
    return due[0].wakeAt === last && !stuck ? now + RETRY_MS : now;
  }

  async #purge(): Promise<number> {
    const { keepFinishedMs } = this;
    const expired = await this.storage.endedBefore(Math.max(Date.now() - keepFinishedMs, 0), PAGE);
    const removed = expired.filter((id) => !this.residents.has(id)).map((id) => ({ id, segments: [], remove: true }));
    if (removed.length) await this.storage.save(removed);
    const more = expired.length === PAGE && removed.length > 0;
    return this.services.clock.now() + (more ? 0 : Math.min(Math.max(keepFinishedMs, RETRY_MS), PURGE_GAP_MS));
  }
}
