import { cpus } from 'node:os';
import type { Metrics } from './run.ts';

export interface Figure {
  readonly workload: string;
  readonly system: string;
  readonly metric: string;
  /** The median of the runs. */
  readonly value: number;
  /** The least and the most, if there were several runs. */
  readonly range?: readonly [number, number];
  readonly budget?: number;
  readonly machine: string;
}

const machine = `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`;

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function short(value: number): string {
  return Math.abs(value) >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);
}

/** Prints each metric's median and range over the runs of one system, and returns the medians. */
export function summarise(workload: string, system: string, runs: readonly Metrics[]): Figure[] {
  return Object.keys(runs[0]).map((metric) => {
    const values = runs.map((run) => run[metric]);
    const value = median(values);
    const range = runs.length > 1 ? ([Math.min(...values), Math.max(...values)] as const) : undefined;
    const spread = range ? `(${range.map(short).join(' to ')})` : '';
    console.log(`  ${system.padEnd(12)} ${metric.padEnd(16)} ${short(value).padStart(10)}  ${spread}`);
    return { workload, system, metric, value, range, machine };
  });
}

export function verdict(what: string, value: number, limit: number): void {
  console.log(
    `  ${what.padEnd(34)} ${short(value).padStart(8)}  goal ${short(limit)}: ${value <= limit ? 'met' : 'MISSED'}`,
  );
}

/** Summarises our own runs of a workload that has no peer, and judges them by its budgets. */
export function judge(workload: string, runs: readonly Metrics[], budgets: Metrics): Figure[] {
  const figures = summarise(workload, 'game', runs);
  for (const [name, limit] of Object.entries(budgets))
    verdict(name, figures.find(({ metric }) => metric === name)!.value, limit);
  return figures.map((figure) => ({ ...figure, budget: budgets[figure.metric] }));
}
