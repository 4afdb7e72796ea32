import { defineGame, t } from '@game/core';
import { defineBackend } from '../src/index.ts';
import { eventually } from './harness.ts';

/** A game in which any player says how it ends. */
export const contestGame = (more) =>
  defineGame({
    name: 'contest',
    players: { min: 2, max: 2 },
    spectators: true,
    state: {
      pins: t.map(
        t.seat(),
        t.secret(t.int(), (_pin, viewer, owner) => viewer.seat === owner),
      ),
    },
    setup: () => ({ pins: new Map() }),
    onJoin: ({ pins }, { seat }) => void pins.set(seat, 7000 + seat),
    moves: { finish: { args: { winners: t.list(t.seat()) }, run: (_state, { winners }, { end }) => end({ winners }) } },
    bot() {},
    ...more,
  });

export const contest = contestGame();

export const wins = {
  schema: { wins: t.int(0) },
  update: (before, seat, { result }) => (result.winners.includes(seat) ? { wins: before.wins + 1 } : undefined),
  describe: (progress) => ({ Wins: progress.wins }),
};

export const contestServer = { games: [contest], backends: [defineBackend(contest, { progress: wins })] };

/** Seats the clients in order, in a listed match unless told otherwise, and waits for it to start. */
export async function seatAll([host, ...others], game = contest, wanted = {}) {
  const matches = [await host.createMatch(game, { listed: true, autoStart: true, ...wanted })];
  for (const client of others) matches.push(await client.joinMatch(game, matches[0].id));
  await eventually(() => matches.every(({ status }) => status === 'playing')).toBe(true);
  return matches;
}

export async function playOut(clients, winners, game, wanted) {
  const matches = await seatAll(clients, game, wanted);
  await matches[0].moves.finish({ winners });
  await Promise.all(matches.map((match) => match.leave()));
  return matches[0].id;
}
