import { expect, it } from 'vitest';
import { REST_MS, sliced } from '../src/matchmaking/slices.ts';
import { Scheduler, task } from '../src/scheduler.ts';

/** Endless work beside a tick, on a clock that work moves on. Each turn of the event loop ends with a pause. */
function run({ periodMs, tickMs = 0, pauseEvery = Infinity, pauseMs = 0 }) {
  let [now, timer, workedMs, longestMs, latestMs] = [0, undefined, 0, 0, 0];
  const after = (delayMs, callback) => {
    timer = { at: now + Math.max(delayMs, 0), callback };
    return () => {};
  };
  const scheduler = new Scheduler({ now: () => now, after });
  let dueAt = periodMs;
  const tick = task(() => {
    latestMs = Math.max(latestMs, now - dueAt);
    scheduler.schedule(tick, (dueAt = now + periodMs));
    now += tickMs;
  });
  const work = sliced({ scheduler }, (until) => {
    workedMs += until - now;
    longestMs = Math.max(longestMs, until - now);
    scheduler.schedule(work, (now = until) + REST_MS);
  });
  scheduler.schedule(tick, dueAt);
  scheduler.schedule(work, 0);
  for (let busyTurns = 0; now < 1000;) {
    const before = workedMs;
    now = Math.max(now, timer.at);
    timer.callback();
    if (workedMs > before && ++busyTurns % pauseEvery === 0) now += pauseMs;
  }
  return { share: workedMs / now, longestMs, latestMs };
}

it.each([5, 8, 16.5, 33.25, 100])(
  'works for much of the time between ticks %d ms apart, and delays none',
  (periodMs) => {
    const { share, longestMs, latestMs } = run({ periodMs });
    expect(share).toBeGreaterThanOrEqual(0.45);
    expect(longestMs).toBe(4);
    expect(latestMs).toBe(0);
  },
);

it.each([5, 8, 16.5, 33.25, 100])('keeps 5 ms of a pause after a slice from ticks %d ms apart', (periodMs) => {
  for (const pauseEvery of [1, 2, 3, 7])
    expect(run({ periodMs, pauseEvery, pauseMs: 8 }).latestMs).toBeLessThanOrEqual(3);
});

it('still works, in short slices, when a tick is always due', () => {
  const { share, longestMs } = run({ periodMs: 1, tickMs: 1 });
  expect(share).toBeGreaterThan(0.1);
  expect(longestMs).toBe(1);
});
