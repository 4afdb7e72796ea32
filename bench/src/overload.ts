import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, summarise } from './report.ts';
import { type Effort, type Metrics, withProcesses } from './run.ts';
import { WORKLOADS } from './workloads.ts';

function runOnce({ warmUpMs, measureMs }: Effort): Promise<Metrics> {
  const workload = WORKLOADS.swarm;
  const periodMs = 1000 / workload.tickRate;
  return withProcesses('game', workload, true, async ({ players, port, serve }) => {
    const server = await serve();
    await players.call('press', workload, port);
    await sleep(warmUpMs);
    const { ticks, rooms, gapMs } = await server.call('pace', measureMs);
    if (!ticks) throw new Error('No tick ran');
    return {
      rooms,
      refused: await players.call('refused'),
      'ticks-per-s': ticks / rooms / (measureMs / 1000),
      'late-p99-ms': gapMs - periodMs,
    };
  });
}

/** Players ask a new server for `swarm` rooms as fast as they can, and go on asking once it refuses. */
export async function overload(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) runs.push(await runOnce(effort));
  return summarise('overload', 'game', runs);
}
