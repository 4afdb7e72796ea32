import { type Service, startMariaDb, startNginx, startPostgres, startRedis } from './index.ts';

// `npm run services [-- PORT…]` runs every service until it is interrupted. nginx balances over the ports.
const given = process.argv.slice(2);
const ports = given.length ? given.map(Number) : [8010, 8011, 8012];
// npm passes on a signal that this process has had already, so the listeners stay.
const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
const started: Service[] = [];

async function show(label: string, starting: Promise<Service>): Promise<void> {
  started.push(await starting);
  console.log(label + started.at(-1)!.url);
}

try {
  if (!ports.every((port) => Number.isInteger(port) && port > 0 && port < 65536))
    throw new Error('Give the ports of the nodes, as in: npm run services -- 8010 8011');
  await show('PostgreSQL  DATABASE_URL=', startPostgres());
  await show('MariaDB     DATABASE_URL=', startMariaDb());
  await show('Redis       REDIS_URL=', startRedis());
  await show(`nginx       ports ${ports.join(', ')} are behind `, startNginx(ports));
  console.log('Press Ctrl+C to stop them and delete their data.');
  await interrupted;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
await Promise.all(started.map((service) => service.stop()));
