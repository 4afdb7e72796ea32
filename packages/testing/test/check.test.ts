import { defineGame, refuse, searchBot, t } from '@game/core';
import { checkGame } from '@game/testing';
import { describe, expect, it } from 'vitest';
import { heist } from '../../core/test/games/heist.ts';
import { poker } from '../../core/test/games/poker.ts';
import { werewolf } from '../../core/test/games/werewolf.ts';
import { highLow, noughts } from './games/searched.ts';

const own = (_value, viewer, owner) => viewer.seat === owner;

/** A sound card game, with `plant` run at the end of each draw, when `card` has gone from the deck to a hand. */
function cards(plant = (_state, _context, _card) => {}, changes = {}) {
  return defineGame({
    name: 'cards',
    players: { min: 2, max: 3 },
    turns: true,
    state: {
      deck: t.secret(t.list(t.int(0, 51))),
      code: t.secret(t.int(0, 9999)),
      mines: t.secret(t.set(t.int(0, 99))),
      hands: t.map(t.seat(), t.list(t.secret(t.int(0, 51), own))),
      pawns: t.map(t.seat(), { at: t.int(0, 9) }),
      shown: t.optional(t.int()),
      draws: t.int(0, 12),
    },
    events: { drew: { card: t.optional(t.int()) }, said: { text: t.string(40) } },
    timers: { nag: {} },
    onTimer: { nag() {} },
    setup: ({ random }) => ({
      deck: random.shuffle([...Array(52).keys()]),
      code: random.int(0, 9999),
      mines: new Set([random.int(0, 99)]),
      hands: new Map(),
      pawns: new Map(),
      draws: 0,
    }),
    onJoin(state, { seat }) {
      state.hands.set(seat, []);
      state.pawns.set(seat, { at: 0 });
    },
    moves: {
      draw: {
        run(state, _args, context) {
          const card = state.deck.pop();
          state.hands.get(context.seat).push(card);
          context.emit('drew', { card }, { to: context.seat });
          context.turn.next();
          if (++state.draws === 12) context.end({ winners: [context.seat] });
          else plant(state, context, card);
        },
      },
      play: {
        run(state, _args, { seat, turn }) {
          state.shown = state.hands.get(seat).pop() ?? refuse('empty', 'You have no card.');
          turn.next();
        },
      },
    },
    ...changes,
  });
}

/** A sound race. */
function race(changes = {}) {
  return defineGame({
    name: 'race',
    players: { min: 2, max: 2 },
    tickRate: 10,
    state: { cars: t.map(t.seat(), { x: t.fixed(0.01) }), wind: t.secret(t.int(1, 5)) },
    input: { dx: t.int(-1, 1) },
    setup: ({ random }) => ({ cars: new Map(), wind: random.int(1, 5) }),
    onJoin: (state, { seat }) => void state.cars.set(seat, { x: 0 }),
    step: drive(() => 1),
    referee: (_state, { tick, end }) => void (tick === 200 && end({ winners: [] })),
    ...changes,
  });
}

const drive = (speed) => (state, context) => {
  for (const [seat, { dx }] of context.inputs) state.cars.get(seat).x += (dx + 2) * speed(state, context);
};

function keepsReference() {
  let pawn;
  return cards((state) => {
    if (state.draws === 1) pawn = state.pawns.get(1);
    else pawn.at = state.draws % 10;
  });
}

function keepsOutside() {
  let trump;
  const sound = cards();
  const setup = (context) => ((trump = context.random.int(0, 999)), sound.setup(context));
  return cards((state) => void (state.shown = trump), { setup });
}

class Pawn {
  at = 0;
  hop() {
    this.at = (this.at + 1) % 10;
  }
}

const LINE = String.raw`\(.*check\.test\.ts:\d+\)$`;

// prettier-ignore
const PLANTED = [
  ['a move that throws late', 'throw', () => cards((state) => state.draws === 9 && state.pawns.get(7).at), `^moves.draw\\(\\) threw: Cannot read.*${LINE}`],
  ['a setup that throws', 'throw', () => cards(undefined, { setup: () => null.deck }), `^setup\\(\\) threw.*${LINE}`],
  ['a timer that throws', 'throw', () => cards((_state, { after }) => after(100, 'nag'), { onTimer: { nag: () => null.x } }), '^onTimer.nag\\(\\) threw'],
  ['an onLeave that throws', 'throw', () => cards(undefined, { onLeave: (_state, { seats, seat }) => seats.get(seat).name }), '^onLeave\\(\\) threw'],
  ['a viewpoint that throws', 'throw', () => cards(undefined, { viewpoint: (state) => (state.draws > 3 ? null.x : {}) }), `^viewpoint\\(\\) or visible.*${LINE}`],
  ['a bot that throws', 'throw', () => race({ bot: (view) => view.wind.x }), `^bot\\(\\) threw.*${LINE}`],
  ['a guess that leaves a gap', 'throw', () => ({ ...highLow, guess() {}, bot: searchBot(import.meta.url) }), 'state.cards\\[1\\].*guess'],
  ['a number out of range', 'schema', () => cards((state, { seat }) => void (state.pawns.get(seat).at += 4)), '^state.pawns\\[\\d\\].at is 12.*after moves.draw'],
  ['NaN in a tick', 'schema', () => race({ step: drive((_state, { tick }) => (tick === 50 ? NaN : 1)) }), '^state.cars\\[1\\].x is NaN.*on tick 50'],
  ['a bad event', 'schema', () => cards((_state, { emit }) => emit('drew', { card: 'ace' })), '^events.drew.card is "ace"'],
  ['an alias', 'write', () => cards(({ pawns }) => void pawns.set(2, pawns.get(1))), '^state.pawns\\[2\\] is the same object as state.pawns\\[1\\]'],
  ['a missed write', 'write', keepsReference, '^state.pawns\\[1\\].at was written through a reference'],
  ['Math.random', 'impure', () => cards(() => Math.random()), `^moves.draw\\(\\) calls Math.random.*${LINE}`],
  ['Date.now', 'impure', () => race({ step: drive(() => Math.sign(Date.now())) }), `^step\\(\\) calls Date.now.*${LINE}`],
  ['new Date', 'impure', () => cards(undefined, { onStart: () => void new Date() }), '^onStart\\(\\) calls new Date'],
  ['performance.now', 'impure', () => cards(() => performance.now()), 'calls performance.now'],
  ['setTimeout', 'impure', () => cards(() => setTimeout(() => {})), 'calls setTimeout.*after\\(\\)'],
  ['a step that reads a secret', 'prediction', () => race({ step: drive((state) => state.wind ?? 0), reveals: ['state.cars'] }), '^step\\(\\) predicts .* for state.cars\\[\\d\\].x.*cannot see'],
  ["a step that needs another's input", 'prediction', () => race({ step: drive((_state, { inputs }) => (inputs.get(1) ? 1 : null.x)), onLeave: (_state, { end }) => end({ winners: [] }) }), `^step\\(\\) fails in seat 2's page.*${LINE}`],
  ['a step that counts inputs', 'prediction', () => race({ step: drive((_state, { inputs }) => inputs.size) }), 'state.cars\\[\\d\\].x.*nearly always'],
  ['a predict that throws', 'prediction', () => race({ moves: { honk: { run() {}, predict: (view) => view.wind.x } } }), '^moves.honk.predict\\(\\) fails'],
  ['a secret in a view', 'secret', () => cards((state) => void (state.shown = state.code)), '^state.code can be read from state.shown in moves.draw'],
  ['a secret in disguise', 'secret', () => cards((state) => void (state.shown = state.deck[20] * 3 + 1)), '^state.deck\\[20\\] can be read from state.shown'],
  ['a member of a secret set', 'secret', () => cards((state) => void ([state.shown] = state.mines)), '^state.mines\\[\\d+\\] can be read from state.shown'],
  ['a drawn card in an event', 'secret', () => cards((_state, { emit }, card) => emit('drew', { card })), '^state.deck\\[\\d+\\] can be read from events.drew.card'],
  ['a fresh roll in an event', 'secret', () => cards((state, { emit, random }) => emit('said', { text: `Psst: ${(state.code = random.int(0, 9999))}` })), '^state.code can be read from events.said.text'],
  ["a player's secret choice in an event", 'secret', () => cards(undefined, { moves: { ...cards().moves, hide: { args: { code: t.int(0, 2) }, run: (state, { code }, { emit }) => emit('drew', { card: (state.code = code) }) } } }), '^state.code can be read from events.drew.card in moves.hide'],
  ['a secret in a refusal', 'secret', () => cards(undefined, { moves: { ...cards().moves, peek: { run: ({ code }) => refuse('no', `It is not ${code}.`) } } }), '^state.code decides the refusal no in moves.peek'],
  ['a turn that nobody has', 'endless', () => cards((state, { turn }) => state.draws === 5 && turn.set([])), "^The match is stuck after moves.draw\\(\\).*nobody's turn"],
  ['a draw that was forgotten', 'endless', () => ({ ...noughts, bot: undefined, moves: { mark: { ...noughts.moves.mark, run: (state, args, context) => noughts.moves.mark.run(state, args, { ...context, end: (result) => result.winners.length && context.end(result) }) } } }), 'stuck after moves.mark\\(\\).*is to move, but has no move'],
  ['turns without an end', 'endless', () => cards(undefined, { moves: { pass: { run: (_state, _args, { turn }) => turn.next() } } }), '^No rule of cards called end\\(\\) in 20000 moves'],
  ['ticks without an end', 'endless', () => race({ tickRate: 1, referee: undefined }), '^No rule of race called end\\(\\) in 60 minutes.*persistent'],
  ['a variable outside the state', 'saving', keepsOutside, '^state.shown is \\d+ after moves.draw\\(\\), but \\d+ if the match is saved'],
  ['an instance of a class', 'saving', () => cards((state) => state.pawns.get(1).hop(), { onStart: (state) => void state.pawns.set(1, new Pawn()).set(2, new Pawn()) }), `saved and loaded, moves.draw\\(\\) threw.*hop.*${LINE}`],
] as const;

describe('checkGame', () => {
  it.each(PLANTED)('catches %s, names its place, and repeats it from its seed', async (_what, kind, make, message) => {
    const options = { matches: /onLeave|stuck/.test(message) ? 8 : 2, steps: 200 };
    const { faults } = await checkGame(make(), options);
    expect(faults[0]).toMatchObject({ kind, message: expect.stringMatching(new RegExp(message)) });
    const again = await checkGame(make(), { ...options, seed: faults[0].seed, matches: 1 });
    expect(again.faults[0]).toEqual(faults[0]);
  });

  it.each([cards(), race(), heist, poker, werewolf, highLow, noughts])('finds nothing in $name', async (game) => {
    const { faults, ended } = await checkGame(game, { matches: 6 });
    expect(faults).toEqual([]);
    expect(ended).toBeGreaterThan(0);
  });

  it('lets a game reveal what it says it does, and nothing else', async () => {
    const leak = (state, { emit }) => emit('drew', { card: (state.shown = state.code) });
    const { faults } = await checkGame(cards(leak, { reveals: ['events.drew'] }), { matches: 2 });
    expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining("add 'state.shown'")]);
  });

  it('lets a persistent game go on, and waits for an end that comes late', async () => {
    const world = race({ referee: undefined, persistent: true, players: { min: 1, max: 2 } });
    for (const game of [world, race()]) expect((await checkGame(game, { matches: 1, steps: 20 })).faults).toEqual([]);
  });

  it('stops a rule that loops for ever, and puts the globals back', async () => {
    const globals = () => [Math.random, Date, setTimeout, performance.now, crypto.randomUUID];
    const before = globals();
    const game = cards(undefined, { onStart: () => { for (;;); } }); // prettier-ignore
    const { faults, matches } = await checkGame(game, { ruleLimitMs: 1000 });
    expect(faults).toMatchObject([{ kind: 'endless', message: expect.stringContaining('onStart() had not returned') }]);
    expect([matches, globals()]).toEqual([1, before]);
  });

  it('only warns of a loop that a changed secret leads to', async () => {
    const setup = (context) => ({ ...cards().setup(context), code: 0 });
    const game = cards((state) => { while (state.code); }, { setup }); // prettier-ignore
    const { faults, warnings } = await checkGame(game, { matches: 2, ruleLimitMs: 1000 });
    expect([faults, warnings]).toEqual([[], [expect.stringContaining('With a secret changed, moves.draw()')]]);
  });

  it('tells what led to a fault, and which moves it never made', async () => {
    const never = { run: () => refuse('no', 'No.') };
    const game = cards(undefined, { moves: { draw: cards(() => null.x).moves.draw, never } });
    const { faults, warnings } = await checkGame(game, { matches: 1 });
    expect(faults[0].after.slice(-2)).toEqual(['onStart()', 'seat 1: draw({})']);
    expect(warnings).toEqual([expect.stringContaining('the move draw or never')]);
  });

  it('varies options, and hands them to the loader of content', async () => {
    const game = cards(undefined, {
      options: { level: t.int(1, 3) },
      content: { size: t.int() },
      setup: (context) => ({ ...cards().setup(context), draws: context.content.size }),
    });
    const content = ({ level }) => (level === 2 ? refuse('none', 'No such level.') : { size: level * 5 });
    const { faults } = await checkGame(game, { content, matches: 12, steps: 2 });
    expect(faults).toMatchObject([{ kind: 'schema', message: expect.stringContaining('draws is 15') }]);
    expect((await checkGame(game, { content, matches: 5, options: { level: 1 } })).faults).toEqual([]);
  });

  it('refuses to pass a game that it could not play', async () => {
    await expect(checkGame(cards(), { matches: 0 })).rejects.toThrow('matches must be a whole number');
    await expect(checkGame(cards(), { players: 9 })).rejects.toThrow('players must be a whole number from 2 to 3');
    await expect(checkGame(cards(undefined, { onJoin: () => refuse('no', 'No.') }), { matches: 2 })).rejects.toThrow(
      'could start',
    );
  });
});
