import { expect, it, onTestFinished, vi } from 'vitest';
import { Channel } from '../src/channel.ts';
import { contest, seatAll } from './contest.ts';
import { eventually, guest, serve } from './harness.ts';

it('does no work for the other viewers when a spectator comes or goes', async () => {
  const server = await serve({ games: [contest], database: false });
  const [ada] = await seatAll([await guest(server), await guest(server)]);
  const first = await (await guest(server)).spectate(contest, ada.id);
  const show = vi.spyOn(Channel.prototype, 'show');
  onTestFinished(() => show.mockRestore());

  const second = await (await guest(server)).spectate(contest, ada.id);
  await second.leave();
  expect(show).toHaveBeenCalledOnce();

  await ada.moves.finish({ winners: [1] });
  await eventually(() => first.status).toBe('over');
});
