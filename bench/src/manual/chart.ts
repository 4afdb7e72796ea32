import type { Figure } from '../report.ts';

const TITLES: Record<string, string> = {
  bytes: 'Bytes',
  memory: 'Memory',
  cpu: 'CPU beyond a bare socket',
  decode: 'Time to decode',
};

const [LABEL, FULL, PANEL, ROW, TOP] = [62, 200, 390, 22, 46];
/** A bar stops here, in units of the best peer's figure. Its label tells the rest. */
const LONGEST = 1.35;
const [MET, MISSED, INK] = ['#1f7a4d', '#c77414', '#222'];

const text = (x: number, y: number, words: string, style = ''): string =>
  `<text x="${x}" y="${y}" ${style}>${words}</text>`;

function bar({ workload, value, budget }: Figure, row: number): string[] {
  const y = TOP + row * ROW;
  const width = Math.round(FULL * Math.min(Math.max(value, 0.005), LONGEST));
  const goal = LABEL + Math.round(FULL * budget!);
  return [
    text(0, y + 12, workload),
    `<rect x="${LABEL}" y="${y}" width="${FULL}" height="16" fill="#e4e4e4"/>`,
    `<rect x="${LABEL}" y="${y}" width="${width}" height="16" fill="${value <= budget! ? MET : MISSED}"/>`,
    `<path d="M${goal} ${y - 2}v20" stroke="${INK}" stroke-width="2"/>`,
    text(LABEL + Math.max(width, FULL) + 6, y + 12, `${(100 * value).toFixed(value < 0.1 ? 1 : 0)}%`),
  ];
}

/** An SVG of our figures as shares of the best peer's: a panel for each metric, and in it a bar for each workload. */
export function chartOf(ratios: readonly Figure[]): string {
  const byMetric = Map.groupBy(ratios, ({ metric }) => metric);
  const panelHeight = TOP + ROW * byMetric.get('cpu')!.length;
  const panels = Object.entries(TITLES).flatMap(([metric, title], at) => [
    `<g transform="translate(${16 + (at % 2) * PANEL} ${24 + (at >> 1) * panelHeight})">`,
    text(0, TOP - 12, title, 'font-weight="bold"'),
    ...byMetric.get(metric)!.flatMap(bar),
    '</g>',
  ]);
  const [width, height] = [2 * PANEL + 16, 2 * panelHeight + 36];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13" fill="${INK}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(
      16,
      24,
      'Our cost as a share of the best peer’s, which is the grey bar. Shorter is better, and the black mark is the goal.',
    ),
    ...panels,
    '</svg>\n',
  ].join('\n');
}
