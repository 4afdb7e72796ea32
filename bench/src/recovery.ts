import { openReplay } from '@game/client';
import { openSqlite } from '@game/server';
import { simulate } from '@game/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameOf } from './game-definition.ts';
import { type Figure, judge, summarise } from './report.ts';
import { type Effort, isSmoke, type Metrics, runOnce, scaled, withProcesses } from './run.ts';
import { INPUT_CHANGES_A_SECOND, WORKLOADS } from './workloads.ts';

const BUDGETS = { 'restart-ms': 5000, 'seek-ms': 50, 'saving-overhead': 0.1 };
const REPLAY_MS = 30 * 60_000;
const SEEKS = 200;

/** From starting a new process, after a SIGKILL, until every player has seen their match move on. */
function restartMs(effort: Effort): Promise<number> {
  const workload = scaled({ ...WORKLOADS.duel, rooms: 1000 }, effort);
  return withProcesses('game', workload, true, async ({ players, port, serve }) => {
    const first = await serve();
    await players.call('join', 'game', workload, port, true);
    await sleep(effort.warmUpMs / 2);
    await first.end('SIGKILL');
    await players.call('cutOff');
    const start = performance.now();
    await Promise.all([serve(), players.call('backInPlay')]);
    return performance.now() - start;
  });
}

/** The difference is smaller than a shared machine's drift from one run to the next, so the two servers run at once. */
async function savingOverhead(effort: Effort): Promise<number> {
  const arena = scaled(WORKLOADS.arena, effort);
  // Long enough to take in keyframes and the folding of the log.
  const longer = { ...effort, measureMs: (isSmoke(effort) ? 1 : 5) * effort.measureMs };
  const [on, off] = await Promise.all([true, false].map((saving) => runOnce('game', arena, longer, saving)));
  return on.cpu / off.cpu - 1;
}

/** Plays a long `arena` match on a simulated clock, through the real server, and exports a player's replay. */
async function longReplay({ scale }: Effort): Promise<{ file: Uint8Array; exportMs: number }> {
  const { players, tickRate } = WORKLOADS.arena;
  const game = gameOf(WORKLOADS.arena, undefined, (REPLAY_MS * scale * tickRate) / 1000);
  const { storage } = await openSqlite(':memory:');
  const simulation = await simulate({ games: [game], storage, audit: false });
  const clients = [];
  for (let seat = 0; seat < players; seat++) clients.push((await simulation.connect()).client);
  const matches = await simulation.until(Promise.all(clients.map((client) => client.quickMatch(game))));
  const any = (): number => Math.floor(Math.random() * 3) - 1;
  while (!matches[0].result) {
    for (const match of matches) match.setInput({ dx: any(), dy: any() });
    await simulation.advance(1000 / INPUT_CHANGES_A_SECOND);
  }
  const start = performance.now();
  const file = await simulation.hub.replays.forOperator(matches[0].id, 1);
  return { file, exportMs: performance.now() - start };
}

/** The slowest of many seeks to random places, the first included. */
function seekMs(file: Uint8Array): number {
  const replay = openReplay(file);
  const times = Array.from({ length: SEEKS }, () => {
    const start = performance.now();
    replay.seek(Math.random() * replay.endMs);
    replay.sample();
    return performance.now() - start;
  });
  return Math.max(...times);
}

export async function recovery(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) {
    const restart = await restartMs(effort);
    runs.push({ 'restart-ms': restart, 'saving-overhead': await savingOverhead(effort) });
  }
  const { file, exportMs } = await longReplay(effort);
  const all = runs.map((run) => ({ ...run, 'seek-ms': seekMs(file) }));
  return [
    ...summarise('recovery', 'game', [{ 'replay-bytes': file.length, 'export-ms': exportMs }]),
    ...judge('recovery', all, BUDGETS),
  ];
}
