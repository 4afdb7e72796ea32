import { createRandom } from '@game/core/engine';
import { expect, it } from 'vitest';
import { SimulatedClock } from '../../testing/src/clock.ts';
import { Scheduler, task } from '../src/scheduler.ts';

it('runs each task once, at the last time that it was given, from one timer', async () => {
  const clock = new SimulatedClock();
  const scheduler = new Scheduler(clock);
  const random = createRandom(3);
  const [wanted, ran] = [new Map(), new Map()];
  const tasks = Array.from({ length: 300 }, (_, index) => task((now) => ran.set(index, ran.has(index) ? NaN : now)));
  for (let change = 0; change < 2000; change++) {
    const [index, dueAt] = [random.int(0, 299), random.chance(0.2) ? Infinity : random.int(1, 500)];
    scheduler.schedule(tasks[index], dueAt);
    wanted.set(index, dueAt);
  }
  expect(clock.pending).toBe(1);
  await clock.advance(1000);
  expect(ran).toEqual(new Map([...wanted].filter(([, dueAt]) => dueAt < Infinity)));
  expect(clock.pending).toBe(0);
});

it('lets socket work run what is overdue, but leaves that work a fifth of the time', () => {
  let now = 0;
  const scheduler = new Scheduler({ now: () => now, after: () => () => {} });
  const starts = [];
  const greedy = task(() => {
    starts.push(now);
    scheduler.schedule(greedy, now);
    now += 20;
  });
  scheduler.schedule(greedy, 10);
  for (; now < 80; now++) scheduler.catchUp();
  expect(starts).toEqual([12, 37, 62]);
});
