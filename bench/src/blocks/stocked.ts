import { blocks, cellIndex, CHUNK, chunkKey, editOf, KINDS } from '@game/blocks';
import { defineGame, refuse, type StateOf, t } from '@game/core';

/** Each built-up chunk has this many edits: short walls of mixed kinds, among the ground and above it. */
export const EDITS_A_CHUNK = 500;
const FIRST_SOLID = KINDS.indexOf('grass');

type State = StateOf<typeof blocks>;
const spot = { x: t.int(), y: t.int() };

/** Blocks, with two moves for the server alone, by which the benchmark fills a world and spreads its players. */
export const stocked = {
  ...blocks,
  serverMoves: defineGame({
    name: 'stocking',
    players: { min: 1, max: 1 },
    state: blocks.state,
    setup: (): State => refuse('unused', 'Only its moves are.'),
    serverMoves: {
      send: {
        args: { seat: t.seat(), ...spot },
        run({ players }, { seat, x, y }) {
          const player = players.get(seat)!;
          Object.assign(player, { x: x + 0.5, y: y + 0.5, z: 90, teleports: player.teleports + 1 });
        },
      },
      build: {
        args: spot,
        run({ chunks }, { x, y }, { random }) {
          const chunk = chunks.get(chunkKey(x, y)) ?? refuse('loading', 'It is not loaded yet.');
          for (let made = 0; made < EDITS_A_CHUNK;) {
            const [from, across, z] = [random.int(0, CHUNK - 1), random.int(0, CHUNK - 1), random.int(24, 56)];
            const [alongX, edit] = [random.chance(0.5), editOf(random.int(FIRST_SOLID, KINDS.length - 1))];
            for (let at = from, end = from + random.int(1, 6); at < end && made < EDITS_A_CHUNK; at++) {
              const cell = alongX ? cellIndex(at, across, z) : cellIndex(across, at, z);
              if (!chunk.get(cell)) made++;
              chunk.set(cell, edit);
            }
          }
        },
      },
    },
  }).serverMoves,
};
