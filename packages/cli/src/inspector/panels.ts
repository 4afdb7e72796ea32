import type { ObjectNode } from '@game/core/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Moment, TreeRow } from '../inspect/api.ts';
import { makeMove } from './calls.ts';
import { fieldsOf, valuesOf } from './fields.ts';
import type { Session } from './session.ts';

function panel(title: string, body: unknown): TemplateResult {
  return html`<details open>
    <summary>${title}</summary>
    <section aria-label=${title}>${body}</section>
  </details>`;
}

function treeRow(session: Session, { path, depth, key, text, open }: TreeRow): TemplateResult {
  const line = html`<span class="key">${key}</span> <span class="value">${text}</span>`;
  const fold = (): unknown => session.act(() => (session.folds[path] = !open));
  return html`<li style="--depth: ${depth}">
    ${open === undefined ? html`<div>${line}</div>` : html`<button aria-expanded=${open} @click=${fold}>${line}</button>`}
  </li>`;
}

function statePanel(session: Session, { vantages, rows }: Moment): TemplateResult {
  const chosen = vantages.includes(session.whose) ? session.whose : vantages[0];
  return html`<div class="tabs">
      ${vantages.map(
        (whose) =>
          html`<button aria-pressed=${whose === chosen} @click=${() => session.act(() => (session.whose = whose))}>
            ${whose === 'all' ? 'Whole state' : `Seat ${whose}`}
          </button>`,
      )}
    </div>
    <ul class="tree">
      ${repeat(
        rows,
        ({ path }) => path,
        (row) => treeRow(session, row),
      )}
    </ul>`;
}

function moveForm(session: Session, moment: Moment, name: string, args: ObjectNode): TemplateResult {
  const people = moment.seats.filter(({ token }) => token);
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { seat, token } = people.find(({ seat }) => String(seat) === (event.submitter as HTMLButtonElement).value)!;
    const mover = { game: session.report!.game.name, match: moment.id, seat, token: token! };
    const { ok, text } = await (async () => makeMove(mover, name, valuesOf(args, new FormData(form))))().catch(
      ({ message }: Error) => ({ ok: false, text: message }),
    );
    Object.assign(form.querySelector('output')!, { value: text, className: ok ? 'good' : 'bad' });
    await session.refresh();
  }
  return html`<form aria-label=${name} @submit=${submit}>
    <fieldset ?disabled=${!!session.past}>
      <h3>${name}</h3>
      ${fieldsOf(args)}
      <div class="tabs">
        ${people.map(({ seat, toMove }) => html`<button value=${seat} class=${toMove ? 'primary' : ''}>As seat ${seat}</button>`)}
      </div>
      <output></output>
    </fieldset>
  </form>`;
}

function bytesPanel(session: Session, { bytes, vantages }: Moment): TemplateResult {
  const { frames = 0, spanMs = 0, wholeBytes = 0, fields = [] } = bytes ?? {};
  const { realTime } = session.report!.game;
  const whose =
    session.whose !== 'all' && vantages.includes(session.whose) ? session.whose : (vantages[1] ?? vantages[0]);
  const total = fields.reduce((sum, [, size]) => sum + size, 0);
  const rate = (size: number): string => (size / (realTime ? spanMs / 1000 || 1 : frames || 1)).toFixed(1);
  const row = (path: string, size: number): TemplateResult =>
    html`<tr style="--share: ${path === 'Total' ? 0 : size / total}">
      <th scope="row">${path}</th>
      <td>${Math.round(size)}</td>
      <td>${rate(size)}</td>
    </tr>`;
  return html`<p class="dim">
      ${frames} frames ${whose === 'all' ? 'of the whole state' : `to seat ${whose}`}, after a first of ${wholeBytes} B.
    </p>
    <table>
      <thead>
        <tr>
          <th>Field</th>
          <th>Bytes</th>
          <th>${realTime ? 'A second' : 'A frame'}</th>
        </tr>
      </thead>
      <tbody>
        ${fields.map(([path, size]) => row(path, size))}
      </tbody>
      <tfoot>
        ${row('Total', total)}
      </tfoot>
    </table>`;
}

export function panels(session: Session): unknown {
  const { moment, report } = session;
  if (!moment) return nothing;
  const moves = Object.entries(report!.game.rules?.moves ?? {});
  const forms = repeat(
    moves,
    ([name]) => name,
    ([name, args]) => moveForm(session, moment, name, args),
  );
  return [
    panel('State', statePanel(session, moment)),
    moves.length ? panel('Moves', forms) : nothing,
    panel('Bytes by field', bytesPanel(session, moment)),
  ];
}
