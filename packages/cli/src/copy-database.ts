import type { CopyOptions } from '@game/server';
import { Command } from 'commander';
import { Problem } from './problem.ts';

/** A game with no accounts need not have their package. */
const prepare: CopyOptions['prepare'] = async (db, tables) => {
  if (!tables.includes('account_users')) return;
  const { createAccountTables } = await import('@game/accounts').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Problem('This database holds accounts. To copy them, run: npm install @game/accounts');
  });
  await createAccountTables(db);
};

async function copy(from: string, url?: string): Promise<void> {
  const { copyDatabase } = await import('@game/server');
  const { setting } = await import('@game/server/engine');
  const to = url ?? setting('DATABASE_URL');
  if (!to) throw new Problem("Give the new database's URL after the file, or set DATABASE_URL.");
  const onTable: CopyOptions['onTable'] = ({ name, rows }) => console.log(`${String(rows).padStart(10)}  ${name}`);
  const tables = await copyDatabase({ from, to, prepare, onTable }).catch((cause: Error) => {
    throw new Problem(cause.message, { cause });
  });
  const total = tables.reduce((sum, { rows }) => sum + rows, 0);
  console.log(`Copied and verified ${total} rows in ${tables.length} tables. Start the server with DATABASE_URL set.`);
}

export const copyDatabaseCommand = new Command('copy-database')
  .description('copy a SQLite database into PostgreSQL or MySQL, and verify the copy')
  .argument('<file>', 'the SQLite file of a server that is stopped, such as data/games.db')
  .argument('[url]', 'an empty database (default: DATABASE_URL, which keeps the password out of the process list)')
  .action(copy);
