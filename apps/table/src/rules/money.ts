import type { Seat } from '@game/core';
import { deedsOf, valueOf } from './board.ts';
import { type Entry, LOG_LENGTH, type State } from './schema.ts';

export function log(state: State, entry: Entry): void {
  state.log.set(state.logged++ % LOG_LENGTH, entry);
}

/** Takes a player out of the game. Their plots can be bought again. */
export function retire(state: State, seat: Seat, type: 'bankrupt' | 'left'): void {
  for (const [square] of deedsOf(state.deeds, seat)) state.deeds.delete(square);
  Object.assign(state.players.get(seat)!, { cash: 0, out: true });
  log(state, { type, seat });
}

/**
 * Pays another player, or without one, the pot. A player who is short sells plots at half their value, cheapest first.
 * One who is still short pays what they have, and is bankrupt.
 */
export function pay(state: State, seat: Seat, amount: number, to?: Seat): void {
  const player = state.players.get(seat)!;
  if (player.out) return;
  const sales =
    player.cash < amount
      ? deedsOf(state.deeds, seat).map(([square, deed]) => ({ square, amount: valueOf(square, deed) / 2 }))
      : [];
  for (const sale of sales.sort((a, b) => a.amount - b.amount)) {
    if (player.cash >= amount) break;
    state.deeds.delete(sale.square);
    player.cash += sale.amount;
    log(state, { type: 'sell', seat, ...sale });
  }
  const paid = Math.min(amount, player.cash);
  player.cash -= paid;
  if (to) state.players.get(to)!.cash += paid;
  else state.pot += paid;
  if (paid < amount) retire(state, seat, 'bankrupt');
}
