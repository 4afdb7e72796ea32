import { describe, expect, it } from 'vitest';
import { table as seated } from '../../../packages/core/test/table.ts';
import { SQUARES, twinOf, worthOf } from '../src/rules/board.ts';
import { CARDS } from '../src/rules/cards.ts';
import { table } from '../src/rules/game.ts';

/** A match in which `arrange` has set the state up, and each roll's total is the next of `totals`. */
function rigged(totals, arrange = () => {}, { players = 2, options } = {}) {
  const dice = totals.flatMap((total) => [Math.ceil(total / 2), Math.floor(total / 2)]);
  const run = (state, args, context) =>
    table.moves.roll.run(state, args, { ...context, random: { int: () => dice.shift() } });
  const onStart = (state, context) => void [table.onStart(state, context), arrange(state)];
  const at = seated(
    { ...table, onStart, moves: { ...table.moves, roll: { ...table.moves.roll, run } } },
    { players, terms: { options } },
  );
  const play = (...names) => names.forEach((name) => expect(at.move(at.turn(1).seat, name)).toEqual({ ok: true }));
  return { ...at, play, cash: () => [...at.match.state.players.values()].map(({ cash }) => cash) };
}

it('has districts of two plots side by side', () => {
  for (const [square, { district }] of SQUARES.entries()) {
    if (district !== undefined) expect(SQUARES[twinOf(square)].district).toBe(district);
  }
});

it('sells a plot, charges rent, and lets a visitor buy it out for twice its value', () => {
  const { match, play, cash, move } = rigged([4, 4]);
  expect(move(1, 'accept').code).toBe('not-now');
  play('roll', 'accept', 'roll');
  expect([cash(), match.state.offer, move(1, 'roll').code]).toEqual([
    [740, 760],
    { kind: 'buy-out', cost: 200 },
    'not-now',
  ]);
  play('accept');
  expect([cash(), match.state.deeds.get(4).owner, match.state.round]).toEqual([[940, 560], 2, 2]);
});

it('doubles the rent of a pair, which cannot be bought out, and raises it with each floor', () => {
  const { match, play, cash } = rigged([4, 4], ({ deeds }) =>
    [4, 5].forEach((square) => deeds.set(square, { owner: 1, floors: 0 })),
  );
  play('roll', 'accept', 'roll');
  expect([cash(), match.state.offer]).toEqual([[910, 640], undefined]);
});

it('pays a salary at the Harbour, and puts customs in the pot for whoever finds the Cove', () => {
  const { play, cash } = rigged([6, 12, 6], ({ players }) => (players.get(1).at = 12));
  play('roll', 'roll', 'roll');
  expect(cash()).toEqual([820, 880]);
});

it('sells the cheapest plots of a player who is short, and bankrupts one who is still short', () => {
  const arrange = (floors) => (state) => {
    state.players.get(1).cash = 10;
    for (const square of [1, 2, 23]) state.deeds.set(square, { owner: 1, floors: 0 });
    for (const square of floors ? [10, 11] : [10]) state.deeds.set(square, { owner: 2, floors });
  };
  const short = rigged([10], arrange(0));
  short.play('roll');
  expect([short.cash(), [...short.match.state.deeds.keys()]]).toEqual([
    [16, 864],
    [10, 23],
  ]);
  const { match, play, cash } = rigged([10], arrange(3));
  play('roll');
  expect([cash(), match.info.result]).toEqual([[0, 1040], { winners: [2], reason: 'last' }]);
});

it('does what each card says', () => {
  const outcomes = [...CARDS.keys()].map((card) => {
    const arrange = (state) => [(state.deck = [card]), state.deeds.set(23, { owner: 1, floors: 0 })];
    const { match, play, cash, view } = rigged([3], arrange, { players: 3 });
    play('roll');
    expect(view(1).deck).toBe(undefined);
    return `${cash()[0] - 800} ${cash()[1] - 800} ${match.state.players.get(1).at}`;
  });
  expect(outcomes.join(', ')).toBe(
    '100 0 3, 150 0 3, -30 0 3, -90 0 3, 60 -30 3, -40 20 3, 25 0 3, -20 0 3, 0 0 5, 0 0 1, 100 0 0, 0 0 12',
  );
});

describe('the power', () => {
  const powers = ({ state }) => [...state.log.values()].filter(({ type }) => type === 'power').map(({ seat }) => seat);

  it('acts for the whole table, passes at once when its holder drops, and does not go back', () => {
    const { match, move, turn, command } = rigged([6, 6, 6], undefined, { players: 3 });
    expect([move(1, 'roll').ok, match.state.current, move(2, 'roll').code]).toEqual([true, 2, 'not-your-turn']);
    match.drop(1, 0);
    match.connect(1, 0, false);
    expect([match.info.host, move(1, 'roll').code, move(2, 'roll').ok]).toEqual([2, 'not-your-turn', true]);
    command(2, 'handOver', { seat: 3 });
    match.leave(3, 0);
    expect([turn(1).seat, match.state.current, powers(match)]).toEqual([1, 1, [2, 3, 1]]);
  });

  it('is nothing when each acts for themselves', () => {
    const { match, move } = rigged([6, 6], undefined, { options: { ownTurns: true } });
    match.drop(1, 0);
    expect([move(1, 'roll').ok, move(1, 'roll').code, move(2, 'roll').ok, powers(match)]).toEqual([
      true,
      'not-your-turn',
      true,
      [],
    ]);
  });
});

it('offers at its plain price a plot whose owner leaves during a buy-out', () => {
  const { match, play, cash } = rigged([4], ({ deeds }) => deeds.set(4, { owner: 3, floors: 1 }), { players: 3 });
  play('roll');
  match.leave(3, 0);
  play('accept');
  expect([cash()[0], match.state.deeds.get(4)]).toEqual([620, { owner: 1, floors: 0 }]);
});

it('plays for a holder who does nothing, and is over when the last player has gone for good', () => {
  const { match, wait } = seated(table);
  wait(30_000);
  expect(match.state.lastRoll.number).toBe(1);
  for (const seat of [1, 2]) match.drop(seat, 30_000);
  wait(30_000);
  expect([match.deserted, match.info.status, match.dueAt]).toEqual([true, 'over', Infinity]);
});

it('ends 1,000 games of 2 to 8 bots properly', () => {
  const reasons = { last: 0, rounds: 0 };
  for (let seed = 0; seed < 1000; seed++) {
    const { match, addBot, wait, problems } = seated(table, { players: 0, start: false, seed, audit: seed < 7 });
    for (let count = 0; count < 2 + (seed % 7); count++) addBot();
    wait(3600_000);
    const { players, deeds, round, rounds } = match.state;
    const { winners, reason } = match.info.result;
    const worths = [...players].map(([seat, { cash }]) => worthOf(deeds, seat, cash));
    const left = [...players.values()].filter(({ out }) => !out).length;
    expect([seed, problems, worths[winners[0] - 1], reason === 'last' ? left === 1 : round === rounds]).toEqual([
      seed,
      [],
      Math.max(...worths),
      true,
    ]);
    expect([...deeds.values()].filter(({ owner }) => players.get(owner).out)).toEqual([]);
    reasons[reason]++;
  }
  expect(Math.min(reasons.last, reasons.rounds)).toBeGreaterThan(20);
});
