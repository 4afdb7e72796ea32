import { type ChatLine, MAX_CHAT_LINES } from '@game/protocol';
import { type Kysely, type SelectQueryBuilder, sql, type Transaction } from 'kysely';
import { selectInChunks } from './in-chunks.ts';
import { insertRows, transact, upsert } from './shared-writes.ts';
import {
  addToLog,
  latest,
  lockedAsEnded,
  matchRowOf,
  removeMatches,
  saveJournals,
  savePlayers,
  saveRows,
  segmentOf,
} from './sql-matches.ts';
import { addLeases, fence, nextRun, SqlNodes } from './sql-nodes.ts';
import { readPages, savePages } from './sql-pages.ts';
import type {
  Extras,
  MatchRow,
  MatchWrite,
  Nodes,
  Run,
  Storage,
  StoredMatch,
  StoredPage,
  StoredSegment,
} from './storage.ts';
import { readSetting, type Tables, writeSetting } from './tables.ts';

const ids = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

const UNLEASED = sql<boolean>`not exists (select 1 from game_leases where topic = game_matches.id)`;

/** `Storage` in SQL that every supported database accepts. */
export class SqlStorage implements Storage {
  readonly nodes: Nodes | undefined;

  /** `beats` is a second pool, for a database that servers share. `writer` is the node that writes, or 0 if none does. */
  constructor(
    readonly db: Kysely<Tables>,
    beats?: Kysely<Tables>,
    private readonly writer = { run: 0 },
  ) {
    if (!beats) return;
    this.nodes = new SqlNodes(db, beats, (transaction, run) => new SqlStorage(transaction, undefined, { run }));
    this.writer = this.nodes;
  }

  async signingKey(generated: string): Promise<string> {
    await upsert(this.db, 'game_settings', ['name'], [{ name: 'signing-key', value: generated }]);
    return (await readSetting(this.db, 'signing-key'))!;
  }

  beginRun(): Promise<Run> {
    return transact(this.db, async (transaction) => {
      const next = await nextRun(transaction);
      await writeSetting(transaction, `end-of-run-${next.run - 1}`, String(next.uptimeMs));
      return next;
    });
  }

  async endOfRun(run: number): Promise<number | undefined> {
    const text = await readSetting(this.db, `end-of-run-${run}`);
    return text === undefined ? undefined : Number(text);
  }

  async addSchema(hash: string, json: string): Promise<void> {
    if (!(await this.schema(hash))) await upsert(this.db, 'game_schemas', ['hash'], [{ hash, json }]);
  }

  async schema(hash: string): Promise<string | undefined> {
    return (await this.db.selectFrom('game_schemas').select('json').where('hash', '=', hash).executeTakeFirst())?.json;
  }

  async save(writes: readonly MatchWrite[], { uptimeMs, log, keepLogFrom }: Extras = {}): Promise<void> {
    const { run } = this.writer;
    // Most batches are one statement, which needs no transaction. That is one trip to the database instead of four.
    if (log && !writes.length && !keepLogFrom && uptimeMs === undefined) return addToLog(this.db, run, log);
    await this.#write(async (transaction) => {
      const kept = writes.filter(({ remove }) => !remove);
      for (const { id, onEnd } of kept) if (onEnd && !(await lockedAsEnded(transaction, id))) await onEnd(transaction);
      await removeMatches(transaction, ids(writes.filter(({ remove }) => remove)));
      await saveRows(transaction, kept);
      await savePlayers(transaction, kept);
      await saveJournals(transaction, kept);
      await savePages(transaction, kept);
      if (run) await addLeases(transaction, run, ids(kept.filter(({ segments }) => segments[0]?.position === 0)));
      if (log) await addToLog(transaction, run, log);
      if (keepLogFrom)
        await transaction.deleteFrom('game_tails').where('run', '=', run).where('number', '<', keepLogFrom).execute();
      // A node's uptime is in its own row.
      if (uptimeMs !== undefined && !run) await writeSetting(transaction, 'uptime-ms', String(Math.ceil(uptimeMs)));
    });
  }

  async readLog(): Promise<Uint8Array[]> {
    const query = this.db.selectFrom('game_tails').select('bytes').where('run', '=', this.writer.run);
    return (await query.orderBy('number').execute()).map(({ bytes }) => bytes);
  }

  async journalEnds(wanted: readonly string[]): Promise<Map<string, number>> {
    const rows = await selectInChunks(wanted, (chunk) => {
      const last = this.db
        .selectFrom('game_journal')
        .select(({ fn }) => ['match_id as id', fn.max('position').as('last')])
        .where('match_id', 'in', chunk)
        .groupBy('match_id');
      return this.db
        .selectFrom(last.as('ends'))
        .innerJoin('game_journal', (join) => join.onRef('match_id', '=', 'id').onRef('position', '=', 'last'))
        .select(({ fn }) => ['id', 'position', fn<number>('length', ['bytes']).as('size')]);
    });
    return new Map(rows.map(({ id, position, size }) => [id, Number(position) + Number(size)]));
  }

  async match(id: string): Promise<MatchRow | undefined> {
    const row = await this.db.selectFrom('game_matches').selectAll().where('id', '=', id).executeTakeFirst();
    return row && matchRowOf(row);
  }

  async storedAmong(wanted: readonly string[]): Promise<string[]> {
    const matches = this.db.selectFrom('game_matches').select('id');
    return ids(await selectInChunks(wanted, (chunk) => matches.where('id', 'in', chunk)));
  }

  latest(wanted: readonly string[]): Promise<Map<string, StoredMatch>> {
    return latest(this.db, wanted);
  }

  async segmentsFrom(id: string, position: number, limit: number): Promise<StoredSegment[]> {
    const journal = this.db.selectFrom('game_journal').selectAll().where('match_id', '=', id).orderBy('position');
    return (await journal.where('position', '>=', position).limit(limit).execute()).map(segmentOf);
  }

  pages(id: string, field: string, keys: string[]): Promise<StoredPage[]> {
    return readPages(this.db, id, field, keys);
  }

  async awake(): Promise<string[]> {
    return ids(await this.#unfinished().where('wake_at', 'is', null).where(UNLEASED).execute());
  }

  async sleepers(afterMs: number, limit: number): Promise<{ id: string; wakeAt: number }[]> {
    const query = this.#unfinished().select('wake_at').where('wake_at', '>', afterMs).orderBy('wake_at').limit(limit);
    return (await query.execute()).map(({ id, wake_at }) => ({ id, wakeAt: Number(wake_at) }));
  }

  async matchesOf(game: string, guest: string, limit: number): Promise<{ id: string; summary?: string }[]> {
    const seats = this.db
      .selectFrom('game_players')
      .select('match_id')
      .where('guest', '=', guest)
      .where('seated', '=', 1);
    // Starting from the guest's own few rows keeps the database from reading every unfinished match.
    const query = this.db
      .selectFrom('game_matches')
      .select(['id', 'ended_at', 'summary'])
      .where('id', 'in', seats)
      .where('game', '=', game);
    const rows = await query.orderBy('created_at', 'desc').execute();
    const unfinished = rows.filter(({ ended_at }) => ended_at === null).slice(0, limit);
    return unfinished.map(({ id, summary }) => ({ id, summary: summary ?? undefined }));
  }

  async idOfCode(game: string, code: string): Promise<string | undefined> {
    // Only the range is asked of the database, so that it uses the primary key.
    const query = this.db.selectFrom('game_matches').selectAll().where('id', '>', code).where('id', '<', `${code}~`);
    const rows = await query.orderBy('created_at', 'desc').execute();
    return rows.find((row) => row.game === game && !row.quick && row.ended_at === null)?.id;
  }

  async hasPlayed(id: string, guest: string): Promise<boolean> {
    const query = this.db
      .selectFrom('game_players')
      .select('guest')
      .where('match_id', '=', id)
      .where('guest', '=', guest);
    return !!(await query.executeTakeFirst());
  }

  async endedBefore(time: number, limit: number): Promise<string[]> {
    const query = this.db.selectFrom('game_matches').select('id').where('ended_at', '<', time);
    return ids(await query.where(UNLEASED).limit(limit).execute());
  }

  async addChatLines(writes: readonly { topic: string; lines: readonly ChatLine[] }[]): Promise<void> {
    await this.#write(async (transaction) => {
      for (const { topic, lines } of writes) {
        const erase = transaction.deleteFrom('game_chat').where('topic', '=', topic);
        const excess = lines.at(-1)!.number - MAX_CHAT_LINES;
        // A write that seemed to fail may have been committed.
        await erase.where('number', '>=', lines[0].number).execute();
        const rows = lines.map((line) => ({ ...line, topic, seat: line.seat ?? null }));
        await insertRows(transaction, 'game_chat', rows);
        if (excess > 0) await erase.where('number', '<=', excess).execute();
      }
    });
  }

  async chatLines(topic: string): Promise<ChatLine[]> {
    const rows = await this.db
      .selectFrom('game_chat')
      .selectAll()
      .where('topic', '=', topic)
      .orderBy('number')
      .execute();
    return rows.map(({ number, at, kind, author, name, seat, text }) => {
      return {
        number: Number(number),
        at: Number(at),
        kind: kind as ChatLine['kind'],
        author,
        name,
        seat: seat ?? undefined,
        text,
      };
    });
  }

  async shelve(game: string, name: string, entry: { version: number; json: string }): Promise<void> {
    const rows = [{ game, name, ...entry }];
    await upsert(this.db, 'game_library', ['game', 'name'], rows, { version: 'replace', json: 'replace' });
  }

  shelved(game: string, name: string): Promise<{ version: number; json: string } | undefined> {
    const query = this.db.selectFrom('game_library').select(['version', 'json']);
    return query.where('game', '=', game).where('name', '=', name).executeTakeFirst();
  }

  async close(): Promise<void> {
    await Promise.all([this.db.destroy(), this.nodes?.close()]);
  }

  /** Throws, with nothing written, if the node has been retired. */
  #write(work: (transaction: Transaction<Tables>) => Promise<void>): Promise<void> {
    const { run } = this.writer;
    const guarded = (transaction: Transaction<Tables>): Promise<void> =>
      fence(transaction, run).then(() => work(transaction));
    return this.db.isTransaction ? guarded(this.db as Transaction<Tables>) : transact(this.db, guarded);
  }

  #unfinished(): SelectQueryBuilder<Tables, 'game_matches', { id: string }> {
    return this.db.selectFrom('game_matches').select('id').where('ended_at', 'is', null);
  }
}
