import { type Figure, short, summarise, verdict } from './report.ts';
import { type Effort, isSmoke, type Metrics, runOnce, scaled } from './run.ts';
import type { SystemName } from './systems/system.ts';
import { WORKLOADS } from './workloads.ts';

const SYSTEMS: SystemName[] = ['floor', 'game', 'colyseus'];
const MOSTLY_STEADY = ['arena', 'swarm', 'world'];

/** Runs a workload on every system in turn, several times over, and prints how we stand against Colyseus. */
export async function compare(name: keyof typeof WORKLOADS, effort: Effort): Promise<Figure[]> {
  const runs: Metrics[][] = SYSTEMS.map(() => []);
  const measure = async (system: SystemName): Promise<unknown> =>
    runs[SYSTEMS.indexOf(system)].push(await runOnce(system, scaled(WORKLOADS[name], effort), effort));
  if (isSmoke(effort)) await Promise.all(SYSTEMS.map(measure));
  else for (let run = 0; run < effort.runs; run++) for (const system of SYSTEMS) await measure(system);
  const figures = SYSTEMS.flatMap((system, index) => summarise(name, system, runs[index]));
  const of = (wanted: SystemName, what: string): number =>
    figures.find(({ system, metric }) => system === wanted && metric === what)!.value;
  const ratio = (metric: string, floor = 0): number => (of('game', metric) - floor) / (of('colyseus', metric) - floor);
  console.log(`  ${'cpu, game / colyseus'.padEnd(34)} ${short(ratio('cpu')).padStart(8)}`);
  verdict('cpu above floor, game / colyseus', ratio('cpu', of('floor', 'cpu')), 1 / 3);
  verdict('bytes, game / colyseus', ratio('bytes'), MOSTLY_STEADY.includes(name) ? 1 / 20 : 1 / 3);
  verdict('memory, game / colyseus', ratio('memory'), 1 / 3);
  verdict('decode, game / colyseus', ratio('decode'), 1 / 2);
  return figures;
}
