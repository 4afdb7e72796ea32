import { defineGame, refuse, type Seat, t } from '@game/core';

const point = { x: t.fixed(0.01), y: t.fixed(0.01) };
type Eye = { seat: Seat | undefined; x: number };

/** A drop-in arena in which a player sees the shots within 20 units. */
export const arena = defineGame({
  name: 'arena',
  players: { min: 1, max: 3, dropIn: true, graceMs: 5000 },
  spectators: true,
  roles: { red: 2, blue: 1 },
  state: {
    ships: t.map(t.seat(), {
      ...point,
      heading: t.angle(),
      skin: t.enum('plain', 'striped'),
      ammo: t.int(0, 3),
      fuel: t.secret(t.int()),
    }),
    shots: t.map(
      t.int(),
      { ...point, speed: t.secret(t.float()) },
      { visible: (_id, shot, eye: Eye) => Math.abs(shot.x - eye.x) < 20 },
    ),
  },
  joinData: { skin: t.enum('plain', 'striped') },
  input: { dx: t.int(-1, 1), dy: t.int(-1, 1) },
  events: { fired: { by: t.seat() } },
  timers: { fizzle: { id: t.int() } },
  setup: () => ({ ships: new Map(), shots: new Map() }),
  viewpoint: (state, seat) => ({ x: (seat && state.ships.get(seat)?.x) ?? 0 }),
  onJoin(state, { seat, data }) {
    state.ships.set(seat, { x: seat * 10, y: 0, heading: 0, skin: data.skin, ammo: 3, fuel: 100 });
  },
  onLeave: (state, { seat }) => void state.ships.delete(seat),
  tickRate: 20,
  step(state, { inputs, dt }) {
    for (const [seat, { dx, dy }] of inputs) {
      const ship = state.ships.get(seat)!;
      ship.x += dx * 10 * dt;
      ship.y += dy * 10 * dt;
      if (dx || dy) ship.heading = Math.atan2(dy, dx);
    }
  },
  referee(state, { dt }) {
    for (const shot of state.shots.values()) shot.x += shot.speed * dt;
  },
  onTimer: { fizzle: (state, { id }) => void state.shots.delete(id) },
  moves: {
    fire: {
      run(state, _args, { seat, nextId, after, emit }) {
        const ship = state.ships.get(seat)!;
        const id = nextId();
        state.shots.set(id, { x: ship.x, y: ship.y, speed: 20 });
        after(2000, 'fizzle', { id });
        emit('fired', { by: seat });
        if (--ship.ammo < 0) refuse('empty', 'You have no shots left.');
      },
      predict(view, _args, { seat }) {
        if (--view.ships.get(seat)!.ammo < 0) refuse('empty', 'You have no shots left.');
      },
    },
  },
});
