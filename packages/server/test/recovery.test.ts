import { fetchReplay, openReplay } from '@game/client';
import { sql } from 'kysely';
import { copyFileSync, readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { canonical } from '../../protocol/test/random-games.ts';
import { museum } from './fixtures/museum.ts';
import { eventually, guest, pair, scratchDatabase, serve } from './harness.ts';
import { tallyGame } from './tally.ts';

const tally = tallyGame('tally', 1);
const games = [tally];

function secondConnection({ database }) {
  const connection = new DatabaseSync(database, { timeout: 5000 });
  onTestFinished(() => void connection.close());
  return connection;
}

it('pauses while another program locks the database, and answers once it lets go', async () => {
  const server = await serve({ games });
  const [ada, bob] = await pair(server, tally);
  const other = secondConnection(server);
  other.exec('begin immediate');
  let answer;
  void ada.match.moves.add({ n: 1 }).then((given) => (answer = given));
  await eventually(() => bob.match.paused?.code).toBe('storage-locked');
  expect([answer, bob.match.view.made.get(1)]).toEqual([undefined, []]);
  other.exec('rollback');
  await eventually(() => [answer, bob.match.paused, bob.match.view.made.get(1)]).toEqual([
    { ok: true },
    undefined,
    [1],
  ]);
});

it('pauses while the database cannot grow, and loses nothing', async () => {
  const game = {
    ...tally,
    moves: {
      fill: {
        run: ({ made }) =>
          void made.set(
            1,
            Array.from({ length: 50_000 }, (_, n) => n * 999),
          ),
      },
    },
  };
  const server = await serve({ games: [game] });
  const [ada] = await pair(server, game);
  // SQLite then fails as it does on a full disk.
  await sql`pragma max_page_count = 1`.execute(server.db);
  const answer = ada.match.moves.fill();
  await eventually(() => ada.match.paused?.code).toBe('storage-full');
  await sql`pragma max_page_count = 100000`.execute(server.db);
  expect(await answer).toEqual({ ok: true });
  await server.close();
  const again = await serve({ games: [game], database: server.database });
  expect((await (await guest(again, { token: ada.client.token })).resume(game)).view.made.get(1)).toHaveLength(50_000);
});

it('can be backed up while it runs, with its guests and matches', async () => {
  const server = await serve({ games });
  const [ada] = await pair(server, tally);
  await ada.match.moves.add({ n: 7 });
  const database = scratchDatabase();
  secondConnection(server).exec(`vacuum into '${database}'`);
  const restored = await guest(await serve({ games, database }), { token: ada.client.token });
  expect((await restored.resume(tally)).view.made.get(1)).toEqual([7]);
});

it("serves a replay over HTTP to the match's players alone, and everything to the operator", async () => {
  const server = await serve({ games });
  const [ada, bob] = await pair(server, tally);
  const { id } = ada.match;
  const status = async (path, token) =>
    (await fetch(`${server.url}/game/matches/${path}`, { headers: token ? { authorization: `Bearer ${token}` } : {} }))
      .status;
  expect(await status(`${id}/replay`, ada.client.token)).toBe(409);
  await Promise.all([ada, bob].map(({ match }) => match.moves.add({ n: 1 })));
  const asks = [
    [`${id}/replay`],
    [`${id}/replay`, `${ada.client.player}.forged`],
    [`${id}/replay?seat=x`, ada.client.token],
    ['none/replay'],
    ['%00/replay'],
  ];
  expect(await Promise.all(asks.map((ask) => status(...ask)))).toEqual([403, 403, 400, 404, 404]);
  await expect(fetchReplay(bob.client, id, { seat: 1 })).rejects.toMatchObject({ code: 'forbidden' });
  const [own, whole] = [
    openReplay(await fetchReplay(bob.client, id), tally),
    openReplay(await server.exportReplay(id), tally),
  ];
  expect([own.seat, own.view.pin, whole.view.pin > 0]).toEqual([2, undefined, true]);
});

describe('format 1', () => {
  const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
  const expected = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));
  const everyView = (replay) =>
    Array.from({ length: replay.endMs / 100 + 1 }, (_, tick) => (replay.seek(tick * 100), canonical(replay.view)));

  it('of a replay file opens whole', () => {
    const replay = openReplay(readFileSync(fixture('format-1.replay')), museum.live);
    const views = everyView(replay);
    expect([views.length, views.filter((_view, tick) => tick % 50 === 0), replay.result.winners]).toEqual([
      301,
      expected.views,
      [2],
    ]);
  });

  it('of the database opens whole: guests, and finished, running and sleeping matches, after a crash', async () => {
    const database = scratchDatabase();
    copyFileSync(fixture('format-1.db'), database);
    const server = await serve({ games: Object.values(museum), database, keepFinishedMs: Infinity });
    const client = await guest(server, { token: expected.token });
    const [live, slow] = [await client.resume(museum.live), await client.resume(museum.slow)];
    expect([canonical(live.view), canonical(slow.view)]).toEqual([expected.live, expected.slow]);
    expect([slow.seats.get(2).name, slow.turn.seat, slow.options]).toEqual(['Zoë', 1, { size: 3 }]);
    expect(await slow.moves.tell()).toEqual({ ok: true });
    expect([slow.view.told, server.logged]).toEqual([expected.pin, []]);

    const fromFile = openReplay(readFileSync(fixture('format-1.replay')));
    expect(everyView(openReplay(await fetchReplay(client, fromFile.id)))).toEqual(everyView(fromFile));
    await eventually(() => live.view.rung).toBe(true);
  });
});
