import { defineGame, t } from '@game/core';
import { Gauge } from './gauge.ts';
import { digestOf, fly, MAX_SPEED, moversOf, spawn, steer, WORLD_SIZE } from './rules.ts';
import type { Workload } from './workloads.ts';

const coordinate = t.fixed(1, { min: 0, max: WORLD_SIZE });
const speed = t.secret(t.int(-MAX_SPEED, MAX_SPEED));

/** A workload as a user would write it. */
export function gameOf(workload: Workload, gauge = new Gauge(), lastTick = Infinity) {
  const { players, entities, tickRate, swerve } = workload;
  const movers = moversOf(workload);
  return defineGame({
    name: 'bench',
    players: { min: players, max: players },
    state: {
      players: t.map(t.seat(), { x: coordinate, y: coordinate }),
      drones: t.map(t.int(0, 65535), { x: coordinate, y: coordinate, vx: speed, vy: speed }),
    },
    setup({ random }) {
      const room = random.int(0, 2 ** 30);
      return {
        players: new Map(),
        drones: new Map(Array.from({ length: entities - players }, (_, id) => [id, spawn(id, room)])),
      };
    },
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
      if (gauge.digests) gauge.digests.add(digestOf(state.players.values(), state.drones.values()));
      else if (movers.length === state.drones.size)
        for (const [id, drone] of state.drones) fly(drone, id, tick, swerve);
      else for (const id of movers) fly(state.drones.get(id)!, id, tick, swerve);
    },
  });
}
