import { systemClock } from '@game/protocol';
import { expect, it, onTestFinished } from 'vitest';
import { Membership } from '../src/cluster/membership.ts';
import { openStorage } from '../src/engine.ts';
import { encodeTails } from '../src/saving/tail-log.ts';
import { eventually, newDatabase } from '../test/harness.ts';

const ID = 'AAAAAAAAAAAAAAAA';
const row = { game: 'duel', quick: true, epoch: 1, run: 1, createdAt: 1 };
const first = {
  id: ID,
  row,
  segments: [{ position: 0, keyframe: true, schema: 's', checksum: 0, bytes: Uint8Array.of(1, 2) }],
};
const log = (number, position) => ({ number, bytes: encodeTails([{ id: ID, position, bytes: Uint8Array.of(7) }]) });
const silent = { error() {}, warn() {} };

/** A node whose rounds come 25 times as fast as usual, until it is frozen. */
async function node(database, { alone = false, now = systemClock.now } = {}) {
  const { storage } = await openStorage(database);
  let thawed;
  const after = (ms, callback) =>
    systemClock.after(ms / 25, () => (thawed ? thawed.promise.then(callback) : callback()));
  const membership = new Membership(storage.nodes, { now, after }, silent, alone);
  const freeze = () => (thawed = Promise.withResolvers());
  onTestFinished(() => (freeze(), storage.close()));
  await membership.join();
  return { storage, membership, freeze, thaw: () => (thawed.resolve(), (thawed = undefined)) };
}

/** A node that is in the database but has no rounds, so that nobody is retired unless the test says. */
async function still(database) {
  const { storage } = await openStorage(database);
  onTestFinished(() => storage.close());
  storage.nodes.run = (await storage.nodes.join(false, async () => {})).run;
  return storage;
}

it('gives each lease to one node, however many ask at once', async () => {
  const database = await newDatabase();
  const stores = await Promise.all([1, 2, 3].map(() => still(database)));
  const topics = Array.from({ length: 30 }, (_, at) => `topic-${at}`);
  const [holders, ...others] = await Promise.all(stores.map(({ nodes }) => nodes.lease(topics, [])));
  expect([holders.size, ...others]).toEqual([30, holders, holders]);

  const [owner, other] = stores.toSorted(({ nodes }) => (nodes.run === holders.get('topic-0') ? -1 : 0));
  await other.nodes.lease([], ['topic-0']);
  expect((await other.nodes.lease(['topic-0'], [])).get('topic-0')).toBe(owner.nodes.run);
  await owner.nodes.lease([], ['topic-0']);
  expect((await other.nodes.lease(['topic-0'], [])).get('topic-0')).toBe(other.nodes.run);
});

it('does not retire a node that has beaten since it was seen', async () => {
  const database = await newDatabase();
  const [one, two] = [await still(database), await still(database)];
  await one.nodes.beat(5);
  expect(await two.nodes.retire(one.nodes.run, 0, async () => {})).toBe(false);
  expect(await two.nodes.retire(one.nodes.run, 5, async () => {})).toBe(true);
  expect(await two.endOfRun(one.nodes.run)).toBe(5);
});

it('keeps what a frozen node had stored, frees its matches, and takes none of its later writes', async () => {
  const database = await newDatabase();
  const frozen = await node(database);
  const { storage } = frozen;
  await storage.save([first]);
  await storage.save([], { log: log(1, 2) });
  expect(await storage.awake()).toEqual([]);
  frozen.freeze();

  const survivor = await node(database);
  await eventually(() => survivor.membership.members).toEqual([survivor.membership.node]);
  expect(await storage.awake()).toEqual([ID]);
  const line = { number: 1, at: 1, kind: 'say', author: 'a', name: 'Ada', text: 'late' };
  const writes = await Promise.allSettled([
    storage.save([], { log: log(2, 3) }),
    storage.save([{ id: ID, remove: true, segments: [] }]),
    storage.addChatLines([{ topic: ID, lines: [line] }]),
    storage.nodes.lease([ID], []),
  ]);
  expect(writes.map(({ reason }) => reason?.message)).toEqual(Array(4).fill('This node has lost its lease'));
  expect([...(await storage.journalEnds([ID]))]).toEqual([[ID, 3]]);

  const before = frozen.membership.node;
  let fenced = false;
  frozen.membership.onFence = () => (fenced = true);
  survivor.freeze();
  frozen.thaw();
  await eventually(() => frozen.membership.node).toBeGreaterThan(survivor.membership.node);
  expect([fenced, frozen.membership.isGone(before)]).toEqual([true, true]);
});

it('does not move time on when a node thaws an hour after it froze', async () => {
  const database = await newDatabase();
  let nowMs = 0;
  const frozen = await node(database, { now: () => nowMs });
  frozen.freeze();
  const { membership } = await node(database);
  await eventually(() => membership.members).toEqual([membership.node]);
  nowMs += 3600_000;
  frozen.thaw();
  await eventually(() => frozen.membership.node).toBeGreaterThan(membership.node);
  expect(frozen.membership.clock.now() - membership.clock.now()).toBeLessThanOrEqual(4000);
});

it('lets a server with no Redis follow one that has died, but not run beside another', async () => {
  const database = await newDatabase();
  (await node(database, { alone: true })).freeze();
  const { membership } = await node(database, { alone: true });
  expect(membership.members).toEqual([membership.node]);

  // The live one beats by hand before each look, so that a slow machine cannot make it seem dead.
  const busy = await newDatabase();
  const [live, { storage }] = [await still(busy), await openStorage(busy)];
  onTestFinished(() => storage.close());
  let uptimeMs = 0;
  const clock = { now: systemClock.now, after: (_ms, callback) => void live.nodes.beat(++uptimeMs).then(callback) };
  await expect(new Membership(storage.nodes, clock, silent, true).join()).rejects.toThrow(
    /give each the same REDIS_URL/,
  );
});
