import { createRandom } from '@game/core/engine';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../src/engine.ts';
import { bundled } from '../test/deployment.ts';
import { newDatabase } from '../test/harness.ts';

const racer = bundled(new URL('racer.ts', import.meta.url));
const PLAYERS = ['ada', 'bob', 'cy', 'di', 'eve'];
const row = { game: 'duel', quick: true, epoch: 1, run: 1, createdAt: 1 };

it('counts each result once when three processes end the same matches of the same players', async () => {
  const random = createRandom(9);
  const matches = Array.from({ length: 24 }, (_, at) => {
    const pair = random.shuffle([...PLAYERS]).slice(0, 2);
    const players = pair.map((player, index) => ({ seat: index + 1, player, name: player, left: false }));
    return { id: `match-${at}`, game: 'duel', origin: 'quick', result: { winners: [1] }, players };
  });
  const database = await newDatabase();
  const children = [1, 2, 3].map(() => fork(racer, { execArgv: [] }));
  onTestFinished(() => children.forEach((child) => child.kill()));
  const all = (event) => Promise.all(children.map((child) => once(child, event)));
  const exits = all('exit');
  await Promise.race([all('message'), exits]);
  children.forEach((child, seed) => child.send({ database, seed, matches, row }));
  const [first, ...others] = await Promise.race([all('message'), exits]);
  expect(others).toEqual([first, first]);

  const { storage, db } = await openStorage(database);
  onTestFinished(() => storage.close());
  await storage.save(matches.map(({ id }) => ({ id, row, segments: [] })));
  for (const child of children) child.send('go');
  expect((await exits).map(([code]) => code)).toEqual([0, 0, 0]);

  const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
  const tables = ['game_ratings', 'game_progress', 'game_results', 'game_rating_counts'];
  const [ratings, progress, results, counts] = await Promise.all(tables.map(rowsOf));
  for (const player of PLAYERS) {
    const played = matches.filter(({ players }) => players.some((one) => one.player === player)).length;
    const [[rating], [{ json }], own] = [ratings, progress, results].map((rows) =>
      rows.filter((each) => each.player === player),
    );
    expect([rating.matches, JSON.parse(json).played, own.length]).toEqual([played, played, played]);
    expect(own.reduce((sum, { rating_change }) => sum + rating_change, 1000)).toBe(rating.rating);
  }
  const counted = counts.flatMap(({ rating, players }) => Array(players).fill(rating));
  expect(counted.sort()).toEqual(ratings.map(({ rating }) => rating).sort());
});
