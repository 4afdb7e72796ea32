import type { Player, Result, Seat, Status, TurnView } from '@game/core';
import type { Key, MatchEvent, Row } from '@game/core/engine';
import type { Frame } from '@game/protocol';
import type { Tracker } from './api.ts';
import { Listeners } from './listeners.ts';
import { follower } from './track.ts';

/** The half of `MatchView` that is the same wherever the frames come from. */
export abstract class Presentation {
  protected frame!: Frame;
  protected readonly changes = new Listeners();
  protected readonly handlers = new Listeners<[MatchEvent]>();
  protected readonly trackers = new Listeners<[Row]>();
  readonly subscribe = this.changes.add;
  #sampling = false;

  get view(): Row {
    return this.frame.view;
  }

  get tick(): number {
    return this.frame.tick;
  }

  get status(): Status {
    return this.frame.standing.info.status;
  }

  get options(): Row {
    return this.frame.standing.info.options;
  }

  get seats(): ReadonlyMap<Seat, Player> {
    return this.frame.standing.info.seats;
  }

  get departed(): ReadonlyMap<Seat, string> {
    return this.frame.standing.info.departed;
  }

  get host(): Seat | undefined {
    return this.frame.standing.info.host;
  }

  get turn(): TurnView {
    return this.frame.standing.turn;
  }

  get result(): Result | undefined {
    return this.frame.standing.info.result;
  }

  sample(): Row {
    const view = this.draw();
    // A handler or tracker may well call `sample()` itself.
    if (this.#sampling) return view;
    this.#sampling = true;
    this.trackers.call(view);
    for (const event of this.dueEvents()) this.handlers.call(event);
    this.#sampling = false;
    return view;
  }

  on(name: string, handler: (data: unknown) => void): () => void {
    return this.handlers.add(({ type, data }) => type === name && handler(data));
  }

  track(
    select: (view: Row) => ReadonlyMap<Key, unknown> | undefined,
    tracker: Tracker<Key, unknown, unknown>,
  ): () => void {
    const follow = follower(tracker);
    follow(select(this.draw()));
    const stop = this.trackers.add((view) => follow(select(view)));
    return () => {
      stop();
      follow();
    };
  }

  /** The view as of now. */
  protected abstract draw(): Row;

  /** Removes and returns the events that the last `draw` has reached. */
  protected abstract dueEvents(): MatchEvent[];
}
