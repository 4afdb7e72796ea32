import { createRandom } from '@game/core/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { killable } from '../../../packages/server/test/deployment.ts';
import { eventually, guest } from '../../../packages/server/test/harness.ts';
import { blocks, KINDS, World } from '../src/index.ts';
import { HOTBAR } from '../src/rules/cells.ts';

const deployment = killable(new URL('killed-server.ts', import.meta.url));

it('keeps every answered edit through 10 kills', { timeout: 120_000 }, async () => {
  const random = createRandom(6);
  const { url, start } = await deployment();
  let server = await start();
  await server.ready;
  const answered = new Map();
  let edits = 0;

  /** Digs and places in cells of its own, until its client is closed. A cell with an edit under way may be either way. */
  async function build(match, z) {
    while (!match.closed) {
      const cell = { x: random.int(-1, 5), y: random.int(-2, 2), z };
      const [key, kind] = [[cell.x, cell.y, cell.z].join(), random.pick(['air', 'air', ...HOTBAR])];
      const before = answered.get(key);
      answered.delete(key);
      const { ok } = await (kind === 'air' ? match.moves.dig(cell) : match.moves.place({ ...cell, kind }));
      if (ok) edits += !!answered.set(key, kind);
      else if (before && !match.closed) answered.set(key, before);
    }
  }

  let token;
  for (let kill = 0; kill <= 10; kill++) {
    // A new client has nothing to send again, so what it sees was stored.
    const client = await guest({ url }, { token });
    const match = await client.quickMatch(blocks);
    ({ token } = client);
    await eventually(() => match.view.chunks.size).toBeGreaterThan(9);
    const world = new World(match.view, match.options);
    expect(
      new Map([...answered.keys()].map((key) => [key, KINDS[world.blockAt(...key.split(',').map(Number))]])),
    ).toEqual(answered);
    const building = Promise.all([32, 33].map((z) => build(match, z)));
    await sleep(random.int(300, 900));
    await server.end('SIGKILL');
    client.close();
    await building;
    server = await start();
    await server.ready;
  }
  expect(edits).toBeGreaterThan(15);
});
