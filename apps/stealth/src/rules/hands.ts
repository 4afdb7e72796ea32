import type { Seat, Vector } from '@game/core';
import { FULL_TILT, type Phrase, type Role, type ScreenSymbol, ticks, type View } from './schema.ts';

/** What a bot acts through: the engine's context for a bot, or a client's match. */
export interface Hands {
  readonly seat: Seat;
  readonly moves: {
    ready(): unknown;
    press(): unknown;
    say(args: { phrase: Phrase }): unknown;
    ping(args: { cell: number }): unknown;
    open(args: { cell: number }): unknown;
    blind(args: { camera: number }): unknown;
    patch(args: { symbol: ScreenSymbol }): unknown;
  };
  setInput(tilt: Vector): void;
}

const REPEAT_TICKS = ticks(6);

/** Says a phrase, unless it has just been said. */
export function mention(view: View, hands: Hands, role: Role, phrase: Phrase): void {
  const last = view.said.get(role);
  if (last?.phrase !== phrase || view.now - last.at > REPEAT_TICKS) hands.moves.say({ phrase });
}

/** The input for a direction that is at most 1 long. */
export function tiltOf({ x, y }: Vector): Vector {
  return { x: Math.round(x * FULL_TILT) + 0, y: Math.round(y * FULL_TILT) + 0 };
}
