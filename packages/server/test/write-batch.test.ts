import { expect, it } from 'vitest';
import { WriteBatch } from '../src/transport/write-batch.ts';

function destination() {
  const writes = [];
  return { batchIndex: -1, write: (bytes) => writes.push([...bytes]), writes };
}

it('gives each socket all that it was sent, in order, by the next turn', async () => {
  const [batch, one, other] = [new WriteBatch(), destination(), destination()];
  for (const byte of [1, 2, 3]) for (const each of [one, other]) batch.add(each, Uint8Array.of(byte, byte));
  await new Promise((resolve) => setImmediate(resolve));
  expect([one.writes.flat(), other.writes.flat()]).toEqual(Array(2).fill([1, 1, 2, 2, 3, 3]));
  expect([one.batchIndex, other.batchIndex]).toEqual([-1, -1]);
});

it('writes a large message at once, after what came before it', () => {
  const [batch, socket] = [new WriteBatch(), destination()];
  batch.add(socket, Uint8Array.of(7));
  batch.add(socket, new Uint8Array(20_000));
  expect(socket.writes.flat()).toEqual([7, ...Array(20_000).fill(0)]);
});
