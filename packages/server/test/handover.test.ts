import { systemClock } from '@game/protocol';
import { expect, it, onTestFinished } from 'vitest';
import { Hub, openStorage } from '../src/engine.ts';
import { scratchDatabase } from './harness.ts';
import { tallyGame } from './tally.ts';

it('leaves nothing in the log alone when a match is handed over just after a change', async () => {
  const game = tallyGame('turns', 99, { serverMoves: { ring: { run: (state) => void state.rings++ } } });
  const { storage } = await openStorage(scratchDatabase());
  const hub = await Hub.open({ games: [game], storage, clock: systemClock, log: console });
  onTestFinished(() => hub.close().then(() => storage.close()));
  const match = await hub.createMatch(game, { seats: [{ name: 'Ada' }, { name: 'Bob' }], start: true });

  hub.lobby.rooms.get(match.id).act((running, now) => running.serverMove('ring', {}, now));
  hub.lobby.handOver(match.id);
  expect((await match.read()).state.rings).toBe(1);
});
