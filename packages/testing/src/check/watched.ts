import type { AnyGame } from '@game/core';
import { mapValues, type Row, type Rules, rulesOf } from '@game/core/engine';

/** A copy of a game that tells which of its rules is running. It has no bot, since the check plays every seat. */
export class Watched {
  readonly rules: Rules;
  /** Such as `moves.roll`. */
  running: string | undefined;
  /** The rule that began last, which is the one to blame if the engine throws. */
  last = 'setup';
  /** How many rules have run. */
  calls = 0;

  constructor(readonly game: AnyGame) {
    const { moves = {}, serverMoves = {}, onTimer = {}, turns } = rulesOf(game).game;
    const group = (name: string, members: object): Row =>
      mapValues(members as Record<string, Row>, (move, key) =>
        this.#watch(move, (part) => (part === 'run' ? `${name}.${key}` : `${name}.${key}.${part}`)),
      );
    this.rules = rulesOf({
      ...this.#watch(game, (name) => name),
      moves: group('moves', moves),
      serverMoves: group('serverMoves', serverMoves),
      onTimer: this.#watch(onTimer, (name) => `onTimer.${name}`),
      turns: typeof turns === 'object' ? this.#watch(turns, (name) => name) : turns,
      bot: undefined,
    } as never);
  }

  /** Runs code of the game that the copy lacks, such as its bot. */
  as<T>(name: string, run: () => T): T {
    this.calls++;
    const outer = this.running;
    this.running = this.last = name;
    try {
      return run();
    } finally {
      this.running = outer;
    }
  }

  #watch(owner: object, nameOf: (key: string) => string): Row {
    return mapValues(owner as Row, (member, key) =>
      typeof member === 'function'
        ? (...args: unknown[]) => this.as(nameOf(key), () => member.apply(owner, args))
        : member,
    );
  }
}
