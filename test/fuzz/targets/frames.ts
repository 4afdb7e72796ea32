import {
  decodeLines,
  decodeServerMessage,
  encodeLines,
  encodeServerMessage,
  FrameReader,
  ProtocolError,
  wireSchemaOf,
} from '../../../packages/protocol/src/index.ts';
import { damagedBytes, outcome } from '../damage.ts';
import { anyRecording } from '../recordings.ts';

// All that a server sends. The frames after a damaged one are read too, against what that left.

export const RUNS = 1000;

const refusal = { code: 'no', message: 'Nö.' };
const line = { number: 1, at: 2 ** 40, kind: 'say', author: 'a', name: 'Zoë', seat: 1, text: '😀' };
const MESSAGES = [
  [decodeLines, encodeLines([line, line])],
  ...[
    { type: 'answer', channel: 1, number: 9, refusal },
    { type: 'welcome', player: 'a', token: 'b', maxMessageBytes: 1000 },
    { type: 'opened', channel: 1, id: 'c', seat: 2, claim: 3 },
  ].map((message) => [decodeServerMessage, encodeServerMessage(message)]),
];

export function run(random) {
  if (random.chance(0.1)) {
    const [decode, bytes] = random.pick(MESSAGES);
    return outcome(ProtocolError, () => decode(damagedBytes(random, bytes)));
  }
  const { rules, frames } = anyRecording(random);
  const at = random.int(0, frames.length - 1);
  const reader = new FrameReader(wireSchemaOf(rules));
  return outcome(ProtocolError, () => {
    for (const frame of frames.with(at, damagedBytes(random, frames[at]))) reader.read(frame);
  });
}
