import { MAX_NAME_LENGTH } from '@game/core/engine';
import { css, html, type TemplateResult } from 'lit';
import type { Flow, Screen } from './flow.ts';

export const homeStyles = css`
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    max-width: 1160px;
    margin: 0 auto;
    padding: 20px 20px 40px;
  }
  .door {
    gap: 14px;
  }
  .links {
    justify-content: space-between;
  }
  .links a {
    color: var(--dim);
    font-size: 0.9rem;
    text-decoration: none;
  }
  ::slotted(h1) {
    display: flex;
    align-items: center;
    gap: 14px;
    margin: 0;
    font-size: 3rem;
    line-height: 1;
    letter-spacing: -0.03em;
  }
  ::slotted(ul) {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-inline-start: 18px;
    color: var(--dim);
  }
  .door .primary {
    min-height: 54px;
    font-size: 1.15rem;
  }
  /* A new name reconnects. If that moved the page, the click that follows would miss. */
  .home game-status {
    position: fixed;
    inset: 12px 12px auto auto;
    pointer-events: none;
  }
  .art {
    display: none;
  }
  .file {
    position: relative;
    justify-self: start;
    padding: 0;
    font-size: 0.9rem;
    font-weight: 400;
    text-decoration: underline;
  }
  @media (min-width: 760px) {
    .home {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 32px;
    }
    .lobby,
    .talk {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 1080px) {
    .home {
      grid-template-columns: 350px minmax(0, 1fr) 350px;
      padding-top: 32px;
    }
    .art {
      display: grid;
      place-items: center;
    }
    .how {
      align-self: center;
    }
    .lobby {
      grid-column: 1 / 3;
    }
    .talk {
      grid-column: auto;
    }
  }
`;

function ways(flow: Flow, invitation: string | undefined): TemplateResult {
  const { hasBot, hasTurns, realTime, minPlayers } = flow.facts;
  if (invitation) {
    return html`<p>You have been invited to a match.</p>
      <button class="primary" @click=${() => flow.join(invitation)}>Join the match</button>
      <button class="quiet" @click=${() => flow.home()}>Go to the lobby instead</button>`;
  }
  if (flow.facts.persistent) {
    return html`${flow.offline ? html`<p role="status">The server cannot be reached, but you can play offline.</p>` : html`<button class="primary" @click=${() => flow.playOnline()}>Enter the public world</button>`}
      <button class=${flow.offline ? 'primary' : ''} @click=${() => flow.playOffline()}>Play offline</button>
      <small class="dim"
        >Offline is a separate world. Nobody else sees it, and nothing in it reaches the server.</small
      >`;
  }
  const alone = hasBot || minPlayers === 1;
  const lone = ['Play', 'Play a bot'][flow.bots] ?? 'Play bots';
  return html`${alone ? html`<button class="primary" @click=${() => flow.playBots()}>${lone}</button>` : ''}
    <div class="actions">
      <button class=${alone ? '' : 'primary'} @click=${() => flow.playOnline()}>Play online</button>
      ${alone ? html`<button @click=${() => flow.playOffline()}>Play offline</button>` : ''}
      ${hasTurns && !realTime ? html`<button @click=${() => flow.setUpSharing()}>Share this device</button>` : ''}
    </div>`;
}

function lobby(flow: Flow): TemplateResult {
  const { client, config, offline } = flow;
  const problem = offline ?? client?.closed?.message;
  if (problem) {
    return html`<section class="card row wrap lobby">
      <p class="grow dim">There is no lobby: ${problem}</p>
      <button @click=${() => flow.connected().catch(() => {})}>Try again</button>
    </section>`;
  }
  return html`<section class="card stack lobby" aria-label="Lobby">
      <game-status .client=${client}></game-status>
      <game-lobby
        .client=${client}
        .game=${config.game}
        .labels=${config.labels}
        .joinData=${() => config.wanted?.().data}
      ></game-lobby>
    </section>
    <section class="card stack talk">
      <h3>Lobby chat</h3>
      <game-chat .client=${client} .game=${config.game}></game-chat>
    </section>`;
}

export function homeScreen(flow: Flow, { problem, invitation }: Extract<Screen, { name: 'home' }>): TemplateResult {
  const { back, accountUrl } = flow.config;
  const openFile = ({ target }: Event): void => {
    const [file] = (target as HTMLInputElement).files!;
    if (file) flow.replay(async () => new Uint8Array(await file.arrayBuffer()));
  };
  return html`<main class="home" part="home">
    <div class="stack door" tabindex="-1">
      <nav class="row links">
        ${back && html`<a href=${back.href}>← ${back.label}</a>`}
        ${accountUrl && html`<a href=${accountUrl}>${flow.accountName ? 'Your page' : 'Your page · Sign in'}</a>`}
      </nav>
      <slot name="title"></slot>
      <label class="field">
        Your name
        <input
          autocomplete="nickname"
          dir="auto"
          maxlength=${MAX_NAME_LENGTH}
          .value=${flow.accountName ?? flow.name}
          ?readonly=${!!flow.accountName}
          @change=${({ target }: Event) => flow.rename((target as HTMLInputElement).value)}
        />
      </label>
      <slot name="profile"></slot>
      <p class="error" role="alert" part="problem" .textContent=${problem ?? ''}></p>
      ${ways(flow, invitation)}
      <label class="button quiet file" ?hidden=${flow.facts.persistent}
        >Open a replay file<input class="unseen" type="file" @change=${openFile}
      /></label>
    </div>
    <div class="art"><slot name="art"></slot></div>
    <section class="stack how">
      <h3>How to play</h3>
      <slot name="rules"></slot>
    </section>
    ${invitation ? '' : lobby(flow)}
  </main>`;
}
