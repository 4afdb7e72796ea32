import { createRandom } from '@game/core/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { effort } from '../../core/test/thorough.ts';
import { openSqlite } from '../src/index.ts';
import { killable } from './deployment.ts';
import { eventually, guest } from './harness.ts';
import { KILLED_GAMES } from './tally.ts';

const deployment = killable(new URL('killed-server.ts', import.meta.url));

it(
  'loses and doubles no answered move through many kills, and records each result, rating and progress once',
  { timeout: 300_000 },
  async () => {
    const random = createRandom(50);
    const { url, database, start } = await deployment();
    let server = await start();
    await server.ready;

    let killing = true;
    const finished = [];
    const expected = [...Array(12).keys()];
    async function play(game, clients) {
      while (killing) {
        const first = await clients[0].createMatch(game, { autoStart: true, listed: true });
        const matches = [first, await clients[1].joinMatch(game, first.id)];
        await eventually(() => matches.every(({ status }) => status === 'playing')).toBe(true);
        await Promise.all(
          matches.map(async (match) => {
            for (let n = 0; n < 12; n += 2) {
              expect(await Promise.all([match.moves.add({ n }), match.moves.add({ n: n + 1 })])).toEqual([
                { ok: true },
                { ok: true },
              ]);
              await sleep(10);
            }
          }),
        );
        await eventually(() => matches.every(({ result }) => result)).toBe(true);
        expect([...first.view.made.values()]).toEqual([expected, expected]);
        finished.push({ id: first.id, game: game.name, guests: clients.map(({ player: id }) => id) });
        await Promise.all(matches.map((match) => match.leave()));
      }
    }
    const tables = [];
    for (const game of [...KILLED_GAMES, ...KILLED_GAMES, ...KILLED_GAMES])
      tables.push([game, [await guest({ url }), await guest({ url })]]);
    const playing = Promise.all(tables.map(([game, clients]) => play(game, clients)));
    playing.catch(() => (killing = false));

    const enough = () => KILLED_GAMES.every(({ name }) => finished.filter(({ game }) => game === name).length > 10);
    for (let kill = 0; killing && (kill < effort(15, 50) || (!enough() && kill < 50)); kill++) {
      // Most kills fall in the thick of play, and some while the server is still recovering.
      if (random.chance(0.85)) {
        await server.ready;
        await eventually(() =>
          tables.every(([, clients]) => clients.every(({ connection }) => connection === 'connected')),
        ).toBe(true);
      }
      await sleep(random.int(0, 400));
      await server.end('SIGKILL');
      server = await start();
    }
    killing = false;
    await playing;
    await server.end('SIGTERM');

    const { storage, db } = await openSqlite(database);
    const results = await db.selectFrom('results').selectAll().execute();
    const [ratings, progress, history] = await Promise.all(
      ['game_ratings', 'game_progress', 'game_results'].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    await storage.close();
    for (const { player: id } of tables.flatMap(([, clients]) => clients)) {
      const own = (rows) => rows.filter(({ player }) => player === id);
      const played = finished.filter(({ guests }) => guests.includes(id)).length;
      const rating = own(history).reduce((sum, { rating_change }) => sum + rating_change, 1000);
      expect([own(ratings), own(progress), own(history).length]).toMatchObject([
        [{ matches: played, rating }],
        [{ json: JSON.stringify({ played }) }],
        played,
      ]);
    }
    expect(enough()).toBe(true);
    expect(results.map(({ id }) => id).sort()).toEqual(finished.map(({ id }) => id).sort());
    expect(new Set(results.map(({ made }) => made))).toEqual(new Set([JSON.stringify([expected, expected])]));
  },
);

it('stores every tick on SIGTERM, tells its clients, and exits cleanly', async () => {
  const { url, start } = await deployment();
  const server = await start();
  await server.ready;
  const [, game] = KILLED_GAMES;
  const matches = await Promise.all(
    [await guest({ url }), await guest({ url })].map((client) => client.quickMatch(game)),
  );
  const [match] = matches;
  await eventually(() => match.tick).toBeGreaterThan(10);

  expect(await server.end('SIGTERM')).toEqual([0, null]);
  await eventually(() => match.connection).toBe('reconnecting');
  const lastSeen = match.tick;
  const rejoined = new Promise((resolve) =>
    match.subscribe(() => match.connection === 'connected' && resolve(match.tick)),
  );
  await start();
  expect(await rejoined).toBe(lastSeen);
});
