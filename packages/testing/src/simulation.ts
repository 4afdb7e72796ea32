import { type Client, connect, type ConnectOptions, type Memory } from '@game/client';
import { type Clock, createRandom } from '@game/core/engine';
import type { GameOptions, Storage } from '@game/server';
import { Hub } from '@game/server/engine';
import { SimulatedClock } from './clock.ts';
import { type Conditions, SimulatedLink } from './network.ts';

export interface SimulationOptions extends GameOptions, Partial<Conditions> {
  /** Fixes the jitter and every match's dice. */
  seed?: number;
  /** Without one, nothing is saved. `openSqlite(':memory:')` gives one that keeps to the simulated clock. */
  storage?: Storage;
}

export interface LogLine {
  readonly level: 'error' | 'warn';
  readonly message: string;
}

/** What a browser would keep in `localStorage` or `sessionStorage`. */
export function simulatedMemory(): Memory {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** The real server and the real client, on a simulated clock and network. Every commit is audited. */
export class Simulation {
  readonly clock = new SimulatedClock();
  /** What the server has logged. */
  readonly log: LogLine[] = [];
  #hub: Hub | undefined;
  #run = { alive: true };
  readonly #links: SimulatedLink[] = [];
  readonly #random;
  #matches = 0;

  constructor(private readonly options: SimulationOptions) {
    this.#random = createRandom(options.seed ?? 1);
  }

  get hub(): Hub {
    if (!this.#hub) throw new Error('The simulated server is not running');
    return this.#hub;
  }

  /** Starts the server, perhaps with other games or options than it last had. */
  async start(changes: Partial<SimulationOptions> = {}): Promise<void> {
    const run = (this.#run = { alive: true });
    const clock: Clock = {
      now: () => this.clock.now(),
      after: (delayMs, callback) => this.clock.after(delayMs, () => run.alive && callback()),
    };
    const logger = (level: LogLine['level']) => (_fields: object, message: string) =>
      void this.log.push({ level, message });
    const options = { audit: true, secret: 'simulated', ...this.options, ...changes };
    const seed = (): number => (options.seed ?? 1) * 1e6 + this.#matches++;
    this.#hub = await Hub.open({ ...options, clock, seed, log: { error: logger('error'), warn: logger('warn') } });
  }

  /** Stops the server as SIGTERM would. */
  async stop(): Promise<void> {
    const { hub } = this;
    this.#hub = undefined;
    await hub.close();
  }

  /** Stops the server as SIGKILL would: what it has not stored is lost. */
  crash(): void {
    this.#run.alive = false;
    this.hub.door.stopListening();
    this.#hub = undefined;
    for (const link of this.#links) link.drop();
  }

  link(conditions: Partial<Conditions> = {}): SimulatedLink {
    const { latencyMs = 0, jitterMs = 0 } = { ...this.options, ...conditions };
    const address = `client-${this.#links.length}`;
    const link = new SimulatedLink(this.clock, this.#random, { latencyMs, jitterMs }, (socket) =>
      this.#hub?.accept(socket, address),
    );
    this.#links.push(link);
    return link;
  }

  /** Connects a client over a link of its own, advancing the clock until it is connected. */
  async connect(options: ConnectOptions & Partial<Conditions> = {}): Promise<{ client: Client; link: SimulatedLink }> {
    const link = this.link(options);
    const client = await this.until(
      connect('http://simulated', { ...options, clock: this.clock, openSocket: link.openSocket }),
    );
    return { client, link };
  }

  advance(ms: number): Promise<void> {
    return this.clock.advance(ms);
  }

  until<T>(awaited: Promise<T> | (() => T), limitMs?: number): Promise<T> {
    return this.clock.until(awaited, limitMs);
  }
}

export async function simulate(options: SimulationOptions): Promise<Simulation> {
  const simulation = new Simulation(options);
  await simulation.start();
  return simulation;
}
