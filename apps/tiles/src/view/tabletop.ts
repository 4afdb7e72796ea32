import type { Answer } from '@game/core';
import { nameIn, type Showing } from '@game/ui';
import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type Cell, frontier, keyOf } from '../rules/board.ts';
import type { tiles } from '../rules/game.ts';
import { anyFits } from '../rules/judge.ts';
import { HAND_SIZE, nameOf, type Tile } from '../rules/tile.ts';
import { Draft } from './draft.ts';
import { dragTile } from './drag.ts';
import { face } from './face.ts';
import { renderLastTurn, renderPlayers } from './players.ts';
import { Viewport } from './viewport.ts';

export const positionOf = ({ x, y }: Cell): string => `--x: ${x}; --y: ${y}`;
const placeOf = ({ x, y }: Cell): string => `column ${x}, row ${y}`;

/** The board and the hand of one match, in `root` until the signal aborts. */
export class Tabletop {
  readonly #draft = new Draft();
  readonly #viewport: Viewport | undefined;
  #open: Cell[] = [];
  #lastPlay: unknown;
  #sending = false;
  #refusal: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly showing: Showing<typeof tiles>,
  ) {
    const { match, signal } = showing;
    this.#update();
    this.#viewport = new Viewport(root.querySelector('.board')!, signal);
    this.#viewport.keepInSight(this.#open);
    signal.addEventListener(
      'abort',
      match.subscribe(() => this.#update()),
    );
    signal.addEventListener('abort', () => render(nothing, root));
  }

  get #myTurn(): boolean {
    const { played } = this.showing;
    return !!played && played.turn.seat === played.seat && !this.#sending;
  }

  #update(change?: () => void): void {
    const { match, played, signal } = this.showing;
    const { board, hands, lastPlay } = match.view;
    const draft = this.#draft;
    if (signal.aborted) return;
    if (change) this.#refusal = undefined;
    change?.();
    // A replay has a hand too, but no draft is made from it.
    draft.follow(board, (match.seat && (hands.get(match.seat) as Tile[] | undefined)) || []);
    if (match.result || !played) draft.clear();
    this.#open = frontier([...board.values(), ...draft.laid.values()]);
    // Nothing moves under a tile that is being placed.
    if (draft.selected === undefined)
      this.#viewport?.keepInSight(this.#open, lastPlay === this.#lastPlay ? [] : lastPlay);
    this.#lastPlay = lastPlay;
    render(html`${renderPlayers(match)}${this.#renderBoard()}${this.#renderTray()}`, this.root);
  }

  #renderBoard(): TemplateResult {
    const { board, lastPlay } = this.showing.match.view;
    const draft = this.#draft;
    const latest = new Set(lastPlay.map(keyOf));
    const faulty = draft.verdict?.fault?.at;
    const zoom = (factor: number) => (): void => this.#viewport!.zoom(factor);
    return html`<div class="board" role="group" aria-label="The board">
      <div class="world">
        ${repeat(
          board,
          ([key]) => key,
          ([key, tile]) =>
            html`<div
              class="tile ${latest.has(key) ? 'latest' : ''}"
              role="img"
              aria-label="${nameOf(tile)}, ${placeOf(tile)}"
              .style=${positionOf(tile)}
            >
              ${face(tile)}
            </div>`,
        )}
        ${repeat(
          draft.laid,
          ([index]) => index,
          ([index, cell], at) =>
            html`<button
              class="tile laid ${at === faulty ? 'faulty' : ''}"
              aria-label="Take back the ${nameOf(draft.hand[index])}"
              .style=${positionOf(cell)}
              @click=${(event: MouseEvent) => this.#touch(index, event)}
              @pointerdown=${(event: PointerEvent) => this.#drag(index, event)}
            >
              ${face(draft.hand[index])}
            </button>`,
        )}
        ${repeat(draft.selected === undefined && board.size + draft.laid.size ? [] : this.#open, keyOf, (cell) => this.#renderCell(cell))}
      </div>
      <div class="zoom">
        <button aria-label="Zoom out" @click=${zoom(1 / 1.3)}>−</button>
        <button aria-label="Zoom in" @click=${zoom(1.3)}>+</button>
        <button @click=${() => this.#viewport!.fit()}>Fit</button>
      </div>
    </div>`;
  }

  /** A tile may be laid where it is illegal too, to be told why. */
  #renderCell(cell: Cell): TemplateResult {
    const points = this.#draft.pointsAt(cell);
    const lay = ({ detail }: MouseEvent): void => {
      this.#update(() => this.#draft.lay(cell));
      if (!detail) this.#focus('.hand button:enabled, .controls .primary');
    };
    return html`<button
      class="cell ${points ? 'legal' : ''}"
      data-key=${keyOf(cell)}
      tabindex=${points ? 0 : -1}
      aria-hidden=${!points}
      aria-label="${placeOf(cell)}, for ${points}"
      .style=${positionOf(cell)}
      @click=${lay}
    >
      ${points}
    </button>`;
  }

  #renderTray(): TemplateResult {
    const { match, played } = this.showing;
    const { hand, laid, selected, swapping } = this.#draft;
    const slot = (tile: Tile, index: number): TemplateResult =>
      html`<button
        class="tile"
        aria-label=${nameOf(tile)}
        aria-pressed=${swapping?.has(index) ?? index === selected}
        ?disabled=${laid.has(index) || !played || !!match.result}
        ?data-laid=${laid.has(index)}
        @click=${(event: MouseEvent) => this.#touch(index, event)}
        @pointerdown=${(event: PointerEvent) => swapping || laid.has(index) || !played || this.#drag(index, event)}
      >
        ${face(tile)}
      </button>`;
    return html`<footer class="tray ${this.#myTurn ? 'mine' : ''}">
      <p class="message">
        <span role="status">${this.#renderMessage()}</span> <game-turn-clock .match=${match}></game-turn-clock>
      </p>
      <div class="hand" role="group" aria-label="Your tiles" ?hidden=${!match.seat}>${hand.map(slot)}</div>
      ${played && !match.result ? html`<div class="controls">${this.#renderControls()}</div>` : ''}
    </footer>`;
  }

  #renderMessage(): unknown {
    const { match } = this.showing;
    const { verdict, swapping, selected } = this.#draft;
    const problem = this.#refusal ?? verdict?.fault?.message;
    if (problem) return html`<span class="problem">${problem}</span>`;
    if (swapping) return `Choose up to ${Math.min(match.view.bag.length, HAND_SIZE)} tiles to swap.`;
    if (selected !== undefined && !this.#open.some((cell) => this.#draft.pointsAt(cell)))
      return 'That tile fits nowhere now.';
    const { seat } = match.turn;
    const turn = seat === match.seat ? html`<b>Your turn.</b>` : html`<bdi>${nameIn(match, seat!)}</bdi> is thinking…`;
    return html`${renderLastTurn(match)} ${seat && turn}`;
  }

  #renderControls(): TemplateResult {
    const { moves, view } = this.showing.played!;
    const draft = this.#draft;
    const { verdict, swapping, hand } = draft;
    const button = (label: string, enabled: unknown, act: () => void, kind = ''): TemplateResult =>
      html`<button class=${kind} ?disabled=${!enabled} @click=${act}>${label}</button>`;
    const send = (move: () => Promise<Answer>) => (): void => void this.#send(move());
    const clear = (): void => this.#update(() => draft.clear());
    if (swapping) {
      const swap = send(() => moves.swap({ tiles: [...swapping].map((index) => hand[index]) }));
      return html`${button('Cancel', true, clear)}${button(`Swap ${swapping.size}`, this.#myTurn && swapping.size, swap, 'primary')}`;
    }
    const points = verdict && !verdict.fault && verdict.points;
    const other = draft.laid.size
      ? button('Take back', true, clear)
      : view.bag.length
        ? button('Swap…', true, () =>
            this.#update(() => Object.assign(draft, { swapping: new Set(), selected: undefined })),
          )
        : button('Pass', this.#myTurn && !anyFits(view.board, hand), send(moves.pass));
    return html`${other}${button(
      points ? `Play for ${points}` : 'Play',
      this.#myTurn && points,
      send(() => moves.play({ tiles: draft.play })),
      'primary',
    )}`;
  }

  async #send(move: Promise<Answer>): Promise<void> {
    this.#update(() => (this.#sending = true));
    const answer = await move;
    this.#sending = false;
    this.#refusal = answer.ok ? undefined : answer.message;
    if (answer.ok) this.#draft.clear();
    this.#update();
    if (document.activeElement?.matches('body, :disabled')) this.#focus('.hand button:enabled');
  }

  /** A click with no `detail` comes from the keyboard, whose focus is then taken to the next step. */
  #touch(index: number, { detail }: MouseEvent): void {
    this.#update(() => this.#draft.touch(index));
    if (!detail && !this.#draft.swapping) this.#focus(`.cell.legal, .hand button:nth-child(${index + 1})`);
  }

  #drag(index: number, event: PointerEvent): void {
    const draft = this.#draft;
    dragTile(event, {
      lift: () => this.#update(() => draft.lift(index)),
      drop: (target) => {
        const cell = this.#open.find((each) => String(keyOf(each)) === target?.getAttribute('data-key'));
        this.#update(() => (cell ? draft.lay(cell) : (draft.selected = undefined)));
      },
    });
  }

  #focus(selector: string): void {
    this.root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
