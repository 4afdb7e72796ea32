import { html, render } from 'lit';
import { timeline, topBar } from './bars.ts';
import { panels } from './panels.ts';
import { seatPages, syncPastPages } from './seats.ts';
import { Session } from './session.ts';

const REFRESH_MS = 200;

const session = new Session(() => {
  const { health, report, silence, failure } = session;
  const problems = [...(health?.problems ?? []), report?.missing?.message, silence, failure].filter(Boolean);
  render(
    html`<header>${topBar(session)}</header>
      <div class="problems" role="alert">${problems.map((text) => html`<pre>${text}</pre>`)}</div>
      <main>${seatPages(session)}</main>
      <aside>${panels(session)}</aside>
      <footer>${timeline(session)}</footer>`,
    document.body,
  );
  syncPastPages(session);
});

for (;;) {
  await session.refresh();
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
}
