import type { GameShell } from '@game/ui';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Moment, SeatInfo, Whose } from '../inspect/api.ts';
import type { Session } from './session.ts';

/** A replay that plays by itself is put right once it is this far from the timeline. */
const DRIFT_MS = 400;

const opened = new WeakMap<GameShell, Uint8Array>();

/** A frame's own storage, in which `fixed` cannot be changed. */
function storageWith(fixed: Record<string, string>): Storage {
  const items = new Map(Object.entries(fixed));
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => (Object.hasOwn(fixed, key) ? fixed[key] : items.get(key)) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** The page finds in its storage what it would have left there before a reload, and so goes back to its seat. */
function livePage(game: string, match: string, { seat, name, token }: SeatInfo, hidden: boolean): unknown {
  const remembered = {
    '@game name': name,
    [`@game token ${location.origin}`]: token!,
    [`@game seat ${game} ${location.origin}`]: `${match} ${seat}`,
  };
  const storage = guard([], () => storageWith(remembered));
  return keyed(match, html`<iframe title="Seat ${seat}" ?hidden=${hidden} .gameStorage=${storage} src="/"></iframe>`);
}

function pastPage(whose: Whose): TemplateResult {
  const storage = guard([], () => storageWith({}));
  const title = `The past, for ${whose === 'all' ? 'all' : `seat ${whose}`}`;
  return html`<iframe title=${title} data-past=${whose} .gameStorage=${storage} src="/"></iframe>
    <p class="note">Only a page with a &lt;game-shell&gt; can draw the past.</p>`;
}

function seatCard(session: Session, moment: Moment, player: SeatInfo): TemplateResult {
  const { seat, name, role, bot, own, toMove } = player;
  const { past, report, taken } = session;
  const open = own || taken.has(seat);
  const note = bot
    ? html`<p class="note">A bot has no page. Go back in time to see what it saw.</p>`
    : html`<p class="note">
        This seat is played elsewhere. <button @click=${() => session.act(() => taken.add(seat))}>Take it over</button>
      </p>`;
  return html`<section class="seat">
    <h2>
      <b>${seat}</b> <bdi>${name}</bdi> ${role && html`<span class="dim">${role}</span>`}
      ${toMove && !moment.result ? html`<span class="tag">to move</span>` : nothing}
      ${moment.result?.winners.includes(seat) ? html`<span class="tag">won</span>` : nothing}
    </h2>
    <div class="page">
      ${open ? livePage(report!.game.name, moment.id, player, !!past) : past ? nothing : note}
      ${past ? pastPage(seat) : nothing}
    </div>
  </section>`;
}

export function seatPages(session: Session): unknown {
  const { moment, health, isFile } = session;
  if (!moment) return nothing;
  if (!isFile)
    return repeat(
      moment.seats,
      ({ seat }) => seat,
      (player) => seatCard(session, moment, player),
    );
  const note = html`<p class="note">Run <code>game replay</code> in the game's folder to see the match drawn.</p>`;
  return html`<section class="seat">
    <h2>${moment.seats.map(({ seat, name }) => html`<b>${seat}</b> <bdi>${name}</bdi>`)}</h2>
    <div class="page">${health?.hasPage ? pastPage(moment.vantages[0]) : note}</div>
  </section>`;
}

/** Has each page of the past show its replay at the timeline's time. */
export function syncPastPages(session: Session): void {
  const { past, report } = session;
  for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[data-past]')) {
    const page = frame.contentDocument;
    const shell = page?.querySelector('game-shell');
    frame.hidden = page?.readyState === 'complete' && page.URL !== 'about:blank' && !shell;
    const file = past?.file(Number(frame.dataset.past) || 'all');
    if (!past || !file || !shell?.hasAttribute('screen')) continue;
    if (opened.get(shell) !== file) {
      opened.set(shell, file);
      page!.head.insertAdjacentHTML(
        'beforeend',
        '<style>game-shell::part(bar), game-shell::part(replay-bar) { display: none }</style>',
      );
      shell.openReplay(file);
      setTimeout(() => syncPastPages(session));
    }
    const { replay } = shell;
    if (!replay) continue;
    const running = past.playing && report!.game.realTime;
    if (!running && replay.playing) replay.pause();
    if (Math.abs(replay.elapsedMs() - past.atMs) > (running ? DRIFT_MS : 0)) replay.seek(past.atMs);
    if (running && past.atMs < replay.endMs - DRIFT_MS) replay.play();
  }
}
