import { type AnyGame, type ChosenMove, type InputOf, legalMovesOf, type Random, type SeatView } from '@game/core';
import { createRandom, isToMove, rulesOf } from '@game/core/engine';
import { randomBytes } from 'node:crypto';
import { Hints, randomValue, SEATS } from './random-value.ts';

const unseeded = (): Random => createRandom(randomBytes(32));

/**
 * One of the seat's `legalMoves`. In a game that lists none, it is a move that fits the schema and takes after the
 * view, which the rules may refuse. It is `undefined` if the seat has nothing to do.
 */
export function randomMove<G extends AnyGame>(
  game: G,
  match: NoInfer<SeatView<G>>,
  random = unseeded(),
): ChosenMove<G> | undefined {
  const rules = rulesOf(game);
  if (rules.game.legalMoves) {
    const legal = legalMovesOf(game, match);
    return legal.length ? random.pick(legal) : undefined;
  }
  const { view, seat, seats, turn, status } = match;
  const names = [...rules.moves.keys()].filter(
    (name) => isToMove(rules, turn, seat) || rules.game.moves![name].anytime,
  );
  if (status !== 'playing' || !names.length) return undefined;
  const name = random.pick(names);
  const hints = new Hints({ view, [SEATS]: [...seats.keys()] }, random, seat);
  return { name, args: randomValue(rules.moves.get(name)!, random, hints) } as never;
}

/** Controls that fit the game's `input`. */
export function randomInput<G extends AnyGame>(game: G, random = unseeded()): InputOf<G> {
  return randomValue(rulesOf(game).input, random) as never;
}
