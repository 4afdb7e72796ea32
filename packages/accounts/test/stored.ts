import { fetchRecord, fetchReplay, openChat, openReplay } from '@game/client';
import { copyFileSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { canonical } from '../../protocol/test/random-games.ts';
import { annex, annexBackends } from '../../server/test/fixtures/annex.ts';
import { museum } from '../../server/test/fixtures/museum.ts';
import { eventually, guest, scratchDatabase } from '../../server/test/harness.ts';
import { signedIn, withAccounts } from './harness.ts';

const fixture = (name) => new URL(`../../server/test/fixtures/${name}`, import.meta.url);

/** A scratch copy of the database that was stored in a format. */
export function storedDatabase(format) {
  const database = scratchDatabase();
  copyFileSync(fixture(`format-${format}.db`), database);
  return database;
}

/** Starts a server on the database, and finds what the fixtures of format 2 and later all hold. */
export async function expectStored(format, database = storedDatabase(format)) {
  const expected = JSON.parse(readFileSync(fixture(`format-${format}.json`), 'utf8'));
  const games = Object.values({ ...museum, ...annex });
  const server = await withAccounts({}, { games, backends: annexBackends, database, keepFinishedMs: Infinity });
  const [ada, zoe] = [await guest(server, await signedIn(server, 'Curator')), await guest(server, expected)];

  expect(await fetchRecord(ada, annex.duel)).toEqual(expected.record);
  const replay = openReplay(await fetchReplay(zoe, expected.record.matches[0].id));
  replay.seek(replay.endMs);
  expect(replay.result.winners).toEqual([1]);
  expect(canonical((await ada.resume(museum.slow)).view)).toBe(expected.slow);
  const chat = await openChat(zoe, museum.slow);
  await eventually(() => chat.lines.map(({ text }) => text)).toContain('Grüße');

  const world = await ada.quickMatch(annex.world);
  await eventually(() => world.view.plots.get(9)?.cells.get(3)).toBe(6);
  await world.moves.go({ to: 0 });
  await eventually(() => world.view.plots.get(0)?.cells.get(3)).toBe(5);
  expect(server.logged).toEqual([]);
  return { server, ada, expected };
}
