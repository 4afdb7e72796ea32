import { defineGame, refuse, t } from '@game/core';
import { compiledAccess, createRandom, loopAccess, Match, rulesOf } from '@game/core/engine';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { effort } from '../../core/test/thorough.ts';
import {
  Baseline,
  FrameReader,
  FrameWriter,
  journalSchemaOf,
  revived,
  sceneOf,
  Tape,
  TapeReader,
  wireSchemaOf,
} from '../src/index.ts';
import {
  canonical,
  drift,
  edit,
  modelView,
  randomFields,
  randomValue,
  schemaOf,
  withOtherSecrets,
} from './random-games.ts';

const RUNS = Number(process.env.RUNS ?? effort(50, 500));
const forSeeds = (check) =>
  fc.assert(fc.property(fc.integer({ min: 1 }), check), { seed: 20270104, numRuns: RUNS, endOnFailure: true });

/** A match of a random game, in which the test supplies what each move and tick does. */
function rig(shape, initial, realTime, access, more) {
  let script = () => {};
  const run = (state) => void script(state);
  const rules = rulesOf(
    defineGame({
      name: 'random',
      players: { min: 2, max: 2 },
      state: { ...schemaOf(shape), ...more, phase: t.int(0, 2) },
      setup: () => ({ ...initial, phase: 0 }),
      viewpoint: ({ phase }) => ({ phase }),
      moves: { act: { run } },
      ...(realTime && { tickRate: 10, referee: run }),
    }),
  );
  const match = new Match(rules, { seed: 1, from: { options: {} }, access }, 0);
  for (const owner of 'ab') match.sit({ owner, name: owner, data: {} }, 0);
  match.advance(0);
  const writer = new FrameWriter(wireSchemaOf(rules), access);
  return {
    rules,
    match,
    frame: (seat, sent) => writer.write(sceneOf(match, seat, 0, []), sent),
    play(rule) {
      script = rule;
      if (realTime) match.advance(match.dueAt);
      else match.submit({ seat: 2, number: match.holder(2).lastMove + 1, tick: 0, name: 'act', args: {} }, 0);
      expect(match.drain().problems).toEqual([]);
    },
  };
}

function randomGame(seed) {
  const random = createRandom(seed);
  const shape = { kind: 'object', fields: randomFields(random, 3, random.int(1, 4)) };
  return { random, shape, model: { ...randomValue(random, shape), phase: 0 }, realTime: random.chance(0.7) };
}

/** A change that can be made alike to a live state and to its model. */
function randomChange(random, shape) {
  const seed = random.int(0, 2 ** 30);
  return (state) => {
    const dice = createRandom(seed);
    if (dice.chance(0.75)) drift(shape, state);
    for (let edits = dice.pick([0, 0, 1, 1, 4]); edits; edits--) Object.assign(state, edit(dice, shape, state));
    if (dice.chance(0.15)) state.phase = dice.int(0, 2);
  };
}

describe.each([
  ['plain loops', loopAccess],
  ['compiled access', compiledAccess],
])('over random schemas, with %s', (_name, access) => {
  it("gives every client, however late it joins, the server's view for it", () =>
    forSeeds((seed) => {
      const { random, shape, model, realTime } = randomGame(seed);
      const { rules, match, frame, play } = rig(shape, model, realTime, access);
      const clients = [];
      for (let step = 0; step < 25; step++) {
        if (clients.length < 2 || random.chance(0.15)) {
          const reader = new FrameReader(wireSchemaOf(rules));
          clients.push({ seat: random.pick([1, 2, undefined]), sent: new Baseline(), reader, view: undefined });
        }
        for (const client of clients) {
          if (client.view && random.chance(0.03)) continue;
          const bytes = frame(client.seat, client.sent);
          if (bytes) client.view = client.reader.read(bytes).view;
          if (random.chance(0.2)) expect(frame(client.seat, client.sent)).toBeUndefined();
          const expected = canonical(modelView(shape, model, { seat: client.seat, phase: model.phase }));
          expect(canonical(client.view)).toBe(expected);
          expect(canonical(match.views.view(client.seat))).toBe(expected);
        }
        const change = randomChange(random, shape);
        const refused = random.chance(0.15);
        if (!refused) change(model);
        play((state) => {
          change(state);
          if (refused) refuse('no', 'No.');
        });
      }
    }));

  it('sends a viewer the same bytes from two matches that differ only in secrets', () =>
    forSeeds((seed) => {
      const { random, shape, model, realTime } = randomGame(seed);
      const twin = () => withOtherSecrets(random, shape, model, { seat: 1, phase: model.phase });
      const rigs = [model, twin()].map((initial) => ({
        ...rig(shape, initial, realTime, access),
        sent: new Baseline(),
      }));
      for (let step = 0; step < 25; step++) {
        const [first, second] = rigs.map(({ frame, sent }) => {
          // The other seat is served first, so that anything left over from its frame would show.
          frame(2, new Baseline());
          return frame(1, sent);
        });
        expect(second).toEqual(first);
        const change = randomChange(random, shape);
        change(model);
        rigs[0].play(change);
        rigs[1].play((state) => Object.assign(state, twin()));
      }
    }));

  it('sends the same bytes of a large map whether or not the journal has sifted it', () =>
    forSeeds((seed) => {
      const random = createRandom(seed);
      const fields = randomFields(random, 1, random.int(1, 3));
      const entry = { kind: 'object', fields };
      const crowd = new Map(Array.from({ length: 24 }, (_, id) => [id, { ...randomValue(random, entry), along: 0 }]));
      const type = t.map(t.int(), { ...schemaOf(entry), along: t.fixed(1) });
      const { rules, match, frame, play } = rig({ kind: 'object', fields: {} }, { crowd }, true, access, {
        crowd: type,
      });
      const journal = new Tape(new FrameWriter(journalSchemaOf(rules), access, { complete: true }));
      const [unaided, aided] = [new Baseline(), new Baseline()];
      for (let step = 0; step < 8; step++) {
        const bytes = frame(1, unaided);
        journal.add({ tick: match.tick, elapsedMs: step, state: match.state, standing: match.ledger });
        frame(2, new Baseline());
        expect(frame(1, aided)).toEqual(bytes);
        play((state) => {
          for (const each of state.crowd.values()) {
            each.along += random.chance(0.1) ? 2 : 1;
            if (random.chance(0.2)) randomChange(random, entry)(each);
            delete each.phase;
          }
          if (random.chance(0.3)) state.crowd.delete(random.int(0, 23));
        });
      }
    }));

  it('reads the whole state back from a journal, by its stored schema', () =>
    forSeeds((seed) => {
      const { random, shape, model, realTime } = randomGame(seed);
      const { rules, match, play } = rig(shape, model, realTime, access);
      const tape = new Tape(new FrameWriter(journalSchemaOf(rules), access));
      const reader = new TapeReader(new FrameReader(revived(JSON.parse(JSON.stringify(journalSchemaOf(rules))))));
      for (let step = 0; step < 15; step++) {
        tape.add({ tick: match.tick, elapsedMs: step, state: match.state, standing: match.ledger });
        const [last] = tape.take().flatMap(({ bytes }) => [...reader.read(bytes)]);
        expect(canonical(last.view)).toBe(canonical(modelView(shape, model)));
        expect(canonical(last.standing)).toBe(canonical(match.ledger));
        const change = randomChange(random, shape);
        change(model);
        play(change);
      }
    }));
});
