import { type Clock, type Row, type Rules, snapshotOf } from '@game/core/engine';

export interface InputLine {
  /** The tick for what is sent now, or `undefined` while the match is not running or not connected. */
  nextTick(now: number): number | undefined;
  /** Whether the clock needs probes as fast as they can be answered. */
  unsettled(): boolean;
  send(tick: number, input: Row, probe: boolean): void;
}

/** A mouse can change the input a thousand times a second. */
const MIN_GAP_MS = 10;
/** The server lets go of an input after three of these. */
const HEARTBEAT_MS = 1000;
const PROBE_GAP_MS = 3000;
const PROBE_TIMEOUT_MS = 5000;

/** The controls that the player holds: sent when they change, repeated slowly, and remembered for prediction. */
export class HeldInput {
  /** Changes whenever `at` would answer differently. */
  revision = 0;
  #wanted: Row;
  /** What was sent, in tick order, from the last one that the server has applied. */
  #history: { tick: number; input: Row }[];
  #sentAt = -Infinity;
  #probe: { tick: number; sentAt: number } | undefined;
  #probedAt = -Infinity;
  #cancel: (() => void) | undefined;
  #dueAt = Infinity;

  constructor(
    private readonly rules: Rules,
    private readonly clock: Clock,
    private readonly line: InputLine,
  ) {
    this.#wanted = rules.neutralInput;
    this.#history = [{ tick: 0, input: this.#wanted }];
  }

  /** Throws a `SchemaError` at an input that does not fit. */
  set(given: unknown): void {
    const input = snapshotOf<Row>(this.rules.input, given, 'input');
    if (JSON.stringify(input) === JSON.stringify(this.#wanted)) return;
    this.#wanted = input;
    this.#sendBy(this.#sentAt + MIN_GAP_MS);
  }

  at(tick: number): Row {
    return (this.#history.findLast((sent) => sent.tick <= tick) ?? this.#history[0]).input;
  }

  confirmed(tick: number): void {
    while (this.#history.length > 1 && this.#history[1].tick <= tick) this.#history.shift();
  }

  /** Removes and returns the probe that the server has now answered. */
  takeProbe(): { tick: number; sentAt: number } | undefined {
    const probe = this.#probe;
    this.#probe = undefined;
    return probe;
  }

  /** The match has started, or the server has lost what it was sent. */
  restart(): void {
    this.#history = [{ tick: 0, input: this.rules.neutralInput }];
    this.#probe = undefined;
    this.nudge();
  }

  nudge(): void {
    this.#sendBy(this.#sentAt + MIN_GAP_MS);
  }

  stop(): void {
    this.#cancel?.();
    this.#dueAt = Infinity;
  }

  #sendBy(dueAt: number): void {
    const now = this.clock.now();
    if (dueAt <= now) this.#send(now);
    else if (dueAt < this.#dueAt) {
      this.stop();
      this.#dueAt = dueAt;
      this.#cancel = this.clock.after(dueAt - now, () => {
        this.#dueAt = Infinity;
        const changed = this.#wanted !== this.#history.at(-1)!.input || (!this.#probe && this.line.unsettled());
        this.#sendBy(this.#sentAt + (changed ? MIN_GAP_MS : HEARTBEAT_MS));
      });
    }
  }

  #send(now: number): void {
    const tick = this.line.nextTick(now);
    if (tick === undefined) return;
    const input = this.#wanted;
    if (input !== this.#history.at(-1)!.input) {
      this.#history = [...this.#history.filter((sent, index) => !index || sent.tick < tick), { tick, input }];
      this.revision++;
    }
    const waitMs = this.#probe ? PROBE_TIMEOUT_MS : this.line.unsettled() ? 0 : PROBE_GAP_MS;
    const probe = now - this.#probedAt >= waitMs;
    if (probe) this.#probe = { tick, sentAt: (this.#probedAt = now) };
    this.#sentAt = now;
    this.line.send(tick, input, probe);
    this.#sendBy(now + HEARTBEAT_MS);
  }
}
