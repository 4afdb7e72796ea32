import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, inScratchFolder, type Metrics } from '../run.ts';
import type { MatchmakingCalls } from './server-process.ts';

const BUDGETS = { 'cpu-ms': 1000, 'tick-delay-ms': 5, 'leaderboard-ms': 20 };

function inNewProcess(
  measure: (server: Remote<MatchmakingCalls>, folder: string) => Promise<Metrics>,
): Promise<Metrics> {
  return inScratchFolder((folder) => {
    const server = new Remote<MatchmakingCalls>('./matchmaking/server-process.js');
    return measure(server, folder).finally(() => server.end());
  });
}

async function runOnce(effort: Effort): Promise<Metrics> {
  const { 'heap-bytes': withMatches, ...queued } = await inNewProcess(async (server, folder) => ({
    ...(await server.call('queue', effort, folder)),
    ...(await server.call('warm', effort, folder)),
  }));
  const { 'search-heap-bytes': without, ...searched } = await inNewProcess((server, folder) =>
    server.call('search', effort, folder),
  );
  return {
    ...queued,
    ...searched,
    'kept-mb': (withMatches - without) / 1e6,
    ...(await inNewProcess((server, folder) => server.call('leaderboard', effort, folder))),
  };
}

export async function matchmaking(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) runs.push(await runOnce(effort));
  return judge('matchmaking', runs, BUDGETS);
}
