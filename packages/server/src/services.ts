import type { Clock } from '@game/core/engine';
import type { Thinkers } from './bots/thinkers.ts';
import type { Cluster } from './cluster/cluster.ts';
import type { Limits } from './limits.ts';
import type { Meters } from './ops/meters.ts';
import type { Pressure } from './ops/pressure.ts';
import type { Scheduler } from './scheduler.ts';

/** The part of pino's interface that the server uses. */
export interface Logger {
  error(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

/** What the parts of one server share. */
export interface Services {
  readonly clock: Clock;
  readonly scheduler: Scheduler;
  readonly limits: Limits;
  readonly log: Logger;
  readonly meters: Meters;
  readonly pressure: Pressure;
  readonly thinkers: Thinkers;
  /** Only on a database that several servers can share. */
  readonly cluster?: Cluster;
}
