import { expect, it } from 'vitest';
import { Peers } from '../src/cluster/peers.ts';
import { Shared } from '../src/cluster/shared.ts';

/** Two nodes on a wire that delivers only when the test says. */
function twoNodes() {
  const queue = [];
  const nodes = [1, 2].map((node) => {
    const wire = { relink() {}, send: (_address, message) => queue.push([node, structuredClone(message)]) };
    const peers = new Peers(wire, console, () => false);
    peers.become(node);
    const lost = [];
    peers.onLoss.push((peer) => lost.push(peer.node));
    return { peers, lost, shared: new Shared(peers, 'map'), speak: peers.topic('hello', () => {}).tellAll };
  });
  function deliver() {
    while (queue.length) {
      const [from, message] = queue.shift();
      nodes[2 - from].peers.receive(`address-${from}`, from, message);
    }
  }
  return Object.assign(nodes, { deliver });
}

const valuesOf = (shared, key) => shared.get(key).map(([peer, value]) => [peer.node, value]);

it('tells a node that stalled that it was given up, and then shares with it again', async () => {
  const nodes = twoNodes();
  const [awake, stalled] = nodes;
  stalled.shared.set('key', 'theirs');
  awake.shared.set('key', 'ours');
  nodes.deliver();
  awake.peers.procedure('never', () => new Promise(() => {}));
  const call = stalled.peers.procedure('never', () => {})(stalled.peers.get(1));

  for (let round = 0; round < 6; round++) awake.peers.round();
  expect([awake.lost, valuesOf(awake.shared, 'key')]).toEqual([[2], [[1, 'ours']]]);
  nodes.deliver();
  await expect(call).rejects.toMatchObject({ code: 'interrupted' });
  expect(stalled.lost).toEqual([1]);

  awake.speak();
  nodes.deliver();
  expect(nodes.map(({ shared }) => valuesOf(shared, 'key').map(([, value]) => value))).toEqual([
    ['ours', 'theirs'],
    ['theirs', 'ours'],
  ]);
});
