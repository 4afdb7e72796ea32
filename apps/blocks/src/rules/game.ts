import { defineGame, t } from '@game/core';
import { BLOCK, chunkKey, HEIGHT, HOTBAR, LIMIT } from './cells.ts';
import { edit, payForEdit } from './edits.ts';
import { arrivalOf, moveBody } from './movement.ts';
import { centreOf, type Eye, RANGES, schema, TICK_RATE } from './schema.ts';
import { GENERATOR } from './terrain.ts';
import { World } from './world.ts';

const cell = { x: t.int(-LIMIT, LIMIT - 1), y: t.int(-LIMIT, LIMIT - 1), z: t.int(0, HEIGHT - 1) };

export const blocks = defineGame({
  ...schema,
  name: 'blocks',
  players: { min: 1, max: 128, graceMs: 15_000 },
  persistent: true,
  remembered: ['players'],
  defaultOptions: { seed: 'meadow' },
  tickRate: TICK_RATE,
  predicted: ['chunks'],
  reveals: ['refusals.too-fast'],
  setup: () => ({ generator: GENERATOR, players: new Map(), chunks: new Map() }),

  viewpoint({ players }, seat): Eye {
    const at = players.get(seat!);
    return { at, centre: at && centreOf(chunkKey(at.x, at.y), at.range) };
  },

  onJoin(state, { seat, options }) {
    if (state.players.has(seat)) return;
    const at = arrivalOf(new World(state, options).terrain, seat);
    state.players.set(seat, {
      ...at,
      rising: 0,
      yaw: 0,
      pitch: 0,
      torch: false,
      teleports: 0,
      range: RANGES.usual,
      paidUpAtMs: 0,
    });
  },

  step(state, { inputs, dt, options }) {
    const world = new World(state, options);
    for (const [seat, input] of inputs) moveBody(world, state.players.get(seat)!, input, dt);
  },

  moves: {
    place: {
      args: { ...cell, kind: t.enum(HOTBAR) },
      run(state, args, context) {
        payForEdit(state, context.seat, context.elapsedMs);
        edit(state, args, BLOCK[args.kind], context);
      },
      predict: (view, args, context) => edit(view, args, BLOCK[args.kind], context),
    },
    dig: {
      args: cell,
      run(state, args, context) {
        payForEdit(state, context.seat, context.elapsedMs);
        edit(state, args, BLOCK.air, context);
      },
      predict: (view, args, context) => edit(view, args, BLOCK.air, context),
    },
    torch: {
      args: { lit: t.bool() },
      run: ({ players }, { lit }, { seat }) => void (players.get(seat)!.torch = lit),
      predict: ({ players }, { lit }, { seat }) => void (players.get(seat)!.torch = lit),
    },
    /** Both of these may load hundreds of chunks, so they cost as much as a second of building. */
    see: {
      args: { range: t.int(RANGES.least, RANGES.most) },
      run(state, { range }, { seat, elapsedMs }) {
        if (state.players.get(seat)!.range !== range) payForEdit(state, seat, elapsedMs, 10);
        state.players.get(seat)!.range = range;
      },
    },
    home: {
      run(state, _args, { seat, options, elapsedMs }) {
        const player = state.players.get(seat)!;
        payForEdit(state, seat, elapsedMs, 10);
        Object.assign(player, arrivalOf(new World(state, options).terrain, seat), {
          rising: 0,
          teleports: player.teleports + 1,
        });
      },
    },
  },
});
