import { expect, it, onTestFinished } from 'vitest';
import { startRedis } from '../../../scripts/services/index.ts';
import { guest, newDatabase } from '../../server/test/harness.ts';
import { outcome, signedIn, signedUp, withAccounts } from '../test/harness.ts';

it('shares accounts, names and limits between servers that start at once on a new database', async () => {
  const database = await newDatabase();
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const options = { attemptsPerAccountPerMinute: 3 };
  const servers = await Promise.all([1, 2].map(() => withAccounts(options, { database, redis: redis.url })));
  const [one, two] = servers;
  const { token, player } = await guest(one);
  const accounts = await Promise.all(servers.map((server, at) => signedUp(server, `racer_${at}`, { token })));
  const clients = [await guest(two, accounts[0]), await guest(one, { token: await accounts[1].jwt() })];
  expect(clients.filter((client) => client.player === player)).toHaveLength(1);

  const tries = [];
  for (const server of [one, two, one, two]) tries.push(await outcome(signedIn(server, 'racer_0', { password: 'no' })));
  expect(tries).toEqual(['wrong-password', 'wrong-password', 'wrong-password', 'too-fast']);
});
