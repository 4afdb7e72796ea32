import { type Figure, short } from '../report.ts';

// A comment above a table says which figure each column after the first shows, as workload/system/metric:
//   <!-- figures: $/game/cpu - $/game/memory/1000 -->
// `$` is the name that starts the row, `-` leaves a column alone, and a fourth part divides the figure.
// An empty cell is one that has no figure.

const TABLE = /^<!-- figures: (.+) -->\n\n((?:\|.*\n)+)/gm;

function cellOf({ value, range, budget }: Figure, divisor: number): string {
  const show = (number: number): string => (Number.isInteger(number) ? number.toLocaleString('en') : short(number));
  const spread = range?.map((end) => show(end / divisor));
  const figure = show(value / divisor) + (spread && spread[0] !== spread[1] ? ` (${spread.join('–')})` : '');
  return value > (budget ?? Infinity) ? `${figure}, **missed**` : figure;
}

/** The page with these figures in its tables, and the workloads or single cells that had none and stay as they were. */
export function withFigures(page: string, figures: readonly Figure[]): { page: string; stale: Set<string> } {
  const stale = new Set<string>();
  const byPath = new Map(figures.map((figure) => [`${figure.workload}/${figure.system}/${figure.metric}`, figure]));
  const filled = (row: string, columns: string[]): string => {
    const [first, ...cells] = row
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim());
    const name = /`(.+?)`/.exec(first)?.[1];
    if (!name) return row;
    columns.forEach((column, at) => {
      const [workload, system, metric, divisor = 1] = column.replace('$', name).split('/');
      const figure = byPath.get(`${workload}/${system}/${metric}`);
      if (figure) cells[at] = cellOf(figure, Number(divisor));
      else if (system && cells[at])
        stale.add(figures.some((other) => other.workload === workload) ? `${workload}/${system}/${metric}` : workload);
    });
    return `|${[first, ...cells].map((cell) => (cell ? ` ${cell} |` : ' |')).join('')}`;
  };
  const written = page
    .replace(TABLE, (whole, columns: string, table: string) =>
      whole.replace(table, () => table.replace(/^.+$/gm, (row) => filled(row, columns.split(' ')))),
    )
    .replace(/(?<=<!-- machine -->).*?(?=<!-- end -->)/, () => figures[0].machine);
  return { page: written, stale };
}
