import { ratiosOf } from './goals.ts';
import { type Figure, summarise, verdict } from './report.ts';
import { type Effort, isSmoke, type Metrics, runOnce, scaled } from './run.ts';
import { WORKLOADS } from './workloads.ts';

/** Measures every system in turn, several times over, and prints how we stand against the best peer. */
export async function sideBySide<System extends string>(
  workload: string,
  systems: readonly System[],
  effort: Effort,
  runOf: (system: System) => Promise<Metrics>,
): Promise<Figure[]> {
  const runs: Metrics[][] = systems.map(() => []);
  const measure = async (system: System): Promise<unknown> => runs[systems.indexOf(system)].push(await runOf(system));
  if (isSmoke(effort)) await Promise.all(systems.map(measure));
  else for (let run = 0; run < effort.runs; run++) for (const system of systems) await measure(system);
  const figures = systems.flatMap((system, index) => summarise(workload, system, runs[index]));
  for (const { metric, value, budget } of ratiosOf(workload, figures)) verdict(`ratio of ${metric}`, value, budget!);
  return figures;
}

/** A real-time workload, beside Colyseus. */
export function compare(name: keyof typeof WORKLOADS, effort: Effort): Promise<Figure[]> {
  return sideBySide(name, ['floor', 'game', 'colyseus'], effort, (system) =>
    runOnce(system, scaled(WORKLOADS[name], effort), effort),
  );
}
