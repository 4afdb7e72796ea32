import type { TurnView } from '../context.ts';
import type { Rules } from '../rules.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { guardedViewOf, type Project, viewOf } from '../state/project.ts';
import type { Info, Ledger } from './ledger.ts';
import type { MatchEvent } from './rule-runner.ts';
import { turnSeenBy } from './turns.ts';

/** A match as it stands, whether it is running or being read back. */
export interface ViewSource {
  readonly rules: Rules;
  readonly state: Row;
  readonly ledger: Ledger;
  readonly history?: { allows(seat: Seat | undefined, steps: number): boolean };
  report(rule: string, cause: unknown): void;
}

/** What a viewer knows of a match beside its state. */
export interface Standing {
  readonly info: Info;
  readonly turn: TurnView;
  /** The number of this seat's last move that the state includes. */
  readonly lastMove: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** What it was worked out from. That stays on the server. */
  readonly from?: Ledger;
}

/** The one filter between a match and its viewers. A spectator's seat is `undefined`. */
export class Views {
  /** What is worked out for each seat lasts until the state changes. */
  #state: Row | undefined;
  #seen: Map<Seat | undefined, { viewer?: object; guarded?: Row }> | undefined;

  constructor(private readonly source: ViewSource) {}

  view(seat: Seat | undefined): Row {
    return this.#filter(viewOf(this.source.rules.state), this.source.state, seat) as Row;
  }

  /** For the frame encoder: an object in which the fields of `rules.guarded` are filtered for this seat. */
  guarded(seat: Seat | undefined): Row | undefined {
    const { rules, state } = this.source;
    if (!rules.guarded) return undefined;
    return (this.#seenBy(seat).guarded ??= this.#filter(guardedViewOf(rules.guarded), state, seat) as Row);
  }

  /** It is `last`, that seat's last standing, if nothing in the ledger has changed since. */
  standing(seat: Seat | undefined, last?: Standing): Standing {
    const { rules, ledger, history } = this.source;
    if (last?.from === ledger && !history) return last;
    const lastMove = (seat && ledger.holders.get(seat)?.lastMove) ?? 0;
    const [canUndo, canRedo] = [!!history?.allows(seat, -1), !!history?.allows(seat, 1)];
    return { info: ledger.info, turn: turnSeenBy(rules, ledger.turn, seat), lastMove, canUndo, canRedo, from: ledger };
  }

  events(events: readonly MatchEvent[], seat: Seat | undefined): readonly MatchEvent[] {
    if (!events.length) return events;
    return events
      .filter(({ to }) => !to || (seat !== undefined && to.includes(seat)))
      .map(({ type, data }) => ({ type, data: this.#filter(viewOf(this.source.rules.events.get(type)!), data, seat) }));
  }

  /** What visibility rules are told of a seat. It throws if the game's `viewpoint` does. */
  viewer(seat: Seat | undefined): object {
    const { rules, state } = this.source;
    // V8 is slow at a spread that more fields follow.
    return (this.#seenBy(seat).viewer ??= Object.assign({}, rules.game.viewpoint?.(state, seat), { seat }));
  }

  #seenBy(seat: Seat | undefined): { viewer?: object; guarded?: Row } {
    if (this.#state !== this.source.state) this.#seen = new Map();
    this.#state = this.source.state;
    if (!this.#seen!.has(seat)) this.#seen!.set(seat, {});
    return this.#seen!.get(seat)!;
  }

  /** When a visibility rule throws, the viewer is shown nothing that any rule guards. */
  #filter(project: Project, value: unknown, seat: Seat | undefined): unknown {
    try {
      return project(value, this.viewer(seat));
    } catch (error) {
      this.source.report('viewpoint() or visible', error);
      return project(value, undefined);
    }
  }
}
