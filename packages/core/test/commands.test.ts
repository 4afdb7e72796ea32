import { expect, it } from 'vitest';
import { defineGame, refuse, t } from '../src/index.ts';
import { table } from './table.ts';

const game = defineGame({
  name: 'crew',
  players: { min: 2, max: 4 },
  roles: { pilot: 1, cook: 1, guest: 3 },
  state: { roles: t.map(t.seat(), t.string(9)) },
  setup: () => ({ roles: new Map() }),
  onJoin(state, { seat, seats }) {
    const { name, role } = seats.get(seat);
    if (name === 'Raw' && role === 'cook') refuse('raw', 'You cannot cook.');
    state.roles.set(seat, role);
  },
  bot() {},
});
const hosted = (players) => table(game, { players, start: false, terms: { hosted: true } });
const names = ({ info }) => [...info.seats.values()].map(({ name }) => name);

it('waits for the host, who can start once there are enough players and the others are ready', () => {
  const { match, command, sit, wait } = hosted(1);
  expect(command(1, 'start')).toBe('too-few');
  sit('Bob');
  command(1, 'addBot');
  expect([command(2, 'start'), command(2, 'addBot'), command(1, 'start')]).toEqual([
    'not-host',
    'not-host',
    'not-ready',
  ]);
  command(2, 'ready', { ready: true });
  wait(60_000);
  expect([match.info.status, command(1, 'start'), match.info.status]).toEqual(['waiting', undefined, 'playing']);
  expect(['start', 'addBot', 'ready', 'role', 'kick'].map((type) => command(1, type))).toEqual(
    Array(5).fill('match-started'),
  );
});

it('gives the first player of a match that starts by itself no power over the others', () => {
  const { command } = table(game, { start: false });
  expect(['start', 'addBot', 'kick', 'abort'].map((type) => command(1, type, { seat: 2 }))).toEqual(
    Array(4).fill('not-hosted'),
  );
});

it('keeps out a player who was kicked', () => {
  const { match, command, sit } = hosted(3);
  expect([1, 4, 2].map((seat) => command(1, 'kick', { seat }))).toEqual(['no-such-seat', 'no-such-seat', undefined]);
  expect(() => sit('P2')).toThrow('The host has removed you');
  expect([sit('Cy'), names(match)]).toEqual([2, ['P1', 'Cy', 'P3']]);
});

it('changes a role, by swapping with a bot or at the wish of the host, and undoes a change that the game refuses', () => {
  const { match, command, sit } = hosted(1);
  const roles = () => [...match.state.roles.values()];
  command(1, 'addBot');
  sit('Raw');
  sit('Dee');
  expect([command(4, 'role', { role: 'pilot' }), command(4, 'role', { role: 'toString' })]).toEqual([
    'role-taken',
    'no-such-role',
  ]);
  expect([command(3, 'role', { role: 'cook' }), roles(), match.info.seats.get(3).role]).toEqual([
    'raw',
    ['pilot', 'cook', 'guest', 'guest'],
    'guest',
  ]);
  command(4, 'role', { role: 'cook' });
  command(4, 'ready', { ready: true });
  command(1, 'role', { role: 'cook' });
  expect([roles(), match.info.seats.get(4).ready]).toEqual([['cook', 'guest', 'guest', 'pilot'], false]);
});

it('lets the host call off a match that is waiting, and only everyone together one that has started', () => {
  const waiting = hosted(2);
  expect([waiting.command(2, 'abort'), waiting.command(1, 'abort'), waiting.match.deserted]).toEqual([
    'not-host',
    undefined,
    true,
  ]);
  const { match, command } = table(game, { players: 3 });
  for (const seat of [1, 2]) command(seat, 'abort');
  expect(match.info.result).toBe(undefined);
  match.leave(3, 0);
  expect(match.info.result).toEqual({ winners: [], reason: 'aborted' });
});

it('numbers names that read alike, within the length of a name', () => {
  const long = '🎲'.repeat(32);
  for (const [given, shown] of [
    [
      ['Ada', 'ADA', 'Ａｄａ', 'A\u200bda'],
      ['Ada', 'ADA 2', 'Ａｄａ 3', 'A\u200bda 4'],
    ],
    [
      [long, long, 'أحمد', '李'],
      [long, `${'🎲'.repeat(30)} 2`, 'أحمد', '李'],
    ],
  ]) {
    const { match, sit } = hosted(0);
    for (const name of given) sit(name);
    expect(names(match)).toEqual(shown);
  }
});
