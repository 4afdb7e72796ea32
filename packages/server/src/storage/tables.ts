import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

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
  game_players: { match_id: string; guest: string; seated: number };
  game_log: { number: number; bytes: Uint8Array };
  game_journal: {
    match_id: string;
    position: number;
    keyframe: number;
    schema_hash: string;
    checksum: number;
    bytes: Uint8Array;
  };
}

/** The nth takes a database from format n - 1 to n. One that has been released is never edited. */
const MIGRATIONS: ((db: Kysely<Tables>) => Promise<void>)[] = [
  async ({ schema }) => {
    const id = 'varchar(64)';
    const steps = [
      schema
        .createTable('game_settings')
        .addColumn('name', id, (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull()),
      schema
        .createTable('game_schemas')
        .addColumn('hash', id, (column) => column.primaryKey())
        .addColumn('json', 'text', (column) => column.notNull()),
      schema
        .createTable('game_matches')
        .addColumn('id', id, (column) => column.primaryKey())
        .addColumn('game', id, (column) => column.notNull())
        .addColumn('quick', 'integer', (column) => column.notNull())
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .addColumn('run', 'integer', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addColumn('ended_at', 'bigint')
        .addColumn('wake_at', 'bigint'),
      schema.createIndex('game_matches_by_stage').on('game_matches').columns(['ended_at', 'wake_at']),
      schema
        .createTable('game_players')
        .addColumn('match_id', id, (column) => column.notNull())
        .addColumn('guest', id, (column) => column.notNull())
        .addColumn('seated', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('game_players_key', ['match_id', 'guest']),
      schema.createIndex('game_players_by_guest').on('game_players').columns(['guest', 'seated']),
      schema
        .createTable('game_journal')
        .addColumn('match_id', id, (column) => column.notNull())
        .addColumn('position', 'bigint', (column) => column.notNull())
        .addColumn('keyframe', 'integer', (column) => column.notNull())
        .addColumn('schema_hash', id, (column) => column.notNull())
        .addColumn('checksum', 'bigint', (column) => column.notNull())
        .addColumn('bytes', sql`blob`, (column) => column.notNull())
        .addPrimaryKeyConstraint('game_journal_key', ['match_id', 'position']),
      schema
        .createTable('game_log')
        .addColumn('number', 'bigint', (column) => column.primaryKey())
        .addColumn('bytes', sql`blob`, (column) => column.notNull()),
    ];
    for (const step of steps) await step.execute();
  },

  async ({ schema }) => {
    await schema.alterTable('game_matches').addColumn('summary', 'text').execute();
    await schema
      .createTable('game_chat')
      .addColumn('topic', 'varchar(80)', (column) => column.notNull())
      .addColumn('number', 'bigint', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('kind', 'varchar(8)', (column) => column.notNull())
      .addColumn('author', 'varchar(64)', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('seat', 'integer')
      .addColumn('text', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('game_chat_key', ['topic', 'number'])
      .execute();
    await schema
      .createTable('game_library')
      .addColumn('game', 'varchar(64)', (column) => column.notNull())
      .addColumn('name', 'varchar(64)', (column) => column.notNull())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('json', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('game_library_key', ['game', 'name'])
      .execute();
    await schema
      .createTable('game_pages')
      .addColumn('match_id', 'varchar(64)', (column) => column.notNull())
      .addColumn('field', 'varchar(128)', (column) => column.notNull())
      .addColumn('name', 'varchar(400)', (column) => column.notNull())
      .addColumn('schema_hash', 'varchar(64)', (column) => column.notNull())
      .addColumn('checksum', 'bigint', (column) => column.notNull())
      .addColumn('bytes', sql`blob`, (column) => column.notNull())
      .addPrimaryKeyConstraint('game_pages_key', ['match_id', 'field', 'name'])
      .execute();

    const id = 'varchar(64)';
    const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
    const records = [
      schema
        .createTable('game_ratings')
        .addColumn('player', id, required)
        .addColumn('game', id, required)
        .addColumn('name', 'text', required)
        .addColumn('mu', 'double precision', required)
        .addColumn('sigma', 'double precision', required)
        .addColumn('rating', 'integer', required)
        .addColumn('matches', 'integer', required)
        .addPrimaryKeyConstraint('game_ratings_key', ['player', 'game']),
      schema.createIndex('game_ratings_by_rating').on('game_ratings').columns(['game', 'rating', 'player']),
      schema
        .createTable('game_rating_counts')
        .addColumn('game', id, required)
        .addColumn('rating', 'integer', required)
        .addColumn('players', 'integer', required)
        .addPrimaryKeyConstraint('game_rating_counts_key', ['game', 'rating']),
      schema
        .createTable('game_progress')
        .addColumn('player', id, required)
        .addColumn('game', id, required)
        .addColumn('version', 'integer', required)
        .addColumn('json', 'text', required)
        .addPrimaryKeyConstraint('game_progress_key', ['player', 'game']),
      schema
        .createTable('game_results')
        .addColumn('player', id, required)
        .addColumn('game', id, required)
        .addColumn('ended_at', 'bigint', required)
        .addColumn('match_id', id, required)
        .addColumn('seat', 'integer', required)
        .addColumn('outcome', 'varchar(8)', required)
        .addColumn('rating_change', 'integer')
        .addPrimaryKeyConstraint('game_results_key', ['player', 'game', 'ended_at', 'match_id', 'seat']),
      schema.createTable('game_forgotten').addColumn('player', id, (column) => column.primaryKey()),
    ];
    for (const step of records) await step.execute();
  },
];

const DATABASE_FORMAT = MIGRATIONS.length;

export async function readSetting(db: Kysely<Tables>, name: string): Promise<string | undefined> {
  return (await db.selectFrom('game_settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeSetting(db: Kysely<Tables>, name: string, value: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('game_settings')
    .set({ value })
    .where('name', '=', name)
    .executeTakeFirst();
  if (!numUpdatedRows) await db.insertInto('game_settings').values({ name, value }).execute();
}

/** The database's format: 0 if it is new. It writes nothing, and throws at a format that this release does not know. */
export async function formatOf(db: Kysely<Tables>): Promise<number> {
  const tables = await db.introspection.getTables();
  const format = tables.some(({ name }) => name === 'game_settings') ? Number(await readSetting(db, 'format')) : 0;
  if (format <= DATABASE_FORMAT) return format;
  throw new Error(
    `it was written by a newer release (format ${format}; this one knows up to ${DATABASE_FORMAT}). ` +
      'Nothing in it was changed. Run the newer release, or restore a backup',
  );
}

export async function migrate(db: Kysely<Tables>, from: number): Promise<void> {
  for (let format = from; format < DATABASE_FORMAT; format++) {
    await db.transaction().execute(async (transaction) => {
      await MIGRATIONS[format](transaction);
      await writeSetting(transaction, 'format', String(format + 1));
    });
  }
}
