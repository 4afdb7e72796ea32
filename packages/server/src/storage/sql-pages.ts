import type { Kysely, Transaction } from 'kysely';
import { inChunks } from './in-chunks.ts';
import { insertRows } from './shared-writes.ts';
import type { MatchWrite, StoredPage } from './storage.ts';
import type { Tables } from './tables.ts';

export async function readPages(db: Kysely<Tables>, id: string, field: string, keys: string[]): Promise<StoredPage[]> {
  const query = db.selectFrom('game_pages').selectAll().where('match_id', '=', id).where('field', '=', field);
  return (await query.where('name', 'in', keys).execute()).map(({ name, schema_hash, checksum, bytes }) => ({
    key: name,
    schema: schema_hash,
    checksum: Number(checksum),
    bytes,
  }));
}

export async function savePages(db: Transaction<Tables>, writes: readonly MatchWrite[]): Promise<void> {
  for (const { id, pages } of writes) {
    if (!pages) continue;
    for (const field of new Set(pages.map((page) => page.field))) {
      const own = pages.filter((page) => page.field === field);
      const erase = db.deleteFrom('game_pages').where('match_id', '=', id).where('field', '=', field);
      await inChunks(own, (chunk) =>
        erase.where(
          'name',
          'in',
          chunk.map(({ key }) => key),
        ),
      );
      const rows = own.flatMap(({ key: name, row }) =>
        row ? { match_id: id, field, name, schema_hash: row.schema, checksum: row.checksum, bytes: row.bytes } : [],
      );
      await insertRows(db, 'game_pages', rows);
    }
  }
}
