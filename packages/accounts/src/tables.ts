import { dialectOf, reshape } from '@game/server/engine';
import { getMigrations } from 'better-auth/db/migration';
import { jwt } from 'better-auth/plugins/jwt';
import { twoFactor } from 'better-auth/plugins/two-factor';
import { username } from 'better-auth/plugins/username';
import type { Kysely } from 'kysely';
import type { NameKeys } from './names.ts';

/** The columns that our own queries use. better-auth owns all but the last two tables. */
export interface Tables {
  account_users: NameKeys & { id: string; name: string; email: string; player: string | null };
  account_credentials: { userId: string };
  account_sessions: { id: string; userId: string; expiresAt: string | Date };
  account_deleted: { player: string };
  account_attempts: { name: string; attempts: number; ends_at: number };
}

const KEY = { type: 'string', required: false, input: false, unique: true } as const;

export const MODELS = {
  user: { modelName: 'account_users', additionalFields: { player: KEY, lookalike: KEY } },
  session: { modelName: 'account_sessions' },
  account: { modelName: 'account_credentials' },
  verification: { modelName: 'account_verifications' },
};

export const PLUGIN_MODELS = {
  jwt: { schema: { jwks: { modelName: 'account_keys' } } },
  twoFactor: { schema: { twoFactor: { modelName: 'account_two_factor' } } },
};

/** Makes whichever of the `account_` tables are missing. A server does so as it starts, and `copyDatabase` needs it done. */
export function createTables<Any>(db: Kysely<Any>): Promise<void> {
  return reshape(db, async (transaction) => {
    const { runMigrations } = await getMigrations({
      ...MODELS,
      database: { db: transaction, type: dialectOf(db) },
      plugins: [username(), jwt(PLUGIN_MODELS.jwt), twoFactor(PLUGIN_MODELS.twoFactor)],
      // It warns of types that hold all that its own would, such as MySQL's `longtext`.
      logger: { level: 'error' },
    });
    await runMigrations();
    await transaction.schema
      .createTable('account_deleted')
      .ifNotExists()
      .addColumn('player', 'varchar(64)', (column) => column.primaryKey())
      .execute();
    await transaction.schema
      .createTable('account_attempts')
      .ifNotExists()
      .addColumn('name', 'varchar(64)', (column) => column.primaryKey())
      .addColumn('attempts', 'integer', (column) => column.notNull())
      .addColumn('ends_at', 'bigint', (column) => column.notNull())
      .execute();
  });
}
