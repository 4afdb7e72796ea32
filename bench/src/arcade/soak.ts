import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, judge, median, short } from '../report.ts';
import { type Effort, isSmoke } from '../run.ts';
import type { ArcadeServerCalls } from './server-process.ts';
import { onStage } from './stage.ts';

type Census = Awaited<ReturnType<ArcadeServerCalls['census']>>;

const FULL = {
  mix: { table: 40, tiles: 40, snake: 20, stealth: 4, blocks: 6 },
  stayMs: 15_000,
  /** Seats that were dropped are kept for minutes, so it takes that long for as many matches to go as come. */
  warmUp: 12,
  samples: 60,
  sampleMs: 30_000,
};
const SMOKE = {
  mix: { table: 2, tiles: 2, snake: 2, stealth: 2, blocks: 1 },
  stayMs: 1000,
  warmUp: 1,
  samples: 4,
  sampleMs: 400,
};

/** There are only some ten handles, which come and go with requests, so they are counted and not divided. */
const BUDGETS = { 'heap-growth': 1.05, 'rss-growth': 1.1, 'timers-growth': 1.1, 'handles-gained': 5, errors: 0 };

/** Half an hour of guests who come, play, chat, drop and go. What the server holds must not grow. */
export function soak(effort: Effort): Promise<Figure[]> {
  const { mix, stayMs, warmUp, samples, sampleMs } = isSmoke(effort) ? SMOKE : FULL;
  return onStage(async ({ server, players, port }) => {
    const start = performance.now();
    await players.call('add', port, mix, sampleMs / 2, stayMs);
    const taken: Census[] = [];
    while (taken.length < samples) {
      await sleep(Math.max(start + (taken.length + 1) * sampleMs - performance.now(), 0));
      const census = await server.call('census');
      const { heapBytes, rssBytes, handles, timers, matches, connections, chats } = census;
      console.log(
        `  ${short((taken.push(census) * sampleMs) / 60_000).padStart(7)} min: heap ${short(heapBytes / 1e6)} MB, ` +
          `resident ${short(rssBytes / 1e6)} MB, ${handles} handles, ${timers} timers, ${matches} matches, ` +
          `${chats} chats, ${connections} sockets`,
      );
    }
    const { visits, finished, moves, failures } = await players.call('tally');
    console.log(`  ${visits} guests made ${moves} moves, and saw ${finished} results. Failures:`, failures);
    if (!visits) throw new Error('No player could connect');
    const third = Math.floor((samples - warmUp) / 3);
    const early = (name: keyof Census): number => median(taken.slice(warmUp, warmUp + third).map((each) => each[name]));
    const late = (name: keyof Census): number => median(taken.slice(-third).map((each) => each[name]));
    const figures = {
      'heap-growth': late('heapBytes') / early('heapBytes'),
      'rss-growth': late('rssBytes') / early('rssBytes'),
      'timers-growth': late('timers') / early('timers'),
      'handles-gained': late('handles') - early('handles'),
      errors: taken.at(-1)!.errors,
    };
    return judge('soak', [figures], BUDGETS);
  });
}
