import type { Clock } from '@game/core/engine';

/** Something that runs at a set time. The two fields are the scheduler's. */
export interface Task {
  dueAt: number;
  /** -1 while the task is not scheduled. */
  heapIndex: number;
  /** Must not throw. */
  run(now: number): void;
}

export function task(run: (now: number) => void): Task {
  return { dueAt: Infinity, heapIndex: -1, run };
}

/** After this long, sockets get their turn even if more tasks are due. */
const SLICE_MS = 20;
/** A timer is often this late by itself. */
const OVERDUE_MS = 2;

/** Runs every match of a server from one timer, against absolute times so that ticks never drift. */
export class Scheduler {
  readonly #heap: Task[] = [];
  #armedFor = Infinity;
  #disarm: (() => void) | undefined;
  #running = false;
  /** Until then sockets have their share of the time, which is at least a fifth. */
  #restUntil = -Infinity;

  constructor(private readonly clock: Clock) {}

  /** How many tasks are waiting. */
  get size(): number {
    return this.#heap.length;
  }

  /** When the first of them is due. */
  get nextDueAt(): number {
    return this.#heap.length ? this.#heap[0].dueAt : Infinity;
  }

  /** Sets or moves the task's time. `Infinity` cancels it. */
  schedule(scheduled: Task, dueAt: number): void {
    if (scheduled.dueAt === dueAt) return;
    const heap = this.#heap;
    scheduled.dueAt = dueAt;
    if (dueAt < Infinity)
      this.#sift(scheduled, scheduled.heapIndex < 0 ? heap.push(scheduled) - 1 : scheduled.heapIndex);
    else {
      const last = heap.pop()!;
      if (last !== scheduled) this.#sift(last, scheduled.heapIndex);
      scheduled.heapIndex = -1;
    }
    if (!this.#running && (this.nextDueAt < this.#armedFor || !heap.length)) this.#arm();
  }

  /**
   * Runs what is overdue. Node runs no timer until it has read every socket that is ready, so work that comes from
   * sockets calls this first, and a crowd of them cannot make ticks late.
   */
  catchUp(): void {
    if (!this.#running && this.clock.now() >= Math.max(this.#armedFor + OVERDUE_MS, this.#restUntil)) this.#run();
  }

  /** Cancels every task, and takes no more. */
  stop(): void {
    this.#disarm?.();
    this.#running = true;
  }

  #arm(): void {
    this.#disarm?.();
    this.#armedFor = this.nextDueAt;
    this.#disarm = this.#heap.length ? this.clock.after(this.#armedFor - this.clock.now(), this.#run) : undefined;
  }

  readonly #run = (): void => {
    const heap = this.#heap;
    const start = this.clock.now();
    this.#running = true;
    let now = start;
    for (; this.nextDueAt <= now && now - start < SLICE_MS; now = this.clock.now()) {
      const first = heap[0];
      this.schedule(first, Infinity);
      first.run(now);
    }
    this.#running = false;
    this.#restUntil = now + (now - start) / 4;
    this.#arm();
  };

  /** Puts `moved` in the hole at `index`, then up or down to where it belongs. */
  #sift(moved: Task, index: number): void {
    const heap = this.#heap;
    while (index > 0 && heap[(index - 1) >> 1].dueAt > moved.dueAt) index = this.#fill(index, (index - 1) >> 1);
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && heap[child + 1].dueAt < heap[child].dueAt) child++;
      if (heap[child].dueAt >= moved.dueAt) break;
      index = this.#fill(index, child);
    }
    heap[index] = moved;
    moved.heapIndex = index;
  }

  /** Moves a task into the hole, and returns where the hole is then. */
  #fill(hole: number, from: number): number {
    (this.#heap[hole] = this.#heap[from]).heapIndex = hole;
    return from;
  }
}
