import { t } from '@game/core';
import { createRandom } from '@game/core/engine';
import { once } from 'node:events';
import { openStorage } from '../src/engine.ts';
import { libraryIn } from '../src/backend/library.ts';
import { ProgressFormat } from '../src/records/progress.ts';
import { Records } from '../src/records/records.ts';

// One of several processes that start on a new database at once, and then each try to end every match.

process.send('loaded');
const [{ database, seed, matches, row }] = await once(process, 'message');
const { storage, db } = await openStorage(database);
const format = new ProgressFormat({ schema: { played: t.int() }, update: ({ played }) => ({ played: played + 1 }) });
const records = new Records(db, { progressOf: () => format, ratingsOf: () => ({}) });
process.send({
  key: await storage.signingKey(`key-${seed}`),
  entry: await libraryIn(storage, 'duel').putIfAbsent('entry', { version: 1, value: seed }),
});
await once(process, 'message');

const random = createRandom(seed);
for (let at = 0; at < matches.length; at += 4) {
  const ending = random.shuffle(matches.slice(at, at + 4)).map((match) => {
    const onEnd = (transaction) => records.write(transaction, {}, match);
    return storage.save([{ id: match.id, row: { ...row, endedAt: 2 }, segments: [], onEnd }]);
  });
  await Promise.all(ending);
}
await storage.close();
process.disconnect();
