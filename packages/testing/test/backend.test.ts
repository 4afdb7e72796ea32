import { defineGame, refuse, t } from '@game/core';
import { defineBackend, openSqlite } from '@game/server';
import { expect, it } from 'vitest';
import { simulate } from '../src/index.ts';
import { together } from './together.ts';

const quiz = defineGame({
  name: 'quiz',
  players: { min: 2, max: 3 },
  joinData: { colour: t.enum('red', 'blue'), deck: t.list(t.int()) },
  state: {
    decks: t.map(t.seat(), { colour: t.string(9), size: t.int() }),
    verdicts: t.list(t.string(20)),
    pin: t.secret(t.int()),
  },
  events: { asked: { word: t.secret(t.string(9)) } },
  setup: () => ({ decks: new Map(), verdicts: [], pin: 7 }),
  onJoin: (state, { seat, data }) => void state.decks.set(seat, { colour: data.colour, size: data.deck.length }),
  moves: {
    ask: {
      args: { word: t.string(9) },
      run(_state, { word }, { emit }) {
        emit('asked', { word });
        if (word === 'no') refuse('no', 'No.');
      },
    },
  },
  serverMoves: {
    judge: { args: { verdict: t.string(20) }, run: (state, { verdict }) => void state.verdicts.push(verdict) },
  },
  bot() {},
});

async function backed(hooks = {}) {
  const { storage } = await openSqlite(':memory:');
  const simulation = await simulate({ games: [quiz], backends: [defineBackend(quiz, hooks)], latencyMs: 10, storage });
  return { simulation, storage, until: (awaited) => simulation.until(awaited) };
}

it('reserves seats, which wait for their players through a restart and are closed to everyone else', async () => {
  const { simulation, until } = await backed();
  const known = (await simulation.connect()).client;
  const seats = [{ name: 'Ada', data: { colour: 'blue' } }, { bot: true }, { name: 'Bob', player: known.player }];
  const { id, players } = await until(simulation.hub.createMatch(quiz, { seats }));
  simulation.crash();
  await simulation.start();
  await simulation.advance(9 * 60_000);
  const eve = (await simulation.connect()).client;
  await expect(until(eve.joinMatch(quiz, id))).rejects.toMatchObject({ code: 'reserved' });
  const ada = await until((await simulation.connect({ token: players[0].token })).client.joinMatch(quiz, id));
  await simulation.advance(5000);
  expect([ada.seat, ada.status, players.map(({ seat }) => seat)]).toEqual([1, 'waiting', [1, 3]]);
  await until(known.resume(quiz));
  await until(() => ada.status === 'playing');

  const handle = simulation.hub.match(quiz, id);
  const report = await until(handle.read());
  expect([report.state.pin, report.state.decks.get(1).colour, report.seats.get(3).player]).toEqual([
    7,
    'blue',
    known.player,
  ]);
  await until(handle.end({ winners: [3], reason: 'ruling' }));
  await until(handle.end({ winners: [1] }));
  await until(() => ada.result);
  known.close();
  await until(ada.leave());
  await simulation.advance(120_000);
  expect([ada.result, (await until(handle.read())).result, simulation.hub.stats().matches]).toEqual([
    { winners: [3], reason: 'ruling' },
    ada.result,
    0,
  ]);
});

it('deletes a reserved match that nobody comes to, and says what is wrong with a reservation', async () => {
  const { simulation, until } = await backed();
  const create = (reservation) => until(simulation.hub.createMatch(quiz, reservation));
  const match = await create({ seats: [{ name: 'A' }, { name: 'B' }], waitMs: 5000 });
  await simulation.advance(6000);
  await expect(until(match.read())).rejects.toMatchObject({ code: 'no-such-match' });
  await expect(create({ seats: [{ name: 'A' }] })).rejects.toThrow('2 to 3 seats');
  await expect(create({ seats: [{ name: 'A' }, { name: 'B', role: 'king' }] })).rejects.toMatchObject({
    code: 'role-taken',
  });
  await expect(create({ seats: [{ name: 'A' }, { name: 'B', data: { colour: 'pink' } }] })).rejects.toThrow(
    'data.colour',
  );
  expect(simulation.hub.stats().matches).toBe(0);
});

it('makes a move that no player can, in a match that is asleep', async () => {
  const { simulation, until } = await backed();
  const match = await until(simulation.hub.createMatch(quiz, { seats: [{ name: 'A' }, { name: 'B' }], start: true }));
  await simulation.advance(120_000);
  expect([simulation.hub.stats().matches, await until(match.moves.judge({ verdict: 'fine' }))]).toEqual([
    0,
    { ok: true },
  ]);
  await expect(match.moves.judge({ verdict: 5 })).rejects.toThrow('serverMoves.judge.verdict');
  await expect(until(match.end({ winners: 'A' }))).rejects.toThrow('winners');
  simulation.crash();
  await simulation.start();
  const played = await until((await simulation.connect({ token: match.players[1].token })).client.resume(quiz));
  expect([played.view.verdicts, Object.keys(played.moves)]).toEqual([['fine'], ['ask']]);
  expect((await until(simulation.hub.match(quiz, 'none').moves.judge({ verdict: '' }))).code).toBe('no-such-match');
});

it('shows a hook an event only once it is stored, and again after a failure or a crash until it succeeds', async () => {
  const calls = [];
  let mode = 'answer';
  const { simulation, storage, until } = await backed({
    onEvent: {
      async asked({ word }, match, { key }) {
        calls.push(key.slice(match.id.length));
        if (mode === 'hang') await new Promise(() => {});
        if (mode === 'fail') throw new Error('The service is down');
        await match.moves.judge({ verdict: `${word}!` });
      },
    },
  });
  const [{ match }] = await together(simulation, quiz);
  await until(match.moves.ask({ word: 'no' }));
  storage.save = () => Promise.reject(new Error('full'));
  void match.moves.ask({ word: 'one' });
  await simulation.advance(3000);
  expect(calls).toEqual([]);
  delete storage.save;
  await until(() => match.view.verdicts.length);

  mode = 'hang';
  await until(match.moves.ask({ word: 'two' }));
  await simulation.advance(1000);
  mode = 'fail';
  simulation.crash();
  await simulation.start();
  await simulation.advance(1500);
  mode = 'answer';
  await simulation.advance(60_000);
  await simulation.stop();
  await simulation.start();
  await simulation.advance(10_000);
  expect([calls, match.view.verdicts]).toEqual([
    [':1', ':2', ':2', ':2', ':2'],
    ['one!', 'two!'],
  ]);
});

it('lets a hook supply or refuse join data, and gives the last seat once however long it takes', async () => {
  const asked = [];
  const { simulation, until } = await backed({
    async admit({ name, match, data }) {
      asked.push([name, !!match, data.colour]);
      await new Promise((resolve) => simulation.clock.after(name === 'Slow' ? 9000 : 100, resolve));
      if (name === 'Eve') refuse('no-deck', 'You have no deck.');
      return { deck: name === 'Bug' ? 'x' : [1, 2, 3] };
    },
  });
  const clients = {};
  for (const name of ['Ada', 'Eve', 'Slow', 'Bug', 'Cy', 'Dee'])
    clients[name] = (await simulation.connect({ name })).client;
  const match = await until(
    clients.Ada.createMatch(quiz, { bots: 1, data: { colour: 'blue', deck: Array(99).fill(1) } }),
  );
  const joins = ['Eve', 'Slow', 'Bug', 'Cy', 'Dee'].map((name) => clients[name].joinMatch(quiz, match.id));
  const outcomes = await until(Promise.allSettled(joins));
  expect(outcomes.map(({ value, reason }) => value?.seat ?? reason.code)).toEqual([
    'no-deck',
    'error',
    'error',
    3,
    'match-full',
  ]);
  expect([match.view.decks.get(1), asked.slice(0, 2)]).toEqual([
    { colour: 'blue', size: 3 },
    [
      ['Ada', false, 'blue'],
      ['Eve', true, 'red'],
    ],
  ]);
});

it('names a backend that does not fit its game', async () => {
  await expect(backed({ onEvent: { askd() {} } })).rejects.toThrow('onEvent.askd is not one of the events of quiz');
});
