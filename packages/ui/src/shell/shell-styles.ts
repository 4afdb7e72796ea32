import { css } from 'lit';

export const shellStyles = css`
  .centre {
    display: grid;
    grid-template-columns: min(440px, 100%);
    place-content: safe center;
    min-height: 100dvh;
    padding: 16px;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .busy {
    justify-items: center;
    text-align: center;
  }
  .spinner {
    width: 36px;
    height: 36px;
    border: 6px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }

  .frame {
    display: grid;
    grid-template: 'bar bar' auto 'stage chat' minmax(0, 1fr) 'foot chat' auto / minmax(0, 1fr) auto;
    height: 100dvh;
    overflow: hidden;
  }
  .bar {
    grid-area: bar;
    flex-wrap: wrap;
    gap: 0;
    padding: 2px 6px;
  }
  .bar button {
    padding: 0 min(11px, 2vw);
    outline-offset: -4px;
  }
  .stage {
    grid-area: stage;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .stage > *,
  ::slotted(:not([slot])) {
    grid-area: 1 / 1;
  }
  ::slotted(:not([slot])) {
    isolation: isolate;
  }
  .over {
    z-index: 1;
    display: grid;
    grid-template-columns: min(var(--width, 380px), 100%);
    place-content: safe center;
    padding: 12px;
    overflow-y: auto;
  }
  .over:has(game-room) {
    --width: 540px;
  }
  /* The result waits a moment, so that the last of the play can be seen. */
  game-result {
    animation: rise 0.3s var(--game-result-delay, 0.6s) both;
  }
  game-result > :is(button, .button) {
    flex: 1;
    padding: 0 8px;
    color: var(--dim);
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
    white-space: normal;
  }
  .stage game-status {
    z-index: 2;
    place-self: start center;
    max-width: 90%;
    margin-top: 72px;
  }
  game-debug {
    z-index: 2;
    place-self: center start;
  }
  game-replay-bar {
    grid-area: foot;
    justify-self: center;
    width: min(720px, 100%);
    padding: 8px;
  }
  aside {
    grid-area: chat;
    z-index: 3;
    width: 300px;
    min-height: 0;
    margin: 0 10px 10px 0;
  }
  aside.card {
    padding: 12px;
  }
  aside game-chat {
    height: 100%;
  }
  @media (max-width: 999px) {
    aside {
      grid-area: stage;
      place-self: end;
      width: min(420px, 100% - 16px);
      height: min(380px, 100% - 8px);
      margin: 8px;
      box-shadow: 0 10px 40px #000a;
    }
  }

  dialog {
    width: min(460px, 100vw - 24px);
    color: inherit;
  }
  dialog::backdrop {
    background: #000a;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
      pointer-events: none;
    }
  }
`;
