import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';

// `npm run fuzz -- [TARGET…] [--seconds N] [--seed N] [--runs N]`: see docs/formats.md.
// The cases run in a worker, so that one which never returns, or fills the heap, can be stopped and named.

const CASE_CPU_MS = 3000;
const HEAP_MB = 256;
/** Typed arrays are outside the heap. */
const PROCESS_MB = 768;
/** A case that waits for ever uses no CPU. */
const STALL_MS = 60_000;

const TARGETS = readdirSync(join(import.meta.dirname, 'targets')).map((file) => file.replace('.ts', ''));
const options = { seconds: { type: 'string' }, seed: { type: 'string' }, runs: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const numbers = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
if (!positionals.every((name) => TARGETS.includes(name)) || !Object.values(numbers).every((number) => number > 0)) {
  console.error(`Usage: npm run fuzz -- [${TARGETS.join('|')}] [--seconds N] [--seed N] [--runs N]`);
  process.exit(2);
}

const worker = new Worker(new URL('worker.ts', import.meta.url), {
  workerData: { ...numbers, targets: positionals.length ? positionals : TARGETS },
  resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
});
let current;

function fail(why) {
  console.error(`${current?.name ?? 'Setting up'} failed: ${why}`);
  process.exit(1);
}

// A case is timed from the first check that finds it running, so that the worker never waits for this thread.
worker.on('message', (name) => (current = name && { name }));
worker.on('error', (error) => fail(error.stack));
const watch = setInterval(async () => {
  const watched = current;
  const usage = await worker.cpuUsage().catch(() => undefined);
  if (!usage || !watched || watched !== current) return;
  const now = { cpuMs: (usage.user + usage.system) / 1000, ms: performance.now() };
  const start = (watched.start ??= now);
  if (now.cpuMs - start.cpuMs > CASE_CPU_MS) fail(`it took over ${CASE_CPU_MS} ms of CPU`);
  if (now.ms - start.ms > STALL_MS) fail('it never ended');
  if (process.resourceUsage().maxRSS > PROCESS_MB * 1024) fail(`the process grew past ${PROCESS_MB} MiB`);
}, 50);
[process.exitCode] = await once(worker, 'exit');
clearInterval(watch);
