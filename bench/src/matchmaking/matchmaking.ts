import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, inScratchFolder, type Metrics } from '../run.ts';
import type { MatchmakingCalls } from './server-process.ts';

const BUDGETS = { 'cpu-ms': 1000, 'tick-delay-ms': 5, 'leaderboard-ms': 20 };

/** Runs these parts, one after another, in a new process. */
function measure(effort: Effort, ...parts: (keyof MatchmakingCalls)[]): Promise<Metrics> {
  return inScratchFolder(async (folder) => {
    const server = new Remote<MatchmakingCalls>('./matchmaking/server-process.js');
    const metrics = {};
    try {
      for (const part of parts) Object.assign(metrics, await server.call(part, effort, folder));
      return metrics;
    } finally {
      await server.end();
    }
  });
}

export async function matchmaking(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++)
    runs.push({
      ...(await measure(effort, 'queue', 'warm')),
      ...(await measure(effort, 'search')),
      ...(await measure(effort, 'leaderboard')),
    });
  return judge('matchmaking', runs, BUDGETS);
}
