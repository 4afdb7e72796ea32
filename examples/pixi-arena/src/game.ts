import { clampLength, defineGame, distance, t } from '@game/core';

export const SIZE = 24;
const point = { x: t.fixed(0.001), y: t.fixed(0.001) };
const inside = (value: number): number => Math.min(Math.max(value, 0), SIZE);

export const radiusOf = (eaten: number): number => 0.6 + Math.sqrt(eaten) / 6;

/** Drop in and eat. The first to 50 wins. */
export const graze = defineGame({
  name: 'graze',
  players: { min: 1, max: 16, dropIn: true, graceMs: 10_000 },
  tickRate: 30,
  input: { x: t.int(-8, 8), y: t.int(-8, 8) },
  state: {
    blobs: t.map(t.seat(), { ...point, eaten: t.int(0) }),
    food: t.map(t.int(), point),
  },
  setup: () => ({ blobs: new Map(), food: new Map() }),
  onJoin: ({ blobs }, { seat, random }) => void blobs.set(seat, { x: random.int(8, 16), y: SIZE / 2, eaten: 0 }),
  onLeave: ({ blobs }, { seat }) => void blobs.delete(seat),

  step({ blobs }, { inputs, dt }) {
    for (const [seat, input] of inputs) {
      const blob = blobs.get(seat)!;
      const speed = clampLength(input, 8);
      blob.x = inside(blob.x + speed.x * dt);
      blob.y = inside(blob.y + speed.y * dt);
    }
  },
  referee({ blobs, food }, { random, nextId, end }) {
    for (const [seat, blob] of blobs) {
      for (const [id, crumb] of food) if (distance(blob, crumb) < radiusOf(blob.eaten) && food.delete(id)) blob.eaten++;
      if (blob.eaten >= 50) return end({ winners: [seat] });
    }
    while (food.size < 80) food.set(nextId(), { x: random.float() * SIZE, y: random.float() * SIZE });
  },
});
