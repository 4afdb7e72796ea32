import { type AgentMemory, playAgent } from './agent-bot.ts';
import { type HandlerMemory, playHandler } from './handler-bot.ts';
import type { Hands } from './hands.ts';
import type { View } from './schema.ts';

/** A bot thinks ten times a second. */
export const THINK_TICKS = 6;

type Memory = AgentMemory & HandlerMemory;

export const newMemory = (): Memory => ({ guards: new Map(), pinged: new Map(), progressAt: 0, way: [] });

/** Plays whichever role the view is of. Of its partner, a bot hears only pings and phrases. */
export function playBot(view: View, hands: Hands, memory: Memory): void {
  const [sight, network] = [view.sight.get('agent'), view.network.get('handler')];
  if (view.beganAt === undefined) {
    if (!view.ready.has(hands.seat)) hands.moves.ready();
  } else if (sight) playAgent(view, sight, hands, memory);
  else if (network) playHandler(view, network, hands, memory);
}

/** Lets a bot play a client's seat. Returns the function that stops it. */
export function autopilot(
  match: Hands & { readonly view: View; subscribe(listener: () => void): () => void },
): () => void {
  const memory = newMemory();
  return match.subscribe(() => match.view.now && !(match.view.now % THINK_TICKS) && playBot(match.view, match, memory));
}
