import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, inScratchFolder, type Metrics } from '../run.ts';
import type { MatchmakingCalls } from './server-process.ts';

const BUDGETS = { 'cpu-ms': 1000, 'tick-delay-ms': 5, 'leaderboard-ms': 20 };

/** Each part has a new process. */
function measure(part: keyof MatchmakingCalls, effort: Effort): Promise<Metrics> {
  return inScratchFolder(async (folder) => {
    const server = new Remote<MatchmakingCalls>('./matchmaking/server-process.js');
    return server.call(part, effort, folder).finally(() => server.end());
  });
}

export async function matchmaking(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++)
    runs.push({
      ...(await measure('queue', effort)),
      ...(await measure('search', effort)),
      ...(await measure('leaderboard', effort)),
    });
  return judge('matchmaking', runs, BUDGETS);
}
