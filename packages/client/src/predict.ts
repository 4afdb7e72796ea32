import { isRefusal, type Seat } from '@game/core';
import { loopAccess, type ObjectNode, type Row, type Rules, SortedMap, Store, thaw } from '@game/core/engine';
import { type Frame, seenSchema } from '@game/protocol';
import type { HeldInput } from './input.ts';
import type { PendingMoves } from './moves.ts';

/** Runs the game's `step` and its moves' `predict` on the view, ahead of the last confirmed frame. */
export class Predictor {
  readonly #node: ObjectNode;
  /** The fields that are predicted whole, and those of which only the player's own entry is. */
  readonly #whole: string[];
  readonly #bySeat: string[];
  #store: Store | undefined;
  #from: Frame | undefined;
  #revision = -1;
  /** The view at each tick from the confirmed one on. */
  #views: Row[] = [];
  #warned = false;

  constructor(
    private readonly rules: Rules,
    private readonly seat: Seat,
    private readonly moves: PendingMoves,
    private readonly input: HeldInput,
  ) {
    const { predicted = [] } = rules.game;
    const { fields } = (this.#node = seenSchema(rules.state));
    this.#whole = Object.keys(fields).filter((name) => predicted === 'all' || predicted.includes(name));
    this.#bySeat = Object.keys(fields).filter((name) => {
      const field = fields[name];
      return field.kind === 'map' && field.key.kind === 'seat' && !this.#whole.includes(name);
    });
  }

  static suits({ game }: Rules): boolean {
    return !!game.step || Object.values(game.moves ?? {}).some(({ predict }) => predict);
  }

  /** Starts again from `frame`, unless nothing that the prediction rests on has changed. Returns whether it did. */
  rebase(frame: Frame): boolean {
    const revision = this.moves.revision + this.input.revision;
    if (frame === this.#from && revision === this.#revision) return false;
    this.#from = frame;
    this.#revision = revision;
    this.#views = [frame.view];
    return true;
  }

  /** The view at `tick`, which is not before the confirmed one. A turn-based game's pending moves all fall in tick 1. */
  viewAt(tick: number): Row {
    const from = this.#from!;
    while (from.tick + this.#views.length <= tick) {
      const store = (this.#store ??= new Store(this.#node, loopAccess, from.view));
      if (this.#views.length === 1) store.reset(from.view);
      this.#advance(store, from, from.tick + this.#views.length);
      this.#views.push(store.snapshot);
    }
    return this.#views[tick - from.tick];
  }

  /** The part of a view that is drawn as predicted. */
  own(view: Row): Row {
    const part: Row = {};
    for (const name of this.#whole) part[name] = view[name];
    for (const name of this.#bySeat)
      part[name] = new SortedMap().with(this.seat, (view[name] as SortedMap).find(this.seat));
    return part;
  }

  /** `view`, with its predicted part taken from `own`. */
  overlay(view: Row, own: Row): Row {
    let merged = view;
    const put = (name: string, value: unknown): void => {
      if (value !== view[name]) merged = { ...merged, [name]: value };
    };
    for (const name of this.#whole) put(name, own[name]);
    for (const name of this.#bySeat)
      put(name, (view[name] as SortedMap).with(this.seat, (own[name] as SortedMap).find(this.seat)));
    return merged;
  }

  #advance(store: Store, from: Frame, tick: number): void {
    const { seat, rules } = this;
    const { game, periodMs } = rules;
    const elapsedMs = periodMs ? (tick * 1000) / game.tickRate! : this.moves.lastMadeAtMs;
    const moment = { tick: periodMs ? tick : 0, elapsedMs, options: from.standing.info.options };
    for (const move of this.moves.after(from.standing.lastMove)) {
      const { predict } = game.moves![move.name];
      // A move that has missed its tick is applied on the next, here as on the server.
      if (predict && Math.max(move.tick, from.tick + 1) === tick) {
        this.#run(store, (view) => predict(view, thaw(rules.moves.get(move.name)!, move.args), { ...moment, seat }));
      }
    }
    if (!game.step) return;
    const inputs = new Map([[seat, this.input.at(tick)]]);
    this.#run(store, (view) => game.step!(view, { ...moment, inputs, dt: periodMs! / 1000 }));
  }

  /** A prediction that fails predicts nothing. The server's frames still put everything right. */
  #run(store: Store, rule: (view: Row) => void): void {
    try {
      rule(store.live);
      store.commit();
    } catch (error) {
      store.reset();
      if (isRefusal(error) || this.#warned) return;
      this.#warned = true;
      console.warn(`A prediction in ${this.rules.name} failed, so the player will see that part late:`, error);
    }
  }
}
