import { css } from 'lit';

/** What every element looks like. A page themes them all by setting the `--game-` properties. */
export const theme = css`
  :host {
    --background: var(--game-background, #10161c);
    --panel: var(--game-panel, #1a232c);
    --line: var(--game-line, #3a4856);
    --text: var(--game-text, #eef3f7);
    --dim: var(--game-dim, #a5b3c0);
    --accent: var(--game-accent, #7cd4ff);
    --on-accent: var(--game-on-accent, #10161c);
    --danger: var(--game-danger, #ff9198);
    --radius: var(--game-radius, 12px);
    display: block;
    min-width: 0;
    color: var(--text);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
  }
  h2 {
    font-size: 1.5rem;
    line-height: 1.2;
  }
  h3 {
    color: var(--dim);
    font-size: 0.78rem;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  button,
  .button,
  select,
  input:not([type='checkbox'], [type='range']) {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--text);
    font: inherit;
  }
  input:not([type='checkbox'], [type='range']) {
    min-width: 0;
    background: var(--background);
    /* A phone zooms in on smaller text. */
    font-size: max(1rem, 16px);
    font-weight: 400;
  }
  input[type='checkbox'] {
    flex: none;
    width: 22px;
    height: 22px;
    margin: 0;
  }
  input {
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--dim);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  button:enabled:active,
  .button:active {
    filter: brightness(1.25);
  }
  button:enabled:hover,
  .button:hover {
    border-color: var(--accent);
  }
  button:disabled {
    opacity: 0.55;
    cursor: default;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--dim);
  }
  :focus-visible,
  label.button:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }
  .card {
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.6);
    background: var(--panel);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .pager {
    justify-content: center;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions > * {
    flex: 1;
  }
  .field {
    display: grid;
    gap: 6px;
    color: var(--dim);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 36px;
  }
  .rows > li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 56px;
    padding: 6px 0;
  }
  .rows > li + li {
    border-top: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
  }
  .dim {
    color: var(--dim);
  }
  small {
    display: block;
    color: var(--dim);
  }
  .tag {
    padding: 1px 9px;
    border-radius: 99px;
    background: color-mix(in srgb, var(--line) 60%, transparent);
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .tag.on {
    background: var(--accent);
    color: var(--on-accent);
  }
  .error {
    color: var(--danger);
  }
  .unseen,
  .error:empty {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  bdi,
  p,
  h2 {
    overflow-wrap: anywhere;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
