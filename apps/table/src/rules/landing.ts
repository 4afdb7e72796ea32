import type { Random } from '@game/core';
import { deedsOf, floorCost, isPaired, MAX_FLOORS, plotAt, rentOf, SALARY, SQUARES, valueOf } from './board.ts';
import { CARDS } from './cards.ts';
import { log, pay } from './money.ts';
import type { State } from './schema.ts';

/** Moves the current token, and does all that follows without a choice. It may leave an `offer`. */
export function advance(state: State, steps: number, random: Random): void {
  const { current: seat } = state;
  const player = state.players.get(seat)!;
  if (player.at + steps >= SQUARES.length) {
    player.cash += SALARY;
    log(state, { type: 'salary', seat, amount: SALARY });
  }
  player.at = (player.at + steps + SQUARES.length) % SQUARES.length;
  state.lastRoll!.legs.push(steps);

  const { kind } = SQUARES[player.at];
  if (kind === 'plot') visit(state, player.at);
  else if (kind === 'chance') drawCard(state, random);
  else if (kind === 'cove' && state.pot) {
    log(state, { type: 'cove', seat, amount: state.pot });
    player.cash += state.pot;
    state.pot = 0;
  } else if (kind === 'customs') {
    const amount = Math.floor(player.cash / 10);
    log(state, { type: 'customs', seat, amount });
    pay(state, seat, amount);
  }
}

function visit(state: State, square: number): void {
  const { current: seat, deeds } = state;
  const deed = deeds.get(square);
  const offer = (kind: NonNullable<State['offer']>['kind'], cost: number): void => {
    if (state.players.get(seat)!.cash >= cost) state.offer = { kind, cost };
  };
  if (!deed) return offer('buy', plotAt(square).price);
  if (deed.owner === seat) return deed.floors < MAX_FLOORS ? offer('build', floorCost(square)) : undefined;
  const amount = rentOf(deeds, square);
  log(state, { type: 'rent', seat, to: deed.owner, amount });
  pay(state, seat, amount, deed.owner);
  if (!isPaired(deeds, square)) offer('buy-out', 2 * valueOf(square, deed));
}

function drawCard(state: State, random: Random): void {
  const { current: seat, players } = state;
  const player = players.get(seat)!;
  if (!state.deck.length) state.deck = random.shuffle([...CARDS.keys()]);
  const index = (state.lastRoll!.card = state.deck.pop()!);
  const card = CARDS[index];
  log(state, { type: 'card', seat, card: index });

  if (card.effect === 'move') advance(state, card.steps, random);
  else if (card.effect === 'go-to') advance(state, (card.square - player.at + SQUARES.length) % SQUARES.length, random);
  else if (card.effect === 'each-player') {
    for (const [other, { out }] of players) {
      if (other === seat || out) continue;
      if (card.amount > 0) pay(state, other, card.amount, seat);
      else pay(state, seat, -card.amount, other);
    }
  } else {
    const amount = card.amount * (card.effect === 'bank' ? 1 : deedsOf(state.deeds, seat).length);
    if (amount > 0) player.cash += amount;
    else pay(state, seat, -amount);
  }
}
