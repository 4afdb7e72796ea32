import { hash } from 'node:crypto';
import { sourceOf } from '../../source-of.ts';
import { elements } from './elements.ts';
import { main } from './main.ts';
import { nodeCard } from './node-card.ts';
import { rows } from './rows.ts';
import { STYLE } from './style.ts';

const BODY = `
<header><h1><span>●</span> Game server</h1><button id="sign-out" hidden>Sign out</button></header>
<p id="trouble" class="card alert" role="alert"></p>
<p id="failure" class="card alert" role="alert"></p>
<form id="sign-in" class="card" hidden>
  <h2>For the operator</h2>
  <label>Admin token <input id="token" type="password" autocomplete="current-password" pattern="\\s*[!-~]+\\s*" required></label>
  <button>Sign in</button>
</form>
<main id="board" hidden>
  <div id="totals"></div>
  <section><h2>Nodes</h2><div id="nodes"></div></section>
  <section><h2>Parked matches</h2><ul id="parked" class="card"></ul></section>
  <section>
    <header>
      <h2>Matches</h2><small id="shown"></small>
      <input id="search" type="search" placeholder="Game, match or player" aria-label="Search the matches">
    </header>
    <ul id="matches" class="card" data-none="No match in memory fits."></ul>
  </section>
  <section><h2>Bans</h2><ul id="bans" class="card" data-none="Nobody is banned."></ul></section>
</main>
<dialog id="confirm" class="card" aria-labelledby="question">
  <form method="dialog">
    <p id="question"></p>
    <label>Reason <input id="reason" maxlength="200"></label>
    <footer><button id="yes" class="danger" value="yes"></button><button id="no" type="button">Cancel</button></footer>
  </form>
</dialog>`;

/** The page is one response made from these functions' text, so it goes wherever the server is bundled. It holds no data. */
export function adminPage(): { html: string; policy: string } {
  const script = `${sourceOf(main)}(${sourceOf(elements)}(), ${sourceOf(nodeCard)}, ${sourceOf(rows)})`;
  const [scriptHash, styleHash] = [script, STYLE].map((text) => `'sha256-${hash('sha256', text, 'base64')}'`);
  return {
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Game server</title><link rel="icon" href="data:,"><style>${STYLE}</style>${BODY}<script>${script}</script></html>`,
    policy: `default-src 'none'; script-src ${scriptHash}; style-src ${styleHash}; connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'`,
  };
}
