import { type Expression, type Kysely, type Selectable, type SelectQueryBuilder, sql, type Transaction } from 'kysely';
import { dialectOf } from './dialects.ts';
import { inChunks, selectInChunks } from './in-chunks.ts';
import { insertRows, upsert } from './shared-writes.ts';
import { fenced, whileLive } from './sql-nodes.ts';
import type { Extras, MatchRow, MatchWrite, StoredMatch, StoredSegment } from './storage.ts';
import type { Tables } from './tables.ts';

// The rows of a match: its own, its players' and its journal's.

export async function addToLog(db: Kysely<Tables>, run: number, log: NonNullable<Extras['log']>): Promise<void> {
  const source = run ? whileLive(db, run) : sql``;
  const insert = sql`insert into game_tails (run, number, bytes) select ${run}, ${log.number}, ${log.bytes} ${source}`;
  if (!(await insert.execute(db)).numAffectedRows) throw fenced();
}

export function segmentOf(row: Tables['game_journal']): StoredSegment {
  return {
    position: Number(row.position),
    keyframe: !!row.keyframe,
    schema: row.schema_hash,
    checksum: Number(row.checksum),
    bytes: row.bytes,
  };
}

function lastKeyframe(
  db: Kysely<Tables>,
  id: string | Expression<string>,
): SelectQueryBuilder<Tables, 'game_journal', { position: number }> {
  const keyframes = db
    .selectFrom('game_journal')
    .select('position')
    .where('match_id', '=', id)
    .where('keyframe', '=', 1);
  return keyframes.orderBy('position', 'desc').limit(1);
}

export function matchRowOf(row: Selectable<Tables['game_matches']>): MatchRow {
  const time = (value: number | null): number | undefined => (value === null ? undefined : Number(value));
  const { game, quick, epoch, run, created_at, ended_at, wake_at, summary } = row;
  return {
    game,
    quick: !!quick,
    epoch,
    run,
    createdAt: Number(created_at),
    endedAt: time(ended_at),
    wakeAt: time(wake_at),
    summary: summary ?? undefined,
  };
}

export async function latest(db: Kysely<Tables>, ids: readonly string[]): Promise<Map<string, StoredMatch>> {
  const matches = db
    .selectFrom('game_matches')
    .selectAll()
    .select(lastKeyframe(db, sql.ref('game_matches.id')).as('first'));
  const rows = await selectInChunks(ids, (chunk) => matches.where('id', 'in', chunk));
  const found = new Map<string, StoredMatch>(rows.map((row) => [row.id, { row: matchRowOf(row), segments: [] }]));
  // For a join, MariaDB would go through each match's whole journal.
  const segments = await selectInChunks(rows, (chunk) => {
    const ranges = chunk.map(({ id, first }) => sql`match_id = ${id} and position >= ${first}`);
    return db
      .selectFrom('game_journal')
      .selectAll()
      .where(sql<boolean>`${sql.join(ranges, sql` or `)}`);
  });
  for (const row of segments.sort((a, b) => Number(a.position) - Number(b.position)))
    found.get(row.match_id)!.segments.push(segmentOf(row));
  return found;
}

/** Waits for any other transaction that is ending the match, such as an attempt that seemed to fail. */
export async function lockedAsEnded(db: Transaction<Tables>, id: string): Promise<boolean> {
  const query = db.selectFrom('game_matches').select('ended_at').where('id', '=', id);
  return !!(await (dialectOf(db) === 'sqlite' ? query : query.forUpdate()).executeTakeFirst())?.ended_at;
}

export async function removeMatches(db: Transaction<Tables>, removed: string[]): Promise<void> {
  await inChunks(removed, (chunk) => db.deleteFrom('game_matches').where('id', 'in', chunk));
  await inChunks(removed, (chunk) => db.deleteFrom('game_chat').where('topic', 'in', chunk));
  for (const table of ['game_players', 'game_journal', 'game_pages'] as const) {
    await inChunks(removed, (chunk) => db.deleteFrom(table).where('match_id', 'in', chunk));
  }
}

export async function saveRows(db: Transaction<Tables>, writes: MatchWrite[]): Promise<void> {
  const rows = writes.flatMap(({ id, row }) => {
    if (!row) return [];
    const { game, quick, epoch, run, createdAt, endedAt = null, wakeAt = null, summary = null } = row;
    return {
      id,
      game,
      quick: Number(quick),
      epoch,
      run,
      created_at: createdAt,
      ended_at: endedAt,
      wake_at: wakeAt,
      summary,
    };
  });
  // In PostgreSQL, a transaction that waits for a row which is deleted and inserted again finds none.
  const replaced = Object.fromEntries(Object.keys(rows[0] ?? {}).map((name) => [name, 'replace' as const]));
  await upsert(db, 'game_matches', ['id'], rows, replaced);
}

export async function savePlayers(db: Transaction<Tables>, writes: MatchWrite[]): Promise<void> {
  const rows: Tables['game_players'][] = [];
  for (const { id, players } of writes)
    players?.forEach((seated, guest) => rows.push({ match_id: id, guest, seated: Number(seated) }));
  await upsert(db, 'game_players', ['match_id', 'guest'], rows, { seated: 'replace' });
}

export async function saveJournals(db: Transaction<Tables>, writes: MatchWrite[]): Promise<void> {
  const rows: Tables['game_journal'][] = [];
  const erase = (id: string, side: '<' | '>=', position: number): Promise<unknown> =>
    db.deleteFrom('game_journal').where('match_id', '=', id).where('position', side, position).execute();
  for (const { id, segments: added, again } of writes) {
    if (again && added.length) await erase(id, '>=', added[0].position);
    for (const { position, keyframe, schema, checksum, bytes } of added) {
      rows.push({ match_id: id, position, keyframe: Number(keyframe), schema_hash: schema, checksum, bytes });
    }
  }
  await insertRows(db, 'game_journal', rows);
  for (const { id, keepFrom } of writes) {
    const first = keepFrom && (await lastKeyframe(db, id).where('position', '<=', keepFrom).executeTakeFirst());
    if (first) await erase(id, '<', Number(first.position));
  }
}
