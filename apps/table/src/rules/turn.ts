import type { Seat } from '@game/core';
import { SQUARES, worthOf } from './board.ts';
import { advance } from './landing.ts';
import { log } from './money.ts';
import type { Context, State } from './schema.ts';

/** Who acts for the current token: the holder of the power, unless it is a bot's or each plays their own. */
export function actorOf({ current }: State, { options, seats, host }: Context): Seat {
  return options.ownTurns || seats.get(current)?.bot ? current : (host ?? current);
}

/** Ends the match if only one player is left in it. */
export function endsEarly({ players }: State, { end }: Context): boolean {
  const left = [...players.keys()].filter((seat) => !players.get(seat)!.out);
  if (left.length < 2) end({ winners: left, reason: 'last' });
  return left.length < 2;
}

export function nextToken(state: State, context: Context): void {
  const { players, deeds } = state;
  state.offer = undefined;
  if (endsEarly(state, context)) return;
  const left = [...players.keys()].filter((seat) => !players.get(seat)!.out);
  const next = left.find((seat) => seat > state.current);
  if (!next && state.round === state.rounds) {
    const worths = left.map((seat) => worthOf(deeds, seat, players.get(seat)!.cash));
    return context.end({
      winners: left.filter((_seat, index) => worths[index] === Math.max(...worths)),
      reason: 'rounds',
    });
  }
  if (!next) state.round++;
  state.current = next ?? left[0];
  context.turn.set(actorOf(state, context));
}

export function roll(state: State, _args: object, context: Context): void {
  const { random, turn } = context;
  const { current: seat } = state;
  const dice = { first: random.int(1, 6), second: random.int(1, 6) };
  const total = dice.first + dice.second;
  const from = state.players.get(seat)!.at;
  state.lastRoll = { number: (state.lastRoll?.number ?? 0) + 1, seat, dice, from, legs: [] };
  log(state, { type: 'roll', seat, total, square: (from + total) % SQUARES.length });
  advance(state, total, random);
  if (state.offer) turn.set(actorOf(state, context));
  else nextToken(state, context);
}

export function accept(state: State, _args: object, context: Context): void {
  const { current: seat, players, deeds } = state;
  const { kind, cost: amount } = state.offer!;
  const player = players.get(seat)!;
  const square = player.at;
  const { owner: to, floors } = deeds.get(square) ?? { owner: seat, floors: 0 };
  player.cash -= amount;
  if (kind === 'buy-out') players.get(to)!.cash += amount;
  deeds.set(square, { owner: seat, floors: kind === 'build' ? floors + 1 : floors });
  log(state, kind === 'buy-out' ? { type: kind, seat, to, square, amount } : { type: kind, seat, square, amount });
  nextToken(state, context);
}

export function decline(state: State, _args: object, context: Context): void {
  log(state, { type: 'decline', seat: state.current, square: state.players.get(state.current)!.at });
  nextToken(state, context);
}
