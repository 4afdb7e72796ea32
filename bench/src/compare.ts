import { ratiosOf } from './goals.ts';
import { type Figure, summarise, verdict } from './report.ts';
import { type Effort, isSmoke, type Metrics, runOnce, scaled } from './run.ts';
import type { SystemName } from './systems/system.ts';
import { WORKLOADS } from './workloads.ts';

const SYSTEMS: SystemName[] = ['floor', 'game', 'colyseus'];

/** Runs a workload on every system in turn, several times over, and prints how we stand against Colyseus. */
export async function compare(name: keyof typeof WORKLOADS, effort: Effort): Promise<Figure[]> {
  const runs: Metrics[][] = SYSTEMS.map(() => []);
  const measure = async (system: SystemName): Promise<unknown> =>
    runs[SYSTEMS.indexOf(system)].push(await runOnce(system, scaled(WORKLOADS[name], effort), effort));
  if (isSmoke(effort)) await Promise.all(SYSTEMS.map(measure));
  else for (let run = 0; run < effort.runs; run++) for (const system of SYSTEMS) await measure(system);
  const figures = SYSTEMS.flatMap((system, index) => summarise(name, system, runs[index]));
  for (const { metric, value, budget } of ratiosOf(name, figures))
    verdict(`${metric}, game / colyseus`, value, budget!);
  return figures;
}
