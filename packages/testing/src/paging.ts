import type { Seat } from '@game/core';
import { ABSENT, type Match, type Row } from '@game/core/engine';

/** Loads all that is near each seat at once. With no storage, an entry is one that the match still holds, or a new one. */
export function loadPages(match: Match): void {
  const { pages, views } = match;
  if (!pages || match.info.status !== 'playing') return;
  for (let before; before !== match.state;) {
    pages.turn(views);
    before = match.state;
    for (let wanted; (wanted = pages.takeMissing(Infinity));)
      for (const key of wanted.keys) pages.provide({ field: wanted.field, key, value: ABSENT });
    pages.turn(views);
  }
}

/** A seat's view, with the entries of paged maps that it would have been sent. */
export function wholeView(match: Match, seat: Seat | undefined): Row {
  const view = match.views.view(seat);
  return match.pages?.around(view, seat!) ?? view;
}
