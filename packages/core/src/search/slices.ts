import type { Clock } from '../clock.ts';
import type { AnyGame } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Ranking, SearchBot, Thought } from './search-bot.ts';

/** A quarter of a frame. */
const SLICE_MS = 4;

/**
 * Works a thought out on this thread, giving way between slices, for as long as it is `wanted`. No time passes on a
 * simulated clock, so there the bot's effort alone ends it. It rejects if the game's code throws.
 */
export async function thinkInSlices(
  { game }: Rules,
  thought: Thought,
  clock: Clock,
  wanted: () => boolean,
  limitMs = (game.bot as SearchBot).limitMs,
): Promise<Ranking> {
  const giveWay = (): Promise<void> => new Promise((resolve) => clock.after(0, resolve));
  await giveWay();
  const endsAt = clock.now() + limitMs;
  const search = (game.bot as SearchBot).begin(game as AnyGame, thought);
  for (let pauseAt = clock.now() + SLICE_MS; wanted() && search.step() && clock.now() < endsAt;) {
    if (clock.now() < pauseAt) continue;
    await giveWay();
    pauseAt = clock.now() + SLICE_MS;
  }
  return search.ranking();
}
