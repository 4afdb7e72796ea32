import { defineGame, t } from '@game/core';

const players = { min: 1, max: 8 };
const options = { size: t.int(0, 1e6) };
const thing = { x: t.fixed(0.01), y: t.fixed(0.01), name: t.string(24), tags: t.list(t.int()) };

function thingOf(id: number): { x: number; y: number; name: string; tags: number[] } {
  return { x: Math.sin(id) * 900, y: Math.cos(id * 7) * 900, name: `thing ${id}`, tags: [id % 7, id % 11] };
}

/** A map of `size` things, and a move that changes one. */
export const field = defineGame({
  name: 'field',
  players: { min: 1, max: 1000 },
  spectators: true,
  options,
  state: { things: t.map(t.int(), thing), moves: t.int() },
  setup: ({ options: { size } }) => ({
    things: new Map(Array.from({ length: size }, (_, id) => [id, thingOf(id)])),
    moves: 0,
  }),
  moves: {
    nudge: { run: (state) => void state.things.get(state.moves++ % state.things.size)!.x++ },
    finish: { run: (_state, _args, { end }) => end({ winners: [] }) },
  },
});

export const queue = defineGame({
  name: 'queue',
  players,
  options,
  state: { things: t.list(thing) },
  setup: ({ options: { size } }) => ({ things: Array.from({ length: size }, (_, id) => thingOf(id)) }),
  moves: {
    push: { run: ({ things }) => void things.push(thingOf(things.length)) },
    shift: { run: ({ things }) => void things.shift() },
  },
});

export const page = defineGame({
  name: 'page',
  players,
  state: { text: t.string(100_000) },
  setup: () => ({ text: '' }),
  moves: { write: { args: { text: t.string(100_000) }, run: (state, { text }) => void (state.text = text) } },
});

interface Level {
  count: number;
  inner?: Level;
}

/** Objects nested this deep, and a move that changes the innermost. */
export function nested(depth: number) {
  const count = t.int();
  const schemaOf = (left: number): { count: typeof count } => ({ count, ...(left && { inner: schemaOf(left - 1) }) });
  const valueOf = (left: number): Level => ({ count: 0, ...(left && { inner: valueOf(left - 1) }) });
  const innermost = (level: Level): Level => (level.inner ? innermost(level.inner) : level);
  return defineGame({
    name: `nested-${depth}`,
    players,
    state: schemaOf(depth),
    setup: () => valueOf(depth),
    moves: { dig: { run: (state) => void innermost(state).count++ } },
  });
}

export const USUAL_DEPTH = 6;
