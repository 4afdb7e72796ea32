import { type BirpcReturn, createBirpc } from 'birpc';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Source } from '../inspect/api.ts';
import { LOOPBACK } from '../inspect/front.ts';
import { ownPath } from '../own-package.ts';

export interface Agent extends Source {
  /** Runs the project's compiled server. */
  run(main: string): Promise<void>;
}

export interface ProcessSettings {
  readonly root: string;
  readonly port: number;
  readonly dataDir: string;
  readonly game: string | undefined;
  /** The server has logged a warning or an error. */
  complain(text: string): void;
}

/** A server that has not stopped by then is stuck in a rule. */
const STOP_MS = 3000;
const START_MS = 30_000;
const PINO_WARN = 40;

/** Whatever the shell has set for production, this server is alone, on loopback, and on a database of its own. */
const ISOLATED = { NODE_ENV: 'development', HOST: LOOPBACK, DATABASE_URL: '', REDIS_URL: '', WORKERS: '' };

function parsedLog(line: string): { level: number; msg?: string; err?: { stack?: string } } | undefined {
  try {
    return line.startsWith('{"level":') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** The project's own server, in a process that can be thrown away. It loads the packages at once, and the game on `start`. */
export class GameProcess {
  readonly agent: BirpcReturn<Agent>;
  readonly ended: Promise<unknown>;
  /** The end of what it has written to standard error. */
  lastWords = '';
  readonly #child: ChildProcess;

  constructor(private readonly settings: ProcessSettings) {
    const { root, port, dataDir, game } = settings;
    const child = (this.#child = fork(ownPath('dist/agent.js'), game ? [game] : [], {
      cwd: root,
      env: { ...process.env, ...ISOLATED, PORT: String(port), DATA_DIR: dataDir },
      execArgv: ['--enable-source-maps'],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    }));
    this.agent = createBirpc<Agent>(
      {},
      {
        post: (data) => child.send(data, () => {}),
        on: (receive) => void child.on('message', receive),
        timeout: START_MS,
      },
    );
    this.ended = once(child, 'close').then(() => this.agent.$close(new Error('The server has stopped.')));
    createInterface(child.stdout!).on('line', (line) => this.#print(line));
    child.stderr!.on('data', (text) => {
      this.lastWords = (this.lastWords + text).slice(-4000);
      process.stderr.write(text);
    });
  }

  /** Resolves once the server is ready, with its matches recovered. */
  async start(main: string): Promise<void> {
    await this.agent.run(main);
    const endsAt = Date.now() + START_MS;
    while (this.#child.connected && Date.now() < endsAt) {
      const signal = AbortSignal.timeout(START_MS);
      const answer = await fetch(`http://${LOOPBACK}:${this.settings.port}/game/health`, { signal }).catch(
        () => undefined,
      );
      if (answer?.ok) return;
      await sleep(20);
    }
    throw new Error(
      'The server did not come up. It must listen on PORT: give createServer no port, host or server of its own.',
    );
  }

  async stop(): Promise<void> {
    const stuck = setTimeout(() => this.#child.kill('SIGKILL'), STOP_MS);
    this.#child.kill();
    await this.ended;
    clearTimeout(stuck);
  }

  /** A line that gives the server's own address is left out, since pages must use the one in front of it. */
  #print(line: string): void {
    const log = parsedLog(line);
    if (!log) return void (line.includes(`${LOOPBACK}:${this.settings.port}`) || console.log(line));
    const place = log.err?.stack
      ?.split('\n')
      .find((frame) => /^\s+at /.test(frame) && !/node_modules|node:/.test(frame));
    if (log.level >= PINO_WARN) this.settings.complain([log.msg, place].filter(Boolean).join('\n'));
  }
}
