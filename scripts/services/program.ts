import getPort from 'get-port';
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export interface Service {
  readonly url: string;
  readonly port: number;
  /** Ends it and deletes its files. */
  stop(): Promise<void>;
  /** Ends it, runs `whileDown`, and starts it again on the same port. */
  restart(whileDown?: () => unknown): Promise<void>;
}

export interface Program {
  readonly url: string;
  readonly port: number;
  readonly folder: string;
  readonly command: readonly string[];
  readonly user?: { uid: number; gid: number };
  /** The one that ends it without waiting for its clients. */
  readonly signal?: NodeJS.Signals;
  /** Rejects until it serves. By default, an open port is enough. */
  ready?(): Promise<unknown>;
}

const START_MS = 60_000;

export const HOST = '127.0.0.1';
export const run = promisify(execFile);

/** Looks in `folders`, on the PATH, and where Debian keeps servers. */
export function find(name: string, debianPackage: string, folders: string[] = []): string {
  const paths = [...folders, ...process.env.PATH!.split(delimiter), '/usr/sbin'].map((folder) => join(folder, name));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${name} is not installed. On Debian: sudo apt-get install ${debianPackage}`);
  return found;
}

export const freePort = (): Promise<number> => getPort({ host: HOST });

/** What must be undone if this process ends first, last first. */
const leftovers = new Map<unknown, () => void>();
process.on('exit', () => [...leftovers.values()].reverse().forEach((undo) => undo()));

export function temporaryFolder(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), `game-${name}-`));
  leftovers.set(folder, () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function portIsOpen(port: number): Promise<void> {
  const socket = connect(port, HOST);
  await once(socket, 'connect');
  socket.destroy();
}

export async function startProgram(program: Program): Promise<Service> {
  const { url, port, folder, command, user, signal = 'SIGTERM', ready = () => portIsOpen(port) } = program;
  let child: ChildProcess;
  const running = (): boolean => child.exitCode === null && child.signalCode === null;

  async function start(): Promise<void> {
    let output = '';
    child = spawn(command[0], command.slice(1), { ...user, cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
    leftovers.set(program, () => child.kill(signal));
    for (const stream of [child.stdout!, child.stderr!])
      stream.on('data', (text) => (output = (output + text).slice(-2000)));
    for (const deadline = Date.now() + START_MS; running() && Date.now() < deadline; await sleep(25)) {
      const [{ status }] = await Promise.allSettled([ready()]);
      if (status === 'fulfilled') return;
    }
    await stop();
    throw new Error(`${command[0]} did not start:\n${output}`);
  }

  async function end(): Promise<void> {
    if (running() && child.kill(signal)) await once(child, 'exit');
    leftovers.delete(program);
  }

  async function stop(): Promise<void> {
    await end();
    leftovers.get(folder)?.();
    leftovers.delete(folder);
  }

  async function restart(whileDown?: () => unknown): Promise<void> {
    await end();
    try {
      await whileDown?.();
    } finally {
      await start();
    }
  }

  await start();
  return { url, port, stop, restart };
}
