import { defineGame, type Random, t } from '@game/core';

export const SIZE = 16;
export const MATCH_MS = 45_000;
const COINS = 5;
const SPEED = 6;
const REACH = 0.9;

type Point = { x: number; y: number };

const position = { x: t.fixed(0.001), y: t.fixed(0.001) };
const anywhere = (random: Random): Point => ({ x: random.int(1, SIZE - 1), y: random.int(1, SIZE - 1) });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const inside = (value: number): number => Math.min(Math.max(value, 0.6), SIZE - 0.6);

// The server and the page both import this. Rules change `state` in place, and the engine checks, sends and saves it.
export const game = defineGame({
  name: 'my-game',
  players: { min: 2, max: 4 },
  spectators: true,
  tickRate: 30,

  state: {
    runners: t.map(t.seat(), { ...position, score: t.int(0, 9999) }),
    coins: t.map(t.int(), position),
  },
  input: { dx: t.int(-1, 1), dy: t.int(-1, 1) },

  setup: () => ({ runners: new Map(), coins: new Map() }),
  onJoin(state, { seat }) {
    const corner = { x: seat % 2 ? 2 : SIZE - 2, y: seat === 1 || seat === 4 ? 2 : SIZE - 2 };
    state.runners.set(seat, { ...corner, score: 0 });
  },
  onLeave(state, { seat }) {
    state.runners.delete(seat);
  },

  // Runs on the server, and ahead of it in each page, so that a key press shows at once.
  step(state, { inputs, dt }) {
    for (const [seat, { dx, dy }] of inputs) {
      const runner = state.runners.get(seat)!;
      const stride = SPEED * dt * (dx && dy ? Math.SQRT1_2 : 1);
      runner.x = inside(runner.x + dx * stride);
      runner.y = inside(runner.y + dy * stride);
    }
  },

  // Runs on the server alone, so it has the dice and the last word.
  referee(state, { random, nextId, elapsedMs, end }) {
    const runners = [...state.runners.values()];
    for (const [id, coin] of state.coins) {
      const near = runners.filter((runner) => distance(runner, coin) < REACH);
      if (!near.length) continue;
      random.pick(near).score += 1;
      state.coins.delete(id);
    }
    while (state.coins.size < COINS) state.coins.set(nextId(), anywhere(random));

    if (elapsedMs < MATCH_MS) return;
    const best = Math.max(...runners.map(({ score }) => score));
    end({ winners: [...state.runners].filter(([, { score }]) => score === best).map(([seat]) => seat) });
  },

  // A bot has only its seat's view, and the controls that a person has. This one often stops to think.
  bot(view, { seat, tick, setInput }) {
    const me = view.runners.get(seat)!;
    const [coin] = [...view.coins.values()].sort((a, b) => distance(me, a) - distance(me, b));
    const towards = (gap: number): number => (Math.abs(gap) < 0.3 ? 0 : Math.sign(gap));
    const resting = !coin || tick % 45 < 15;
    setInput(resting ? { dx: 0, dy: 0 } : { dx: towards(coin.x - me.x), dy: towards(coin.y - me.y) });
  },
});
