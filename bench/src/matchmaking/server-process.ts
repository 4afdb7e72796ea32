import { connect, fetchLeaderboard } from '@game/client';
import { defineGame, t } from '@game/core';
import { completed, createRandom, optionsFor, rulesOf } from '@game/core/engine';
import { systemClock } from '@game/protocol';
import { createServer, openSqlite } from '@game/server';
import { Hub } from '@game/server/engine';
import { sql } from 'kysely';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, cpuMs, memory } from '../rpc.ts';
import type { Effort, Metrics } from '../run.ts';

const TICKETS = 10_000;
const PLAYERS = 1_000_000;
const PAGES = 200;
const TICK_MS = 5;

let queues = 0;

const squad = defineGame({
  name: 'squad',
  players: { min: 4, max: 4 },
  roles: { tank: 1, healer: 1, striker: 2 },
  state: { count: t.int() },
  setup: () => ({ count: 0 }),
});

/** The queue is full before the matchmaker first looks at it. A task on the server's scheduler stands in for a match's tick. */
async function queue({ scale }: Effort, folder: string, makesMatches = true): Promise<Metrics> {
  const { storage } = await openSqlite(join(folder, `queue-${++queues}.db`));
  const hub = await Hub.open({ games: [squad], storage, clock: systemClock, log: console });
  // Players are shown a match's start once it is stored, so it is written at once, and not with the next batch.
  let stored = 0;
  hub.lobby.observers.push({ changed: (room) => room.whenStored(() => stored++) });
  const rules = rulesOf(squad);
  const random = createRandom(Date.now());
  const roles = ['tank', 'healer', 'striker', 'striker'];
  const [terms, data] = [{ options: optionsFor(rules, undefined) }, completed(rules.joinData, 'data')];
  let [players, seated] = [0, 0];
  const seekers: Parameters<typeof hub.matchmaker.enter>[1][] = [];
  for (let ticket = 0; ticket < TICKETS * scale; ticket++) {
    const size = random.pick([1, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
    const skill = 400 * (random.float() + random.float() + random.float() + random.float() + random.float());
    for (const role of random.shuffle([...roles]).slice(0, size)) {
      seekers.push({
        terms,
        skill,
        applicant: {
          owner: `p${players}`,
          name: `Player ${players++}`,
          role: random.chance(0.5) ? role : undefined,
          data,
        },
        party: { code: `c${ticket}`, size },
        seated: () => seated++,
        refused: (error) => Promise.reject(error),
      });
    }
  }
  // A server has no tick to delay until it has made a match.
  await hub.lobby.create(rules, terms, { owner: 'first', name: 'First', data }, 0).room.untilStored();
  if (!makesMatches) hub.lobby.make = () => ({}) as never;
  const start = cpuMs();
  for (const seeker of seekers) hub.matchmaker.enter(rules, seeker);
  // Tickets that have been waiting are in the old generation, where V8 moves what outlives two collections.
  for (let pass = 0; pass < 2; pass++) gc!({ type: 'minor' });
  const entryMs = cpuMs() - start;
  const { scheduler, clock } = hub.services;
  const delays: number[] = [];
  let dueAt = clock.now() + TICK_MS;
  let [counted, usedMs, ticksUsed] = [0, 0, 0];
  const tick = {
    dueAt: Infinity,
    heapIndex: -1,
    run(now: number): void {
      delays.push(now - dueAt);
      // The count ends with the last match, and not with the wait that shows it to be the last.
      if (counted < seated + stored) [counted, usedMs, ticksUsed] = [seated + stored, cpuMs() - start, delays.length];
      scheduler.schedule(tick, (dueAt = now + TICK_MS));
    },
  };
  scheduler.schedule(tick, dueAt);
  const began = performance.now();
  // The last few may want seats that cannot make a match.
  for (let before = -1; hub.stats().tickets && before !== seated; await sleep(1500)) before = seated;
  const watchedCpuMs = cpuMs() - start;
  const watchedMs = performance.now() - began;
  const unmatched = hub.stats().tickets;
  scheduler.schedule(tick, Infinity);
  // Whether V8 would keep these to the function's end depends on how it has compiled it.
  seekers.length = 0;
  const heap = await memory();
  await hub.close();
  await storage.close();
  if (seated < players * 0.95) throw new Error(`Only ${seated} of ${players} players were seated`);
  const busyDelayMs = Math.max(...delays.slice(0, ticksUsed));
  delays.sort((a, b) => a - b);
  return {
    'cpu-ms': usedMs,
    'entry-cpu-ms': entryMs,
    'tick-delay-ms': delays.at(-1)!,
    'busy-delay-ms': busyDelayMs,
    'p99-delay-ms': delays[Math.floor(delays.length * 0.99)],
    'watched-cpu-ms': watchedCpuMs,
    'watched-ms': watchedMs,
    players,
    unmatched,
    'heap-bytes': heap,
  };
}

/** A second queue in a process that has had one, where V8 has no more to compile. */
async function warm(effort: Effort, folder: string): Promise<Metrics> {
  const again = await queue(effort, folder);
  return { 'warm-cpu-ms': again['cpu-ms'], 'warm-delay-ms': again['tick-delay-ms'] };
}

/** The same queue, with nothing made of the groups that are found: the share of the cost that is the search. */
async function search(effort: Effort, folder: string): Promise<Metrics> {
  const alone = await queue(effort, folder, false);
  return {
    'search-cpu-ms': alone['cpu-ms'],
    'search-delay-ms': alone['tick-delay-ms'],
    'search-heap-bytes': alone['heap-bytes'],
  };
}

/** The slowest of pages from all over the board, over HTTP, for a player in the middle of it. */
async function leaderboard({ scale }: Effort, folder: string): Promise<Metrics> {
  const limits = { requestsPerSecond: 1e6 };
  const server = await createServer({ games: [squad], port: 0, database: join(folder, 'board.db'), limits });
  const client = await connect(server.url);
  const total = PLAYERS * scale;
  const part = sql`abs(random() % 1000)`;
  await sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${total})
    insert into game_ratings (player, game, name, mu, sigma, rating, matches)
    select iif(i = 1, ${client.player}, printf('%016d', i)), 'squad', 'Player ' || i, 25, 4, iif(i = 1, 1500, ${part} + ${part} + ${part}), 9 from n`.execute(
    server.db,
  );
  await sql`insert into game_rating_counts select game, rating, count(*) from game_ratings group by game, rating`.execute(
    server.db,
  );
  await sql`pragma wal_checkpoint(truncate)`.execute(server.db);
  for (let page = 0; page < PAGES; page++) await fetchLeaderboard(client, squad, page);
  const times: number[] = [];
  for (let count = 0; count < PAGES; count++) {
    const start = performance.now();
    const board = await fetchLeaderboard(client, squad, Math.floor((Math.random() * total) / 20));
    times.push(performance.now() - start);
    if (board.total !== total || !board.entries.length || !board.own) throw new Error('The page is wrong');
  }
  client.close();
  await server.close();
  times.sort((a, b) => a - b);
  return { 'leaderboard-ms': times.at(-1)!, 'median-page-ms': times[PAGES >> 1] };
}

const calls = { queue, warm, search, leaderboard };

export type MatchmakingCalls = typeof calls;
answer(calls);
