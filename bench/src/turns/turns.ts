import { join } from 'node:path';
import { sideBySide } from '../compare.ts';
import type { Figure } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, freePort, inScratchFolder, isSmoke, type Metrics } from '../run.ts';
import type { ServerCalls } from '../server-process.ts';
import type { TurnsPlayerCalls } from './players-process.ts';
import { MATCHES, PLAYERS } from './rules.ts';
import { TURNS_SYSTEMS, type TurnsSystemName } from './systems/system.ts';

const MOVE_GAP_MS = 500;

/** One run of one system. Each makes the same number of moves, so all are measured on boards of the same size. */
async function runOnce(system: TurnsSystemName, effort: Effort, folder: string): Promise<Metrics> {
  const matches = Math.ceil(MATCHES * effort.scale);
  const [warmUp, measured] = [effort.warmUpMs, effort.measureMs].map((ms) => Math.ceil(ms / MOVE_GAP_MS));
  const port = await freePort();
  const server = new Remote<ServerCalls>('./server-process.js');
  const players = new Remote<TurnsPlayerCalls>('./turns/players-process.js');
  const play = (moves: number): Promise<number> => players.call('play', moves, isSmoke(effort) ? 100 : MOVE_GAP_MS);
  try {
    await server.call('serveTurns', system, { port, database: join(folder, 'games.db') });
    const [empty, emptyCode] = [await server.call('memory'), await server.call('code')];
    await players.call('seat', system, port, matches);
    await play(warmUp);
    const before = await server.call('counters');
    const decode = await play(measured);
    const after = await server.call('counters');
    const moves = after.ticks - before.ticks;
    if (!isSmoke(effort) && moves !== measured * matches)
      throw new Error(`${system} ran ${moves} moves, where ${measured * matches} were made`);
    const metrics = {
      cpu: (after.cpu - before.cpu) / moves,
      bytes: (after.bytes - before.bytes) / moves / PLAYERS,
      memory: ((await server.call('memory')) - empty) / matches,
      'memory-code': ((await server.call('code')) - emptyCode) / matches,
    };
    if (system === 'floor') return metrics;
    // The server notes its state as it runs one more move.
    await server.call('freeze');
    await play(1);
    const [held, seen] = [new Set(await server.call('digests')), new Set(await players.call('digests'))];
    if (!held.size || held.symmetricDifference(seen).size) throw new Error(`A view in ${system} is not the server's`);
    return { ...metrics, decode };
  } finally {
    await Promise.all([players.end(), server.end()]);
  }
}

/** Four-player matches of a tile game with hidden hands, beside both peers. */
export function turns(effort: Effort): Promise<Figure[]> {
  return sideBySide('turns', Object.keys(TURNS_SYSTEMS) as TurnsSystemName[], effort, (system) =>
    inScratchFolder((folder) => runOnce(system, effort, folder)),
  );
}
