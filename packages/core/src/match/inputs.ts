import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { sortKeys } from '../state/keys.ts';

/** A held input is let go after this long without a word from its player. */
const INPUT_SILENCE_MS = 3000;

interface Change {
  readonly seat: Seat;
  readonly tick: number;
  readonly input: Row;
}

/** Each seat's held controls, and the changes that wait for their tick. */
export class Inputs {
  /** In seat order. */
  current = new Map<Seat, Row>();
  /** In the order of their arrival. */
  readonly #waiting: Change[] = [];
  /** By seat: when its input is to be let go, and the latest tick that it has a change waiting for. */
  #expiresAt: number[] = [];
  #latestTick: number[] = [];
  #lastSeat = 0;
  /** No input expires before this. */
  #checkAt = Infinity;

  constructor(private readonly neutral: Row) {}

  /** Adds a seat, or lets go of its controls. */
  release(seat: Seat): void {
    if (this.#waiting.length) this.#forget(seat, 0);
    const last = seat > this.#lastSeat;
    if (last) this.#lastSeat = seat;
    if (seat < this.#expiresAt.length) this.#expiresAt[seat] = Infinity;
    if (last || this.current.has(seat)) this.current.set(seat, this.neutral);
    else {
      const seats = sortKeys([...this.current.keys(), seat]);
      this.current = new Map(seats.map((each) => [each, this.current.get(each) ?? this.neutral]));
    }
  }

  remove(seat: Seat): void {
    this.release(seat);
    this.current.delete(seat);
  }

  /** A newer input replaces those that wait for the same or a later tick. */
  schedule(seat: Seat, tick: number, input: Row, now: number): void {
    // Pushing would leave room for many more seats than most matches have.
    while (this.#expiresAt.length <= seat) {
      this.#expiresAt = this.#expiresAt.concat(Infinity);
      this.#latestTick = this.#latestTick.concat(0);
    }
    if (tick <= this.#latestTick[seat]) this.#forget(seat, tick);
    this.#latestTick[seat] = tick;
    this.#expiresAt[seat] = now + INPUT_SILENCE_MS;
    this.#checkAt = Math.min(this.#checkAt, now + INPUT_SILENCE_MS);
    this.#waiting.push({ seat, tick, input });
  }

  advance(tick: number, now: number): void {
    this.#keep((change) => {
      if (change.tick <= tick) this.current.set(change.seat, change.input);
      return change.tick > tick;
    });
    if (now <= this.#checkAt) return;
    this.#expiresAt.forEach((expiresAt, seat) => expiresAt < now && this.release(seat));
    this.#checkAt = Math.min(...this.#expiresAt);
  }

  #forget(seat: Seat, fromTick: number): void {
    this.#keep((change) => change.seat !== seat || change.tick < fromTick);
  }

  /** Filters in place, and by `pop`, so that the list keeps its storage. */
  #keep(wanted: (change: Change) => boolean): void {
    const waiting = this.#waiting;
    let kept = 0;
    for (const change of waiting) if (wanted(change)) waiting[kept++] = change;
    while (waiting.length > kept) waiting.pop();
  }
}
