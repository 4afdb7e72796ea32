import { table as game } from '@game/table';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, freePort, inScratchFolder, isSmoke, type Metrics } from '../run.ts';
import type { TablePlayerCalls } from './players-process.ts';
import type { TableServerCalls } from './server-process.ts';

const CONNECTIONS = 3500;
const BUDGETS = { 'move-p99-ms': 50, 'left-behind': 0 };
/** Time for the last writes, and for the rate limits to forget their addresses. */
const SETTLE_MS = 3000;
const SMOKE_GRACE_MS = 8000;

async function runOnce(folder: string, effort: Effort): Promise<Metrics> {
  const { scale, warmUpMs, measureMs } = effort;
  const server = new Remote<TableServerCalls>('./table/server-process.js');
  const players = new Remote<TablePlayerCalls>('./table/players-process.js');
  try {
    const port = await freePort();
    const graceMs = isSmoke(effort) ? SMOKE_GRACE_MS : undefined;
    const ms = 3 * measureMs;
    await server.call('serve', port, join(folder, 'games.db'), graceMs);
    await players.call('join', port, CONNECTIONS * scale);
    await sleep(warmUpMs);
    const cpuMs = await server.call('cpuMs');
    const seen = await players.call('measure', ms);
    const cores = ((await server.call('cpuMs')) - cpuMs) / ms;
    if (seen.holderless) throw new Error(`${seen.holderless} frames showed a table with no holder`);
    if (!seen.holderDrops) throw new Error('No holder dropped');

    await players.call('vanish');
    await sleep((graceMs ?? game.players.graceMs!) + SETTLE_MS);
    const left = Object.entries(await server.call('leftBehind')).filter(([, count]) => count);
    if (left.length) console.log('  Left behind:', Object.fromEntries(left));
    const each = (count: number): number => (count * 1000) / ms;
    return {
      'move-p99-ms': seen.p99Ms,
      'left-behind': left.reduce((sum, [, count]) => sum + count, 0),
      'move-median-ms': seen.medianMs,
      cores,
      'players-cores': seen.cpuMs / ms,
      'moves-per-s': each(seen.moves),
      'cut-off-per-s': each(seen.interrupted),
      'refused-per-s': each(seen.refused),
      'drops-per-s': each(seen.drops),
    };
  } finally {
    await Promise.all([players.end(), server.end()]);
  }
}

/** Tables of four on one server, each making a move a second, while a twentieth of the players drop each second. */
export async function table(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) runs.push(await inScratchFolder((folder) => runOnce(folder, effort)));
  return judge('table', runs, BUDGETS);
}
