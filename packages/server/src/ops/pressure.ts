import type { Reason } from '../reasons.ts';
import type { Services } from '../services.ts';

/** How one second went. */
export interface Strain {
  /** The share of the time in which the event loop was not waiting for work. */
  readonly load: number;
  /** The process's CPU time, in cores. */
  readonly cpu: number;
  /** How late ticks and timers ran, on average. */
  readonly lagMs: number;
}

const OVERLOADED: Reason = { code: 'overloaded', message: 'The server is too busy for a new match. Try again soon.' };
const DRAINING: Reason = { code: 'draining', message: 'This server is taking no new matches. Try again soon.' };

/** How much each second counts in the smoothed load. An idle node rides out a burst of five seconds. */
const WEIGHT = 0.25;
/** With less than this share of a core, a busy loop is mostly waiting for the CPU, which it may get back at any moment. */
const OWN_CPU = 0.5;
const STARVED = { lagMs: 100, seconds: 20 };
/** A node that has been overloaded gives out this share of its spare room each second, as a new match's cost shows late. */
const SPARE_SHARE = 0.2;
/**
 * Real-time matches can fill a node in less than a second, so their ticks are weighed as they run. `spare` is left for their
 * inputs, and a tick that took over `longestMs` was held up by something else.
 */
const TICKS = { windowMs: 250, spare: 0.2, longestMs: 25 };

/** Whether a node can take on more. */
export class Pressure {
  /** Set by the operator. */
  draining = false;
  #load = 0;
  /** The part of the load that is the node's own work. */
  #ownLoad = 0;
  #starvedSeconds = 0;
  /** How many more matches it takes in this second. It is finite from an overload until half the limit is free. */
  #spare = Infinity;
  /** The share of the time that went to ticks, as of the last one's end. */
  #tickLoad = 0;
  #tickedAt = -Infinity;

  constructor(private readonly services: Pick<Services, 'limits' | 'log' | 'clock'>) {}

  get overloaded(): boolean {
    const { limits, clock } = this.services;
    return this.#spare <= 0 || (limits.maxLoad < 1 && this.#tickLoadAt(clock.now()) > limits.maxLoad - TICKS.spare);
  }

  /** Why there can be no new match now, if there cannot. */
  get refusal(): Reason | undefined {
    return this.draining ? DRAINING : this.overloaded ? OVERLOADED : undefined;
  }

  /** From 0 to 1, over the last few seconds. */
  load(): number {
    return this.#load;
  }

  ticked(from: number, to: number): void {
    this.#tickLoad = this.#tickLoadAt(to) + Math.min(to - from, TICKS.longestMs) / TICKS.windowMs;
    this.#tickedAt = to;
  }

  tookMatch(): void {
    this.#spare--;
  }

  /** To be called once a second. A process that was frozen for a minute has had one bad second. */
  note({ load, cpu, lagMs }: Strain, matches: number): void {
    const { limits, log } = this.services;
    const { maxLoad } = limits;
    this.#load = (this.#load + load) / 2;
    this.#ownLoad += WEIGHT * (Math.min(load, cpu / OWN_CPU) - this.#ownLoad);
    this.#starvedSeconds = load > maxLoad && lagMs >= STARVED.lagMs ? this.#starvedSeconds + 1 : 0;
    const full = this.#ownLoad > maxLoad || this.#starvedSeconds >= STARVED.seconds;
    const wasRationing = this.#spare < Infinity;
    const rationing = full || (wasRationing && this.#load > maxLoad / 2);
    const room = (matches + 1) * (maxLoad / this.#load - 1);
    this.#spare = full ? 0 : rationing ? SPARE_SHARE * room : Infinity;
    if (rationing === wasRationing) return;
    log.warn(
      { load, lagMs },
      rationing ? 'The node is overloaded, and refuses most new matches' : 'The node is no longer overloaded',
    );
  }

  #tickLoadAt(now: number): number {
    return this.#tickLoad * Math.exp((this.#tickedAt - now) / TICKS.windowMs);
  }
}
