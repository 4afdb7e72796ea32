/** Arrivals are judged over this long, and a probe with the two before it. */
const WINDOW_MS = 3000;
const PROBES = 3;
/** A stall is not jitter: it must not add its whole length to every delay that follows. */
const MAX_JITTER_MS = 200;
const DRAW_MARGIN_MS = 5;
const INPUT_MARGIN_MS = 12;
/** A clock that is wrong runs this much faster or slower until it is right, or jumps if it is this far out. */
const SLEW = 0.1;
const SNAP_MS = 400;

/** A clock's offset, which follows its target without the clock running backwards. */
class Slewed {
  #offset = NaN;
  #at = 0;

  reset(): void {
    this.#offset = NaN;
  }

  follow(target: number, now: number): number {
    const error = target - this.#offset;
    const most = (now - this.#at) * SLEW;
    this.#at = now;
    return (this.#offset = Math.abs(error) < SNAP_MS ? this.#offset + Math.max(-most, Math.min(error, most)) : target);
  }
}

/**
 * The two clocks of a real-time match, in fractional ticks. Each is kept as an offset: the local time of its tick 0.
 * The draw clock runs just behind the frames that have arrived. The input clock runs just so far ahead of the server
 * that what is sent now arrives before its next whole tick.
 */
export class ClockSync {
  #arrivals: number[] = [];
  #probes: number[] = [];
  #probesWanted = PROBES;
  #spread: { earliest: number; jitter: number } | undefined;
  readonly #draw = new Slewed();
  readonly #input = new Slewed();

  /** A frame of `tick` at `now` serves until one arrives that left on a tick, and `roundTripMs` until the first probe. */
  constructor(
    private readonly periodMs: number,
    private readonly roundTripMs: number,
    tick: number,
    now: number,
  ) {
    this.#spread = { earliest: now - tick * periodMs, jitter: 0 };
  }

  get settled(): boolean {
    return !this.#probesWanted;
  }

  arrived(tick: number, now: number): void {
    if (!this.#arrivals.length) this.#draw.reset();
    if (this.#arrivals.push(now - tick * this.periodMs) > Math.max(WINDOW_MS / this.periodMs, 4))
      this.#arrivals.shift();
    this.#spread = undefined;
  }

  /** An input for `tick` that was sent at `sentAt` reached the server `leadMs` before that tick. */
  probed(tick: number, sentAt: number, leadMs: number): void {
    const offset = sentAt + leadMs - tick * this.periodMs;
    // One that is far off means a stall or a new route. Two more, sent at once, tell which.
    if (this.#probesWanted) this.#probesWanted--;
    else if (Math.abs(offset - this.#justInTime()) > this.#measure().jitter + INPUT_MARGIN_MS)
      this.#probesWanted = PROBES - 1;
    if (this.#probes.push(offset) > PROBES) this.#probes.shift();
  }

  drawTick(now: number): number {
    const { earliest, jitter } = this.#measure();
    return (now - this.#draw.follow(earliest + jitter + DRAW_MARGIN_MS, now)) / this.periodMs - 1;
  }

  inputTick(now: number): number {
    return (
      (now - this.#input.follow(this.#justInTime() - this.#measure().jitter - INPUT_MARGIN_MS, now)) / this.periodMs
    );
  }

  /** The input clock's offset at which an input would arrive with no time to spare. */
  #justInTime(): number {
    const probes = new Float64Array(this.#probes).sort();
    return probes[(probes.length - 1) >> 1] ?? this.#measure().earliest - this.roundTripMs;
  }

  #measure(): { earliest: number; jitter: number } {
    if (this.#spread) return this.#spread;
    const sorted = new Float64Array(this.#arrivals).sort();
    const jitter = Math.min(sorted[Math.floor(sorted.length * 0.95)] - sorted[0], MAX_JITTER_MS);
    return (this.#spread = { earliest: sorted[0], jitter });
  }
}
