import type { Gauge } from '../gauge.ts';
import type { Input } from '../rules.ts';
import type { Workload } from '../workloads.ts';

export interface ServerSetUp {
  readonly workload: Workload;
  readonly port: number;
  readonly database: string | false;
}

export interface Player {
  setInput(input: Input): void;
  /** A digest of the player's view, if it decodes its frames. */
  digest?(): number;
  /** The tick that the player has reached, if it is connected and the match is running. */
  liveTick?(): number | undefined;
}

export interface Seating {
  readonly workload: Workload;
  readonly port: number;
  readonly localAddress: string;
  /** Whether the player must outlast a restart of the server. */
  readonly rejoins: boolean;
  /** Whether the player asks again when the server is too busy. */
  readonly patient: boolean;
  /** Given to a player of the sample: it wraps the handling of each frame, reading of the view included. */
  readonly timed: (<Event>(handle: (event: Event) => void) => (event: Event) => void) | undefined;
}

export interface System {
  serve(setUp: ServerSetUp, gauge: Gauge): Promise<void>;
  join(seating: Seating): Promise<Player>;
}

export const SYSTEMS = {
  game: () => import('./game.ts'),
  colyseus: () => import('./colyseus.ts'),
  floor: () => import('./floor.ts'),
} satisfies Record<string, () => Promise<System>>;

export type SystemName = keyof typeof SYSTEMS;

/** Keeps the reading of a view from being optimised away. */
export const sink = { total: 0 };
