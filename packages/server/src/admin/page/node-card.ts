import type { Sample } from '../../ops/monitor.ts';
import type { NodeReport } from '../node-admin.ts';
import type { Act, Elements } from './elements.ts';

/** One node: its state, and a chart of each measure over its history. */
export function nodeCard(
  { html, svg, button, number, duration }: Elements,
  act: Act,
  node: NodeReport,
  now: number,
): HTMLElement {
  const { name, state, history, stats } = node;
  const from = Math.min(history[0]?.at ?? now, now - 60_000);

  /** The scale goes up to `least`, or to the peak if that is more. */
  function chart(
    title: string,
    unit: string,
    least: number,
    of: (sample: Sample) => number,
    current?: number,
  ): HTMLElement {
    const values = history.map(of);
    const peak = Math.max(...values, current ?? 0);
    const xs = history.map(({ at }) => (100 * (at - from)) / (now - from));
    const ys = values.map((value) => 39 - (37 * value) / Math.max(peak, least));
    const line = xs.map((x, at) => `${x.toFixed(2)},${ys[at].toFixed(2)}`).join(' ') + ` 100,${ys.at(-1)?.toFixed(2)}`;
    return html(
      'figure',
      '',
      html('figcaption', '', title, html('small', '', `peak ${number(peak)}${unit}`)),
      html('b', '', number(current ?? values.at(-1) ?? 0), html('small', '', unit)),
      svg(
        'svg',
        { viewBox: '0 0 100 40', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
        xs.length > 0 && [svg('polygon', { points: `${xs[0]},40 ${line} 100,40` }), svg('polyline', { points: line })],
      ),
    );
  }

  const draining = state === 'draining';
  const question = `Drain ${name}? It takes no new matches, and tells its load balancer that it is not ready.`;
  return html(
    'article',
    `card node ${state}`,
    html(
      'header',
      '',
      html('h3', '', name),
      html('span', `badge ${state}`, state.replace('-', ' ')),
      html('small', '', `up ${duration(now - node.startedAt)} · charts of the last ${duration(now - from)}`),
      draining
        ? button('Resume', `Resume ${name}`, () => act('drain', { node: name, draining: false }))
        : button('Drain', `Drain ${name}`, () => act('drain', { node: name, draining: true }, question)),
    ),
    html(
      'div',
      'charts',
      chart('Load', '%', 100, ({ load }) => 100 * load),
      chart('Tick lag', ' ms', 20, ({ worstLagMs }) => worstLagMs),
      chart('Sockets', '', 10, ({ connections }) => connections, stats.connections),
      chart('Matches', '', 10, ({ matches }) => matches, stats.matches),
      chart('Memory', ' MB', 256, ({ memoryBytes }) => memoryBytes / 1e6),
    ),
  );
}
