import { nameIn } from '@game/ui';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { SQUARES } from '../rules/board.ts';
import { CARDS } from '../rules/cards.ts';
import { type Entry, LOG_LENGTH, type View } from '../rules/schema.ts';
import { badge } from './board.ts';
import type { Shown } from './director.ts';

export function nameTag(match: Shown, seat: number): TemplateResult {
  return html`<bdi>${nameIn(match, seat)}</bdi>`;
}

function predicateOf(match: Shown, entry: Entry): TemplateResult | string {
  const place = 'square' in entry ? SQUARES[entry.square].name : '';
  switch (entry.type) {
    case 'roll':
      return `rolls ${entry.total}, to ${place}.`;
    case 'salary':
      return `collects ${entry.amount} at the Harbour.`;
    case 'card':
      return `draws a card: ${CARDS[entry.card].text}`;
    case 'rent':
      return html`owes ${nameTag(match, entry.to)} ${entry.amount} in rent.`;
    case 'customs':
      return `pays ${entry.amount} at Customs.`;
    case 'cove':
      return `finds ${entry.amount} in the Cove.`;
    case 'buy':
      return `buys ${place} for ${entry.amount}.`;
    case 'build':
      return `adds a floor to ${place} for ${entry.amount}.`;
    case 'buy-out':
      return html`buys ${place} from ${nameTag(match, entry.to)} for ${entry.amount}.`;
    case 'decline':
      return `leaves ${place} as it is.`;
    case 'sell':
      return `has to sell ${place} for ${entry.amount}.`;
    case 'bankrupt':
      return 'is bankrupt.';
    case 'left':
      return 'has left the table.';
    case 'power':
      return 'now holds the power.';
  }
}

export function sentenceOf(match: Shown, entry: Entry): TemplateResult {
  return html`${nameTag(match, entry.seat)} ${predicateOf(match, entry)}`;
}

/** Each entry with its number, newest first. */
export function entriesOf({ log, logged }: View): [number, Entry][] {
  return Array.from({ length: log.size }, (_, age) => [logged - 1 - age, log.get((logged - 1 - age) % LOG_LENGTH)!]);
}

export function renderLog(match: Shown, view: View): TemplateResult {
  return html`<div class="log" role="log" aria-label="What has happened" tabindex="0">
    ${repeat(
      entriesOf(view),
      ([number]) => number,
      ([, entry]) => html`<p class=${entry.type}>${badge(entry.seat)}<span>${sentenceOf(match, entry)}</span></p>`,
    )}
  </div>`;
}
