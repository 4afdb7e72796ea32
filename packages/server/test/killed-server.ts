import { t } from '@game/core';
import { createServer, defineBackend } from '../src/index.ts';
import { KILLED_GAMES } from './tally.ts';

const [port, database] = process.argv.slice(2);
const progress = { schema: { played: t.int() }, update: ({ played }) => ({ played: played + 1 }) };
await createServer({
  backends: KILLED_GAMES.map((game) => defineBackend(game, { progress })),
  games: KILLED_GAMES,
  port: Number(port),
  database,
  async onResult({ id, state }, transaction) {
    await transaction.schema
      .createTable('results')
      .ifNotExists()
      .addColumn('id', 'text')
      .addColumn('made', 'text')
      .execute();
    await transaction
      .insertInto('results')
      .values({ id, made: JSON.stringify([...state.made.values()]) })
      .execute();
    // This widens the moment in which a kill falls between the application's write and the commit.
    await new Promise((resolve) => setTimeout(resolve, 15));
  },
});
process.send('ready');
