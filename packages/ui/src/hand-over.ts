import type { AnyGame, SharedDevice } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, properties } from './element.ts';
import { theme } from './theme.ts';

/** `<game-hand-over>`: asks for a shared device to be passed on. It shows nothing while someone has the device. */
export class GameHandOver extends GameElement {
  static override properties = properties('device');
  static override styles = [
    theme,
    css`
      .card {
        gap: 16px;
        padding: 28px;
        text-align: center;
      }
      .primary {
        min-height: 52px;
      }
    `,
  ];

  declare device: SharedDevice<AnyGame> | undefined;

  constructor() {
    super();
    this.follow(() => this.device);
  }

  /** The heading, and not the button, which the key that ended the last turn could press. */
  protected override updated(): void {
    this.find('h2')?.focus();
  }

  protected override render(): TemplateResult | undefined {
    const { device } = this;
    if (device?.awaited === undefined) return undefined;
    return html`<section class="card stack" part="card">
      <h2 tabindex="-1">Pass the device to <bdi>${device.awaited}</bdi></h2>
      <p class="dim">Everything stays hidden until then.</p>
      <button class="primary" @click=${() => device.reveal()}>I have it: show my turn</button>
    </section>`;
  }
}
