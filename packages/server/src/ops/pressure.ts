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

/** A node that is busy with its own work is overloaded as soon as that makes it late, unless it is only a burst. */
const BUSY = { cpu: 0.5, lagMs: 10, seconds: 5 };
/** One that others keep from the CPU may get it back at any moment, so it holds out for longer. */
const STARVED = { lagMs: 100, seconds: 20 };
/** It takes matches again once it is this far under its limit, so that it does not flap. */
const RELIEF = 0.1;

/** Whether a node can take on more. */
export class Pressure {
  /** Set by the operator. */
  draining = false;
  #load = 0;
  #overloaded = false;
  #busySeconds = 0;
  #starvedSeconds = 0;

  constructor(private readonly services: Pick<Services, 'limits' | 'log'>) {}

  get overloaded(): boolean {
    return this.#overloaded;
  }

  /** Why there can be no new match now, if there cannot. */
  get refusal(): Reason | undefined {
    return this.draining ? DRAINING : this.#overloaded ? OVERLOADED : undefined;
  }

  /** From 0 to 1, over the last few seconds. */
  load(): number {
    return this.#load;
  }

  /** To be called once a second. A process that was frozen for a minute has had one bad second. */
  note({ load, cpu, lagMs }: Strain): void {
    const { limits, log } = this.services;
    const full = load > limits.maxLoad;
    this.#load = (this.#load + load) / 2;
    this.#busySeconds = full && cpu >= BUSY.cpu && lagMs >= BUSY.lagMs ? this.#busySeconds + 1 : 0;
    this.#starvedSeconds = full && lagMs >= STARVED.lagMs ? this.#starvedSeconds + 1 : 0;
    const overloaded = this.#overloaded
      ? this.#load > limits.maxLoad - RELIEF
      : this.#busySeconds >= BUSY.seconds || this.#starvedSeconds >= STARVED.seconds;
    if (overloaded === this.#overloaded) return;
    this.#overloaded = overloaded;
    log.warn(
      { load, lagMs },
      overloaded ? 'The node is overloaded, and refuses new matches' : 'The node is no longer overloaded',
    );
  }
}
