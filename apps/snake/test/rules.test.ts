import { expect, it } from 'vitest';
import { table } from '../../../packages/core/test/table.ts';
import { chooseTurn } from '../src/rules/bot.ts';
import { snake } from '../src/rules/game.ts';

const turn = (at, seat, direction) => at.move(seat, 'turn', { direction });
const head = ({ match }, seat) => Object.values(match.state.snakes.get(seat).body[0]);

/** Plays with each snake going round a small square, and with no pellets unless they are wanted. */
function circling(
  until,
  game = { ...snake, referee: (state, context) => (snake.referee(state, context), state.pellets.clear()) },
) {
  const at = table(game, { audit: false });
  at.wait(3000);
  const rounds = { 1: ['down', 'right', 'up', 'left'], 2: ['down', 'left', 'up', 'right'] };
  for (let step = 0; at.match.tick < until && !at.match.info.result; step++) {
    for (const seat of [1, 2]) {
      const args = { direction: rounds[seat][Math.floor(step / 4) % 4] };
      at.match.submit({ seat, number: step + 1, tick: 0, name: 'turn', args }, at.now);
    }
    at.wait(100);
  }
  return at;
}

it('starts five long in the top corners, in different colours, and moves after three seconds', () => {
  const at = table(snake);
  at.wait(3000);
  expect(
    [...at.match.state.snakes.values()].map(({ body, heading, colour }) => [body.map(({ x }) => x), heading, colour]),
  ).toEqual([
    [[4, 3, 2, 1, 0], 'right', 'lime'],
    [[45, 46, 47, 48, 49], 'left', 'sky'],
  ]);
  at.wait(100);
  expect([head(at, 1), head(at, 2)]).toEqual([
    [5, 0],
    [44, 0],
  ]);
});

it('refuses a reversal, and keeps two quick turns in order', () => {
  const at = table(snake);
  at.wait(3000);
  expect(turn(at, 1, 'left').code).toBe('reverse');
  for (const [number, direction] of [
    [2, 'down'],
    [3, 'left'],
  ])
    at.match.submit({ seat: 1, number, tick: 0, name: 'turn', args: { direction } }, at.now);
  const path = [1, 2, 3].map(() => (at.wait(100), head(at, 1)));
  expect(path).toEqual([
    [5, 1],
    [4, 1],
    [3, 1],
  ]);
});

it('is a draw when both die, and a win for the one who does not', () => {
  const straight = table({
    ...snake,
    referee: (state, context) => (snake.referee(state, context), state.pellets.clear()),
  });
  straight.wait(10_000);
  expect(straight.match.info.result).toEqual({ winners: [], reason: 'collision' });
  const crashed = table(snake);
  turn(crashed, 1, 'up');
  crashed.wait(3000);
  expect(crashed.match.info.result).toEqual({ winners: [2], reason: 'collision' });
});

it('adds ten seconds to a tie, as often as it takes', () => {
  expect([629, 630, 730].map((tick) => circling(tick).match.state.lastTick)).toEqual([630, 730, 830]);
});

it('gives the match to the longer snake after sixty seconds', () => {
  const fed = (state, context) => {
    snake.referee(state, context);
    state.pellets.clear();
    if (context.tick === 31) state.pellets.add(2 * 50 + 45);
  };
  const { match } = circling(1000, { ...snake, referee: fed });
  expect([match.tick, match.info.result]).toEqual([630, { winners: [2], reason: 'time' }]);
});

it('forfeits a player who leaves, or stays away for ten seconds', () => {
  const left = table(snake);
  left.match.leave(1, 0);
  expect(left.match.info.result).toEqual({ winners: [2], reason: 'forfeit' });
  const away = table({ ...snake, step() {} });
  away.match.drop(2, 0);
  away.wait(9900);
  expect(away.match.info.status).toBe('playing');
  away.wait(100);
  expect(away.match.info.result).toEqual({ winners: [1], reason: 'forfeit' });
});

it('puts a pellet on a free cell on a fifth of ticks, up to six', () => {
  let [chances, added, most] = [0, 0, 0];
  for (let seed = 1; seed <= 12; seed++) {
    const referee = (state, context) => {
      const before = new Set(state.pellets);
      snake.referee(state, context);
      if (context.tick > 30 && before.size < 6) chances++;
      for (const pellet of [...state.pellets].filter((each) => !before.has(each))) {
        added++;
        expect([...state.snakes.values()].flatMap(({ body }) => body.map(({ x, y }) => y * 50 + x))).not.toContain(
          pellet,
        );
      }
      most = Math.max(most, state.pellets.size);
    };
    const at = table({ ...snake, referee }, { seed, players: 1, start: false, audit: false });
    at.addBot();
    for (at.wait(0); !at.match.info.result;) {
      const direction = chooseTurn(at.view(1), 1);
      if (direction) turn(at, 1, direction);
      else at.wait(100);
    }
    expect(at.problems).toEqual([]);
    expect(at.match.state.snakes.get(2).body.length).toBeGreaterThan(5);
  }
  expect(most).toBe(6);
  expect(Math.abs(added / chances - 0.2)).toBeLessThan(0.025);
});
