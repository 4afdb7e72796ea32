import { between, type Mix, mixerOf, type Row, type Rules } from '@game/core/engine';
import { type Frame, seenSchema } from '@game/protocol';
import { ClockSync } from './clock-sync.ts';
import type { Predictor } from './predict.ts';

/** Confirmed views are kept for this long, which is more than the draw clock ever lags. */
const HISTORY_MS = 700;
/** When frames stop coming, prediction goes on for this long. */
const MAX_PREDICTION_MS = 1000;
/** A wrong prediction fades by a factor of e in this time. */
const CORRECTION_MS = 70;
const FRAME_MS = 17;

/** Works out what to draw in a real-time match, from its recent frames, its two clocks and its prediction. */
export class Timeline {
  sync!: ClockSync;
  /** The tick that the last `draw` reached. */
  drawnTick = 0;
  /** How often the player's own part has turned out to be elsewhere than it was drawn. */
  corrections = 0;
  readonly #mix: Mix;
  readonly periodMs: number;
  /** A tick that spans several frames is drawn behind the input clock, since an input must not change it midway. */
  readonly #ticksBehind: number;
  /** One for each tick up to that of `#frame`. */
  #views: Row[] = [];
  #frame!: Frame;
  #drawnOwn: { predicted: Row; part: Row; tick: number; at: number } | undefined;
  #correction: { from: Row; to: Row; at: number } | undefined;

  constructor(
    rules: Rules,
    private readonly predictor: Predictor | undefined,
    private readonly roundTripMs: () => number,
  ) {
    this.#mix = mixerOf(seenSchema(rules.state));
    this.periodMs = rules.periodMs!;
    this.#ticksBehind = +(this.periodMs > FRAME_MS);
  }

  add(frame: Frame, now: number): void {
    const waited = this.#frame?.standing.info.status === 'waiting';
    this.#frame = frame;
    if (frame.kind === 'whole') this.#views = [];
    if (frame.kind === 'still') this.#views.pop();
    if (this.#views.push(frame.view) > HISTORY_MS / this.periodMs + 3) this.#views.shift();
    if (frame.kind === 'whole' || waited) this.restart(now);
    else if (frame.kind === 'tick') this.sync.arrived(frame.tick, now);
  }

  /** Forgets the clocks, since the server's ticks no longer fall where they did. */
  restart(now: number): void {
    this.sync = new ClockSync(this.periodMs, this.roundTripMs(), this.#frame.tick, now);
  }

  /** The tick for an input or move that is sent now: one that it reaches in time, and of which nothing is drawn yet. */
  nextTick(now: number): number {
    const tick = this.#ownTick(now, true);
    return Math.max(Math.floor(tick) + this.#ticksBehind, Math.ceil(Math.min(this.#drawnOwn?.tick ?? 0, tick))) + 1;
  }

  /** The tick at which the player's own part is drawn, or for a spectator, all of it. */
  shownTick(now: number, running: boolean): number {
    return Math.max(this.predictor ? this.#ownTick(now, running) : this.#drawTick(now), 0);
  }

  draw(now: number, running: boolean): Row {
    const { predictor } = this;
    this.drawnTick = this.#drawTick(now);
    const view = between(this.#mix, (tick) => this.#confirmedAt(tick), this.drawnTick);
    if (!predictor) return view;

    const ownAt = (tick: number): Row =>
      between(
        this.#mix,
        (whole) => predictor.own(whole > this.#frame.tick ? predictor.viewAt(whole) : this.#confirmedAt(whole)),
        tick,
      );
    const tick = this.#ownTick(now, running);
    const drawn = this.#drawnOwn;
    // The error is measured where the player last saw their own part, and from there it fades.
    if (predictor.rebase(this.#frame) && drawn && now - drawn.at < 4 * CORRECTION_MS) {
      const from = ownAt(Math.min(drawn.tick, tick));
      if (this.#mix(from, from, drawn.predicted, 1) !== from) this.corrections++;
      this.#correction = { from, to: drawn.part, at: drawn.at };
    }
    const predicted = ownAt(tick);
    let part = predicted;
    if (this.#correction) {
      const { from, to, at } = this.#correction;
      part = this.#mix(part, from, to, Math.exp((at - now) / CORRECTION_MS)) as Row;
    }
    this.#drawnOwn = { predicted, part, tick, at: now };
    return predictor.overlay(view, part);
  }

  #drawTick(now: number): number {
    return Math.min(this.sync.drawTick(now), this.#frame.tick);
  }

  #ownTick(now: number, running: boolean): number {
    const { tick } = this.#frame;
    return Math.min(
      this.sync.inputTick(now) - this.#ticksBehind,
      running ? tick + Math.ceil(MAX_PREDICTION_MS / this.periodMs) : tick,
    );
  }

  #confirmedAt(tick: number): Row {
    return this.#views[Math.max(this.#views.length - 1 - (this.#frame.tick - tick), 0)];
  }
}
