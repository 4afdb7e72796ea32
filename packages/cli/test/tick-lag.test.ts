import { expect, it } from 'vitest';
import { TickLag } from '../src/load/tick-lag.ts';

function lagsOf(arrivals) {
  const lag = new TickLag(100);
  return arrivals.map(([tick, atMs]) => lag.of(tick, atMs));
}

it('measures each frame against the promptest, and starts again where ticks are missing', () => {
  const ticks = [1, 2, 3, 4, 9, 10];
  const times = [130, 200, 375, 400, 5000, 5110];
  expect(lagsOf(ticks.map((tick, index) => [tick, times[index]]))).toEqual([undefined, 0, 75, 0, undefined, 10]);
});

it('forgets a stall whose time the server has skipped', () => {
  const lags = lagsOf(Array.from({ length: 60 }, (_, tick) => [tick, tick * 100 + (tick < 10 ? 0 : 1500)]));
  expect([lags[9], lags[10], lags[59]]).toEqual([0, 1500, 0]);
});
