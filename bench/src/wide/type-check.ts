import { execFile } from 'node:child_process';
import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { inScratchFolder } from '../run.ts';

/** This runs from `bench/dist`. */
const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A game with this many fields, events and moves, and a page that uses each. */
function sourceOf(size: number): string {
  const each = (line: (n: number) => string): string => Array.from({ length: size }, (_, n) => line(n)).join('\n');
  return `
    import type { PlayedMatch } from '@game/client';
    import { defineGame, t } from '@game/core';
    const game = defineGame({
      name: 'large',
      players: { min: 1, max: 4 },
      state: { ${each((n) => `field${n}: t.map(t.seat(), { score${n}: t.int(), hand: t.secret(t.list(t.int())) }),`)} },
      events: { ${each((n) => `event${n}: { by${n}: t.int() },`)} },
      setup: () => ({ ${each((n) => `field${n}: new Map(),`)} }),
      moves: { ${each(
        (n) => `move${n}: { args: { by${n}: t.int() }, run(state, args, { seat, emit }) {
          state.field${n}.get(seat)!.score${n} += args.by${n};
          emit('event${n}', args);
        } },`,
      )} },
    });
    declare const match: PlayedMatch<typeof game>;
    ${each((n) => `match.on('event${n}', ({ by${n} }) => match.moves.move${n}({ by${n}: by${n} + match.view.field${n}.size }));`)}`;
}

/** The CPU time of `tsc`. It fails unless the game's types hold. */
export function typeCheckMs(size: number): Promise<number> {
  return inScratchFolder(async (folder) => {
    const config = {
      extends: inRepository('tsconfig.base.json'),
      compilerOptions: { types: [], customConditions: ['@game/source'] },
      files: ['game.ts'],
    };
    await symlink(inRepository('bench/node_modules'), join(folder, 'node_modules'));
    await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(config));
    await writeFile(join(folder, 'game.ts'), sourceOf(size));
    const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$0" -p "$1"', inRepository('node_modules/.bin/tsc'), folder];
    const [user, system] = (await promisify(execFile)('bash', timed)).stderr.split(' ').map(parseFloat);
    return (user + system) * 1000;
  });
}
