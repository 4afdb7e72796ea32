import type { Figure } from './report.ts';

const MOSTLY_STEADY = ['arena', 'swarm', 'world'];

/** Each of our figures over Colyseus's, with its goal, as those of a system called `ratio`. CPU counts from the floor. */
export function ratiosOf(workload: string, figures: readonly Figure[]): Figure[] {
  const goals = { cpu: 1 / 3, bytes: MOSTLY_STEADY.includes(workload) ? 1 / 20 : 1 / 3, memory: 1 / 3, decode: 1 / 2 };
  return Object.entries(goals).flatMap(([metric, budget]) => {
    const [ours, theirs, floor] = ['game', 'colyseus', 'floor'].map((system) =>
      figures.find((figure) => figure.workload === workload && figure.system === system && figure.metric === metric),
    );
    if (!ours || !theirs) return [];
    const from = metric === 'cpu' ? floor!.value : 0;
    const value = (ours.value - from) / (theirs.value - from);
    return { workload, system: 'ratio', metric, value, budget, machine: ours.machine };
  });
}
