import type { Ban } from '../bans.ts';
import type { MatchEntry, ParkedMatch } from '../node-admin.ts';
import type { Act, Elements } from './elements.ts';

/** The lines of the page's three lists. */
export interface Rows {
  match(match: MatchEntry & { node: string }): HTMLElement;
  parked(match: ParkedMatch, now: number): HTMLElement;
  ban(ban: Ban, now: number): HTMLElement;
}

export function rows({ html, button, duration }: Elements, act: Act): Rows {
  const title = (name: string, id: string): HTMLElement => html('div', '', html('h3', '', name), html('code', '', id));

  function seatOf(match: string, { name, player, connected }: MatchEntry['seats'][number]): HTMLElement {
    const ban = `Ban ${name} from the server? Their sockets close, their seats are given up, and their tokens stop working.`;
    return html(
      'span',
      `seat ${player ? (connected ? 'here' : 'away') : 'bot'}`,
      html('bdi', '', name),
      !connected && html('small', '', 'away'),
      player
        ? [
            button('Kick', `Kick ${name} from ${match}`, () =>
              act('kick', { match, player }, `Take ${name}'s seat in this match?`),
            ),
            button('Ban', `Ban ${name} in ${match}`, () => act('ban', { player, name }, ban)),
          ]
        : html('small', '', 'bot'),
    );
  }

  return {
    match({ id, game, status, paused, elapsedMs, seats, node }) {
      const question = `End this match of ${game}, with no winner? It cannot be undone, even for a world.`;
      return html(
        'li',
        '',
        title(game, id),
        html(
          'div',
          '',
          html('span', `badge ${paused ? 'paused' : status}`, paused ?? status),
          html('small', '', `${duration(elapsedMs)} · ${node}`),
        ),
        html(
          'div',
          'wide',
          seats.map((seat) => seatOf(id, seat)),
        ),
        status !== 'over' && button('End', `End ${id}`, () => act('end', { match: id }, question), 'danger'),
      );
    },
    parked: ({ id, game, reason, at }, now) =>
      html(
        'li',
        '',
        title(game, id),
        html('div', '', html('span', 'badge paused', 'parked'), html('small', '', `${duration(now - at)} ago`)),
        html('p', 'wide', reason),
        button('Retry', `Retry ${id}`, () => act('retry', { match: id })),
      ),
    ban: ({ player, name, reason, at }, now) =>
      html(
        'li',
        '',
        title(name || 'No name', player),
        html('div', '', html('small', '', `${duration(now - at)} ago`)),
        html('p', 'wide', reason || 'No reason was given.'),
        button('Lift', `Lift the ban on ${name || player}`, () => act('unban', { player })),
      ),
  };
}
