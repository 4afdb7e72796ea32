import { blocks } from '@game/blocks';
import { type Client, connect, openChat, openList, type PlayedMatch } from '@game/client';
import type { AnyGame } from '@game/core';
import { createRandom } from '@game/core/engine';
import { snake } from '@game/snake';
import { stealth } from '@game/stealth';
import { table } from '@game/table';
import { conductOf } from '@game/testing';
import { tiles } from '@game/tiles';
import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { Crowd } from '../crowd.ts';
import { answer, cpuMs } from '../rpc.ts';
import { LIFETIME_MS } from './stage.ts';

const GAMES = { table, tiles, snake, stealth, blocks } as unknown as Record<string, AnyGame>;
/** Visitors who soon go hurry. Those who stay take a person's time over a move. */
const THINK_MS = 3000;
const UNHURRIED_MS = 8000;
const RETRY_MS = 5000;

/** How many players each game has. */
export type Mix = Record<'table' | 'tiles' | 'snake' | 'stealth' | 'blocks', number>;

// Real players have machines of their own, so these must not keep the server from its core.
setPriority(constants.priority.PRIORITY_LOW);

const crowd = new Crowd();
const random = createRandom(1);
const counts = { playing: 0, visits: 0, finished: 0, moves: 0 };
const failures: Record<string, number> = {};

const rest = (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});

/** Plays by the game's own bot, or at random, until the match or the visit is over. */
async function playOut(
  game: AnyGame,
  match: PlayedMatch<AnyGame>,
  thinkMs: number,
  signal: AbortSignal,
): Promise<void> {
  const { gapMs, act } = conductOf(game, match, random, thinkMs, () => counts.moves++);
  counts.playing++;
  for (await sleep(random.float() * gapMs); !(signal.aborted || match.result || match.closed); await sleep(gapMs))
    if (!match.paused && match.connection === 'connected') act();
  counts.playing--;
  if (match.result) counts.finished++;
  else if (match.closed && !signal.aborted) throw match.closed;
}

/** What a visitor does beside playing: they look at the lobby, chat, call the REST API and lose their socket. */
async function fidget(
  client: Client,
  game: AnyGame,
  port: number,
  drop: () => void,
  signal: AbortSignal,
): Promise<void> {
  await openList(client, game, 'matches');
  await (await openChat(client, game)).say('Good luck');
  const headers = { authorization: `Bearer ${client.token}` };
  await (await fetch(`http://127.0.0.1:${port}/game/games/${game.name}/your-matches`, { headers })).json();
  await rest(random.float() * 4 * THINK_MS, signal);
  if (!signal.aborted) drop();
}

function note(error: { code?: string; message: string }): void {
  const code = error.code ?? error.message;
  failures[code] = (failures[code] ?? 0) + 1;
}

/** One new guest's quick matches. Without `stayMs` they stay to the end, and do nothing else. */
async function visit(game: AnyGame, port: number, stayMs: number | undefined): Promise<void> {
  const signal = AbortSignal.timeout(stayMs ? random.int(1, 2 * stayMs) : LIFETIME_MS);
  const open = crowd.socketOpener();
  let socket: WebSocket;
  const client = await connect(`ws://127.0.0.1:${port}`, { openSocket: (url) => (socket = open(url)) });
  const unlessLeaving = (error: Error): void => void (signal.aborted || note(error));
  counts.visits++;
  if (stayMs && random.float() < 0.3) fidget(client, game, port, () => socket.terminate(), signal).catch(unlessLeaving);
  while (!signal.aborted) {
    try {
      const match = await client.quickMatch(game, { signal });
      await playOut(game, match, stayMs ? THINK_MS : UNHURRIED_MS, signal);
      // Half of those who go in the middle of a match say nothing.
      if (match.result || random.float() < 0.5) await match.leave();
    } catch (error) {
      unlessLeaving(error as Error);
      await rest(RETRY_MS, signal);
    }
  }
  if (random.float() < 0.5) socket!.terminate();
  client.close();
}

async function keepVisiting(game: AnyGame, port: number, afterMs: number, stayMs: number | undefined): Promise<void> {
  await sleep(afterMs);
  for (;;) await visit(game, port, stayMs).catch((error: Error) => (note(error), sleep(RETRY_MS)));
}

const calls = {
  /** Adds players, who come over `overMs`. With `stayMs`, each is replaced by a new guest after about that long. */
  async add(port: number, mix: Mix, overMs: number, stayMs?: number): Promise<void> {
    for (const [name, players] of Object.entries(mix)) {
      for (let count = 0; count < players; count++)
        void keepVisiting(GAMES[name], port, (overMs * count) / players, stayMs);
    }
    await sleep(overMs);
  },

  /** All but `playing` only go up. `failures` are by code. */
  tally: () => ({ ...counts, failures, cpuMs: cpuMs() }),
};

export type ArcadePlayerCalls = typeof calls;
answer(calls, LIFETIME_MS);
