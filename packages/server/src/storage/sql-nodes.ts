import { type Kysely, type RawBuilder, sql, type Transaction } from 'kysely';
import { dialectOf } from './dialects.ts';
import { inChunks, selectInChunks } from './in-chunks.ts';
import { lock, transact, upsert } from './shared-writes.ts';
import { type NodeRow, type Nodes, type Run, type Storage, StorageError } from './storage.ts';
import { readSetting, type Tables, writeSetting } from './tables.ts';

/** Selects from a node's row, and keeps it from being deleted until the transaction ends. */
export function whileLive(db: Kysely<Tables>, run: number): RawBuilder<unknown> {
  const share = dialectOf(db) === 'postgres' ? sql`for key share` : sql`lock in share mode`;
  return sql`from game_nodes where run = ${run} ${share}`;
}

export const fenced = (): StorageError => new StorageError('storage-failed', 'This node has lost its lease');

/** Throws if the node has been retired. Otherwise it cannot be until the transaction ends. */
export async function fence(db: Transaction<Tables>, run: number): Promise<void> {
  if (run && !(await sql`select run ${whileLive(db, run)}`.execute(db)).rows.length) throw fenced();
}

/** Counts a start of a server. Until the transaction ends, no other can start. */
export async function nextRun(db: Transaction<Tables>): Promise<Run> {
  await lock(db, ['run']);
  const run = Number((await readSetting(db, 'run')) ?? 0) + 1;
  await writeSetting(db, 'run', String(run));
  return { run, uptimeMs: Number((await readSetting(db, 'uptime-ms')) ?? 0) };
}

async function nodeRows(db: Kysely<Tables>): Promise<NodeRow[]> {
  const rows = await db.selectFrom('game_nodes').selectAll().orderBy('run').execute();
  return rows.map(({ run, uptime_ms, alone }) => ({ run, uptimeMs: Number(uptime_ms), alone: !!alone }));
}

async function holders(db: Kysely<Tables>, topics: readonly string[]): Promise<Map<string, number>> {
  const rows = await selectInChunks(topics, (chunk) =>
    db.selectFrom('game_leases').selectAll().where('topic', 'in', chunk),
  );
  return new Map(rows.map(({ topic, run }) => [topic, run]));
}

/** Takes those of the leases that nobody holds. */
export function addLeases(db: Transaction<Tables>, run: number, topics: readonly string[]): Promise<void> {
  const rows = topics.toSorted().map((topic) => ({ topic, run }));
  return upsert(db, 'game_leases', ['topic'], rows);
}

export class SqlNodes implements Nodes {
  run = 0;

  constructor(
    private readonly db: Kysely<Tables>,
    /** Connections of their own, so that a queue of other statements cannot make a node seem dead. */
    private readonly beats: Kysely<Tables>,
    private readonly storageOf: (transaction: Transaction<Tables>, run: number) => Storage,
  ) {}

  join(alone: boolean, fold: (storage: Storage) => Promise<void>): Promise<Run | undefined> {
    return transact(this.beats, async (transaction) => {
      await lock(transaction, ['run']);
      const others = await nodeRows(transaction);
      if (others.some((other) => alone || other.alone)) return undefined;
      const { run, uptimeMs: stored } = await nextRun(transaction);
      const uptimeMs = Math.max(stored, ...others.map((other) => other.uptimeMs));
      await transaction.insertInto('game_nodes').values({ run, uptime_ms: uptimeMs, alone: +alone }).execute();
      // A database that was copied from SQLite has that server's log.
      await fold(this.storageOf(transaction, 0));
      return { run, uptimeMs };
    });
  }

  async beat(uptimeMs: number): Promise<NodeRow[]> {
    const own = this.beats.updateTable('game_nodes').where('run', '=', this.run);
    await own.set({ uptime_ms: Math.ceil(uptimeMs) }).execute();
    return nodeRows(this.beats);
  }

  retire(run: number, stuckAtMs: number | undefined, fold: (storage: Storage) => Promise<void>): Promise<boolean> {
    return transact(this.beats, async (transaction) => {
      const query = transaction.selectFrom('game_nodes').select('uptime_ms').where('run', '=', run);
      const row = await query.forUpdate().executeTakeFirst();
      const endMs = Number(row?.uptime_ms);
      if (!row || endMs !== (stuckAtMs ?? endMs)) return false;
      await fold(this.storageOf(transaction, run));
      await transaction.deleteFrom('game_leases').where('run', '=', run).execute();
      await transaction.deleteFrom('game_nodes').where('run', '=', run).execute();
      await lock(transaction, ['run']);
      await writeSetting(transaction, `end-of-run-${run}`, String(endMs));
      if (endMs > Number((await readSetting(transaction, 'uptime-ms')) ?? 0))
        await writeSetting(transaction, 'uptime-ms', String(endMs));
      return true;
    });
  }

  holders(topics: readonly string[]): Promise<Map<string, number>> {
    return holders(this.db, topics);
  }

  lease(wanted: readonly string[], unwanted: readonly string[]): Promise<Map<string, number>> {
    const { run } = this;
    return transact(this.db, async (transaction) => {
      await fence(transaction, run);
      const own = transaction.deleteFrom('game_leases').where('run', '=', run);
      await inChunks(unwanted, (chunk) => own.where('topic', 'in', chunk));
      await addLeases(transaction, run, wanted);
      return holders(transaction, wanted);
    });
  }

  close(): Promise<void> {
    return this.beats.destroy();
  }
}
