import {
  type AnyGame,
  type Client,
  factsOf,
  type LobbyList,
  type OpenMatch,
  openList,
  type YourMatch,
} from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { GameElement, type Match, properties, submitted } from './element.ts';
import { Opened } from './opened.ts';
import { chosenOptions, describeOptions, type Labels, optionInput } from './options.ts';
import { pager } from './pager.ts';
import { theme } from './theme.ts';
import { turnSignal } from './turn-signal.ts';

/**
 * `<game-lobby>`: the player's matches, the open ones and who is online, with forms to make a match and to join by code.
 * It fires `game-match` with each match that it opens.
 */
export class GameLobby extends GameElement {
  static override properties = properties('client', 'game', 'labels', 'joinData');
  static override styles = [
    theme,
    css`
      :host {
        container-type: inline-size;
      }
      .columns {
        display: grid;
        gap: 24px 32px;
      }
      .columns > * {
        gap: 22px;
      }
      section.stack,
      form.stack {
        gap: 8px;
      }
      .people {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
      }
      .people .tag {
        font-size: 0.85rem;
        font-weight: 400;
        white-space: normal;
      }
      @container (min-width: 560px) {
        .columns {
          grid-template-columns: minmax(0, 1.25fr) minmax(0, 1fr);
        }
      }
    `,
  ];

  declare client: Client | undefined;
  declare game: AnyGame | undefined;
  declare labels: Labels | undefined;
  /** Asked each time that the player takes a seat. */
  declare joinData: (() => object | undefined) | undefined;
  #busy = false;
  readonly #yours = this.#list('yours');
  readonly #matches = this.#list('matches');
  readonly #people = this.#list('people');

  constructor() {
    super();
    this.addController(turnSignal(() => !!this.#yours.value?.entries.some(({ yourTurn }) => yourTurn)));
  }

  protected override render(): TemplateResult | undefined {
    if (!this.client || !this.game) return undefined;
    const [yours, matches, people] = [this.#yours.value, this.#matches.value, this.#people.value];
    const plural = this.#noun === 'world' ? 'worlds' : 'matches';
    const idOf = ({ id }: { id: string }): string => id;
    return html`<div class="columns">
      <div class="stack">
        <section class="stack" part="yours" aria-labelledby="yours" ?hidden=${!yours?.total}>
          <h3 id="yours">Your ${plural}</h3>
          <ul class="rows">
            ${repeat(yours?.entries ?? [], idOf, (entry) => this.#renderYours(entry))}
          </ul>
          ${pagerOf(yours, 'your matches')}
        </section>
        <section class="stack" part="matches" aria-labelledby="open">
          <h3 id="open">Open ${plural}</h3>
          <p class="dim" ?hidden=${!!matches?.total}>
            ${this.#matches.problem ?? 'None right now. Make one, and others can join you.'}
          </p>
          <ul class="rows" ?hidden=${!matches?.total}>
            ${repeat(matches?.entries ?? [], idOf, (entry) => this.#renderOpen(entry))}
          </ul>
          ${pagerOf(matches, 'open matches')}
        </section>
        <section class="stack" part="people" aria-labelledby="people">
          <h3 id="people">Online${people ? ` · ${people.total}` : ''}</h3>
          <ul class="people">
            ${people?.entries.map(({ name, playing }) => html`<li class="tag"><bdi>${name}</bdi>${playing ? html`<span class="dim"> · in a match</span>` : ''}</li>`)}
          </ul>
          ${pagerOf(people, 'people online')}
        </section>
      </div>
      <div class="stack">${this.#renderForms()} ${this.renderProblem()}</div>
    </div>`;
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type
  #list<Name extends 'yours' | 'matches' | 'people'>(name: Name) {
    return new Opened(
      this,
      () => [this.client, this.game],
      (signal) => this.client && this.game && openList(this.client, this.game, name, { signal }),
    );
  }

  get #noun(): string {
    return factsOf(this.game!).persistent ? 'world' : 'match';
  }

  #renderForms(): TemplateResult {
    const { options, persistent } = factsOf(this.game!);
    const create = (form: HTMLFormElement): void =>
      this.#open((client, game, data) =>
        client.createMatch(game, {
          data,
          options: chosenOptions(form, options),
          listed: !new FormData(form).has('private'),
        }),
      );
    const join = (form: HTMLFormElement): void =>
      this.#open((client, game, data) => client.joinMatch(game, String(new FormData(form).get('code')), { data }));
    return html`
      <form class="stack" part="create" aria-labelledby="create" @submit=${submitted(create)}>
        <h3 id="create">A new ${this.#noun}</h3>
        ${options.map((field) => optionInput(field, this.labels))}
        <label class="check"
          ><input type="checkbox" name="private" ?checked=${persistent} />Private: by code or link only</label
        >
        <button>Create a ${this.#noun}</button>
      </form>
      <form class="stack" part="join" @submit=${submitted(join)}>
        <h3><label for="code">Have a code?</label></h3>
        <div class="row">
          <input
            id="code"
            class="grow"
            name="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
          />
          <button>Join by code</button>
        </div>
      </form>
    `;
  }

  #renderYours({ id, seat, status, yourTurn, players }: YourMatch): TemplateResult {
    const names = (those: typeof players): TemplateResult[] =>
      those.map(({ name }, index) => html`${index ? ', ' : ''}<bdi>${name}</bdi>`);
    const others = players.filter((player) => player.seat !== seat);
    const awaited = others.filter(({ turn }) => turn);
    const open = (): void =>
      this.#open((client, game, data) => client.joinMatch(game, id, players.length ? { seat } : { data }));
    return html`<li>
      <div class="grow" id="yours-${id}">
        ${others.length ? html`With ${names(others)}` : this.#noun === 'world' ? `World ${id.slice(0, 6)}` : 'Your match'}
        ${yourTurn ? html`<span class="tag on">Your turn</span>` : html`<small>${awaited.length ? html`Waiting for ${names(awaited)}` : status === 'waiting' ? 'Not started' : 'In play'}</small>`}
      </div>
      <button class=${yourTurn ? 'primary' : ''} aria-describedby="yours-${id}" @click=${open}>Open</button>
    </li>`;
  }

  #renderOpen({ id, host, status, players, options, joinable }: OpenMatch<object>): TemplateResult {
    const facts = factsOf(this.game!);
    const details = [
      `${players} of ${facts.maxPlayers}`,
      status === 'playing' && 'in play',
      describeOptions(options, facts.options, this.labels),
    ];
    const join = (): void => this.#open((client, game, data) => client.joinMatch(game, id, { data }));
    const watch = (): void => this.#open((client, game) => client.spectate(game, id));
    return html`<li>
      <div class="grow" id="open-${id}"><bdi>${host}</bdi><small>${details.filter(Boolean).join(' · ')}</small></div>
      ${facts.spectators && status === 'playing' ? html`<button aria-describedby="open-${id}" @click=${watch}>Watch</button>` : ''}
      ${joinable ? html`<button class="primary" aria-describedby="open-${id}" @click=${join}>Join</button>` : ''}
    </li>`;
  }

  /** A second click while the first is under way would take a second seat. */
  #open(request: (client: Client, game: AnyGame, data: object | undefined) => Promise<Match>): void {
    if (this.#busy) return;
    this.#busy = true;
    void this.attempt(async () => {
      const match = await request(this.client!, this.game!, this.joinData?.());
      if (this.isConnected) this.emit('game-match', match);
      else void match.leave({ keepSeat: match.status !== 'waiting' });
    }).finally(() => (this.#busy = false));
  }
}

function pagerOf(list: LobbyList<unknown> | undefined, what: string): TemplateResult | undefined {
  return list && pager(what, list, (page) => list.turnTo(page));
}
