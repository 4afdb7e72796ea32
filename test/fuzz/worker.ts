import assert from 'node:assert/strict';
import { parentPort, workerData } from 'node:worker_threads';
import { createRandom } from '../../packages/core/src/random.ts';

// A target exports `run(random)`, which makes damaged input, decodes it, and returns `accepted` or `refused`. It
// throws at any other end. `RUNS` is how many of those a quick run has, and `extremes` are inputs made to be costly.

const { targets, seconds, seed: first = 1, runs } = workerData;

for (const name of targets) {
  parentPort.postMessage(undefined);
  const { run, RUNS, extremes = {} } = await import(`./targets/${name}.ts`);
  for (const [title, extreme] of Object.entries(runs ? {} : extremes)) {
    parentPort.postMessage(`${name}: ${title}`);
    await extreme();
  }
  const counts = { accepted: 0, refused: 0 };
  const endAt = performance.now() + seconds * 1000;
  for (let seed = first; seconds ? performance.now() < endAt : seed < first + (runs ?? RUNS); seed++) {
    parentPort.postMessage(`npm run fuzz -- ${name} --seed ${seed} --runs 1`);
    counts[await run(createRandom(seed))]++;
  }
  parentPort.postMessage(undefined);
  console.log(`${name}: ${counts.accepted} accepted, ${counts.refused} refused`);
  assert(runs || (counts.accepted && counts.refused), `The cases of ${name} all end alike, so they show little`);
}
