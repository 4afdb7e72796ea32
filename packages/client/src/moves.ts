import type { Answer } from '@game/core';
import { MOVE_WINDOW, type Row } from '@game/core/engine';
import type { Reason } from './api.ts';

export interface OutgoingMove {
  readonly number: number;
  readonly tick: number;
  readonly behind?: number;
  readonly name: string;
  readonly args: Row;
}

/** A seat's unanswered moves. They are numbered, so sending one again cannot double it. */
export class PendingMoves {
  /** Changes whenever a move comes or goes. */
  revision = 0;
  /** The match's time when the last move was made. */
  lastMadeAtMs = 0;
  /** In the order of their numbers. */
  readonly #pending = new Map<number, { move: OutgoingMove; resolve(answer: Answer): void }>();
  #made: number | undefined;
  /** The number of the last move that was sent on this connection, or `undefined` while there is none. */
  #sent: number | undefined;

  constructor(private readonly send: (move: OutgoingMove) => void) {}

  add(move: Omit<OutgoingMove, 'number'>): Promise<Answer> {
    return new Promise((resolve) => {
      const number = ++this.#made!;
      this.#pending.set(number, { move: { ...move, number }, resolve });
      this.revision++;
      this.#pump();
    });
  }

  /** The moves that a view which includes `lastMove` does not show yet. */
  after(lastMove: number): OutgoingMove[] {
    return [...this.#pending.values()].map(({ move }) => move).filter(({ number }) => number > lastMove);
  }

  /** Sends every unanswered move again. A page that is new to the seat numbers its moves on from `lastMove`. */
  connected(lastMove: number): void {
    this.#made ??= lastMove;
    this.#sent = this.#oldest() - 1;
    this.#pump();
  }

  disconnected(): void {
    this.#sent = undefined;
  }

  answered(number: number, answer: Answer): void {
    this.#pending.get(number)?.resolve(answer);
    if (this.#pending.delete(number)) this.revision++;
    this.#pump();
  }

  abandon(reason: Reason): void {
    this.disconnected();
    for (const number of this.#pending.keys()) this.answered(number, { ok: false, ...reason });
  }

  #oldest(): number {
    return this.#pending.keys().next().value ?? this.#made! + 1;
  }

  #pump(): void {
    while (this.#sent !== undefined && this.#sent < Math.min(this.#made!, this.#oldest() + MOVE_WINDOW - 1)) {
      const waiting = this.#pending.get(++this.#sent);
      if (waiting) this.send(waiting.move);
    }
  }
}
