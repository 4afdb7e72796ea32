import { task, type Task } from '../scheduler.ts';
import type { Services } from '../services.ts';

/** The shortest is for a server that always has a tick due. */
const SLICE_MS = { least: 1, most: 4 };
/** Between two slices, sockets have their turn. */
export const REST_MS = 1;
/** A slice that does not run up to the next tick leaves at least this long before it. */
const CLEAR_MS = 5;

/**
 * A task for long work, which is to stop at `until` and schedule itself again. V8 collects young garbage when a turn of
 * the event loop ends, and the pause is long after work that keeps much. So a slice ends well before the next tick, or
 * just as it is due: that tick then runs in the same turn, ahead of the pause.
 */
export function sliced({ scheduler }: Pick<Services, 'scheduler'>, work: (until: number) => void): Task {
  let gaveWay = false;
  const slice = task((now) => {
    const { nextDueAt } = scheduler;
    const lastFrom = nextDueAt - SLICE_MS.most;
    if (now < lastFrom && now > lastFrom - CLEAR_MS) return scheduler.schedule(slice, lastFrom);
    const leastUntil = now + SLICE_MS.least;
    // A tick that is all but due goes first, but only once in a row, or a busy server would match nobody.
    gaveWay = !gaveWay && nextDueAt < leastUntil;
    if (gaveWay) scheduler.schedule(slice, leastUntil);
    else work(Math.max(leastUntil, Math.min(now + SLICE_MS.most, nextDueAt)));
  });
  return slice;
}
