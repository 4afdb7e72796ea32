import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, freePort, inScratchFolder, type Metrics } from '../run.ts';
import { drawing } from './drawing.ts';
import type { StealthPlayerCalls } from './players-process.ts';
import type { StealthServerCalls } from './server-process.ts';

const MISSIONS = 200;
const TICK_RATE = 60;
const BUDGETS = { 'bytes-per-s': 1000, cores: 1, 'draw-ms': 2, 'sprites-ms': 8 };

async function runOnce(folder: string, { scale, warmUpMs, measureMs }: Effort): Promise<Metrics> {
  const server = new Remote<StealthServerCalls>('./stealth/server-process.js');
  const players = new Remote<StealthPlayerCalls>('./stealth/players-process.js');
  try {
    const port = await freePort();
    const ms = 3 * measureMs;
    await server.call('serve', port, join(folder, 'games.db'));
    const drawn = await drawing(`http://127.0.0.1:${port}/stealth/`, measureMs);
    await players.call('join', port, MISSIONS * scale);
    await sleep(warmUpMs);
    const before = { cpuMs: await server.call('cpuMs'), at: performance.now() };
    const { bytes, ticks, cores } = await players.call('measure', ms);
    const used = ((await server.call('cpuMs')) - before.cpuMs) / (performance.now() - before.at);
    return {
      'bytes-per-s': Math.max(...bytes),
      'mean-bytes-per-s': bytes.reduce((sum, each) => sum + each) / bytes.length,
      // A server that has fallen behind would need more than it used.
      cores: used * Math.max(TICK_RATE / ticks, 1),
      'players-cores': cores,
      'ticks-per-s': ticks,
      ...drawn,
    };
  } finally {
    await Promise.all([players.end(), server.end()]);
  }
}

/** Pairs of clients play the five missions on one server. Before that, Chromium plays the last. */
export async function stealth(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) runs.push(await inScratchFolder((folder) => runOnce(folder, effort)));
  return judge('stealth', runs, BUDGETS);
}
