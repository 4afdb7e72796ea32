import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import type { Hub } from '../hub.ts';
import { task } from '../scheduler.ts';
import type { Strain } from './pressure.ts';

export interface Sample extends Strain {
  /** Wall-clock time, in milliseconds. */
  readonly at: number;
  readonly worstLagMs: number;
  readonly connections: number;
  readonly matches: number;
  readonly memoryBytes: number;
}

const SECOND_MS = 1000;
/** The history has the last half hour, with the busiest second of every five. */
const SECONDS_A_SAMPLE = 5;
const SAMPLES = 360;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Measures the process once a second until the hub closes. Returns its history, oldest first, which it keeps up. */
export function monitor(hub: Hub): readonly Sample[] {
  const { clock, scheduler, meters, pressure } = hub.services;
  const { tickLag } = meters;
  const read = (): Record<'at' | 'cpuMs' | 'count' | 'sumMs', number> & { loop: EventLoopUtilization } => {
    const { user, system } = process.cpuUsage();
    const { count, sumMs } = tickLag;
    return { at: clock.now(), loop: performance.eventLoopUtilization(), cpuMs: (user + system) / 1000, count, sumMs };
  };
  const history: Sample[] = [];
  const seconds: Strain[] = [];
  let before = read();
  const measure = task(() => {
    const now = read();
    const elapsedMs = now.at - before.at;
    const ticks = now.count - before.count;
    const strain = {
      load: rounded(performance.eventLoopUtilization(now.loop, before.loop).utilization),
      cpu: rounded((now.cpuMs - before.cpuMs) / elapsedMs),
      // Where nothing ticks, this task's own lateness stands in.
      lagMs: rounded(ticks ? (now.sumMs - before.sumMs) / ticks : Math.max(elapsedMs - SECOND_MS, 0)),
    };
    before = now;
    scheduler.schedule(measure, now.at + SECOND_MS);
    pressure.note(strain, hub.lobby.rooms.size);
    if (seconds.push(strain) < SECONDS_A_SAMPLE && history.length) return;
    history.push({
      ...seconds.splice(0).reduce((a, b) => (a.load > b.load ? a : b)),
      at: Date.now(),
      worstLagMs: rounded(tickLag.worstMs),
      connections: hub.door.size,
      matches: hub.lobby.rooms.size,
      memoryBytes: process.memoryUsage.rss(),
    });
    tickLag.worstMs = 0;
    if (history.length > SAMPLES) history.shift();
  });
  scheduler.schedule(measure, before.at + SECOND_MS);
  return history;
}
