import type { Seat, TurnView } from '@game/core';
import type { Match } from '@game/core/engine';

/** At one device the people in a simultaneous turn move one after another, so each gets its whole time in turn. */
export class TurnShares {
  /** Those whose time in this turn is up. */
  readonly #late = new Set<Seat>();
  #turn: TurnView | undefined;
  #limitMs: number | undefined;
  #holder: Seat | undefined;

  constructor(private readonly match: Match) {}

  /** Call it after each change. It gives the one of `people` who is to move, and may move the end of the turn. */
  next(people: readonly Seat[], now: number): Seat | undefined {
    const { turn } = this.match.ledger;
    const elapsedMs = Math.round(this.match.elapsedMs(now));
    const before = this.#turn;
    this.#turn = turn;
    const goesOn =
      turn === before || (before && turn.endsAtMs === before.endsAtMs && turn.seats.length < before.seats.length);
    if (!goesOn) {
      this.#late.clear();
      this.#limitMs = turn.endsAtMs && turn.endsAtMs - elapsedMs;
    }
    const next = this.#awaited(people);
    if (goesOn && turn.endsAtMs) {
      if (next && next !== this.#holder) this.#endAt(elapsedMs + this.#limitMs!);
      else if (!next && this.#late.size && turn.endsAtMs > elapsedMs) this.#endAt(elapsedMs);
    }
    this.#holder = next ?? this.#holder;
    return next;
  }

  /** Call it before the match advances. One person's time does not end a turn that another has yet to have. */
  expire(people: readonly Seat[], now: number): void {
    const { origin, turn } = this.match.ledger;
    if (!turn.endsAtMs || Math.max(this.match.dueAt, origin + turn.endsAtMs) > now) return;
    this.#late.add(this.#holder!);
    if (this.#awaited(people)) this.#endAt(Math.round(this.match.elapsedMs(now)) + this.#limitMs!);
  }

  #awaited(people: readonly Seat[]): Seat | undefined {
    const waiting = people.filter((seat) => this.match.ledger.turn.seats.includes(seat) && !this.#late.has(seat));
    return waiting.find((seat) => seat === this.#holder) ?? waiting[0];
  }

  #endAt(endsAtMs: number): void {
    this.match.moveTurnEnd(endsAtMs);
    this.#turn = this.match.ledger.turn;
  }
}
