import { openSqlite } from '@game/server';
import { onTestFinished } from 'vitest';
import { simulate } from '../src/index.ts';

/** A simulation with a database. While `disk.fault` is set it stands in for each write, and is given the real one. */
export async function stored(options) {
  const { storage, db } = await openSqlite(':memory:');
  onTestFinished(() => storage.close());
  const disk = { fault: undefined, writes: 0 };
  const save = storage.save.bind(storage);
  storage.save = (...args) => (disk.writes++, disk.fault ? disk.fault(() => save(...args)) : save(...args));
  const simulation = await simulate({
    latencyMs: 10,
    secret: undefined,
    storage,
    ...options,
  });
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  return { simulation, storage, db, disk, rows };
}

export async function restart(simulation, changes, downMs = 2000) {
  simulation.crash();
  await simulation.advance(downMs);
  await simulation.start(changes);
}
