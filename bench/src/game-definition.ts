import { defineGame, t } from '@game/core';
import { Gauge } from './gauge.ts';
import { fly, IDS, MAX_SPEED, moversOf, type Position, sees, spawn, steer, turnOver, WORLD_SIZE } from './rules.ts';
import type { Workload } from './workloads.ts';

const coordinate = t.fixed(1, { min: 0, max: WORLD_SIZE });
const speed = t.secret(t.int(-MAX_SPEED, MAX_SPEED));

/** A workload as a user would write it. */
export function gameOf(workload: Workload, gauge = new Gauge(), lastTick = Infinity) {
  const { players, entities, moving, tickRate, swerve, sight, turnover } = workload;
  const movers = moversOf(workload);
  const fog = {
    visible: (_id: number, drone: Position, { eye }: { eye?: Position }) => !!eye && sees(eye, drone, sight!),
  };
  // A field that a workload does not use would cost it a bit in each frame.
  const only = <Part extends object>(wanted: unknown, part: Part): Part => (wanted ? part : ({} as Part));
  return defineGame({
    name: 'bench',
    players: { min: players, max: players },
    state: {
      players: t.map(t.seat(), { x: coordinate, y: coordinate }),
      drones: t.map(t.int(0, IDS - 1), { x: coordinate, y: coordinate, vx: speed, vy: speed }, only(sight, fog)),
      ...only(turnover, { headline: t.string(32), log: t.list(t.string(32)) }),
    },
    setup({ random }) {
      const room = random.int(0, 2 ** 30);
      return {
        players: new Map(),
        drones: new Map(Array.from({ length: entities - players }, (_, id) => [id, spawn(id, room)])),
        ...only(turnover, { headline: '', log: [] }),
      };
    },
    viewpoint: (state, seat) => ({ eye: state.players.get(seat!) }),
    onJoin(state, { seat, random }) {
      const { x, y } = spawn(seat, random.int(0, 2 ** 30));
      state.players.set(seat, { x, y });
    },
    tickRate,
    input: { dx: t.int(-1, 1), dy: t.int(-1, 1) },
    step(state, { inputs }) {
      if (!gauge.digests) for (const [seat, input] of inputs) steer(state.players.get(seat)!, input);
    },
    referee(state, { tick, end, random }) {
      gauge.ticked(random);
      if (tick >= lastTick) end({ winners: [] });
      const { drones } = state;
      if (gauge.digests) return gauge.digest(state, sight);
      if (turnover)
        turnOver(workload, tick, {
          remove: (id) => drones.delete(id),
          add: (id, drone) => drones.set(id, drone),
          news: state,
        });
      if (moving === entities) for (const [id, drone] of drones) fly(drone, id, tick, swerve);
      else for (const id of movers) fly(drones.get(id)!, id, tick, swerve);
    },
  });
}
