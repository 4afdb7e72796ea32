import { expect, it } from 'vitest';
import { stored } from '../../../packages/testing/test/stored.ts';
import { table, tableBackend } from '../src/index.ts';

it.each([
  [false, 0],
  [true, 2],
])('rates strangers only if each acts for themselves (%s)', async (ownTurns, rated) => {
  const { simulation, db } = await stored({ games: [table], backends: [tableBackend] });
  const players = [await simulation.connect(), await simulation.connect()];
  const [winner, loser] = await simulation.until(
    Promise.all(players.map(({ client }) => client.quickMatch(table, { options: { ownTurns } }))),
  );
  void loser.leave();
  await simulation.until(() => !!winner.result);
  expect(await db.selectFrom('game_ratings').select('player').execute()).toHaveLength(rated);
});
