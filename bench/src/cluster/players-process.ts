import { connect, type PlayedMatch } from '@game/client';
import type { Answer, AnyGame } from '@game/core';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer } from '../rpc.ts';
import { GAMES } from './games.ts';

interface Player {
  readonly game: string;
  readonly match: PlayedMatch<AnyGame>;
  /** The numbers of the moves that were answered as made. */
  readonly made: number[];
  /** When the last of them was sent. */
  lastSentAt: number;
}

const THINK_MS = 200;
const GIVE_UP_MS = 60_000;

const players: Player[] = [];
const loops: Promise<void>[] = [];
let playing = true;
let watchedFrom = 0;
let longestWaitMs = 0;

async function play(player: Player): Promise<void> {
  const { add } = player.match.moves as { add(args: { n: number }): Promise<Answer> };
  for (let n = 1; playing; n++) {
    await sleep(THINK_MS * (0.5 + Math.random()));
    const sentAt = performance.now();
    const answered = await add({ n });
    if (!answered.ok) throw new Error(`A move in ${player.game} was refused: ${answered.code}`);
    player.made.push(n);
    player.lastSentAt = sentAt;
    longestWaitMs = Math.max(longestWaitMs, performance.now() - Math.max(sentAt, watchedFrom));
  }
}

const calls = {
  /** Fills this many quick matches of each game. */
  async join(url: string, matches: number): Promise<void> {
    const seat = async (game: AnyGame): Promise<void> => {
      const match = await (await connect(url)).quickMatch(game);
      const player = { game: game.name, match, made: [], lastSentAt: 0 };
      players.push(player);
      loops.push(play(player));
    };
    for (let count = 0; count < matches; count++) await Promise.all([...GAMES, ...GAMES].map(seat));
  },

  watch(): void {
    watchedFrom = performance.now();
    longestWaitMs = 0;
  },

  /** Once every player has had a new move answered: the longest that any waited for an answer, since `watch`. */
  async longestWait(): Promise<number> {
    const start = performance.now();
    while (players.some(({ lastSentAt }) => lastSentAt < start)) {
      if (performance.now() > start + GIVE_UP_MS) throw new Error('A match has not resumed');
      await sleep(20);
    }
    return longestWaitMs;
  },

  async stop(): Promise<{ game: string; id: string; seat: number; made: number[] }[]> {
    playing = false;
    await Promise.all(loops);
    return players.map(({ game, match: { id, seat }, made }) => ({ game, id, seat, made }));
  },
};

export type PlayerCalls = typeof calls;

answer(calls);
