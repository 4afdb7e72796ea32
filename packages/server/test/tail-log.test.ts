import { checksum } from '@game/protocol';
import { expect, it } from 'vitest';
import { encodeTails, foldLog } from '../src/saving/tail-log.ts';

const [ours, theirs] = ['A'.repeat(15) + 'B', 'A'.repeat(15) + 'C'];
const entry = () => encodeTails([{ id: ours, position: 10, bytes: Uint8Array.of(1, 2, 3) }]);

/** The segments that a row adds to two journals, and the errors that it logs. */
async function folded(row) {
  const [added, errors] = [[], []];
  const storage = {
    readLog: () => [row],
    journalEnds: () => new Map([ours, theirs].map((id) => [id, 10])),
    save(writes) {
      for (const { id, segments } of writes)
        for (const each of segments) added.push([id, each.position, each.checksum === checksum(each.bytes)]);
    },
  };
  await foldLog(storage, { error: (_fields, message) => errors.push(message) });
  return { added, errors };
}

it('adds an entry to its own journal', async () => {
  expect(await folded(entry())).toEqual({ added: [[ours, 10, true]], errors: [] });
});

it('neither takes an entry for sound nor drops it in silence, whichever bit of it is flipped', async () => {
  for (let bit = 0; bit < 8 * entry().length; bit++) {
    const row = entry();
    row[bit >> 3] ^= 1 << (bit & 7);
    const { added, errors } = await folded(row);
    expect([added.some(([, , sound]) => sound), added.length + errors.length > 0], `bit ${bit}`).toEqual([false, true]);
  }
});
