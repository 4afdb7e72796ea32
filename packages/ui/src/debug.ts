import type { AnyGame, MatchView, NetworkProbe } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, properties } from './element.ts';

const REFRESH_MS = 500;

/** `<game-debug>`: what a `NetworkProbe` reads of a connection and a match. */
export class GameDebug extends GameElement {
  static override properties = properties('probe', 'match');
  static override styles = css`
    pre {
      margin: 8px;
      padding: 6px 10px;
      border-radius: 6px;
      background: #000c;
      color: #fff;
      font-size: 12px;
    }
    :host {
      pointer-events: none;
    }
  `;

  declare probe: NetworkProbe | undefined;
  declare match: Omit<MatchView<AnyGame>, 'on'> | undefined;

  constructor() {
    super();
    this.every(REFRESH_MS);
  }

  protected override render(): TemplateResult | undefined {
    if (!this.probe) return undefined;
    const { roundTripMs, bytesIn, bytesOut, delayMs, corrections } = this.probe.read(this.match);
    const lines = [
      `round trip  ${roundTripMs?.toFixed() ?? '?'} ms`,
      `in          ${bytesIn} B/s`,
      `out         ${bytesOut} B/s`,
      `delay       ${delayMs.toFixed()} ms`,
      `corrections ${corrections}`,
    ];
    return html`<pre part="readings">${lines.join('\n')}</pre>`;
  }
}
