import type { Gauge } from '../../gauge.ts';
import type { ServerSetUp } from '../../systems/system.ts';
import type { Laid, View } from '../rules.ts';

export type TurnsSetUp = Omit<ServerSetUp, 'workload'>;

export interface Player {
  /** The floor has none. */
  view?(): View;
  play(tiles: Laid[]): void;
}

interface Seating {
  readonly port: number;
  /** One for each player. */
  readonly addresses: readonly string[];
  /** Wraps each step in handling a message, reading of the view included. */
  readonly timed: <Args extends unknown[]>(handle: (...args: Args) => void) => (...args: Args) => void;
}

export interface TurnsSystem {
  /** Each move counts as one of the gauge's ticks. */
  serve(setUp: TurnsSetUp, gauge: Gauge): Promise<void>;
  /** Starts a match, and returns its players in the order of their seats. */
  seat(seating: Seating): Promise<Player[]>;
}

export const TURNS_SYSTEMS = {
  floor: () => import('./floor.ts'),
  game: () => import('./game.ts'),
  colyseus: () => import('./colyseus.ts'),
  'boardgame.io': () => import('./boardgame-io.ts'),
} satisfies Record<string, () => Promise<TurnsSystem>>;

export type TurnsSystemName = keyof typeof TURNS_SYSTEMS;
