import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { capacity } from './arcade/capacity.ts';
import { soak } from './arcade/soak.ts';
import { blocks } from './blocks/blocks.ts';
import { bundle } from './bundle.ts';
import { cluster } from './cluster/cluster.ts';
import { compare } from './compare.ts';
import { matchmaking } from './matchmaking/matchmaking.ts';
import { overload } from './overload.ts';
import { recovery } from './recovery.ts';
import type { Figure } from './report.ts';
import { roomsOnACore } from './rooms-on-a-core.ts';
import type { Effort } from './run.ts';
import { stealth } from './stealth/stealth.ts';
import { table } from './table/table.ts';
import { turns } from './turns/turns.ts';
import { wide } from './wide/wide.ts';
import { WORKLOADS } from './workloads.ts';

/** With few rooms, V8 takes about ten seconds to optimise what runs once a tick. */
const FULL: Effort = { runs: 3, warmUpMs: 10_000, measureMs: 6000, scale: 1 };
/** Only enough to show that the benchmark runs. Its figures mean nothing. */
const SMOKE: Effort = { runs: 1, warmUpMs: 300, measureMs: 1500, scale: 0.05 };

const BENCHMARKS: Record<string, (effort: Effort) => Promise<Figure[]>> = {
  ...Object.fromEntries(
    Object.keys(WORKLOADS).map((name) => [name, (effort: Effort) => compare(name as never, effort)]),
  ),
  turns,
  'duel-rooms': (effort) => roomsOnACore('duel', effort),
  'arena-rooms': (effort) => roomsOnACore('arena', effort),
  client: bundle,
  recovery,
  table,
  stealth,
  blocks,
  matchmaking,
  cluster,
  capacity,
  overload,
  soak,
  wide,
};

function readArguments(): { names: string[]; json: string | undefined; effort: Effort } {
  try {
    const options = { json: { type: 'string' }, smoke: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
    if (unknown) throw new Error(`There is no workload called ${unknown}.`);
    return {
      // The soak takes half an hour, so it runs in full only by name. `wide` has no short form.
      names: positionals.length
        ? positionals
        : Object.keys(BENCHMARKS).filter((name) => name !== 'wide' && (values.smoke || name !== 'soak')),
      json: values.json,
      effort: values.smoke ? SMOKE : FULL,
    };
  } catch (error) {
    console.error(
      `${(error as Error).message}\nUsage: npm run bench -- [${Object.keys(BENCHMARKS).join(' ')}] [--json FILE] [--smoke]`,
    );
    return process.exit(2);
  }
}

const { names, json, effort } = readArguments();
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
console.log(
  'cpu: µs a room and tick. bytes: a client and tick. memory: bytes a room. decode: µs a frame. In turns, a move stands for a tick and a frame.',
);
const figures: Figure[] = [];
for (const name of names) {
  console.log(`\n${name}`);
  figures.push(...(await BENCHMARKS[name](effort)));
  if (json) writeFileSync(json, `${JSON.stringify(figures, null, 2)}\n`);
}
