import { ProtocolError } from '@game/protocol';
import { readFileSync } from 'node:fs';
import { type Calls, INSPECTOR_PATH, type Whose } from './inspect/api.ts';
import { listen, serve } from './inspect/front.ts';
import { openPages } from './inspect/pages.ts';
import { Recorded } from './inspect/recorded.ts';
import { asJson } from './inspect/tree.ts';
import { Problem } from './problem.ts';
import { findPart, rootOf } from './project.ts';

interface ReplayOptions {
  port?: number;
  json?: boolean;
  atMs?: number;
}

/** Reads the file to its end, so that damage anywhere in it is reported before anything is shown. */
function open(path: string): { recorded: Recorded; times: number[] } {
  try {
    const recorded = new Recorded(readFileSync(path));
    return { recorded, times: recorded.times() };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof ProtocolError)) throw error;
    throw new Problem(`Cannot open ${path}: ${code === 'ENOENT' ? 'there is no such file' : message}.`);
  }
}

function printJson(recorded: Recorded, atMs: number): void {
  const replay = recorded.at(atMs);
  const { game, version, id, seat, startMs, endMs, tick, status, options, seats, turn, result, view } = replay;
  const moment = { elapsedMs: replay.elapsedMs(), tick, status, options, seats, turn, result, view };
  console.log(JSON.stringify({ game, version, id, seat, startMs, endMs, ...moment }, asJson, 2));
}

function callsFor(recorded: Recorded, times: number[], hasPage: boolean): Calls {
  const { id, name, tickRate, seat, endMs } = recorded.header;
  const vantages: Whose[] = [seat ?? 'all'];
  const bytes = recorded.bytes();
  const refuse = (): Promise<never> => Promise.reject(new Error('A replay cannot be changed.'));
  return {
    look: async ({ atMs, folds }) => ({
      game: { name, realTime: !!tickRate },
      matches: [{ id, label: id }],
      moment: { ...recorded.moment(atMs ?? endMs, folds), vantages, bytes },
    }),
    timeline: async () => times,
    file: async () => Buffer.from(recorded.file).toString('base64'),
    health: async () => ({ loads: 1, problems: [], network: undefined, hasPage }),
    newMatch: refuse,
    setNetwork: refuse,
  };
}

export async function replay(path: string, { port = 0, json, atMs }: ReplayOptions): Promise<void> {
  const { recorded, times } = open(path);
  const { name, version, seat, endMs } = recorded.header;
  if (json) return printJson(recorded, atMs ?? endMs);

  const { http, url } = await listen(port);
  const root = rootOf();
  const pages = root && findPart(root, 'page') ? await openPages(root, http) : undefined;
  serve(http, { calls: callsFor(recorded, times, !!pages), pages });
  const whose = seat ? `as seat ${seat} saw it` : 'with every secret';
  console.log(`${name}, version ${version}: ${(endMs / 1000).toFixed(1)} s, ${whose}.`);
  if (!pages) console.log("Run this in the game's folder to see it drawn as well.");
  console.log(`\n  Inspect  ${url}${INSPECTOR_PATH}\n`);
}
