import { describe, expect, it } from 'vitest';
import { defineGame, refuse, t } from '../src/index.ts';
import { arena } from './games/arena.ts';
import { heist } from './games/heist.ts';
import { poker } from './games/poker.ts';
import { werewolf } from './games/werewolf.ts';
import { table } from './table.ts';

const DAY_MS = 86_400_000;
const plain = (more) =>
  defineGame({ name: 'g', players: { min: 2, max: 3 }, state: { n: t.int() }, setup: () => ({ n: 0 }), ...more });

describe('seats', () => {
  it('starts at once when full, and a moment after it has enough players', () => {
    const some = table(heist, { start: false });
    some.wait(999);
    expect(some.match.info.status).toBe('waiting');
    some.wait(1);
    expect(some.match.info.status).toBe('playing');
    expect(() => some.sit('late')).toThrow('already started');
    const full = table(heist, { start: false, players: 4 });
    expect(() => full.sit('fifth')).toThrow('full');
    full.wait(0);
    expect(full.match.info.status).toBe('playing');
  });

  it('leaves no trace of a player who left before the start', () => {
    const { match } = table(heist, { start: false, players: 3 });
    match.leave(2, 0);
    expect([...match.state.thieves.keys()]).toEqual([1, 3]);
  });

  it('does not seat a player whom onJoin refuses', () => {
    const { match, sit } = table(plain({ onJoin: (state) => ++state.n > 1 && refuse('closed', 'One is enough.') }), {
      players: 1,
      start: false,
    });
    expect(() => sit('second')).toThrow('One is enough.');
    expect([match.info.seats.size, match.state.n]).toEqual([1, 1]);
  });

  it('passes the power at once to the longest-seated connected player, and not back', () => {
    const { match, sit } = table(arena, { players: 3 });
    match.leave(1, 0);
    expect(sit('new')).toBe(1);
    expect(match.info.host).toBe(2);
    match.drop(2, 0);
    expect(match.info.host).toBe(3);
    match.connect(2, 0, false);
    expect(match.info.host).toBe(3);
  });

  it.each([
    ['a minute in real time', { tickRate: 1 }, 60_000],
    ['30 days in a turn-based match', {}, 30 * DAY_MS],
    ["the game's own period", { players: { min: 2, max: 3, graceMs: 5000 } }, 5000],
  ])('keeps the seat of a dropped player for %s', (_name, more, graceMs) => {
    const { match, wait } = table(plain({ ...more, onLeave: (state, { seat }) => void (state.n = seat) }));
    match.drop(2, 0);
    wait(graceMs - 1);
    expect(match.info.seats.get(2).connected).toBe(false);
    wait(1);
    expect([match.info.seats.has(2), match.info.departed.get(2), match.state.n]).toEqual([false, 'P2', 2]);
  });

  it('gives out roles as far as they go', () => {
    const { match, sit } = table(arena, { players: 0, start: false });
    sit('a', { role: 'blue', data: { skin: 'striped' } });
    expect(() => sit('b', { role: 'blue' })).toThrow('not free');
    sit('b');
    expect([...match.info.seats.values()].map(({ role }) => role)).toEqual(['blue', 'red']);
    expect([...match.state.ships.values()].map(({ skin }) => skin)).toEqual(['striped', 'plain']);
  });

  it('ends as abandoned when the last person leaves', () => {
    const { match } = table(plain({}));
    for (const seat of [1, 2]) match.leave(seat, 0);
    expect([match.deserted, match.info.result]).toEqual([true, { winners: [], reason: 'abandoned' }]);
  });
});

describe('a rule that refuses or throws', () => {
  const game = (fail) =>
    plain({
      turns: true,
      events: { rang: {} },
      timers: { later: {} },
      onTimer: { later: (state) => void state.n++ },
      moves: {
        roll: { run: (state, _args, { random }) => void (state.n = random.int(0, 1e9)) },
        spoil: {
          run(state, _args, { emit, after, turn, end, random }) {
            state.n = random.int(0, 1e9);
            emit('rang', {});
            after(10, 'later');
            turn.next();
            end({ winners: [1] });
            return fail();
          },
        },
      },
    });

  it.each([
    ['refuses', () => refuse('no', 'Not so.'), 'no'],
    ['throws', () => JSON.parse('the password'), 'error'],
    ['is async', async () => {}, 'error'],
  ])('leaves no state, event, timer, turn or end behind when it %s', (_name, fail, code) => {
    const { match, move, wait, events, turn } = table(game(fail));
    const answer = move(1, 'spoil');
    wait(100);
    expect(answer.code).toBe(code);
    expect(answer.message).not.toContain('password');
    expect([match.state.n, events, turn(1).seat, match.info.status]).toEqual([0, [], 1, 'playing']);
  });

  it('does not rewind the dice', () => {
    const [first, second] = [table(game(() => refuse('no', ''))), table(game(() => {}))];
    first.move(1, 'spoil');
    for (const { move } of [first, second]) move(1, 'roll');
    expect(first.match.state.n).not.toBe(second.match.state.n);
  });

  it('ends a match whose every tick fails, naming the rule and the tick', () => {
    const { match, wait, problems } = table(plain({ tickRate: 10, step: (state) => void (state.n = NaN) }));
    wait(4900);
    expect(match.info.status).toBe('playing');
    wait(100);
    expect(match.info.result).toEqual({ winners: [], reason: 'error' });
    expect(problems[1].message).toMatch(/^state\.n is NaN, .*, after step\(\) on tick 2$/);
  });

  it('shows nothing guarded to a viewer whose visibility rule throws', () => {
    const state = { n: t.secret(t.int(), (_n, { seat }) => seat === 1 || JSON.parse('')) };
    const { view, wait, problems } = table(plain({ state }));
    expect([view(1).n, view(2).n]).toEqual([0, undefined]);
    wait(0);
    expect(problems).toHaveLength(1);
  });
});

describe('moves and inputs', () => {
  const crack = (seat, number, tick, code = 0) => ({ seat, number, tick, name: 'crack', args: { code } });

  it('applies an input on its tick, a late one on the next, and lets go after silence or a drop', () => {
    const { match, wait } = table(arena);
    const x = () => match.state.ships.get(1).x;
    match.setInput(1, 3, { dx: 1, dy: 0 }, 0);
    wait(100);
    expect(x()).toBe(10);
    wait(50);
    expect(x()).toBe(10.5);
    match.setInput(1, 1, { dx: -1, dy: 0 }, 150);
    wait(50);
    expect(x()).toBe(10);
    wait(10_000);
    expect(x()).toBe(-19.5);
    match.setInput(1, 0, { dx: 1, dy: 0 }, 10_200);
    match.drop(1, 10_200);
    wait(500);
    expect(x()).toBe(-19.5);
  });

  it('keeps moves in the order of their numbers, whatever their ticks', () => {
    const { match, wait, answers } = table(heist);
    match.submit(crack(1, 1, 5), 0);
    match.submit(crack(1, 2, 1), 0);
    wait(140);
    expect(answers).toEqual([]);
    wait(30);
    expect(answers.map(({ number }) => number)).toEqual([1, 2]);
  });

  it('answers a resent move the same way without running it again', () => {
    const { match, move, wait, answers } = table(poker);
    const [refusal, ok] = [move(1, 'bet', { raise: 500 }), move(1, 'bet', { raise: 5 })];
    for (const number of [1, 2]) match.submit({ seat: 1, number, tick: 0, name: 'bet', args: { raise: 5 } }, 0);
    wait(0);
    expect(answers.slice(2).map(({ answer }) => answer)).toEqual([refusal, ok]);
    expect([refusal.code, match.state.players.get(1).chips]).toEqual(['too-poor', 95]);
  });

  it('rejects a gap in the numbers', () => {
    expect(() => table(heist).match.submit(crack(1, 2, 0), 0)).toThrow('Move 2 came before move 1');
  });

  it('answers the moves that were waiting when the match ended', () => {
    const { match, wait, answers } = table(heist);
    match.submit(crack(2, 1, 20), 0);
    match.submit(crack(1, 1, 1, match.state.code), 0);
    wait(40);
    expect(answers.map(({ answer }) => answer.code)).toEqual([undefined, 'match-over']);
  });
});

it('stops its clock while paused', () => {
  const { match, wait, turn } = table(poker);
  wait(10_000);
  match.pause(10_000);
  wait(DAY_MS);
  match.resume(10_000 + DAY_MS);
  wait(19_999);
  expect(turn(1).seat).toBe(1);
  wait(1);
  expect(match.info.result.winners).toEqual([2]);
});

it('has nothing due in an idle turn-based match', () => {
  expect(table(plain({ turns: true })).match.dueAt).toBe(Infinity);
});

describe('poker', () => {
  it('shows each player their own cards and the size of the other hands, until the showdown', () => {
    const { match, view, move, events } = table(poker, { players: 3 });
    const hands = (seat) => [...view(seat).players.values()].map(({ hand }) => hand);
    const [first, second] = [...match.state.players.values()].map(({ hand }) => hand);
    const backs = [undefined, undefined];
    expect([hands(1), hands(undefined), view(1).deck]).toEqual([
      [first, backs, backs],
      [backs, backs, backs],
      undefined,
    ]);
    expect(move(2, 'fold').code).toBe('not-your-turn');
    move(1, 'bet', { raise: 10 });
    move(2, 'bet', { raise: 0 });
    move(3, 'fold');
    expect(hands(undefined)).toEqual([first, second, backs]);
    expect(events).toEqual([
      { type: 'won', data: { seat: Math.max(...first) > Math.max(...second) ? 1 : 2, pot: 20 } },
    ]);
  });

  it('folds a player whose time is up, and skips one who has left', () => {
    const { match, wait, turn } = table({ ...poker, onLeave: undefined }, { players: 3 });
    wait(30_000);
    expect([[...match.state.folded], turn(1).seat, turn(1).endsAtMs]).toEqual([[1], 2, 60_000]);
    match.leave(2, 30_000);
    expect(turn(1).seat).toBe(3);
  });

  it('is played to its end by a bot', () => {
    const { match, move, wait, addBot } = table(poker, { players: 1, start: false });
    addBot();
    wait(1000);
    move(1, 'bet', { raise: 5 });
    wait(499);
    expect(match.info.status).toBe('playing');
    wait(1);
    expect([match.info.status, match.state.players.get(2).bet, match.info.host]).toEqual(['over', 5, 1]);
  });
});

describe('werewolf', () => {
  it('hides roles, whispers and whose turn it is from the village', () => {
    const { match, view, move, turn, events, wait } = table(werewolf);
    const withRole = (wanted) => [...match.state.roles].filter(([, role]) => role === wanted).map(([seat]) => seat);
    const [wolves, [villager, victim]] = [withRole('wolf'), withRole('villager')];
    const known = (seat) => [...view(seat).roles].filter(([, role]) => role).map(([other]) => other);
    expect([known(wolves[0]), known(villager)]).toEqual([wolves, [villager]]);
    expect([turn(wolves[0]).seats, turn(villager).seats]).toEqual([[wolves[0]], []]);

    move(wolves[0], 'whisper', { text: 'Him.' });
    expect([wolves[1], villager].map((seat) => match.views.events(events, seat).length)).toEqual([1, 0]);
    move(wolves[1], 'vote', { target: victim });
    expect(move(wolves[1], 'vote', { target: victim }).code).toBe('not-your-turn');
    move(wolves[0], 'vote', { target: victim });
    expect([match.state.phase, [...match.state.dead]]).toEqual(['day', [victim]]);
    wait(60_000);
    expect(match.state.phase).toBe('night');
  });
});

describe('the arena', () => {
  it('shows a shot to those near it, and removes it when its timer is due', () => {
    const { match, view, move, wait, sit } = table(arena);
    move(1, 'fire');
    sit('second');
    sit('third');
    expect([1, 3].map((seat) => view(seat).shots.size)).toEqual([1, 1]);
    wait(1200);
    expect([1, 3].map((seat) => view(seat).shots.size)).toEqual([0, 1]);
    expect([...view(3).shots.values()]).toEqual([{ x: 35, y: 0, speed: undefined }]);
    wait(800);
    expect(match.state.shots.size).toBe(0);
  });
});
