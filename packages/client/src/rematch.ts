import { type AnyGame, Refusal } from '@game/core';
import type { Command } from '@game/core/engine';
import type { PlayedMatch } from './api.ts';
import type { LiveMatch } from './live-match.ts';
import { MatchChannel, started } from './match-channel.ts';
import type { LocalLink } from './offline.ts';

export interface RematchOptions {
  /** One of the game's `rematches`. */
  choice?: string;
  signal?: AbortSignal;
}

/** The last thing that each match's player has voted for. */
const votes = new WeakMap<LiveMatch, Command>();

/** Asks to play again. Resolves when all have asked for the same and it has started, and leaves the old match. */
export async function rematch<G extends AnyGame>(
  played: PlayedMatch<G>,
  wanted: RematchOptions = {},
): Promise<PlayedMatch<G>> {
  const match = played as unknown as LiveMatch;
  const { link } = match;
  const next = await (link instanceof MatchChannel
    ? agree(match, link, wanted)
    : started((link as LocalLink).next(wanted.choice), wanted.signal));
  void match.leave();
  return next as never;
}

async function agree(
  match: LiveMatch,
  { client, rules }: MatchChannel,
  { choice, signal }: RematchOptions,
): Promise<LiveMatch> {
  const enough = ({ seats }: LiveMatch): void => {
    if (seats.size < rules.game.players.min)
      throw new Refusal('no-opponent', 'Too few players are left for a rematch.');
  };
  const vote: Command = { type: 'rematch', choice };
  votes.set(match, vote);
  for (;;) {
    const answer = await match.command(vote);
    if (answer.ok) break;
    if (answer.code !== 'unreachable') throw new Refusal(answer.code, answer.message);
    // A vote that a drop has cut off is sent again.
    await match.until(() => match.connection === 'connected', signal);
    if (votes.get(match) !== vote) break;
  }
  await match.until(() => match.next ?? enough(match), signal);
  if (votes.get(match) !== vote) throw new Refusal('changed', 'Another choice has taken its place.');
  const next = await client.request(rules, { type: 'rejoin', id: match.next!, seat: match.seat! }, [], signal);
  return started(next, signal, () => enough(next));
}
