import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

type Calls = Record<string, (...args: never[]) => unknown>;

/** A benchmark's process ends with its parent, and in any case after this long. */
const LIFETIME_MS = 5 * 60_000;

/** Lets the parent process call these functions. */
export function answer(calls: Calls, lifetimeMs = LIFETIME_MS): void {
  process.on('disconnect', () => process.exit());
  setTimeout(() => process.exit(1), lifetimeMs);
  process.on('message', async ({ name, args }: { name: string; args: never[] }) =>
    process.send!({ value: await calls[name](...args) }),
  );
}

/** A process that runs one of our modules. Make one call at a time. */
export class Remote<C extends Calls> {
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  /** `BENCH_NODE_FLAGS`, such as `--cpu-prof`, is passed to Node. */
  constructor(private readonly module: string) {
    const execArgv = [
      '--expose-gc',
      '--disable-warning=ExperimentalWarning',
      ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []),
    ];
    this.#child = fork(new URL(module, import.meta.url), { execArgv, env: { ...process.env, NODE_ENV: 'production' } });
    this.#exited = once(this.#child, 'exit');
  }

  async call<Name extends keyof C>(name: Name, ...args: Parameters<C[Name]>): Promise<Awaited<ReturnType<C[Name]>>> {
    this.#child.send({ name, args });
    const [reply] = await Promise.race([once(this.#child, 'message'), this.#exited.then(() => [])]);
    if (!reply) throw new Error(`${this.module} ended during ${String(name)}()`);
    return reply.value;
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child.kill(signal);
  }

  async end(signal?: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    if (signal) this.#child.kill(signal);
    else if (this.#child.connected) this.#child.disconnect();
    await this.#exited;
  }
}

/** Keeps all of this process's threads to the first of its cores, or with -1 the last. */
export function keepToCore(which: 0 | -1): void {
  const taskset = (...list: string[]): string =>
    String(execFileSync('taskset', ['-acp', ...list, String(process.pid)]));
  const cores = taskset().split('\n')[0].split(': ')[1].split(/[-,]/);
  taskset(cores.at(which)!);
}

/** The CPU time that this process has used, on all its threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The main thread's heap and buffers, in bytes, once the garbage is gone. */
export async function memory(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await sleep(20);
    gc!();
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
