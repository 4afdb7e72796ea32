import type { Clock } from '@game/core/engine';
import { delay } from '../deadline.ts';
import { foldLog } from '../saving/tail-log.ts';
import type { Logger } from '../services.ts';
import type { NodeRow, Nodes, Run, Storage } from '../storage/storage.ts';
import { UptimeClock } from '../uptime-clock.ts';

export const ROUND_MS = 500;
/**
 * A node is retired when another has seen its row stand still for this many rounds. Rounds count only while the
 * database answers, so no clocks are compared, and neither an outage nor a stall makes a node blame the others.
 */
const LEASE_ROUNDS = 8;
/** A server that cannot share its database waits this long for the last one to stop, or to be found dead. */
const JOIN_ROUNDS = 2 * LEASE_ROUNDS;

const TAKEN =
  'Another server is using this database. To run several, give each the same REDIS_URL. Otherwise stop the other first.';

/** This node's row in the database, which is the lease on all that it holds, and its watch over the others' rows. */
export class Membership {
  readonly clock: UptimeClock;
  /** The live nodes, oldest first. */
  members: readonly number[] = [];
  /** Set from when this node finds that it has been retired until it has joined again, under a new number. */
  isRetired = false;
  /** Called when `members` has changed, and when all that this node held is no longer its own. */
  onChange = (): void => {};
  onFence = (): void => {};
  #highest = 0;
  #stillness = new Map<number, { uptimeMs: number; rounds: number }>();
  #retiring: Promise<void> | undefined;
  #round: Promise<void> | undefined;
  #cancel: (() => void) | undefined;
  #leaving = false;

  constructor(
    private readonly nodes: Nodes,
    clock: Clock,
    private readonly log: Logger,
    /** With no way to reach other nodes, it can have none. */
    private readonly alone: boolean,
  ) {
    // Otherwise a node that thawed would be far ahead of one that was started in its place, and would drag it along.
    this.clock = new UptimeClock(clock, 0, LEASE_ROUNDS * ROUND_MS);
  }

  get node(): number {
    return this.nodes.run;
  }

  /** Whether a node has left or been retired. One that is too new to have been seen has not. */
  isGone(node: number): boolean {
    return node <= this.#highest && !this.members.includes(node);
  }

  async join(): Promise<Run> {
    for (let round = 0; round < JOIN_ROUNDS; round++) {
      const run = await this.nodes.join(this.alone, this.#fold);
      if (run) {
        this.#become(run);
        await this.#beat();
        return run;
      }
      this.#watch(await this.nodes.beat(0));
      await delay(this.clock, ROUND_MS);
    }
    throw new Error(TAKEN);
  }

  /** Another node says that it has retired this one. */
  noteGone(node: number): void {
    this.#highest = Math.max(this.#highest, node);
    this.#note(this.members.filter((member) => member !== node));
  }

  /** Gives up every lease at once. Call it when the last write is done. */
  async leave(): Promise<void> {
    this.#leaving = true;
    this.#cancel?.();
    await Promise.all([this.#round, this.#retiring]);
    await this.nodes.beat(this.clock.now());
    await this.nodes.retire(this.node, undefined, this.#fold);
  }

  readonly #fold = (storage: Storage): Promise<void> => foldLog(storage, this.log);

  #become({ run, uptimeMs }: Run): void {
    this.clock.catchUp(uptimeMs);
    this.nodes.run = run;
    this.isRetired = false;
  }

  async #beat(): Promise<void> {
    try {
      const rows = await this.nodes.beat(this.clock.now());
      this.#watch(rows);
      if (!rows.some(({ run }) => run === this.node) && !this.#leaving) await this.#rejoin();
    } catch {
      // The saver tells of an outage. After one, the others may take longer than this node to reconnect.
      for (const seen of this.#stillness.values()) seen.rounds = -LEASE_ROUNDS;
    }
    if (!this.#leaving) this.#cancel = this.clock.after(ROUND_MS, () => (this.#round = this.#beat()));
  }

  async #rejoin(): Promise<void> {
    if (!this.isRetired)
      this.log.error({ node: this.node }, 'This node was silent past its lease, and its matches have gone to others');
    this.isRetired = true;
    this.onFence();
    const run = await this.nodes.join(this.alone, this.#fold);
    if (!run) return;
    // Whatever began meanwhile began under the old number.
    this.onFence();
    this.#become(run);
    this.#watch(await this.nodes.beat(this.clock.now()));
  }

  #watch(rows: NodeRow[]): void {
    const before = this.#stillness;
    this.#stillness = new Map();
    for (const { run, uptimeMs } of rows) {
      const last = before.get(run);
      const rounds = last?.uptimeMs === uptimeMs ? last.rounds + 1 : 0;
      this.#stillness.set(run, { uptimeMs, rounds });
      this.#highest = Math.max(this.#highest, run);
      if (rounds >= LEASE_ROUNDS && run !== this.node)
        this.#retiring ??= this.#retire(run, uptimeMs).finally(() => (this.#retiring = undefined));
    }
    this.#note(rows.map(({ run }) => run));
  }

  /** The rounds do not wait for this, since it may have to wait for the locks of a node that froze in a write. */
  async #retire(node: number, stuckAtMs: number): Promise<void> {
    try {
      if (!(await this.nodes.retire(node, stuckAtMs, this.#fold))) return;
      this.log.warn({ node }, 'A node has fallen silent, and its matches go to the others');
      this.noteGone(node);
    } catch (error) {
      this.log.error({ node, err: error }, 'A silent node could not be retired yet');
    }
  }

  #note(members: readonly number[]): void {
    if (members.join() === this.members.join()) return;
    this.members = members;
    this.onChange();
  }
}
