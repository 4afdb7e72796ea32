import { type AnyGame, type ChatLine, rematchChoices, type Replay } from '@game/client';
import { html, type TemplateResult } from 'lit';
import type { GameChat } from '../chat.ts';
import { GameElement, type Match, properties } from '../element.ts';
import { pageLink } from '../links.ts';
import { labelOf } from '../options.ts';
import type { GameResult } from '../result.ts';
import { theme } from '../theme.ts';
import type { ShellConfig } from './config.ts';
import { DIALOGS } from './dialogs.ts';
import { Flow, type Screen } from './flow.ts';
import { homeScreen, homeStyles } from './home.ts';
import { sharingScreen } from './sharing.ts';
import { shellStyles } from './shell-styles.ts';

type Framed = Exclude<Screen, { name: 'home' | 'sharing' | 'waiting' }>;

/**
 * `<game-shell>`: a game's whole page but for the game. Its slots are `title`, `rules`, `art` and `profile`, and the
 * default one, for the element that `show` draws in. Its `screen` attribute names what it is showing, and
 * `invited` is set while that is an invitation.
 */
export class GameShell extends GameElement {
  static override properties = properties('chatOpen', 'unread', 'dialog', 'resultAside');
  static override styles = [theme, homeStyles, shellStyles];

  declare private chatOpen: boolean;
  declare private unread: number;
  declare private dialog: keyof typeof DIALOGS | undefined;
  /** Whether the result has been put aside, to look at the board. */
  declare private resultAside: boolean;
  #flow: Flow | undefined;
  #shown: Screen | undefined;

  constructor() {
    super();
    this.chatOpen = matchMedia('(min-width: 1000px)').matches;
    this.follow(() => this.#flow?.client);
    this.follow(() =>
      this.#flow && !this.#flow.facts.realTime && 'match' in this.#flow.screen ? this.#flow.screen.match : undefined,
    );
    this.addEventListener('game-match', (event) => this.#flow!.enter((event as CustomEvent<Match>).detail));
  }

  open<G extends AnyGame>(config: ShellConfig<G>): void {
    this.#flow?.stop();
    this.#flow = new Flow(config as never, () => this.requestUpdate());
    this.#flow.start();
  }

  /** Plays a replay file in place of what is on show. */
  openReplay(file: Uint8Array<ArrayBuffer>): void {
    this.#flow?.replay(async () => file);
  }

  /** The replay that is on show, if one is. */
  get replay(): Replay<AnyGame> | undefined {
    return this.#flow?.screen.name === 'replay' ? this.#flow.screen.replay : undefined;
  }

  /** Opens the match's chat for typing. Returns false if there is none. */
  focusChat(): boolean {
    const chat = this.renderRoot.querySelector<GameChat>('aside game-chat');
    if (!chat) return false;
    Object.assign(this, { chatOpen: true, unread: 0 });
    void this.updateComplete.then(() => chat.shadowRoot!.querySelector('input')!.focus());
    return true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#flow?.stop();
  }

  protected override willUpdate(): void {
    if (this.#flow?.screen === this.#shown) return;
    Object.assign(this, { dialog: undefined, resultAside: false });
    if (this.#flow?.screen.name !== 'result') this.unread = 0;
  }

  /** A new screen takes the focus, since what had it is gone. */
  protected override updated(): void {
    const dialog = this.find<HTMLDialogElement>('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    const screen = this.#flow?.screen;
    if (!screen || screen === this.#shown) return;
    const typing = this.shadowRoot!.activeElement?.localName === 'game-chat' || this.contains(document.activeElement);
    const result = this.find<GameResult>('game-result');
    if (result && !typing) void result.updateComplete.then(() => result.focus());
    else if (this.#shown && !typing) this.find('[tabindex="-1"]').focus({ preventScroll: true });
    if (this.#shown) scrollTo(0, 0);
    this.toggleAttribute('invited', screen.name === 'home' && !!screen.invitation);
    this.setAttribute('screen', (this.#shown = screen).name);
  }

  protected override render(): TemplateResult | undefined {
    const flow = this.#flow;
    if (!flow) return undefined;
    const { screen } = flow;
    if (screen.name === 'home') return homeScreen(flow, screen);
    if (screen.name === 'sharing') return sharingScreen(flow);
    if (screen.name !== 'waiting') return this.#renderFrame(flow, screen);
    return html`<main class="centre">
      <section class="card stack busy" tabindex="-1" role="status">
        <span class="spinner"></span>
        <h2>${screen.title}</h2>
        ${screen.hint && html`<p class="dim">${screen.hint}</p>`}
        ${screen.timed ? html`<game-waited></game-waited>` : ''}
        <game-status .client=${flow.client}></game-status>
        <button @click=${() => flow.home()}>Cancel</button>
      </section>
    </main>`;
  }

  #renderFrame(flow: Flow, screen: Framed): TemplateResult {
    const { game, labels } = flow.config;
    const match = 'match' in screen ? screen.match : undefined;
    const online = screen.name === 'room' || ('online' in screen && screen.online) ? match : undefined;
    const heard = ({ detail }: CustomEvent<ChatLine>): void =>
      void (this.chatOpen || detail.seat === match?.seat || this.unread++);
    return html`<div class="frame">
      ${this.#renderBar(flow, screen, online)}
      <main class="stage" part="stage" tabindex="-1">
        ${screen.name === 'room' || screen.name === 'hand-over' ? '' : html`<slot></slot>`}
        ${screen.name === 'room' ? html`<div class="over"><game-room .match=${match} .game=${game} .labels=${labels}></game-room></div>` : ''}
        ${screen.name === 'hand-over' ? html`<div class="over"><game-hand-over .device=${screen.device}></game-hand-over></div>` : ''}
        ${screen.name === 'result' ? this.#renderResult(flow, screen) : ''}
        <game-status .match=${online}></game-status>
        ${flow.probe && html`<game-debug .probe=${flow.probe} .match=${match}></game-debug>`}
      </main>
      ${screen.name === 'replay' ? html`<game-replay-bar part="replay-bar" .replay=${screen.replay} .file=${screen.file}></game-replay-bar>` : ''}
      ${
        online &&
        html`<aside class="card" id="chat" aria-label="Match chat" ?hidden=${!this.chatOpen}>
          <game-chat .client=${flow.client} .game=${game} .match=${online} @game-said=${heard}></game-chat>
        </aside>`
      }
      ${
        this.dialog &&
        html`<dialog class="card" aria-labelledby="dialog-title" @close=${() => (this.dialog = undefined)}>
          <form method="dialog" class="stack">${DIALOGS[this.dialog](flow, online)}</form>
        </dialog>`
      }
    </div>`;
  }

  #renderBar(flow: Flow, screen: Framed, online: Match | undefined): TemplateResult {
    const playing = screen.name === 'hand-over' || (screen.name === 'match' && !!screen.match.seat);
    const seated = playing || (screen.name === 'room' && !!screen.match.seat);
    const leave = (): unknown => (playing && !flow.facts.realTime ? (this.dialog = 'leave') : flow.giveUp());
    const toggleChat = (): unknown => Object.assign(this, { chatOpen: !this.chatOpen, unread: 0 });
    const votes = playing && online ? [...online.seats.values()].filter(({ abort }) => abort).length : 0;
    return html`<header class="row bar" part="bar">
      ${!seated || (playing && online && flow.keepsSeats) ? html`<button class="quiet" @click=${() => flow.home()}><span aria-hidden="true">←</span>Menu</button>` : ''}
      ${seated ? html`<button class="quiet" @click=${leave}>Leave${votes ? html`<span class="tag on">${votes} for calling it off</span>` : ''}</button>` : ''}
      <span class="grow"></span>
      ${this.resultAside ? html`<button class="quiet" @click=${() => (this.resultAside = false)}>Result</button>` : ''}
      <button class="quiet" @click=${() => (this.dialog = 'rules')}>Rules</button>
      ${online && flow.facts.persistent ? html`<button class="quiet" @click=${() => (this.dialog = 'players')}>Players</button>` : ''}
      ${online && screen.name === 'match' ? html`<button class="quiet" @click=${() => (this.dialog = 'share')}>Share</button>` : ''}
      ${
        online &&
        html`<button class="quiet" aria-controls="chat" aria-expanded=${this.chatOpen} @click=${toggleChat}>
          Chat${this.unread ? html`<span class="tag on" aria-label="${this.unread} unread">${this.unread}</span>` : ''}
        </button>`
      }
    </header>`;
  }

  #renderResult(flow: Flow, { match, online, device }: Extract<Screen, { name: 'match' | 'result' }>): TemplateResult {
    const { game, labels, heading, explain, scores } = flow.config;
    const offered = rematchChoices(game, match).map((choice) => ({ choice, label: labelOf(labels, choice) }));
    const choices = offered.length ? offered : undefined;
    return html`<div class="over" ?hidden=${this.resultAside}>
      <game-result
        .match=${match}
        .heading=${heading?.(match)}
        .choices=${choices}
        .explanation=${explain?.(match)}
        .scores=${scores?.(match)}
        .onRematch=${device && (() => device.rematch())}
      >
        <button @click=${() => (this.resultAside = true)}>See the board</button>
        ${online ? html`<a class="button" href=${pageLink({ replay: match.id })}>Watch the replay</a>` : ''}
        ${online && match.seat ? html`<button @click=${() => flow.playOnline()}>Find new players</button>` : ''}
      </game-result>
    </div>`;
  }
}
