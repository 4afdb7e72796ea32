import { expect, it } from 'vitest';
import { Saver } from '../src/saving/saver.ts';
import { Scheduler, task } from '../src/scheduler.ts';

it('lets an overdue tick go before a write that was due sooner', () => {
  let [now, timer] = [0, undefined];
  const clock = { now: () => now, after: (_delayMs, callback) => ((timer = callback), () => {}) };
  const scheduler = new Scheduler(clock);
  const order = [];
  const storage = { save: () => (order.push('write'), new Promise(() => {})) };
  new Saver({ clock, scheduler }, storage, () => true).request({ takeTail() {}, takeWrite: () => ({}) }, true);
  const tick = task(() => order.push('tick'));
  scheduler.schedule(tick, 5);
  now = 10;
  timer();
  expect(order).toEqual(['tick', 'write']);
});
