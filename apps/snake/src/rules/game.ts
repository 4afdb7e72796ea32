import { defineGame, type Random, refuse, type Seat } from '@game/core';
import { BOARD, type Direction, opposite } from './board.ts';
import { chooseTurn } from './bot.ts';
import { moveSnakes, occupied } from './movement.ts';
import {
  COLOURS,
  COUNTDOWN_TICKS,
  direction,
  MATCH_TICKS,
  MAX_PELLETS,
  MAX_QUEUED_TURNS,
  OVERTIME_TICKS,
  PELLET_CHANCE,
  schema,
  START_LENGTH,
  type State,
  TICK_RATE,
} from './schema.ts';

function queueTurn({ snakes }: State, args: { direction: Direction }, { seat }: { seat: Seat }): void {
  const { heading, turns } = snakes.get(seat)!;
  const last = turns.at(-1) ?? heading;
  if (args.direction === last) return;
  if (args.direction === opposite(last)) refuse('reverse', 'A snake cannot reverse.');
  if (turns.length === MAX_QUEUED_TURNS) refuse('too-many-turns', 'Too many turns are waiting.');
  turns.push(args.direction);
}

function addPellet({ snakes, pellets }: State, random: Random): void {
  const taken = [...new Set([...occupied(BOARD, snakes.values()), ...pellets])].sort((a, b) => a - b);
  const free = BOARD.width * BOARD.height - taken.length;
  if (!free) return;
  let index = random.int(0, free - 1);
  for (const cell of taken) if (cell <= index) index++;
  pellets.add(index);
}

export const snake = defineGame({
  ...schema,
  name: 'snake',
  players: { min: 2, max: 2, graceMs: 10_000 },
  // Nothing in Snake is secret.
  spectators: true,
  replays: { show: 'everything', public: true },
  setup: () => ({ snakes: new Map(), pellets: new Set(), lastTick: COUNTDOWN_TICKS + MATCH_TICKS }),

  onJoin({ snakes }, { seat, data }) {
    const taken = [...snakes.values()].map(({ colour }) => colour);
    const xOf = (part: number): number => (seat === 1 ? START_LENGTH - 1 - part : BOARD.width - START_LENGTH + part);
    snakes.set(seat, {
      body: Array.from({ length: START_LENGTH }, (_, part) => ({ x: xOf(part), y: 0 })),
      heading: seat === 1 ? 'right' : 'left',
      turns: [],
      alive: true,
      colour: [data.colour, ...COLOURS].find((colour) => !taken.includes(colour))!,
    });
  },
  onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()], reason: 'forfeit' }),

  tickRate: TICK_RATE,
  predicted: ['pellets'],
  step({ snakes, pellets }, { inputs, tick }) {
    if (tick <= COUNTDOWN_TICKS) return;
    // In prediction `inputs` has one seat, so the player's own snake alone moves.
    const moving = [...inputs.keys()].map((seat) => snakes.get(seat)!).filter(({ alive }) => alive);
    for (const each of moving) each.heading = each.turns.shift() ?? each.heading;
    moveSnakes(BOARD, moving, pellets);
  },
  referee(state, { tick, random, end }) {
    if (tick <= COUNTDOWN_TICKS) return;
    const living = [...state.snakes].filter(([, { alive }]) => alive);
    if (living.length < 2) return end({ winners: living.map(([seat]) => seat), reason: 'collision' });
    if (tick >= state.lastTick) {
      const lead = living[0][1].body.length - living[1][1].body.length;
      if (lead) return end({ winners: [living[lead > 0 ? 0 : 1][0]], reason: 'time' });
      state.lastTick += OVERTIME_TICKS;
    }
    if (state.pellets.size < MAX_PELLETS && random.chance(PELLET_CHANCE)) addPellet(state, random);
  },

  moves: { turn: { args: { direction }, run: queueTurn, predict: queueTurn } },

  bot(view, { seat, moves }) {
    const turn = chooseTurn(view, seat);
    if (turn) moves.turn({ direction: turn });
  },
});
