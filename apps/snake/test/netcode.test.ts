import { simulate } from '@game/testing';
import { expect, it } from 'vitest';
import { film, serverMatch, together } from '../../../packages/testing/test/together.ts';
import { chooseTurn } from '../src/rules/bot.ts';
import { snake } from '../src/rules/game.ts';

const WEBSOCKET_HEADER_BYTES = 2;
const ROUND = { right: 'down', down: 'left', left: 'up', up: 'right' };

it.each([0, 30])(
  'at a 150 ms round trip with %i ms of jitter, shows a turn on the next tick and never jumps back',
  async (jitterMs) => {
    const simulation = await simulate({ games: [snake], latencyMs: 75 - jitterMs / 2, jitterMs });
    const [{ match }, other] = await together(simulation, snake);
    const own = () => match.sample().snakes.get(1);
    const path = [];
    const watch = async (ms) => path.push(...(await film(simulation, ms, () => own().body[0])));
    const confirmed = new Set([JSON.stringify(own().body[0])]);
    match.subscribe(() => confirmed.add(JSON.stringify(match.view.snakes.get(1).body[0])));
    other.match.subscribe(() => {
      const { heading, body } = other.match.sample().snakes.get(2);
      const corner = { left: body[0].x <= 38, down: body[0].y >= 40, right: body[0].x >= 46, up: body[0].y <= 4 }[
        heading
      ];
      if (corner)
        void other.match.moves.turn({ direction: { left: 'down', down: 'right', right: 'up', up: 'left' }[heading] });
    });

    await watch(3500);
    for (let count = 0; count < 40; count++) {
      const { heading } = own();
      void match.moves.turn({ direction: ROUND[heading] });
      await watch(110);
      expect([own().heading, match.view.snakes.get(1).heading]).toEqual([ROUND[heading], heading]);
      // The sides of the spiral vary, so that turns fall in every part of a tick.
      await watch([620, 410, 370, 470][count % 4] + ((count * 7) % 30));
    }

    expect(serverMatch(simulation, match).info.status).toBe('playing');
    const moves = path.slice(1).map(({ x, y }, index) => [x - path[index].x, y - path[index].y]);
    moves.slice(1).forEach(([dx, dy], index) => {
      expect(Math.abs(dx) + Math.abs(dy)).toBeLessThan(0.2);
      expect(dx * moves[index][0] + dy * moves[index][1]).toBeGreaterThanOrEqual(0);
    });
    const cells = path.slice(0, -30).map(({ x, y }) => JSON.stringify({ x: Math.round(x), y: Math.round(y) }));
    expect(cells.filter((cell) => !confirmed.has(cell))).toEqual([]);
  },
);

it('averages under 8 bytes a tick over a whole match, with answers and WebSocket headers', async () => {
  const simulation = await simulate({ games: [snake], seed: 4 });
  const players = await together(simulation, snake);
  const [{ match, link }] = players;
  const before = link.received.length;
  for (const { match: each } of players) {
    each.subscribe(() => {
      const direction = !each.result && chooseTurn(each.view, each.seat);
      if (direction) void each.moves.turn({ direction });
    });
  }
  await simulation.until(() => match.result, 200_000);
  const bytes = link.received.slice(before).reduce((sum, { length }) => sum + length + WEBSOCKET_HEADER_BYTES, 0);
  expect(match.tick).toBeGreaterThan(600);
  expect(bytes / match.tick).toBeLessThan(8);
});
