import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, short, summarise } from '../report.ts';
import { type Effort, isSmoke, type Metrics } from '../run.ts';
import { onStage, type Stage } from './stage.ts';

/** Players come in steps of 2,500: all but one in 25 play by turns. */
const STEP = { table: 1200, tiles: 1200, snake: 70, stealth: 10, blocks: 20 };
const FULL = { mix: STEP, reported: 4, most: 8, arrivalMs: 15_000 };
const SMOKE = { mix: { table: 2, tiles: 2, snake: 2, stealth: 2, blocks: 1 }, reported: 1, most: 1, arrivalMs: 200 };

/** What counts as giving way. */
const LIMITS: [metric: string, limit: number, meaning: string][] = [
  ['refused', 0, 'new matches are refused'],
  ['tick-lag-p99-ms', 50, 'ticks are late'],
  ['storage-p99-ms', 500, 'writes are slow'],
  ['errors', 0, 'requests fail'],
  ['dropped', 0, 'players lose their sockets or cannot connect'],
  ['players-cores', 0.95, "the players' own process is at its limit, so the server may take more"],
];

/** The upper bound of the histogram's bucket that holds the 99th percentile. */
function p99Ms(counts: Metrics, name: string): number {
  const bucket = Object.keys(counts).find(
    (key) => key.startsWith(`${name}_bucket`) && counts[key] >= 0.99 * counts[`${name}_count`],
  )!;
  return 1000 * Number(/le="(.*)"/.exec(bucket)![1].replace('+Inf', 'Infinity'));
}

async function measure({ server, players }: Stage, wanted: number, ms: number): Promise<Metrics> {
  const read = async () => ({
    metrics: await server.call('metrics'),
    tally: await players.call('tally'),
    at: performance.now(),
  });
  const before = await read();
  await sleep(ms);
  const { metrics, tally, at } = await read();
  const { heapBytes, rssBytes, connections, matches, errors } = await server.call('census');
  const seconds = (at - before.at) / 1000;
  const more = Object.fromEntries(
    Object.entries(metrics).map(([key, value]) => [key, value - (before.metrics[key] ?? 0)]),
  );
  return {
    connected: connections,
    playing: tally.playing,
    matches,
    'moves-per-s': (tally.moves - before.tally.moves) / seconds,
    'tick-lag-ms': (1000 * more.game_tick_lag_seconds_sum) / more.game_tick_lag_seconds_count,
    'tick-lag-p99-ms': p99Ms(more, 'game_tick_lag_seconds'),
    'storage-p99-ms': p99Ms(more, 'game_storage_delay_seconds'),
    'heap-mb': heapBytes / 1e6,
    'rss-mb': rssBytes / 1e6,
    'sent-kb-per-s': more.game_sent_bytes_total / 1000 / seconds,
    load: metrics.game_load,
    cores: more.process_cpu_seconds_total / seconds,
    'players-cores': (tally.cpuMs - before.tally.cpuMs) / 1000 / seconds,
    refused: more['game_refusals_total{code="overloaded"}'] ?? 0,
    errors,
    dropped: Math.max(wanted - connections, 0),
  };
}

/** Fills one node with players of the five games. It reports the figures at 10,000, and goes on until something gives way. */
export function capacity(effort: Effort): Promise<Figure[]> {
  const { mix, reported, most, arrivalMs } = isSmoke(effort) ? SMOKE : FULL;
  const stepSize = Object.values(mix).reduce((sum, players) => sum + players);
  return onStage(async (stage) => {
    const steps: Metrics[] = [];
    let gaveWay: string | undefined;
    while (steps.length < reported || (!gaveWay && steps.length < most)) {
      const wanted = (steps.length + 1) * stepSize;
      await stage.players.call('add', stage.port, mix, arrivalMs);
      await sleep(effort.warmUpMs / 2);
      const step = await measure(stage, wanted, 1.5 * effort.measureMs);
      steps.push(step);
      console.log(
        `  ${wanted} players: ${Object.entries(step)
          .map(([name, value]) => `${name} ${short(value)}`)
          .join(', ')}`,
      );
      const passed = LIMITS.filter(([metric, limit]) => step[metric] > limit).map(([, , meaning]) => meaning);
      if (passed.length) gaveWay ??= `At ${wanted} players, ${passed.join('; ')}.`;
    }
    if (!steps[0].playing) throw new Error('No player is in a match');
    console.log(`  ${gaveWay ?? `Nothing gave way up to ${most * stepSize} players.`}`);
    const costs = [
      'tick-lag-ms',
      'tick-lag-p99-ms',
      'storage-p99-ms',
      'heap-mb',
      'rss-mb',
      'cores',
      'refused',
      'errors',
      'dropped',
    ];
    return summarise('capacity', 'game', [Object.fromEntries(costs.map((name) => [name, steps[reported - 1][name]]))]);
  });
}
