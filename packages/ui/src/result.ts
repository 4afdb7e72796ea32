import { type AnyGame, type PlayedMatch, type Player, rematch, type Seat } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, type Match, nameIn, properties } from './element.ts';
import { theme } from './theme.ts';

const ENGINE_REASONS: Record<string, string> = {
  aborted: 'The players called the match off.',
  abandoned: 'Everyone left the match.',
  error: 'The match could not be finished.',
};

/** `<game-result>`: who won, the scores, and a rematch, which it fires as `game-match`. Its children are more buttons. */
export class GameResult extends GameElement {
  static override properties = properties('match', 'explanation', 'scores', 'onRematch', 'heading', 'choices');
  static override styles = [
    theme,
    css`
      .card {
        box-shadow: 0 20px 60px #0008;
        text-align: center;
      }
      h2 {
        color: var(--accent);
        font-size: 1.8rem;
      }
      .rows > li {
        min-height: 36px;
        text-align: start;
      }
      .actions > .primary {
        flex-basis: 100%;
        min-height: 52px;
        font-size: 1.1rem;
      }
    `,
  ];

  declare match: Match | undefined;
  /** In place of who won. */
  declare heading: string | undefined;
  /** The ways to play again, the main one first. One with no `choice` is a plain rematch, which is the default. */
  declare choices: readonly { choice?: string; label: string }[] | undefined;
  /** How it ended, in the game's own words. */
  declare explanation: string | undefined;
  /** Shown highest first. */
  declare scores: ReadonlyMap<Seat, number> | undefined;
  /** For a shared device, on which nobody is "you": what the rematch button does. */
  declare onRematch: (() => void) | undefined;

  constructor() {
    super();
    this.follow(() => this.match);
  }

  override focus(): void {
    this.find('h2')?.focus();
  }

  protected override render(): TemplateResult | undefined {
    const { match } = this;
    if (!match?.result) return undefined;
    const { winners, reason = '' } = match.result;
    const stopped = Object.hasOwn(ENGINE_REASONS, reason);
    const scores = [...(this.scores ?? [])].sort(([, a], [, b]) => b - a);
    return html`<section class="card stack" part="card" aria-labelledby="title" aria-describedby="why">
      <h2 id="title" part="title" tabindex="-1">
        ${stopped ? 'No result' : (this.heading ?? this.#title(match, winners))}
      </h2>
      <p id="why" class="dim" part="explanation">${stopped ? ENGINE_REASONS[reason] : this.explanation}</p>
      <ol class="rows" aria-label="Scores" ?hidden=${!scores.length}>
        ${scores.map(([seat, score]) => html`<li><bdi class="grow">${nameIn(match, seat)}</bdi>${winners.includes(seat) ? html`<span class="tag on">Winner</span>` : ''}<b>${score}</b></li>`)}
      </ol>
      ${this.#renderRematch(match)} ${this.renderProblem()}
      <slot class="actions"></slot>
    </section>`;
  }

  #title(match: Match, winners: readonly Seat[]): TemplateResult | string {
    const you = this.onRematch ? undefined : match.seat;
    if (!winners.length) return 'A draw';
    if (winners.includes(you!)) return winners.length > 1 ? 'You share the win!' : 'You win!';
    const names = winners.map((seat, index) => html`${index ? ' and ' : ''}<bdi>${nameIn(match, seat)}</bdi>`);
    return html`${names} ${winners.length > 1 ? 'win' : 'wins'}`;
  }

  #renderRematch(match: Match): TemplateResult | undefined {
    const own = match.seats.get(match.seat!);
    if (!own || match.closed) return undefined;
    const { choices = [{ label: 'Rematch' }] } = this;
    const wishOf = ({ choice }: Player): string =>
      (this.choices && choices.find((each) => each.choice === choice)?.label) ?? '';
    const asking = [...match.seats.values()].filter((player) => player.rematch && player !== own);
    const ask = (choice: string | undefined): unknown =>
      this.attempt(() =>
        rematch(match as PlayedMatch<AnyGame>, { choice }).then(
          (next) => this.emit('game-match', next),
          (error: { code?: string }) => (error.code === 'changed' ? undefined : Promise.reject(error)),
        ),
      );
    const button = ({ choice, label }: { choice?: string; label: string }, index: number): TemplateResult => {
      const asked = own.rematch && own.choice === choice;
      return html`<button
        class=${index ? '' : 'primary'}
        ?disabled=${asked}
        @click=${this.onRematch ?? (() => ask(choice))}
      >
        ${asked && !this.problem ? 'Waiting for an answer…' : label}
      </button>`;
    };
    return html`
      <p role="status" part="offer" ?hidden=${!asking.length}>
        ${asking.map((player) => html`<bdi>${player.name}</bdi> ${wishOf(player) ? `chose “${wishOf(player)}”.` : 'wants a rematch.'} `)}
      </p>
      <div class="actions">${choices.map(button)}</div>
    `;
  }
}
