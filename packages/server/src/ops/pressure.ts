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
/** A busy node gives out this share of its room each second, since a new match's cost shows late. */
const SPARE_SHARE = 0.2;
/** That room ends this far under the limit, since the cost of running matches drifts. */
const MARGIN = 0.15;
/** Real-time matches can fill a node within a second, so ticks are weighed as they run. One over `longestMs` was held up. */
const TICKS = { windowMs: 250, longestMs: 25 };

/** Whether a node can take on more. */
export class Pressure {
  /** Set by the operator. */
  draining = false;
  #load = 0;
  /** The part of the load that is the node's own work. */
  #ownLoad = 0;
  /** The share of the time that went to ticks, as of the last one's end. */
  #tickLoad = 0;
  #tickedAt = -Infinity;
  #starvedSeconds = 0;
  /** How many more matches it takes in this second. */
  #spare = Infinity;
  /** From an overload until the load is under half the limit. */
  #recovering = false;

  constructor(private readonly services: Pick<Services, 'limits' | 'log' | 'clock'>) {}

  get overloaded(): boolean {
    return this.#spare <= 0;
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

  /** `matches` is how many the node has without the new one. */
  tookMatch(matches: number): void {
    this.#spare = Math.min(this.#spare, this.#ration(matches)) - 1;
  }

  /** To be called once a second. A process that was frozen for a minute has had one bad second. */
  note({ load, cpu, lagMs }: Strain, matches: number): void {
    const { limits, log } = this.services;
    const { maxLoad } = limits;
    this.#load = (this.#load + load) / 2;
    this.#ownLoad += WEIGHT * (Math.min(load, cpu / OWN_CPU) - this.#ownLoad);
    this.#starvedSeconds = load > maxLoad && lagMs >= STARVED.lagMs ? this.#starvedSeconds + 1 : 0;
    const full = this.#ownLoad > maxLoad || this.#starvedSeconds >= STARVED.seconds;
    const before = this.#recovering;
    this.#recovering = full || (before && this.#load > maxLoad / 2);
    this.#spare = full ? 0 : this.#ration(matches);
    if (this.#recovering !== before)
      log.warn(
        { load, lagMs },
        before ? 'The node is no longer overloaded' : 'The node is overloaded, and refuses matches',
      );
  }

  /** How many new matches a second may bring. The limit is only on a node that is over half full. */
  #ration(matches: number): number {
    const { limits, clock } = this.services;
    const { maxLoad } = limits;
    const tickLoad = this.#tickLoadAt(clock.now());
    if (maxLoad >= 1 || (!this.#recovering && tickLoad <= maxLoad / 2)) return Infinity;
    return SPARE_SHARE * (matches + 1) * ((maxLoad - MARGIN) / Math.max(this.#load, tickLoad) - 1);
  }

  #tickLoadAt(now: number): number {
    return this.#tickLoad * Math.exp((this.#tickedAt - now) / TICKS.windowMs);
  }
}
