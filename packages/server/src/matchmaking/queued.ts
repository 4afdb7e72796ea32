import type { Rules } from '@game/core/engine';
import { Channel } from '../channel.ts';
import type { Line, Subscription } from '../line.ts';
import type { Matchmaker, Wish } from './matchmaker.ts';

/** A client's channel while it waits for a quick match. It is sent nothing until it becomes that match's. */
export class Queued implements Subscription {
  #cancel: (() => void) | undefined;

  constructor(
    private readonly line: Line,
    private readonly id: number,
    private readonly matchmaker: Matchmaker,
    readonly rules: Rules,
    private readonly wish: Wish,
  ) {}

  begin(): void {
    const { line, id, rules, wish } = this;
    this.#cancel = this.matchmaker.enter(rules, {
      ...wish,
      seated: ({ room, seat }) => line.grant(id, new Channel(line, id, room, seat)),
      refused: (error) => line.refuse(id, error, rules.name),
    });
  }

  leave(): void {
    this.line.forget(this.id);
    this.drop();
  }

  drop(): void {
    this.#cancel?.();
  }
}
