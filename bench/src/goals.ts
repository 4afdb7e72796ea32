import type { Figure } from './report.ts';

const MOSTLY_STEADY = ['arena', 'swarm', 'world'];
const PEERS = ['colyseus', 'boardgame.io'];

/** At most this share of the least figure among these peers. */
type Goal = readonly [metric: string, share: number, peers?: readonly string[]];

function goalsOf(workload: string): Record<string, Goal> {
  // On `turns` we store each move before we answer it, and the peers store nothing.
  const cpu: Record<string, Goal> =
    workload === 'turns'
      ? { cpu: ['cpu', 1, ['colyseus']], 'cpu-to-boardgame.io': ['cpu', 1 / 2, ['boardgame.io']] }
      : { cpu: ['cpu', 1 / 3] };
  return {
    ...cpu,
    bytes: ['bytes', MOSTLY_STEADY.includes(workload) ? 1 / 20 : 1 / 3],
    memory: ['memory', 1 / 3],
    decode: ['decode', 1 / 2],
  };
}

/** Each of our figures over the best peer's, with its goal, as those of a system called `ratio`. CPU counts from the floor. */
export function ratiosOf(workload: string, figures: readonly Figure[]): Figure[] {
  return Object.entries(goalsOf(workload)).flatMap(([name, [metric, budget, peers = PEERS]]) => {
    const figureOf = (system: string): Figure | undefined =>
      figures.find((figure) => figure.workload === workload && figure.system === system && figure.metric === metric);
    const [ours, theirs] = [figureOf('game'), peers.flatMap((peer) => figureOf(peer)?.value ?? [])];
    if (!ours || !theirs.length) return [];
    const from = metric === 'cpu' ? figureOf('floor')!.value : 0;
    const value = (ours.value - from) / (Math.min(...theirs) - from);
    return { workload, system: 'ratio', metric: name, value, budget, machine: ours.machine };
  });
}
