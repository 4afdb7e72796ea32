import { readFileSync, writeFileSync } from 'node:fs';
import { ratiosOf } from '../goals.ts';
import type { Figure } from '../report.ts';
import { WORKLOADS } from '../workloads.ts';
import { chartOf } from './chart.ts';
import { withFigures } from './tables.ts';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);
const CHART = new URL('performance.svg', PAGE);

const files = process.argv.slice(2);
if (!files.length) {
  console.error('Usage: npm run bench:docs -- FILE...\nEach FILE is from `npm run bench -- --json FILE`.');
  process.exit(2);
}

// A workload that is in several files is taken from the last.
const runs = new Map(
  files.flatMap((file) => [
    ...Map.groupBy(JSON.parse(readFileSync(file, 'utf8')) as Figure[], ({ workload }) => workload),
  ]),
);
const figures = [...runs.values()].flat();
const compared = [...Object.keys(WORKLOADS), 'turns'];
const ratios = compared.flatMap((workload) => ratiosOf(workload, figures));
const { page, stale } = withFigures(readFileSync(PAGE, 'utf8'), [...figures, ...ratios]);
writeFileSync(PAGE, page);
console.log(`docs/performance.md has the figures of ${[...runs.keys()].join(', ')}.`);
if (stale.size) console.log(`These keep older figures, perhaps from another machine: ${[...stale].join(', ')}.`);

const missing = compared.filter((workload) => !runs.has(workload));
if (missing.length) console.log(`The chart is left as it was, since it needs ${missing.join(', ')} too.`);
else writeFileSync(CHART, chartOf(ratios));
