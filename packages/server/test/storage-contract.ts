import { describe, expect, it, onTestFinished } from 'vitest';

const row = { game: 'g', quick: true, epoch: 1, run: 3, createdAt: 1_800_000_000_000 };
const segment = (position, keyframe = false) => ({
  position,
  keyframe,
  schema: 's',
  checksum: 2 ** 32 - 1,
  bytes: Uint8Array.of(0, 255, position % 256),
});
const positions = (segments) => segments.map(({ position }) => position);

/**
 * What every database must do. `fresh()` gives a function that opens one new, empty database as often as it is
 * called, each time resolving to `{ storage, db }`.
 */
export function storageContract(name, fresh) {
  async function opened() {
    const open = await fresh();
    let current = await open();
    onTestFinished(() => current.storage.close());
    const reopen = async () => {
      await current.storage.close();
      current = await open();
      return current.storage;
    };
    return { ...current, reopen };
  }

  describe(`storage in ${name}`, () => {
    it('keeps the first signing key, the uptime and schemas through a restart', async () => {
      const { storage, reopen } = await opened();
      expect([await storage.signingKey('first'), await storage.beginRun()]).toEqual(['first', { run: 1, uptimeMs: 0 }]);
      const json = JSON.stringify({ text: '😀'.repeat(40_000) });
      for (const _twice of [1, 2]) await storage.addSchema('hash', json);
      for (const uptimeMs of [5, 2 ** 40, 2 ** 40]) await storage.save([], { uptimeMs });
      const again = await reopen();
      expect([await again.signingKey('second'), await again.beginRun()]).toEqual([
        'first',
        { run: 2, uptimeMs: 2 ** 40 },
      ]);
      expect(await again.endOfRun(1)).toBe(2 ** 40);
      expect([await again.schema('hash'), await again.schema('other')]).toEqual([json, undefined]);
    });

    it('gives back a match and its bytes exactly', async () => {
      const { storage, reopen } = await opened();
      const large = { ...segment(2 ** 40), bytes: Uint8Array.from({ length: 300_000 }, (_, index) => index) };
      await storage.save([{ id: 'a', row, segments: [segment(0, true), large] }]);
      const again = await reopen();
      expect([await again.match('a'), await again.match('b')]).toEqual([row, undefined]);
      expect(await again.storedAmong(['a', 'b'])).toEqual(['a']);
      const latest = await again.latest(['b', 'a']);
      expect([[...latest.keys()], latest.get('a').row]).toEqual([['a'], row]);
      const read = latest.get('a').segments;
      expect(read.map((each) => ({ ...each, bytes: Buffer.from(each.bytes).toString('hex') }))).toEqual(
        [segment(0, true), large].map((each) => ({ ...each, bytes: Buffer.from(each.bytes).toString('hex') })),
      );
    });

    it('tells apart ids and guests that differ only in letter case', async () => {
      const { storage } = await opened();
      await storage.save(
        ['a', 'A'].map((id, epoch) => ({ id, row: { ...row, epoch }, players: new Map([[id, true]]), segments: [] })),
      );
      expect([
        (await storage.match('A')).epoch,
        await storage.hasPlayed('a', 'A'),
        await storage.matchesOf('g', 'A', 9),
      ]).toEqual([1, false, [{ id: 'A' }]]);
    });

    it('reads a journal from its last keyframe, or in pages from anywhere, and trims it at a keyframe', async () => {
      const { storage } = await opened();
      await storage.save([
        { id: 'a', row, segments: [0, 10, 20, 30, 40, 50].map((position) => segment(position, position % 20 === 0)) },
        { id: 'c', row, segments: [segment(0, true), segment(5)] },
        { id: 'd', row, segments: [] },
      ]);
      const latest = await storage.latest(['a', 'c', 'd']);
      expect([...'acd'].map((id) => positions(latest.get(id).segments))).toEqual([[40, 50], [0, 5], []]);
      expect([...(await storage.journalEnds(['a', 'b']))]).toEqual([['a', 53]]);
      expect(positions(await storage.segmentsFrom('a', 5, 2))).toEqual([10, 20]);
      await storage.save([{ id: 'a', segments: [], keepFrom: 39 }]);
      expect(positions(await storage.segmentsFrom('a', 0, 9))).toEqual([20, 30, 40, 50]);
    });

    it('keeps the log in order, from the row that it is told to', async () => {
      const { storage, reopen } = await opened();
      for (const number of [10, 9, 2 ** 40])
        await storage.save([], { log: { number, bytes: Uint8Array.of(number, 0) } });
      await storage.save([], { keepLogFrom: 10 });
      expect((await (await reopen()).readLog()).map((bytes) => [...bytes])).toEqual([
        [10, 0],
        [0, 0],
      ]);
    });

    it('sorts matches into awake, asleep and ended', async () => {
      const { storage } = await opened();
      const rows = {
        up: {},
        late: { wakeAt: 2 ** 41 },
        soon: { wakeAt: 7 },
        old: { endedAt: 100 },
        recent: { endedAt: 200 },
      };
      await storage.save(Object.entries(rows).map(([id, more]) => ({ id, row: { ...row, ...more }, segments: [] })));
      expect([await storage.awake(), await storage.endedBefore(200, 9)]).toEqual([['up'], ['old']]);
      expect(await storage.sleepers(-1, 9)).toEqual([
        { id: 'soon', wakeAt: 7 },
        { id: 'late', wakeAt: 2 ** 41 },
      ]);
      expect(await storage.sleepers(7, 9)).toHaveLength(1);
      await storage.save([{ id: 'soon', row, segments: [] }]);
      expect((await storage.awake()).sort()).toEqual(['soon', 'up']);
    });

    it("finds a guest's unfinished matches, newest first, and remembers who played", async () => {
      const { storage } = await opened();
      const players = new Map([
        ['ada', true],
        ['bob', true],
      ]);
      const rows = [{}, {}, {}, { endedAt: 1 }, { game: 'other' }];
      await storage.save(
        rows.map((more, index) => ({
          id: `m${index}`,
          row: { ...row, createdAt: index, ...more },
          players,
          segments: [],
        })),
      );
      await storage.save([{ id: 'm1', players: new Map([['ada', false]]), segments: [] }]);
      expect([await storage.matchesOf('g', 'ada', 9), await storage.matchesOf('g', 'bob', 2)]).toEqual([
        [{ id: 'm2' }, { id: 'm0' }],
        [{ id: 'm2' }, { id: 'm1' }],
      ]);
      expect([await storage.hasPlayed('m1', 'ada'), await storage.hasPlayed('m1', 'cy')]).toEqual([true, false]);
    });

    it('finds the newest unfinished match that is not a quick one by its code, and keeps its summary', async () => {
      const { storage } = await opened();
      const rows = {
        ABCDEFzzzz: { createdAt: 1 },
        'ABCDEF-___': { createdAt: 2, wakeAt: 5, summary: '{"名":1}' },
        ABCDEFover: { createdAt: 3, endedAt: 4 },
        ABCDEFfast: { createdAt: 4, quick: true },
        ABCDEGaaaa: { createdAt: 5 },
      };
      const players = new Map([['ada', true]]);
      await storage.save(
        Object.entries(rows).map(([id, more]) => ({
          id,
          row: { ...row, quick: false, ...more },
          players,
          segments: [],
        })),
      );
      expect([
        await storage.idOfCode('g', 'ABCDEF'),
        await storage.idOfCode('h', 'ABCDEF'),
        await storage.idOfCode('g', 'ABCDEE'),
      ]).toEqual(['ABCDEF-___', undefined, undefined]);
      expect(await storage.matchesOf('g', 'ada', 9)).toContainEqual({ id: 'ABCDEF-___', summary: '{"名":1}' });
    });

    it("keeps each chat's last 1,000 lines exactly, replaces those of a write that is repeated, and removes a match's", async () => {
      const { storage, reopen } = await opened();
      const lines = (from, to, text = "'; 🎲 <b>") =>
        Array.from({ length: to - from + 1 }, (_, index) => ({
          number: from + index,
          at: 1.8e12,
          kind: 'say',
          author: 'a',
          name: 'Zoë',
          seat: index % 2 || undefined,
          text,
        }));
      await storage.addChatLines([
        { topic: 'm', lines: lines(1, 990) },
        { topic: 'lobby:g', lines: lines(1, 2, 'lost') },
      ]);
      await storage.addChatLines([
        { topic: 'm', lines: lines(991, 1010) },
        { topic: 'lobby:g', lines: lines(1, 1) },
      ]);
      const again = await reopen();
      expect([await again.chatLines('m'), await again.chatLines('lobby:g')]).toEqual([lines(11, 1010), lines(1, 1)]);
      await again.save([{ id: 'm', segments: [], remove: true }]);
      expect([await again.chatLines('m'), await again.chatLines('lobby:g')]).toEqual([[], lines(1, 1)]);
    });

    it('removes all of one match and nothing of another', async () => {
      const { storage } = await opened();
      await storage.save(
        ['a', 'b'].map((id) => ({ id, row, players: new Map([['ada', true]]), segments: [segment(0, true)] })),
      );
      await storage.save([{ id: 'a', segments: [], remove: true }]);
      const remains = async (id) => [
        !!(await storage.match(id)),
        await storage.hasPlayed(id, 'ada'),
        (await storage.segmentsFrom(id, 0, 9)).length,
      ];
      expect([await remains('a'), await remains('b')]).toEqual([
        [false, false, 0],
        [true, true, 1],
      ]);
    });

    it('stores a batch of thousands of matches', async () => {
      const { storage } = await opened();
      const writes = Array.from({ length: 6000 }, (_, id) => ({
        id: `m${id}`,
        row,
        players: new Map([[`g${id}`, true]]),
        segments: [segment(0, true)],
      }));
      await storage.save(writes);
      expect(await storage.awake()).toHaveLength(6000);
    });

    it('stores nothing of a batch that fails', async () => {
      const { storage } = await opened();
      await expect(
        storage.save(
          [
            { id: 'a', row, segments: [] },
            { id: 'b', row, segments: [segment(0), segment(0)] },
          ],
          { uptimeMs: 99 },
        ),
      ).rejects.toThrow();
      expect([await storage.awake(), (await storage.beginRun()).uptimeMs]).toEqual([[], 0]);
    });

    it('stores, replaces and deletes pages with their match, each map and key apart', async () => {
      const { storage, reopen } = await opened();
      const page = (field, key, byte) => ({
        field,
        key,
        row: byte && { schema: 's', checksum: 2 ** 32 - 1, bytes: Uint8Array.of(0, byte) },
      });
      const many = Array.from({ length: 1200 }, (_, key) => page('many', String(key), 1));
      await storage.save([
        {
          id: 'a',
          row,
          segments: [],
          pages: [page('x', '"k"', 1), page('x', '"K"', 2), page('x', '1', 3), page('y', '1', 4), ...many],
        },
        { id: 'b', row, segments: [], pages: [page('x', '1', 5)] },
      ]);
      await storage.save([
        { id: 'a', segments: [], pages: [page('x', '"k"', 6), page('x', '1', undefined)] },
        { id: 'b', segments: [], remove: true },
      ]);
      const again = await reopen();
      const read = async (id, field) =>
        (await again.pages(id, field, ['"k"', '"K"', '1', '1199']))
          .map(({ key, bytes }) => `${key} ${bytes[1]}`)
          .sort();
      expect([await read('a', 'x'), await read('a', 'y'), await read('a', 'many'), await read('b', 'x')]).toEqual([
        ['"K" 2', '"k" 6'],
        ['1 4'],
        ['1 1', '1199 1'],
        [],
      ]);
    });

    it("keeps each game's library apart, and replaces an entry", async () => {
      const { storage, reopen } = await opened();
      const json = JSON.stringify('😀'.repeat(40_000));
      await storage.shelve('a', 'key', { version: 1, json: '0' });
      await storage.shelve('a', 'key', { version: 2, json });
      const again = await reopen();
      const found = [await again.shelved('a', 'key'), await again.shelved('a', 'KEY'), await again.shelved('b', 'key')];
      expect(found).toEqual([{ version: 2, json }, undefined, undefined]);
    });

    it("commits an application's writes with the end of a match or not at all, and once however often it is sent", async () => {
      const { storage, db } = await opened();
      await db.schema.createTable('wins').addColumn('who', 'varchar(9)').execute();
      const record = async (transaction) =>
        void (await transaction.insertInto('wins').values({ who: 'ada' }).execute());
      const write = {
        id: 'a',
        row: { ...row, endedAt: 1 },
        players: new Map([['ada', true]]),
        segments: [segment(0, true)],
        again: true,
      };
      const outcome = async () => [
        (await db.selectFrom('wins').selectAll().execute()).length,
        (await storage.segmentsFrom('a', 0, 9)).length,
      ];
      await expect(
        storage.save([{ ...write, onEnd: (transaction) => record(transaction).then(() => JSON.parse('')) }]),
      ).rejects.toThrow();
      expect(await outcome()).toEqual([0, 0]);
      for (const _twice of [1, 2]) await storage.save([{ ...write, onEnd: record }]);
      expect(await outcome()).toEqual([1, 1]);
    });
  });
}
