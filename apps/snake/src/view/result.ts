import type { WatchedMatch } from '@game/client';
import type { snake } from '../rules/game.ts';
import { element, setText } from './dom.ts';
import { nameOf } from './hud.ts';
import { SKINS } from './palette.ts';

type Match = WatchedMatch<typeof snake>;

function explanation(match: Match): string {
  const { winners, reason } = match.result!;
  const loser = 3 - winners[0];
  const who = loser === match.seat ? 'You' : nameOf(match, loser);
  const lengths = [...match.view.snakes.values()].map(({ body }) => body.length).sort((a, b) => b - a);
  if (reason === 'time') return `Time is up, at ${lengths.join(' to ')}.`;
  if (reason === 'forfeit') return `${who} left the match.`;
  if (reason === 'collision') return winners.length ? `${who} crashed.` : 'Both snakes crashed.';
  return 'The match could not be finished.';
}

/** Fills in the result card of a match that is over. */
export function updateResult(match: Match): void {
  const [winner] = match.result!.winners;
  const title = !winner ? 'A draw' : winner === match.seat ? 'You win!' : `${nameOf(match, winner)} wins`;
  setText('#result-title', title);
  element('#result-title').style.setProperty(
    '--colour',
    winner ? SKINS[match.view.snakes.get(winner)!.colour].main : '',
  );
  setText('#result-reason', explanation(match));

  const own = match.seat && match.seats.get(match.seat);
  const opponent = match.seat && match.seats.get(3 - match.seat);
  const waiting = !!(own && opponent && own.rematch);
  setText('#result-offer', opponent && opponent.rematch ? `${opponent.name} wants a rematch.` : '');
  setText('#rematch', !opponent ? 'Find another opponent' : waiting ? 'Waiting for an answer…' : 'Rematch');
  Object.assign(element('#rematch'), { hidden: !own, disabled: waiting });
}
