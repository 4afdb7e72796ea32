import { fetchLeaderboard, fetchRecord } from '@game/client';
import { t } from '@game/core';
import { createRandom } from '@game/core/engine';
import { rate, rating } from 'openskill';
import { expect, it } from 'vitest';
import { defineBackend } from '../src/index.ts';
import { replaceRatings } from '../src/records/ladder.ts';
import { contest, contestGame, contestServer, playOut, seatAll, wins } from './contest.ts';
import { eventually, guest, pair, serve } from './harness.ts';

const guests = (server, count) =>
  Promise.all(Array.from({ length: count }, (_, at) => guest(server, { name: `P${at}` })));
const records = (clients, game = contest) => Promise.all(clients.map((client) => fetchRecord(client, game)));
const ratings = async (...args) => (await records(...args)).map(({ standing }) => standing?.rating);
const shown = ({ mu, sigma }) => Math.round(1000 + 40 * (mu - 3 * sigma));
const [a, b] = [rating(), rating()];

it('rates a quick duel as openskill does, and keeps the progress and the match', async () => {
  const server = await serve(contestServer);
  const players = await pair(server, contest);
  await players[0].match.moves.finish({ winners: [2] });
  const [lost, won] = rate([[a], [b]], { rank: [2, 1] }).map(([skill]) => shown(skill));
  const { id } = players[0].match;
  expect(await records(players.map(({ client }) => client))).toMatchObject([
    {
      standing: { rating: lost, rank: 2 },
      progress: { wins: 0 },
      matches: [{ id, outcome: 'lost', ratingChange: lost - 1000 }],
    },
    {
      standing: { rating: won, rank: 1, matches: 1 },
      highlights: [{ label: 'Wins', value: '1' }],
      matches: [{ id, outcome: 'won', replay: true }],
    },
  ]);
});

it('rates a draw, and counts leaving as a loss whatever the game says', async () => {
  const server = await serve(contestServer);
  const clients = await guests(server, 4);
  await playOut(clients.slice(0, 2), []);
  const [leaver, stayer] = await seatAll(clients.slice(2));
  await leaver.leave();
  await stayer.moves.finish({ winners: [] });
  const expected = [
    [1, 1],
    [2, 1],
  ].flatMap((rank) =>
    rate([[a], [b]], { rank })
      .flat()
      .map(shown),
  );
  expect(await ratings(clients)).toEqual(expected);
  expect((await records(clients)).map(({ matches }) => matches[0].outcome)).toEqual(['drew', 'drew', 'left', 'drew']);
});

it('rates teams, with a loss for a winner who left, and orders a free-for-all by score', async () => {
  const [teams, free] = ['teams', 'free'].map((name) => contestGame({ name, players: { min: 4, max: 4 } }));
  const backends = [
    defineBackend(teams, { ratings: { team: (seat) => seat % 2 } }),
    defineBackend(free, { ratings: { score: (seat) => seat } }),
  ];
  const clients = await guests(await serve({ games: [teams, free], backends }), 4);
  const matches = await seatAll(clients, teams);
  await matches[2].leave();
  await matches[0].moves.finish({ winners: [1] });
  const [won, lost] = rate([
    [a, a],
    [b, b],
  ]).map(([skill]) => shown(skill));
  expect(await ratings(clients, teams)).toEqual([won, lost, lost, lost]);
  await playOut(clients, [2], free);
  expect(await ratings(clients, free)).toEqual(
    rate([[a], [a], [a], [a]], { rank: [4, 1, 3, 2] })
      .flat()
      .map(shown),
  );
});

it('leaves unrated a private match, one with a bot, one against oneself and one that is called off', async () => {
  const [ada, bob] = await guests(await serve(contestServer), 2);
  await playOut([ada, bob], [1], contest, { listed: false });
  await playOut([ada], [1], contest, { bots: 1 });
  await playOut([ada, ada], [1]);
  for (const match of await seatAll([ada, bob])) await match.command({ type: 'abort' });
  const [record] = await records([ada]);
  expect([record.standing, record.progress, record.matches.length]).toEqual([undefined, { wins: 3 }, 5]);
});

it('migrates progress, fills in a new field, and writes nothing over what it cannot read', async () => {
  const first = await serve(contestServer);
  const clients = await guests(first, 2);
  await playOut(clients, [1]);
  await first.close();
  async function under(progress, check) {
    const server = await serve({
      games: [contest],
      backends: [defineBackend(contest, { progress })],
      database: first.database,
    });
    await check({ url: server.url, token: clients[0].token }, server);
    await server.close().catch(() => {});
  }
  const read = async (caller) => (await fetchRecord(caller, contest)).progress;
  await under({ ...wins, schema: { ...wins.schema, hats: t.int() } }, async (caller) =>
    expect(await read(caller)).toEqual({ wins: 1, hats: 0 }),
  );
  await under({ ...wins, schema: { wins: t.bool() } }, async (caller, server) => {
    await expect(read(caller)).rejects.toMatchObject({ code: 'error' });
    expect(server.logged.join()).toContain('no longer fits its schema');
  });
  const points = { version: 2, schema: { points: t.int() }, update: () => ({ points: 0 }) };
  await under(points, async (caller, server) => {
    void playOut([await guest(server, caller), await guest(server)], [1]).catch(() => {});
    await eventually(() => server.logged.join()).toContain('cannot be migrated');
  });
  await under({ ...points, update() {}, migrate: (old) => ({ points: 10 * old.wins }) }, async (caller) =>
    expect(await read(caller)).toEqual({ points: 10 }),
  );
});

it('pages a leaderboard in order, with shared ranks and your own', async () => {
  const server = await serve(contestServer);
  const client = await guest(server);
  const random = createRandom(3);
  const rows = Array.from({ length: 130 }, (_, at) => {
    return {
      game: 'contest',
      player: at ? `p${at}` : client.player,
      name: `n${at}`,
      mu: 1,
      sigma: 1,
      matches: 1,
      rating: at % 3 ? random.int(-20, 20) * 10 : 7,
    };
  });
  await replaceRatings(server.db, 'contest', [], rows);
  await server.forget(rows.pop().player);
  const pages = await Promise.all([...Array(8).keys()].map((page) => fetchLeaderboard(client, contest, page)));
  const entries = pages.flatMap((page) => page.entries);
  const rankOf = (row) => 1 + rows.filter((other) => other.rating > row.rating).length;
  expect(entries.map(({ rank }) => rank)).toEqual(rows.map(rankOf).sort((x, y) => x - y));
  expect(entries.map(({ name }) => name).sort()).toEqual(rows.map(({ name }) => name).sort());
  expect([pages[7].total, pages[7].own.rank, entries.filter(({ you }) => you).map(({ name }) => name)]).toEqual([
    129,
    rankOf(rows[0]),
    ['n0'],
  ]);
});

it("takes an application's own users by authenticate, and closes the sockets of one whose token has ended", async () => {
  const users = new Map([['ada-token', { id: 'ada', name: 'Ada' }]]);
  const server = await serve({ ...contestServer, guests: false, authenticate: async (token) => users.get(token) });
  for (const token of [undefined, 'other'])
    await expect(guest(server, { token })).rejects.toMatchObject({ code: 'signed-out' });
  expect((await fetch(`${server.url}/game/guests`, { method: 'POST' })).status).toBe(401);
  const ada = await guest(server, { token: 'ada-token', name: 'Queen' });
  const match = await ada.createMatch(contest);
  await server.recheck('ada');
  expect([ada.player, match.seats.get(1).name, (await fetchRecord(ada, contest)).matches]).toEqual(['ada', 'Ada', []]);
  users.clear();
  await server.recheck('ada');
  await eventually(() => ada.closed?.code).toBe('signed-out');
});
