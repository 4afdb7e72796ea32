import { shareDevice } from '@game/client';
import { defineGame, t } from '@game/core';
import { expect, it } from 'vitest';
import { ticTacToe } from '../../core/test/games/tic-tac-toe.ts';
import { SimulatedClock } from '../src/index.ts';

const players = [{ name: 'Ada' }, { name: 'Bob' }];
const hands = defineGame({
  name: 'hands',
  players: { min: 2, max: 3 },
  turns: { limitMs: 10_000 },
  state: {
    hands: t.map(
      t.seat(),
      t.secret(t.int(), (_hand, viewer, owner) => viewer.seat === owner),
    ),
  },
  setup: () => ({ hands: new Map() }),
  onJoin: (state, { seat }) => void state.hands.set(seat, seat * 11),
  moves: { pass: { run: (_state, _args, { turn }) => turn.next() } },
  bot: (_view, { moves }) => moves.pass(),
});

it('shows no hand between two people, and stops the clock until the next has the device', async () => {
  const clock = new SimulatedClock();
  const device = shareDevice(hands, { players, bots: 1, clock });
  const shown = () => device.awaited ?? [...device.match.view.hands.values()];
  const seen = [shown()];
  device.subscribe(() => seen.push(shown()));
  await clock.advance(60_000);
  device.reveal();
  await device.match.moves.pass();
  await clock.advance(60_000);
  device.reveal();
  await clock.advance(0);
  const { match } = device;
  expect(match.turn.endsAtMs - match.elapsedMs()).toBe(10_000);
  await match.moves.pass();
  expect([device.match, match.turn.seat]).toEqual([match, 3]);
  await clock.advance(500);
  expect(seen).toEqual(['Ada', [11, undefined, undefined], 'Bob', [undefined, 22, undefined], 'Ada']);
});

it('gives each person the whole time of a simultaneous turn, and times out only those who used theirs up', async () => {
  const game = defineGame({
    ...hands,
    state: { ...hands.state, late: t.list(t.list(t.seat())) },
    setup: () => ({ hands: new Map(), late: [] }),
    onStart: (_state, { seats, turn }) => turn.set(seats.keys()),
    turns: {
      limitMs: 10_000,
      onTimeout({ late }, { seats, turn }) {
        late.push([...turn.seats]);
        turn.set(seats.keys());
      },
    },
    moves: { pass: { run: (_state, _args, { seat, turn }) => turn.done(seat) } },
  });
  const clock = new SimulatedClock();
  const device = shareDevice(game, { players: [{}, {}, {}], clock });
  const had = [];
  // In the first round the first person dawdles, and in the second the last. Whoever has the device begins a round.
  for (const moves of [false, true, true, true, true, false]) {
    if (device.awaited) await clock.advance(60_000);
    device.reveal();
    await clock.advance(0);
    const { match } = device;
    had.push(`${match.seats.get(match.seat).name}: ${match.turn.endsAtMs - match.elapsedMs()}`);
    await clock.advance(moves ? 9000 : 10_000);
    if (moves) await match.moves.pass();
    await clock.advance(0);
  }
  device.reveal();
  expect(had).toEqual([1, 2, 3, 3, 1, 2].map((seat) => `Player ${seat}: 10000`));
  expect(device.match.view.late).toEqual([[1], [2]]);
});

it('passes straight on in a game with nothing to hide, and plays again', async () => {
  const device = shareDevice(ticTacToe, { players, clock: new SimulatedClock() });
  for (const cell of [0, 3, 1, 4, 2]) expect(await device.match.moves.mark({ cell })).toEqual({ ok: true });
  expect(device.match.result.winners).toEqual([1]);
  device.rematch();
  expect([device.match.seat, device.match.view.cells.size]).toEqual([1, 0]);
});
