import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startPostgres, startRedis } from '../../../scripts/services/index.ts';
import { eventually, guest, serve } from '../test/harness.ts';

const ADMIN_TOKEN = 'an-operator-token';
const START_MS = 60_000;

/** Starts a database and a Redis for the file. Its `cluster` starts nodes on them, in this process. */
export function clusterServices() {
  const services = {
    async cluster(count, options) {
      const shared = { database: await services.database.freshDatabase(), redis: services.redis.url };
      const add = (own) => serve({ ...shared, adminToken: ADMIN_TOKEN, signals: false, ...options, ...own });
      const nodes = [];
      while (nodes.length < count) nodes.push(await add());
      return Object.assign(nodes, shared, { add });
    },
  };
  beforeAll(async () => {
    [services.database, services.redis] = await Promise.all([startPostgres({ sync: false }), startRedis()]);
  }, START_MS);
  afterAll(() => Promise.all([services.database.stop(), services.redis.stop()]), START_MS);
  return services;
}

export async function admin(node, path, body) {
  const request = { headers: { authorization: `Bearer ${ADMIN_TOKEN}` }, body: JSON.stringify(body) };
  return (await fetch(`${node.url}/game/admin/${path}`, { ...request, method: body ? 'POST' : 'GET' })).json();
}

export const holderOf = (nodes) => nodes.find((node) => node.stats().matches);

/** A match that has started, between a guest of each of two nodes. */
export async function across(game, one, two) {
  const clients = [await guest(one, { name: 'Ada' }), await guest(two, { name: 'Bob' })];
  const ada = await clients[0].createMatch(game, { autoStart: true });
  const bob = await clients[1].joinMatch(game, ada.code);
  await eventually(() => [ada.status, bob.status]).toEqual(['playing', 'playing']);
  return { ada, bob, clients };
}

/** A way to a loopback service, which holds every byte back between `cut` and `mend`. */
export async function cable(text) {
  const url = new URL(text);
  const { port } = url;
  const sockets = new Set();
  let held;
  const server = createServer((near) => {
    const far = connect(port, url.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const pass = (step) => (held ? held.push(step) : step());
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => pass(() => to.write(bytes))).on('error', () => {});
      from.on('close', () => pass(() => to.end()));
    }
  });
  await once(server.listen(0, url.hostname), 'listening');
  onTestFinished(() => (server.close(), sockets.forEach((socket) => socket.destroy())));
  url.port = server.address().port;
  return {
    url: url.href,
    cut: () => (held = []),
    mend() {
      for (const step of held) step();
      held = undefined;
    },
  };
}
