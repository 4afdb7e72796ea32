// Games to time `game check` on, each at a usual size and at ten times that. docs/testing.md has the command.
import { defineGame, refuse, t } from '@game/core';

function cards(size: number) {
  const card = t.int(0, size - 1);
  return defineGame({
    name: `cards-${size}`,
    players: { min: 2, max: 4 },
    turns: true,
    state: {
      deck: t.secret(t.list(card)),
      hands: t.map(t.seat(), t.list(t.secret(card, (_card, viewer, owner) => viewer.seat === owner))),
      played: t.list(card),
    },
    setup: ({ random }) => ({ deck: random.shuffle([...Array(size).keys()]), hands: new Map(), played: [] }),
    onJoin: ({ hands }, { seat }) => void hands.set(seat, []),
    moves: {
      draw: {
        run({ deck, hands }, _args, { seat, turn, end }) {
          hands.get(seat)!.push(deck.pop()!);
          if (deck.length) turn.next();
          else end({ winners: [seat] });
        },
      },
      play: {
        run({ hands, played }, _args, { seat, turn }) {
          played.push(hands.get(seat)!.pop() ?? refuse('empty', 'You have no card.'));
          turn.next();
        },
      },
    },
  });
}

function field(size: number) {
  const point = { x: t.fixed(0.01), y: t.fixed(0.01) };
  return defineGame({
    name: `field-${size}`,
    players: { min: 2, max: 4 },
    tickRate: 20,
    state: { runners: t.map(t.seat(), point), rocks: t.map(t.int(), point) },
    input: { dx: t.int(-1, 1), dy: t.int(-1, 1) },
    setup: () => ({
      runners: new Map(),
      rocks: new Map(Array.from({ length: size }, (_, id) => [id, { x: id, y: 0 }])),
    }),
    onJoin: ({ runners }, { seat }) => void runners.set(seat, { x: 0, y: 0 }),
    step({ runners }, { inputs }) {
      for (const [seat, { dx, dy }] of inputs) {
        runners.get(seat)!.x += dx;
        runners.get(seat)!.y += dy;
      }
    },
    referee({ rocks }, { elapsedMs, end }) {
      for (const rock of rocks.values()) rock.y += 0.1;
      if (elapsedMs >= 30_000) end({ winners: [] });
    },
  });
}

export const [usualCards, manyCards, usualField, largeField] = [cards(52), cards(520), field(50), field(500)];
