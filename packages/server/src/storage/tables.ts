import type { Kysely } from 'kysely';
import { MIGRATIONS } from './migrations.ts';
import { reshape, runSteps, tableNames } from './shape.ts';
import { upsert } from './shared-writes.ts';

/** The tables as they are today. Their names start with `game_`, since an application may keep its own beside them. */
export interface Tables {
  game_settings: { name: string; value: string };
  game_schemas: { hash: string; json: string };
  game_matches: {
    id: string;
    game: string;
    quick: number;
    epoch: number;
    run: number;
    created_at: number;
    ended_at: number | null;
    wake_at: number | null;
    summary: string | null;
  };
  game_chat: {
    topic: string;
    number: number;
    at: number;
    kind: string;
    author: string;
    name: string;
    seat: number | null;
    text: string;
  };
  game_library: { game: string; name: string; version: number; json: string };
  game_pages: {
    match_id: string;
    field: string;
    name: string;
    schema_hash: string;
    checksum: number;
    bytes: Uint8Array;
  };
  game_ratings: {
    game: string;
    player: string;
    name: string;
    mu: number;
    sigma: number;
    rating: number;
    matches: number;
  };
  game_rating_counts: { game: string; rating: number; players: number };
  game_progress: { player: string; game: string; version: number; json: string };
  game_results: {
    player: string;
    game: string;
    ended_at: number;
    match_id: string;
    seat: number;
    outcome: string;
    rating_change: number | null;
  };
  game_forgotten: { player: string };
  game_bans: { player: string; name: string; reason: string; at: number };
  game_locks: { name: string };
  game_players: { match_id: string; guest: string; seated: number };
  game_nodes: { run: number; uptime_ms: number; alone: number };
  game_leases: { topic: string; run: number };
  game_tails: { run: number; number: number; bytes: Uint8Array };
  game_journal: {
    match_id: string;
    position: number;
    keyframe: number;
    schema_hash: string;
    checksum: number;
    bytes: Uint8Array;
  };
}

const DATABASE_FORMAT = MIGRATIONS.length;

export async function readSetting(db: Kysely<Tables>, name: string): Promise<string | undefined> {
  return (await db.selectFrom('game_settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeSetting(db: Kysely<Tables>, name: string, value: string): Promise<void> {
  await upsert(db, 'game_settings', ['name'], [{ name, value }], { value: 'replace' });
}

/** The database's format: 0 if it is new. It writes nothing, and throws at a format that this release does not know. */
export async function formatOf(db: Kysely<Tables>): Promise<number> {
  const format = (await tableNames(db)).includes('game_settings') ? Number((await readSetting(db, 'format')) ?? 0) : 0;
  if (format <= DATABASE_FORMAT) return format;
  throw new Error(
    `it was written by a newer release (format ${format}; this one knows up to ${DATABASE_FORMAT}). ` +
      'Nothing in it was changed. Run the newer release, or restore a backup',
  );
}

export async function migrate(db: Kysely<Tables>, from: number): Promise<void> {
  for (let format = from; format < DATABASE_FORMAT; format++) {
    await reshape(db, async (transaction) => {
      // Another server may have got there first.
      if ((await formatOf(transaction)) > format) return;
      await runSteps(MIGRATIONS[format](transaction));
      await writeSetting(transaction, 'format', String(format + 1));
    });
  }
}
