import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { dialectOf } from './dialects.ts';
import type { Tables } from './tables.ts';

/**
 * The nth gives the steps from format n - 1 to n. One that has been released is never edited. Types are SQLite's, which
 * `reshape` translates. On MySQL, steps may run a second time after a crash.
 */
export const MIGRATIONS: ((db: Kysely<Tables>) => { execute(): Promise<unknown> }[])[] = [
  (db) => {
    const { schema } = db;
    const id = 'varchar(64)';
    // SQLite would otherwise keep each row twice: under a number of its own, and in the index of its key.
    const byKeyAlone = dialectOf(db) === 'sqlite' ? sql`without rowid` : sql``;
    return [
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
        .addPrimaryKeyConstraint('game_players_key', ['match_id', 'guest'])
        .modifyEnd(byKeyAlone),
      schema.createIndex('game_players_by_guest').on('game_players').columns(['guest', 'seated']),
      schema
        .createTable('game_journal')
        .addColumn('match_id', id, (column) => column.notNull())
        .addColumn('position', 'bigint', (column) => column.notNull())
        .addColumn('keyframe', 'integer', (column) => column.notNull())
        .addColumn('schema_hash', id, (column) => column.notNull())
        .addColumn('checksum', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'blob', (column) => column.notNull())
        .addPrimaryKeyConstraint('game_journal_key', ['match_id', 'position']),
      schema
        .createTable('game_log')
        .addColumn('number', 'bigint', (column) => column.primaryKey())
        .addColumn('bytes', 'blob', (column) => column.notNull()),
    ];
  },

  ({ schema }) => {
    const id = 'varchar(64)';
    const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
    return [
      schema.alterTable('game_matches').addColumn('summary', 'text'),
      schema
        .createTable('game_chat')
        .addColumn('topic', 'varchar(80)', (column) => column.notNull())
        .addColumn('number', 'bigint', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('kind', 'varchar(8)', (column) => column.notNull())
        .addColumn('author', 'varchar(64)', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('seat', 'integer')
        .addColumn('text', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('game_chat_key', ['topic', 'number']),
      schema
        .createTable('game_library')
        .addColumn('game', 'varchar(64)', (column) => column.notNull())
        .addColumn('name', 'varchar(64)', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('json', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('game_library_key', ['game', 'name']),
      schema
        .createTable('game_pages')
        .addColumn('match_id', 'varchar(64)', (column) => column.notNull())
        .addColumn('field', 'varchar(128)', (column) => column.notNull())
        .addColumn('name', 'varchar(400)', (column) => column.notNull())
        .addColumn('schema_hash', 'varchar(64)', (column) => column.notNull())
        .addColumn('checksum', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'blob', (column) => column.notNull())
        .addPrimaryKeyConstraint('game_pages_key', ['match_id', 'field', 'name']),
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
  },

  (db) => {
    const { schema } = db;
    const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
    const moveLog = sql`insert into game_tails (run, number, bytes) select 0, number, bytes from game_log`;
    return [
      schema.createTable('game_locks').addColumn('name', 'varchar(80)', (column) => column.primaryKey()),
      schema
        .createTable('game_bans')
        .addColumn('player', 'varchar(64)', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('reason', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull()),
      schema
        .createTable('game_nodes')
        .addColumn('run', 'integer', (column) => column.primaryKey())
        .addColumn('uptime_ms', 'bigint', required)
        .addColumn('alone', 'integer', required),
      schema
        .createTable('game_leases')
        .addColumn('topic', 'varchar(80)', (column) => column.primaryKey())
        .addColumn('run', 'integer', required),
      schema
        .createTable('game_tails')
        .addColumn('run', 'integer', required)
        .addColumn('number', 'bigint', required)
        .addColumn('bytes', 'blob', required)
        .addPrimaryKeyConstraint('game_tails_key', ['run', 'number']),
      // Only SQLite had the earlier formats.
      ...(dialectOf(db) === 'sqlite' ? [{ execute: () => moveLog.execute(db) }] : []),
      schema.dropTable('game_log').ifExists(),
    ];
  },
];
