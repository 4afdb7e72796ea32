import assert from 'node:assert/strict';
import { classic } from '../../../apps/snake/src/classic.ts';
import { snake } from '../../../apps/snake/src/rules/game.ts';
import { simulate } from '../../../packages/testing/src/simulation.ts';
import { damagedBytes } from '../damage.ts';

// The classic protocol has no errors: anything but a turn is ignored. So a match must go as it does without the junk.

export const RUNS = 20;

const TURNS = ['7#2', '7#4', '7#6', '7#8'];

/** What two players hear, when the first says one list of messages on each tick. */
async function heardAfter(script) {
  const simulation = await simulate({ games: [snake], audit: false });
  const heard = [];
  const socket = { backlog: 0, send: (text) => heard.push(text), close: (code) => heard.push(code) };
  const [first] = [1, 2].map(() => simulation.hub.accept(socket, 'classic', classic));
  await simulation.advance(2500);
  for (const messages of script) {
    for (const message of messages) first.message(message);
    await simulation.advance(100);
  }
  assert.deepEqual(simulation.log, []);
  return heard;
}

export async function run(random) {
  const spoilt = () => Buffer.from(damagedBytes(random, Buffer.from(random.pick(TURNS)))).toString();
  const script = Array.from({ length: 12 }, () => Array.from({ length: 4 }, spoilt));
  const turns = script.map((messages) => messages.filter((message) => TURNS.includes(message)));
  const heard = await heardAfter(script);
  assert(heard.includes('4'), 'The match did not start');
  assert.deepEqual(heard, await heardAfter(turns));
  return turns.flat().length ? 'accepted' : 'refused';
}
