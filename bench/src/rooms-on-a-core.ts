import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, short, summarise } from './report.ts';
import { type Effort, isSmoke, type Metrics, withProcesses } from './run.ts';
import type { SystemName } from './systems/system.ts';
import { type Workload, WORKLOADS } from './workloads.ts';

const SYSTEMS: SystemName[] = ['game', 'colyseus'];
const GROWTH = 1.25;
/** Of a tick's period. */
const MAX_LATENESS = 0.1;
/** One pause of the machine can spoil a step, so it takes this many in a row to end a run. */
const LATE_STEPS = 2;

/** Adds rooms, step by step, to a server that is kept to one core. Returns the most with which it was on time. */
function climb(system: SystemName, workload: Workload, effort: Effort): Promise<Metrics> {
  const periodMs = 1000 / workload.tickRate;
  const measureMs = effort.measureMs / 2;
  return withProcesses(system, workload, true, async ({ players, port, serve }) => {
    const server = await serve();
    await server.call('keepToCore', 0);
    await players.call('keepToCore', -1);
    const first = Math.ceil((workload.rooms * effort.scale) / 2);
    const last = isSmoke(effort) ? first + 1 : Infinity;
    let held = 0;
    for (let rooms = first, late = 0; late < LATE_STEPS && rooms <= last; rooms = Math.ceil(rooms * GROWTH)) {
      if (!(await players.call('grow', system, { ...workload, rooms }, port))) break;
      await sleep(effort.warmUpMs / (rooms === first ? 1 : 5));
      const { ticks, gapMs } = await server.call('pace', measureMs);
      if (!ticks) throw new Error(`${system} ran no tick`);
      // A room that has stopped has no gap to count.
      const onTime = gapMs <= periodMs * (1 + MAX_LATENESS) && ticks >= (0.9 * rooms * measureMs) / periodMs;
      console.log(`  ${system.padEnd(9)} ${String(rooms).padStart(5)} rooms: ${short(gapMs - periodMs)} ms late`);
      late = onTime ? 0 : late + 1;
      if (onTime) held = rooms;
    }
    return { rooms: held };
  });
}

/** How many rooms one core holds before the 99th-percentile tick is late by a tenth of its period. More is better. */
export async function roomsOnACore(name: keyof typeof WORKLOADS, effort: Effort): Promise<Figure[]> {
  const runs: Metrics[][] = SYSTEMS.map(() => []);
  const measure = async (system: SystemName): Promise<unknown> =>
    runs[SYSTEMS.indexOf(system)].push(await climb(system, WORKLOADS[name], effort));
  if (isSmoke(effort)) await Promise.all(SYSTEMS.map(measure));
  else for (let run = 0; run < effort.runs; run++) for (const system of SYSTEMS) await measure(system);
  return SYSTEMS.flatMap((system, index) => summarise(`${name}-rooms`, system, runs[index]));
}
