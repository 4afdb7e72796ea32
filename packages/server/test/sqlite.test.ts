import { sql } from 'kysely';
import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { openSqlite } from '../src/index.ts';
import { scratchDatabase } from './harness.ts';
import { storageContract } from './storage-contract.ts';

storageContract('SQLite', () => {
  const path = scratchDatabase();
  return () => openSqlite(path);
});

it('refuses a database from a newer release, untouched', async () => {
  const path = scratchDatabase();
  const { storage, db } = await openSqlite(path);
  await db.updateTable('game_settings').set({ value: '99' }).where('name', '=', 'format').execute();
  await storage.close();
  const before = readFileSync(path);
  await expect(openSqlite(path)).rejects.toThrow(
    /^The database .* was written by a newer release \(format 99; [^\n]*$/,
  );
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('refuses a second server on the same file, by any name, until the first has closed', async () => {
  const path = scratchDatabase();
  const first = await openSqlite(path);
  symlinkSync(path, `${path}-link`);
  for (const name of [path, `${path}-link`])
    await expect(openSqlite(name)).rejects.toThrow('another server is using it');
  await first.storage.close();
  await (await openSqlite(path)).storage.close();
});

it('refuses a file that is no database, untouched', async () => {
  const path = scratchDatabase();
  writeFileSync(path, 'notes '.repeat(100));
  await expect(openSqlite(path)).rejects.toThrow('file is not a database');
  expect(readFileSync(path, 'utf8')).toBe('notes '.repeat(100));
});

it('keeps the file, which holds every secret, to its owner', async () => {
  const path = scratchDatabase();
  await (await openSqlite(path)).storage.close();
  expect(statSync(path).mode & 0o077).toBe(0);
});

it('binds a boolean, and turns down what SQLite would mistake or cut short', async () => {
  const { storage, db } = await openSqlite(scratchDatabase());
  onTestFinished(() => storage.close());
  const echo = async (value) => (await sql`select ${value} as value`.execute(db)).rows[0].value;
  expect(await echo(true)).toBe(1);
  await expect(echo('a\0b')).rejects.toThrow('NUL');
  await expect(echo(new Date())).rejects.toThrow('cannot store this object');
});

it('lets a timer run before the next statement, if it comes due in the turn that brings a reply', async () => {
  const { storage, db } = await openSqlite(scratchDatabase());
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => (port1.close(), storage.close()));
  const standStill = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  const order = [];
  port1.on('message', () => (setTimeout(() => order.push('timer')), standStill(5)));
  await sql`select 1`.execute(db);
  port2.postMessage('pause');
  const second = sql`select 2`.execute(db).then(() => order.push('answer'));
  // The statement is sent within these steps, and answered while this thread stands still.
  for (let step = 0; step < 100; step++) await undefined;
  standStill(50);
  await second;
  expect(order).toEqual(['timer', 'answer']);
});
