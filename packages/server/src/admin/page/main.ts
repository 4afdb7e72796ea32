import type { Ban } from '../bans.ts';
import type { MatchEntry, NodeReport } from '../node-admin.ts';
import type { Act, Elements } from './elements.ts';
import type { nodeCard } from './node-card.ts';
import type { rows } from './rows.ts';

/** Signs the operator in, keeps the page up to date, and sends what they do. */
export function main(ui: Elements, cardOf: typeof nodeCard, rowsOf: typeof rows): void {
  const REFRESH_MS = 3000;
  const TOKEN = 'game-admin-token';
  const { html, number } = ui;
  const byId = <Found = HTMLElement>(id: string): Found => document.getElementById(id) as Found;
  const [search, reason] = [byId<HTMLInputElement>('search'), byId<HTMLInputElement>('reason')];
  const dialog = byId<HTMLDialogElement>('confirm');
  let refreshes = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setToken(token: string | undefined): void {
    if (token) sessionStorage.setItem(TOKEN, token);
    else sessionStorage.removeItem(TOKEN);
    void refresh();
  }

  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const headers = { authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` };
    const response = await fetch(`admin/${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (response.ok) return response.json();
    if (response.status === 401) sessionStorage.removeItem(TOKEN);
    const { message = `The server answered ${response.status}.` } = await response.json().catch(() => ({}));
    throw new Error(response.status === 401 ? 'That is not the admin token.' : message);
  }

  const act: Act = (action, body, question) => {
    const send = (): Promise<void> =>
      call(action, action === 'ban' ? { ...body, reason: reason.value } : body)
        .then(
          () => '',
          (error: Error) => error.message,
        )
        .then((message) => ((byId('failure').textContent = message), refresh()));
    if (!question) return void send();
    byId('question').textContent = question;
    byId('yes').textContent = action[0].toUpperCase() + action.slice(1);
    reason.parentElement!.hidden = action !== 'ban';
    reason.value = dialog.returnValue = '';
    dialog.onclose = () => dialog.returnValue === 'yes' && send();
    dialog.showModal();
  };
  const row = rowsOf(ui, act);

  /** What has not changed is left alone, and the focus stays on its button. */
  function show(id: string, children: HTMLElement[]): void {
    const parent = byId(id);
    const focused = document.activeElement?.ariaLabel;
    while (parent.children.length > children.length) parent.lastChild!.remove();
    for (const [at, child] of children.entries()) {
      if (!parent.children[at]) parent.append(child);
      else if (!parent.children[at].isEqualNode(child)) parent.children[at].replaceWith(child);
    }
    [...parent.querySelectorAll('button')]
      .find(({ ariaLabel }) => ariaLabel === focused)
      ?.focus({ preventScroll: true });
  }

  async function load(): Promise<() => void> {
    const { now, nodes, silent } = await call<{ now: number; nodes: NodeReport[]; silent: string[] }>('nodes');
    const [{ total, matches }, { bans }] = await Promise.all([
      call<{ total: number; matches: (MatchEntry & { node: string })[] }>(
        `matches?search=${encodeURIComponent(search.value)}`,
      ),
      call<{ bans: Ban[] }>('bans'),
    ]);
    const sum = (of: (node: NodeReport) => number): number => nodes.reduce((count, node) => count + of(node), 0);
    const totals = {
      Nodes: nodes.length,
      Sockets: sum(({ stats }) => stats.connections),
      Matches: sum(({ stats }) => stats.matches),
      Waiting: sum(({ stats }) => stats.tickets),
      Parked: sum(({ parkedCount }) => parkedCount),
      Banned: bans.length,
    };
    const lost = (name: string): HTMLElement =>
      html('article', 'card node', html('header', '', html('h3', '', name), html('span', 'badge silent', 'no answer')));
    return () => {
      show(
        'totals',
        Object.entries(totals).map(([name, count]) =>
          html('div', `card ${count ? name : ''}`, name, html('b', '', number(count))),
        ),
      );
      show('nodes', [
        ...nodes.sort((a, b) => a.name.localeCompare(b.name)).map((node) => cardOf(ui, act, node, now)),
        ...silent.map(lost),
      ]);
      show(
        'parked',
        nodes.flatMap(({ parked }) => parked.map((match) => row.parked(match, now))),
      );
      show('matches', matches.map(row.match));
      show(
        'bans',
        bans.map((ban) => row.ban(ban, now)),
      );
      byId('shown').textContent = total > matches.length ? `the newest ${matches.length} of ${number(total)}` : '';
    };
  }

  async function refresh(): Promise<void> {
    const mine = ++refreshes;
    clearTimeout(timer);
    const found = sessionStorage.getItem(TOKEN) ? await load().catch((error: Error) => error) : undefined;
    if (mine !== refreshes) return;
    byId('trouble').textContent = found instanceof Error ? found.message : '';
    if (typeof found === 'function') found();
    const signedIn = !!sessionStorage.getItem(TOKEN);
    byId('sign-in').hidden = signedIn;
    byId('board').hidden = byId('sign-out').hidden = !signedIn;
    if (signedIn) timer = setTimeout(refresh, REFRESH_MS);
  }

  byId('sign-in').onsubmit = (event) => {
    const input = byId<HTMLInputElement>('token');
    event.preventDefault();
    setToken(input.value.trim());
    input.value = '';
  };
  byId('sign-out').onclick = () => setToken(undefined);
  byId('no').onclick = () => dialog.close();
  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 200);
  };
  void refresh();
}
