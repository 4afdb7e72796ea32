import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { sortKeys } from '../state/keys.ts';

/** A held input is let go after this long without a word from its player. */
export const INPUT_SILENCE_MS = 3000;

interface Held {
  /** In tick order, with at most one for a tick. */
  queue: { tick: number; input: Row }[];
  heardAt: number;
}

/** Each seat's held controls, and the changes that wait for their tick. */
export class Inputs {
  /** In seat order. */
  current = new Map<Seat, Row>();
  #held = new Map<Seat, Held>();

  constructor(private readonly neutral: Row) {}

  /** Adds a seat, or lets go of its controls. */
  release(seat: Seat): void {
    this.#held.delete(seat);
    if (this.current.has(seat)) this.current.set(seat, this.neutral);
    else {
      const seats = sortKeys([...this.current.keys(), seat]);
      this.current = new Map(seats.map((each) => [each, this.current.get(each) ?? this.neutral]));
    }
  }

  remove(seat: Seat): void {
    this.#held.delete(seat);
    this.current.delete(seat);
  }

  /** A newer input replaces those that wait for the same or a later tick. */
  schedule(seat: Seat, tick: number, input: Row, now: number): void {
    let held = this.#held.get(seat);
    if (!held) this.#held.set(seat, (held = { queue: [], heardAt: now }));
    held.heardAt = now;
    while (held.queue.length && held.queue[held.queue.length - 1].tick >= tick) held.queue.pop();
    held.queue.push({ tick, input });
  }

  advance(tick: number, now: number): void {
    this.#held.forEach(({ queue, heardAt }, seat) => {
      while (queue.length && queue[0].tick <= tick) this.current.set(seat, queue.shift()!.input);
      if (!queue.length && now - heardAt > INPUT_SILENCE_MS) this.release(seat);
    });
  }
}
