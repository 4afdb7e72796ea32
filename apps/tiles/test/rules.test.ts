import { expect, it } from 'vitest';
import { effort } from '../../../packages/core/test/thorough.ts';
import { table } from '../../../packages/core/test/table.ts';
import { keyOf } from '../src/rules/board.ts';
import { tiles } from '../src/rules/game.ts';
import { judge } from '../src/rules/judge.ts';
import { COLOURS, largestSet, nameOf, SHAPES } from '../src/rules/tile.ts';

const tile = (name) => ({ colour: name.split(' ')[0], shape: name.split(' ')[1] });
const at = (x, y, name) => ({ x, y, ...tile(name) });

/** A match from a position, with the first seat to move. */
function position({ board = [], bag = [], hands }, more) {
  const onStart = (state) => {
    state.bag = bag.map(tile);
    for (const placed of board) state.board.set(keyOf(placed), { ...placed });
    hands.forEach((hand, index) => state.hands.set(index + 1, hand.map(tile)));
  };
  return table({ ...tiles, onStart }, { players: hands.length, ...more });
}

it('deals six each at the start, and the largest matching set opens', () => {
  expect(table(tiles, { start: false }).match.state.bag).toHaveLength(108);
  expect(largestSet(['red moon', 'red moon', 'red star', 'blue star', 'green star'].map(tile))).toBe(3);
  const openers = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { match, turn, view } = table(tiles, { players: 4, seed });
    const sets = [...match.state.hands.values()].map(largestSet);
    expect([sets[turn(1).seat - 1], view(1).bag, view(1).hands.get(2)]).toEqual([
      Math.max(...sets),
      Array(84).fill(undefined),
      Array(6).fill(undefined),
    ]);
    openers.add(turn(1).seat);
  }
  expect(openers.size).toBe(4);
});

it('names the tile at fault', () => {
  const board = new Map([at(0, 0, 'red moon'), at(2, 1, 'blue bolt')].map((placed) => [keyOf(placed), placed]));
  expect(judge(board, [at(1, 0, 'red star'), at(-1, 0, 'blue star'), at(-2, 0, 'red drop')]).fault).toEqual({
    code: 'mismatch',
    at: 1,
    message: 'The blue star would make a line that is neither all one colour nor all one shape.',
  });
  expect(judge(board, [at(1, 0, 'red star'), at(2, 0, 'red drop')]).fault).toMatchObject({ code: 'mismatch', at: 1 });
  expect(judge(new Map(), [at(200, 0, 'red star')]).fault.code).toBe('not-connected');
});

it('plays only tiles from the hand, scores them and draws as many', () => {
  const { match, move } = position({ hands: [['red moon', 'red star'], ['blue moon']], bag: ['green moon'] });
  const play = (...placed) => move(1, 'play', { tiles: placed });
  expect([play(at(0, 0, 'red moon'), at(1, 0, 'red drop')).code, play().code, match.state.board.size]).toEqual([
    'not-in-hand',
    'empty',
    0,
  ]);
  play(at(0, 0, 'red moon'), at(1, 0, 'red star'));
  expect([match.state.scores.get(1), match.state.hands.get(1), match.info.result]).toEqual([
    2,
    [tile('green moon')],
    undefined,
  ]);
});

it('swaps no more than the bag holds, and never for the same tiles', () => {
  const { match, move } = position({
    hands: [['red moon', 'red star', 'red drop'], ['blue moon']],
    bag: ['green moon', 'green star'],
  });
  const swap = (...names) => move(1, 'swap', { tiles: names.map(tile) }).code;
  expect([
    swap(),
    swap('red moon', 'red star', 'red drop'),
    swap('red moon', 'red moon'),
    move(1, 'pass').code,
  ]).toEqual(['empty', 'bag-too-small', 'not-in-hand', 'can-swap']);
  swap('red moon', 'red star');
  expect([match.state.bag.map(nameOf), match.state.hands.get(1).map(nameOf).sort()]).toEqual([
    ['red moon', 'red star'],
    ['green moon', 'green star', 'red drop'],
  ]);
});

it('gives six for going out, and lets a player pass only with no play', () => {
  const { match, move } = position({ board: [at(0, 0, 'red moon')], hands: [['blue star'], ['red star']] });
  expect([move(1, 'pass').ok, move(2, 'pass').code]).toEqual([true, 'can-play']);
  move(2, 'play', { tiles: [at(0, 1, 'red star')] });
  expect([match.state.scores.get(2), match.info.result]).toEqual([8, { winners: [2], reason: 'out' }]);
});

it('ends without the bonus after a round of passes, or on a board that nothing fits', () => {
  const passing = position({ board: [at(0, 0, 'red moon')], hands: [['blue star'], ['green star']] });
  for (const seat of [1, 2]) passing.move(seat, 'pass');
  expect(passing.match.info.result).toEqual({ winners: [1, 2], reason: 'passes' });

  const square = COLOURS.flatMap((colour, y) => SHAPES.map((shape, x) => ({ x, y, colour, shape })));
  const { match, move } = position({
    board: square.slice(1),
    hands: [['red moon', 'red star'], ['blue star']],
    bag: ['red drop'],
  });
  move(1, 'play', { tiles: [square[0]] });
  expect([match.state.scores.get(1), match.info.result]).toEqual([24, { winners: [1], reason: 'blocked' }]);
});

it('passes the turn after 60 s, unless the clock is off or nobody is there', () => {
  const { match, turn, wait } = table(tiles);
  const first = turn(1).seat;
  wait(60_000);
  expect([turn(1).seat, match.state.lastTurn.did]).toEqual([3 - first, 'time-out']);
  for (const seat of [1, 2]) match.drop(seat, 60_000);
  wait(86_400_000);
  match.connect(1, 86_460_000, true);
  expect(turn(1)).toMatchObject({ seat: 3 - first, endsAtMs: 86_520_000 });
  expect(table(tiles, { terms: { options: { clock: false } } }).turn(1).endsAtMs).toBe(undefined);
});

it('deals a latecomer in if the option is on, and puts the tiles of one who leaves back in the bag', () => {
  expect(() => table(tiles).sit('Late')).toThrow('already started');
  const late = { terms: { options: { lateJoining: true } } };
  expect(() => position({ hands: [['red moon'], ['red star']] }, late).sit('Late')).toThrow('too few tiles');
  const { match, sit, turn } = table(tiles, late);
  expect([sit('Late'), match.state.hands.get(3).length]).toEqual([3, 6]);
  const mover = turn(1).seat;
  match.leave(mover, 0);
  expect([match.state.bag.length, turn(3).seat]).toEqual([96, mover + 1]);
  match.leave(3, 0);
  expect(match.info.result).toEqual({ winners: [3 - mover], reason: 'forfeit' });
});

it.each([2, 3, 4, 5, 6])('ends games of %i bots properly, with all 108 tiles there after every move', (bots) => {
  const census = (...piles) => {
    const counts = Array(36).fill(0);
    for (const pile of piles)
      for (const { colour, shape } of pile) counts[COLOURS.indexOf(colour) * 6 + SHAPES.indexOf(shape)]++;
    return counts;
  };
  for (let seed = 0; seed < effort(20, 200); seed++) {
    const { match, addBot, wait, problems } = table(tiles, {
      players: 0,
      start: false,
      seed: bots * 1000 + seed,
      audit: !seed,
    });
    for (let count = 0; count < bots; count++) addBot();
    match.start(0);
    for (let turns = 0; !match.info.result && turns < 300; turns++) {
      wait(tiles.botDelayMs);
      const { board, bag, hands } = match.state;
      if (census(board.values(), bag, ...hands.values()).some((count) => count !== 3))
        expect.fail(`Seed ${seed} has other tiles after turn ${turns}`);
    }
    const { board, scores } = match.state;
    const { winners, reason } = match.info.result;
    expect([seed, problems, scores.get(winners[0])]).toEqual([seed, [], Math.max(...scores.values())]);
    expect(['out', 'passes', 'blocked']).toContain(reason);
    // Each tile is legal where it lies, so every line is.
    const rest = new Map(board);
    const misplaced = [...board].filter(([key, lying]) => {
      rest.delete(key);
      const { fault } = judge(rest, [lying]);
      return rest.set(key, lying) && fault;
    });
    expect(misplaced).toEqual([]);
  }
});
