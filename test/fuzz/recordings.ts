import { createRandom, loopAccess, Match, rulesOf } from '../../packages/core/src/engine.ts';
import { defineGame, t } from '../../packages/core/src/index.ts';
import {
  Baseline,
  FrameWriter,
  journalSchemaOf,
  sceneOf,
  Tape,
  wireSchemaOf,
} from '../../packages/protocol/src/index.ts';
import { drift, edit, randomFields, randomValue, schemaOf } from '../../packages/protocol/test/random-games.ts';

/** A short match of a random game: a player's frames, the same as a tape, and its journal. */
function record(seed) {
  const random = createRandom(seed);
  const shape = { kind: 'object', fields: randomFields(random, 3, 4) };
  const game = defineGame({
    name: 'random',
    players: { min: 2, max: 2 },
    state: schemaOf(shape),
    events: { rang: { times: t.int() } },
    setup: () => randomValue(random, shape, false),
    viewpoint: () => ({ phase: 0 }),
    tickRate: 10,
    referee(state, { tick, emit }) {
      Object.assign(drift(shape, state), edit(random, shape, state));
      if (tick % 5 === 0) emit('rang', { times: tick });
    },
  });
  const rules = rulesOf(game);
  const match = new Match(rules, { seed, from: { options: {} } }, 0);
  for (const owner of 'ab') match.sit({ owner, name: owner, data: {} }, 0);
  const [writer, sent, frames] = [new FrameWriter(wireSchemaOf(rules), loopAccess), new Baseline(), []];
  const [tape, journal] = [wireSchemaOf, journalSchemaOf].map((of) => new Tape(new FrameWriter(of(rules), loopAccess)));
  for (let now = 0; now <= 1200; now += 100) {
    match.advance(now);
    const { events } = match.drain();
    const scene = sceneOf(match, 1, now, events);
    frames.push(writer.write(scene, sent));
    tape.add(scene);
    const news = events.length ? { events } : undefined;
    journal.add({ tick: match.tick, elapsedMs: now, state: match.state, standing: match.ledger, news });
  }
  return { rules, frames, tape: tape.take()[0].bytes, journal: journal.take()[0].bytes };
}

const recorded = new Map();

export const anyRecording = (random) => recorded.getOrInsertComputed(random.int(1, 40), record);
