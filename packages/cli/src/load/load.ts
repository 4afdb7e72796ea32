import type { AnyGame } from '@game/core';
import { rulesOf } from '@game/core/engine';
import { API_PATH, fingerprintOf } from '@game/protocol';
import { setMaxListeners } from 'node:events';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '../load-game.ts';
import { Problem } from '../problem.ts';
import { Figures } from './figures.ts';
import { Player } from './player.ts';
import { printReport, progressOf, reportOf } from './report.ts';

interface LoadOptions {
  players: number;
  seconds: number;
  thinkMs: number;
  rate: number;
  rules?: string;
  game?: string;
  json?: boolean;
}

const REACH_MS = 10_000;

/** No bot is sent until the address has proved to be a server of this very game. */
async function expectServer(url: string, game: AnyGame): Promise<void> {
  const response = await fetch(`${url}${API_PATH}/games`, {
    signal: AbortSignal.timeout(REACH_MS),
    redirect: 'manual',
  }).catch((error: Error) => {
    throw new Problem(`Cannot reach ${url}: ${((error.cause ?? error) as Error).message || 'nothing answers'}.`);
  });
  const games: unknown = (await response.json().catch(() => undefined))?.games;
  if (!Array.isArray(games))
    throw new Problem(
      `${url} is not a game's server: ${API_PATH}/games answers ${response.status}, with no list of games.`,
    );
  const served = games.find((each) => each?.name === game.name);
  if (!served) throw new Problem(`The server at ${url} has no game called ${game.name}.`);
  if (served.fingerprint !== fingerprintOf(rulesOf(game)))
    throw new Problem(
      `The server at ${url} runs another version of ${game.name}. Use the source that it was built from.`,
    );
}

export async function load(url: string, options: LoadOptions): Promise<void> {
  const { players, seconds, thinkMs, rate, json } = options;
  const game = await loadGame(options.rules, options.game);
  if (players < game.players.min)
    throw new Problem(`A match of ${game.name} needs ${game.players.min} players: raise --players.`);
  await expectServer(url, game);

  const figures = new Figures();
  const time = new AbortController();
  const { signal } = time;
  setMaxListeners(0, signal);
  const [startedAt, idle] = [performance.now(), performance.eventLoopUtilization()];
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const show = (): unknown =>
    process.stderr.write(
      process.stderr.isTTY ? `\r\x1b[K${progressOf(figures, elapsed())}` : `${progressOf(figures, elapsed())}\n`,
    );
  const timers = [setInterval(show, 1000), setTimeout(() => time.abort(), seconds * 1000)];
  process.once('SIGINT', () => time.abort());
  let ranFor = seconds;
  signal.addEventListener('abort', () => {
    ranFor = elapsed();
    timers.forEach(clearInterval);
  });

  const run = { url, game, thinkMs, figures, signal };
  const playing: Promise<void>[] = [];
  while (playing.length < players && !signal.aborted) {
    if (playing.length <= elapsed() * rate) playing.push(new Player(run, `Bot ${playing.length + 1}`).play());
    else await sleep(1000 / rate);
  }
  await Promise.all(playing);
  if (!figures.seated) figures.errors.add({ code: 'no-match', message: 'No match started in that time.' });

  const report = reportOf(figures, {
    game: game.name,
    url,
    players: playing.length,
    seconds: ranFor,
    senderLoad: performance.eventLoopUtilization(idle).utilization,
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  if (json) console.log(JSON.stringify(report, null, 2));
  else printReport(report);
  process.exitCode = figures.errors.total ? 1 : 0;
}
