import { connect } from '@game/client';
import { expect, it } from 'vitest';
import { canonical } from '../../protocol/test/random-games.ts';
import { museum } from '../../server/test/fixtures/museum.ts';
import { expectStored } from './stored.ts';

it('opens format 2 of the database whole: an account, its records, a match, a chat and a world', () => expectStored(2));

it('opens format 3 whole after a crash: all that format 2 has, a running match and a ban', async () => {
  const { server, ada, expected } = await expectStored(3);
  // The last seconds of this match, with the move that set `told`, are only in game_tails.
  const live = await ada.resume(museum.live);
  expect(canonical(live.view)).toBe(expected.live);
  await expect(connect(server.url, { token: expected.banned })).rejects.toMatchObject({ code: 'banned' });
});
