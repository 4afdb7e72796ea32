import { defineGame, Grid, refuse, t } from '@game/core';

export const CELLS = 4000;

/** A row of plots with no end. A player has those within `reach` of where they stand. */
export function plotsGame({ reach = 2, entry = {}, fresh = {}, ...more } = {}) {
  const around = (centre) =>
    Array.from({ length: 2 * reach + 1 }, (_, at) => centre + (at % 2 ? -1 : 1) * Math.ceil(at / 2));
  const loaded = (state, plot) => state.plots.get(plot) ?? refuse('loading', 'Not yet.');
  return defineGame({
    name: 'plots',
    players: { min: 1, max: 3, graceMs: 1000 },
    persistent: true,
    remembered: ['walkers'],
    options: { soil: t.int(0, 9) },
    state: {
      walkers: t.map(t.seat(), { at: t.int() }),
      plots: t.map(
        t.int(),
        { cells: t.grid(CELLS), buried: t.secret(t.int()), ...entry },
        {
          paged: {
            centre: ({ at }) => at,
            near: around,
            create(_plot, { soil }) {
              const cells = new Grid(CELLS);
              cells.set(CELLS - 1, soil);
              return { cells, buried: 7, ...fresh };
            },
          },
        },
      ),
    },
    setup: () => ({ walkers: new Map(), plots: new Map() }),
    viewpoint: ({ walkers }, seat) => ({ at: walkers.get(seat)?.at }),
    onJoin: ({ walkers }, { seat }) => void (walkers.has(seat) || walkers.set(seat, { at: 0 })),
    tickRate: 20,
    moves: {
      go: { args: { to: t.int() }, run: ({ walkers }, { to }, { seat }) => void (walkers.get(seat).at = to) },
      sow: {
        args: { plot: t.int(), seed: t.int() },
        run: (state, { plot, seed }) => loaded(state, plot).cells.set(0, seed),
      },
      strew: {
        run({ plots }, _args, { random }) {
          for (const { cells } of plots.values()) for (let at = 0; at < CELLS; at++) cells.set(at, random.int(1, 255));
        },
      },
      raze: { args: { plot: t.int() }, run: ({ plots }, { plot }) => void plots.delete(plot) },
      claim: {
        args: { plot: t.int() },
        run: ({ plots }, { plot }) => void plots.set(plot, { cells: new Grid(CELLS), buried: 0 }),
      },
    },
    ...more,
  });
}

export const keysOf = (match) => [...match.view.plots.keys()];
export const sown = (match, plot) => match.view.plots.get(plot)?.cells.get(0);
