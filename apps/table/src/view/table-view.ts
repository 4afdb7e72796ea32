import type { Answer } from '@game/core';
import type { Showing } from '@game/ui';
import { html, nothing, render, type TemplateResult } from 'lit';
import { rentOf, SQUARES, worthOf } from '../rules/board.ts';
import type { table } from '../rules/game.ts';
import type { View } from '../rules/schema.ts';
import { badge, renderBoard, renderDice } from './board.ts';
import { Director } from './director.ts';
import { entriesOf, nameTag, renderLog, sentenceOf } from './log.ts';

const OFFERS = { buy: 'Buy', build: 'Add a floor', 'buy-out': 'Buy it out' };

/** One match, in `root` until the signal aborts. */
export class TableView {
  readonly #director: Director;
  #sending = false;
  #refusal: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly showing: Showing<typeof table>,
  ) {
    const { match, signal } = showing;
    this.#director = new Director(root, match, () => this.#draw(), signal);
    signal.addEventListener('abort', () => render(nothing, root));
    this.#draw();
  }

  #draw(): void {
    const { match, signal } = this.showing;
    const { view, rolling } = this.#director;
    if (signal.aborted) return;
    const centre = html`
      <p class="round">Round ${view.round} of ${view.rounds}</p>
      ${renderDice(Object.values((rolling ?? view.lastRoll)?.dice ?? { first: 5, second: 3 }))}
      <div class="prompt">${this.#renderPrompt(view)}</div>
    `;
    render(
      html`<div class="layout">
        ${renderBoard(view, !!rolling, centre)}
        <div class="side">${this.#renderPlayers(view)}${renderLog(match, view)}</div>
      </div>`,
      this.root,
    );
    // The button that was pressed by keyboard has gone, and the next takes its place.
    if (document.activeElement === document.body)
      this.root.querySelector<HTMLElement>('.prompt button')?.focus({ preventScroll: true });
  }

  #renderPrompt(view: View): TemplateResult {
    const { match } = this.showing;
    const { rolling } = this.#director;
    if (rolling)
      return html`<p class="who">${badge(rolling.seat)}<span>${nameTag(match, rolling.seat)} rolls…</span></p>`;
    const news = entriesOf(view).at(0)?.[1];
    return html`
      <p class="news ${news?.type ?? ''}">${this.#refusal ?? (news && sentenceOf(match, news))}</p>
      ${match.result ? '' : this.#renderChoice(view)}
    `;
  }

  #renderChoice(view: View): TemplateResult {
    const { match, played } = this.showing;
    const { current, offer, players, deeds } = view;
    const { at } = players.get(current)!;
    const after = new Map(deeds).set(at, {
      owner: current,
      floors: (deeds.get(at)?.floors ?? 0) + Number(offer?.kind === 'build'),
    });
    const who = html`<p class="who">
      ${badge(current)}
      <span
        >${nameTag(match, current)}${offer ? `: ${SQUARES[at].name} would earn ${rentOf(after, at)}` : ' to roll'}</span
      >
      <game-turn-clock .match=${match}></game-turn-clock>
    </p>`;
    const actor = match.turn.seat;
    if (!played || actor !== played.seat)
      return html`${who}${actor && actor !== current ? html`<p class="news">${nameTag(match, actor)} plays for the table.</p>` : ''}`;
    const button = (label: string, move: () => Promise<Answer>, kind = ''): TemplateResult =>
      html`<button class=${kind} @click=${({ detail }: MouseEvent) => detail > 1 || this.#send(move)}>
        ${label}
      </button>`;
    const { roll, accept, decline } = played.moves;
    return html`${who}
      <div class="choices">
        ${offer ? html`${button(`${OFFERS[offer.kind]} for ${offer.cost}`, accept, 'primary')}${button('No thanks', decline)}` : button('Roll', roll, 'primary')}
      </div>`;
  }

  #renderPlayers({ players, deeds, current }: View): TemplateResult {
    const { match, played } = this.showing;
    const holder = match.options.ownTurns || match.result ? undefined : match.host;
    const row = (seat: number, cash: number, out: boolean): TemplateResult => {
      const player = match.seats.get(seat);
      const heir =
        played &&
        played.seat === holder &&
        played.id !== 'offline' &&
        seat !== holder &&
        player?.connected &&
        !player.bot;
      const notes = [
        out ? 'out' : `worth ${worthOf(deeds, seat, cash)}`,
        seat === match.seat && 'you',
        player?.connected === false && 'away',
      ];
      return html`<li class="player ${out ? 'out' : ''}" aria-current=${seat === current && !match.result}>
        ${badge(seat)} ${nameTag(match, seat)}<small>${notes.filter(Boolean).join(' · ')}</small>
        ${seat === holder ? html`<span class="power">Power</span>` : ''}
        ${heir ? html`<button aria-label="Hand the power to ${player.name}" @click=${() => this.#send(() => played.command({ type: 'handOver', seat }))}>Hand on</button>` : ''}
        <b>${cash}</b>
      </li>`;
    };
    return html`<ol class="players" aria-label="Players and their cash">
      ${[...players].map(([seat, { cash, out }]) => row(seat, cash, out))}
    </ol>`;
  }

  /** The holder acts for the next player too, so a double click must not count twice. */
  async #send(ask: () => Promise<Answer>): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    this.#refusal = undefined;
    const answer = await ask();
    this.#sending = false;
    if (answer.ok) return;
    this.#refusal = answer.message;
    this.#draw();
    this.#refusal = undefined;
  }
}
