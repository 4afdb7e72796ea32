import type { Answer, AnyGame, PlayedMatch, WatchedMatch } from '@game/client';
import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';

export type Match = WatchedMatch<AnyGame> | PlayedMatch<AnyGame>;

export interface Source {
  readonly subscribe: (listener: () => void) => () => void;
}

/** Properties that are set from script, and have no attribute. */
export function properties(...names: string[]): PropertyDeclarations {
  return Object.fromEntries(names.map((name) => [name, { attribute: false }]));
}

/** Users' text reaches a page only through Lit's bindings, which make text nodes of it. */
export abstract class GameElement extends LitElement {
  static override properties = properties('problem');
  /** Why the last thing that the user asked for failed. */
  declare problem: string | undefined;

  /** Renders again at each change of whatever `source` gives, for as long as the element is in a page. */
  protected follow(source: () => Source | undefined): void {
    let followed: Source | undefined;
    let stop: (() => void) | undefined;
    const switchTo = (next?: Source): void => {
      if (next === followed) return;
      stop?.();
      stop = (followed = next)?.subscribe(() => this.requestUpdate());
    };
    this.addController({
      hostConnected: () => this.requestUpdate(),
      hostUpdate: () => switchTo(this.isConnected ? source() : undefined),
      hostDisconnected: () => switchTo(),
    });
  }

  /** Renders again at this interval, for as long as the element is in a page. */
  protected every(ms: number): void {
    let ticking: ReturnType<typeof setInterval> | undefined;
    this.addController({
      hostConnected: () => (ticking = setInterval(() => this.requestUpdate(), ms)),
      hostDisconnected: () => clearInterval(ticking),
    });
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Shows why an action was refused, if it was. Resolves to whether it worked. */
  protected async attempt(action: () => Promise<Answer | void>): Promise<boolean> {
    this.problem = undefined;
    const answer = await action().catch((error: Error) => ({ ok: false, message: error.message }));
    if (answer?.ok === false) this.problem = answer.message;
    return answer?.ok !== false;
  }

  protected renderProblem(): TemplateResult {
    return html`<p class="error" role="alert" .textContent=${this.problem ?? ''}></p>`;
  }

  protected find<Found extends HTMLElement>(selector: string): Found {
    return this.renderRoot.querySelector<Found>(selector)!;
  }
}

export function nameIn(match: Pick<Match, 'seats' | 'departed'>, seat: number): string {
  return match.seats.get(seat)?.name ?? match.departed.get(seat) ?? `Player ${seat}`;
}

/** A form's handler that keeps the page where it is. */
export function submitted(handle: (form: HTMLFormElement) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    handle(event.currentTarget as HTMLFormElement);
  };
}
