import { copyDatabase } from '@game/server';
import { dialectOf, openStorage } from '@game/server/engine';
import { sql } from 'kysely';
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newDatabase, scratchDatabase, serve } from '../../server/test/harness.ts';
import { createAccountTables } from '../src/index.ts';
import { expectStored, storedDatabase } from '../test/stored.ts';

async function execute(database, ...statements) {
  const { db } = await openStorage(database);
  let rows;
  for (const statement of statements) ({ rows } = await sql.raw(statement).execute(db));
  await db.destroy();
  return rows;
}

it('copies an account, its records, a match, a chat and a world, and not over a database that is in use', async () => {
  const options = { from: storedDatabase(2), to: await newDatabase(), prepare: createAccountTables };
  expect(await copyDatabase(options)).toContainEqual({ name: 'account_users', rows: 1 });
  await expectStored(2, options.to);
  await expect(copyDatabase(options)).rejects.toThrow('already has rows');
});

it("copies an application's tables exactly, and leaves nothing behind where a value would change", async () => {
  const [from, to] = [scratchDatabase(), await newDatabase()];
  await execute(
    from,
    'create table teams (id integer primary key, score real, at text)',
    'create table members (team integer references teams (id), id integer, primary key (team, id)) without rowid',
    "insert into teams values (1, 0.1234567890123, '2040-01-02 03:04:05'), (2, null, null)",
    `with recursive n (i) as (select 0 union all select i + 1 from n where i < 1200)
     insert into members select 1 + i % 2, 9007199254740993 + i from n`,
  );
  await expect(copyDatabase({ from, to })).rejects.toThrow(
    'teams cannot be copied: the new database has no such table',
  );

  const withScores = (type) => async (db) => {
    const [id, time] = dialectOf(db) === 'postgres' ? ['serial', 'timestamptz'] : ['int auto_increment', 'datetime'];
    for (const statement of [
      'drop table if exists members, teams',
      `create table teams (id ${id} primary key, score ${type}, at ${time})`,
      'create table members (team integer, id bigint, foreign key (team) references teams (id))',
    ])
      await sql.raw(statement).execute(db);
  };
  await expect(copyDatabase({ from, to, prepare: withScores('float4') })).rejects.toThrow('read back differs');
  expect(await copyDatabase({ from, to, prepare: withScores('float8') })).toContainEqual({
    name: 'members',
    rows: 1201,
  });
  expect(await execute(to, 'select min(id) as id from members')).toEqual([{ id: '9007199254740993' }]);
  expect(await execute(to, 'insert into teams (score) values (5)', 'select id, at from teams order by id')).toEqual([
    { id: 1, at: new Date('2040-01-02T03:04:05Z') },
    { id: 2, at: null },
    { id: 3, at: null },
  ]);
});

it('refuses a file that is missing or in use, and arguments in the wrong order', async () => {
  const [from, to] = [scratchDatabase(), await newDatabase()];
  await expect(copyDatabase({ from, to })).rejects.toThrow('There is no database at');
  expect(existsSync(from)).toBe(false);
  await expect(copyDatabase({ from: to, to: from })).rejects.toThrow(/^[^@]*in that order\.$/);
  await serve({ games: [], database: from });
  await expect(copyDatabase({ from, to })).rejects.toThrow('another server is using it');
});
