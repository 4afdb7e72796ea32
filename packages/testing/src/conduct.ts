import type { PlayedMatch } from '@game/client';
import type { Answer, AnyGame, Random } from '@game/core';
import { rulesOf } from '@game/core/engine';
import { randomInput, randomMove } from './random-play.ts';

/** How often a random player of a real-time game changes its controls, and makes a move. */
const WHIM_MS = 400;

export interface Conduct {
  /** How long to wait between two calls of `act`. */
  readonly gapMs: number;
  act(): void;
}

/** Plays a seat with the game's own `bot`, or at random. A search bot would spend the sender's CPU, and is not used. */
export function conductOf(
  game: AnyGame,
  match: PlayedMatch<AnyGame>,
  random: Random,
  thinkMs: number,
  made: (answer: Promise<Answer>) => void,
): Conduct {
  const rules = rulesOf(game);
  const { periodMs, turns } = rules;
  const { bot } = rules.game;
  const send = (name: string, args: unknown): void =>
    made((match.moves as Record<string, (args: unknown) => Promise<Answer>>)[name](args));
  const moves = Object.fromEntries([...rules.moves.keys()].map((name) => [name, (args: unknown) => send(name, args)]));
  const setInput = (input: unknown): void => match.setInput(input as never);
  let notes: object | undefined;
  const memory = (make: () => object): object => (notes ??= make());

  function playBot(): void {
    const { view, seat, seats, options, turn, tick } = match;
    if (turns && !periodMs && !turn.seats.includes(seat)) return;
    const context = { seat, seats, options, turn, random, tick, elapsedMs: match.elapsedMs(), moves, setInput, memory };
    (bot as (view: unknown, context: unknown) => void)(view, context);
  }

  function playAtRandom(): void {
    if (periodMs) setInput(randomInput(game, random));
    const move = randomMove(game, match, random) as { name: string; args: unknown } | undefined;
    if (move) send(move.name, move.args);
  }

  return typeof bot === 'function'
    ? { gapMs: periodMs ?? thinkMs, act: playBot }
    : { gapMs: periodMs ? WHIM_MS : thinkMs, act: playAtRandom };
}
