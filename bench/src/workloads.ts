export interface Workload {
  readonly rooms: number;
  readonly players: number;
  readonly tickRate: number;
  /** In each room, the players' own included, and how many of them move. */
  readonly entities: number;
  readonly moving: number;
  /** The share of ticks on which an entity that no player steers changes course. */
  readonly swerve: number;
  /** How far a player sees, if not everywhere. */
  readonly sight?: number;
  /** How many entities come and go on each tick, which also changes a string and a list of strings. */
  readonly turnover?: number;
}

const arena: Workload = { rooms: 40, players: 8, tickRate: 30, entities: 100, moving: 100, swerve: 0.02 };

export const WORKLOADS = {
  duel: { rooms: 400, players: 2, tickRate: 10, entities: 2, moving: 2, swerve: 0 },
  arena,
  erratic: { ...arena, swerve: 1 },
  swarm: { ...arena, rooms: 12, entities: 1000, moving: 1000 },
  world: { ...arena, rooms: 12, entities: 10_000 },
  fog: { ...arena, rooms: 10, players: 16, entities: 400, moving: 400, sight: 1600 },
  churn: { ...arena, turnover: 5 },
} satisfies Record<string, Workload>;

export const INPUT_CHANGES_A_SECOND = 4;
