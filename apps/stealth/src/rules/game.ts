import { defineGame, type Result } from '@game/core';
import { newMemory, playBot, THINK_TICKS } from './bot.ts';
import { placeAgent, referee, setUp, walkAgent } from './mission.ts';
import { moves } from './moves.ts';
import { schema, TICK_RATE } from './schema.ts';

const won = ({ winners }: Result): boolean => winners.length > 0;

export const stealth = defineGame({
  ...schema,
  name: 'stealth',
  players: { min: 2, max: 2 },
  defaultOptions: { mission: 1 },
  tickRate: TICK_RATE,
  setup: ({ content, random, nextId }) => setUp(content.level, content.last, random, nextId),
  viewpoint: ({ agents }, seat) => ({
    role: !agents.size || !seat ? undefined : agents.has(seat) ? 'agent' : 'handler',
  }),
  onStart: placeAgent,
  onLeave: (_state, { end }) => end({ winners: [], reason: 'left' }),
  step: walkAgent,
  referee,
  moves,
  bot: (view, context) => void (context.tick % THINK_TICKS || playBot(view, context, context.memory(newMemory))),
  reveals: [
    // What the Agent looks at, where everyone starts, and how a guard in sight moves.
    'state.sight',
    'state.agents',
    'state.guards.x',
    'state.guards.y',
    'state.guards.facing',
    // Whether there is a switch at arm's length, and whether it works.
    'refusals.no-switch',
    'refusals.not-patched',
  ],
  replays: { show: 'any-seat' },
  rematches: {
    next: ({ last }, { options, result }) =>
      won(result) && !last ? { options: { mission: options.mission + 1 } } : undefined,
    retry: () => ({}),
    swap: () => ({ roles: { agent: 'handler', handler: 'agent' } as const }),
  },
});
