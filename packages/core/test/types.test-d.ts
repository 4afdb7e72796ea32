import {
  defineGame,
  type Movers,
  type MovesOf,
  type ServerMovesOf,
  type StateOf,
  type StepStateOf,
  t,
  undoMove,
  type ViewOf,
} from '@game/core';
import { expectTypeOf, it } from 'vitest';
import type { arena } from './games/arena.ts';
import type { heist } from './games/heist.ts';
import type { poker } from './games/poker.ts';
import type { werewolf } from './games/werewolf.ts';

it('gives rules the secrets, viewers perhaps, and step never', () => {
  expectTypeOf<StateOf<typeof heist>['code']>().toEqualTypeOf<number>();
  expectTypeOf<ViewOf<typeof heist>['code']>().toEqualTypeOf<number | undefined>();
  expectTypeOf<keyof StepStateOf<typeof heist>>().toEqualTypeOf<'thieves' | 'clues'>();
  expectTypeOf<StepStateOf<typeof arena>['shots']>().toEqualTypeOf<Map<number, { x: number; y: number }>>();
  expectTypeOf<ReturnType<ViewOf<typeof werewolf>['roles']['get']>>().toEqualTypeOf<'wolf' | 'villager' | undefined>();
});

it('knows the moves and their arguments', () => {
  expectTypeOf<keyof MovesOf<typeof poker>>().toEqualTypeOf<'bet' | 'fold'>();
  expectTypeOf<keyof MovesOf<typeof arena>>().toEqualTypeOf<'fire'>();
  const moves = {} as Movers<MovesOf<typeof poker>, void>;
  moves.fold();
  moves.bet({ raise: 1 });
  // @ts-expect-error: a bet needs its arguments
  moves.bet();
  // @ts-expect-error: a raise is a number
  moves.bet({ raise: 'all' });
});

it('types unions and optional fields', () => {
  const _schema = { state: { shape: t.union({ dot: {}, circle: { r: t.int() } }), note: t.optional(t.string(9)) } };
  expectTypeOf<StateOf<typeof _schema>>().toEqualTypeOf<{
    shape: { type: 'dot' } | { type: 'circle'; r: number };
    note?: string | undefined;
  }>();
});

it('rejects rules that do not fit the schema', () => {
  const base = { name: 'x', players: { min: 1, max: 1 }, state: { phase: t.enum('a', 'b'), list: t.list(t.int()) } };
  // @ts-expect-error: c is no phase
  defineGame({ ...base, setup: () => ({ phase: 'c', list: [] }) });
  // @ts-expect-error: list is missing
  defineGame({ ...base, setup: () => ({ phase: 'a' }) });
  defineGame({
    ...base,
    events: { rang: { times: t.int() } },
    setup: () => ({ phase: 'a', list: [] }),
    moves: {
      ring: {
        run(state, _args, { emit, after }) {
          expectTypeOf(state.list).toEqualTypeOf<number[]>();
          emit('rang', { times: 1 });
          // @ts-expect-error: there is no such event
          emit('sang', { times: 1 });
          // @ts-expect-error: there are no timers
          after(1, 'later');
        },
      },
    },
  });
});

it('types server moves, undo, content, rematches and a dropIn that reads the options', () => {
  const _game = defineGame({
    name: 'x',
    players: { min: 1, max: 2, dropIn: (options) => options.open },
    options: { open: t.bool() },
    content: { words: t.list(t.string(9)) },
    state: { word: t.string(9) },
    setup: ({ content }) => ({ word: content.words[0] }),
    turns: true,
    moves: { undo: undoMove },
    serverMoves: { judge: { args: { word: t.string(9) }, run: (state, { word }) => void (state.word = word) } },
    rematches: { other: (view, { options }) => (view.word ? { options: { open: !options.open } } : undefined) },
  });
  expectTypeOf<keyof MovesOf<typeof _game>>().toEqualTypeOf<'undo'>();
  expectTypeOf<Movers<ServerMovesOf<typeof _game>, void>['judge']>()
    .parameter(0)
    .toEqualTypeOf<{ readonly word: string }>();
});

it('checks that viewpoint gives what the visibility rules ask of a viewer', () => {
  const mine = t.secret(t.int(), (_value, { team }: { team: number }) => team === 1);
  const game = { name: 'teams', players: { min: 1, max: 2 }, state: { deep: t.list({ mine }) } };
  const setup = () => ({ deep: [] });
  defineGame({ ...game, setup, viewpoint: (_state, seat) => ({ team: seat ?? 0, more: true }) });
  // @ts-expect-error: a spectator's team would be undefined
  defineGame({ ...game, setup, viewpoint: (_state, seat) => ({ team: seat }) });
  // @ts-expect-error: the field has another name
  defineGame({ ...game, setup, viewpoint: () => ({ side: 1 }) });
  // @ts-expect-error: nothing gives a team
  defineGame({ ...game, setup });
});
