import { type DraftOf, near, refuse, type Seat } from '@game/core';
import { BLOCK, cellIndex, chunkKey, isSolid, type Place } from './cells.ts';
import { BODY, touches } from './movement.ts';
import type { Options, schema, State } from './schema.ts';
import { editOf, World } from './world.ts';

/** How far a player can aim. The server allows a little more, to a cell's middle, and for a step taken meanwhile. */
export const REACH = 5.5;
const MOST_REACH = REACH + 1.75;
const EDIT_MS = 100;
const BURST_MS = 2000;
const SIDES = [
  [0, 0, 1],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, -1],
];

interface Editor {
  readonly seat: Seat;
  readonly options: Options;
}

/** Puts a block in a cell, or with air, takes one out. The server and the player's prediction both run this. */
export function edit(
  state: State | DraftOf<typeof schema>,
  cell: Place,
  block: number,
  { seat, options }: Editor,
): void {
  const { x, y, z } = cell;
  const world = new World(state, options);
  const player = state.players.get(seat)!;
  const [dx, dy, dz] = [x + 0.5 - player.x, y + 0.5 - player.y, z + 0.5 - player.z - BODY.eyes];
  if (dx * dx + dy * dy + dz * dz > MOST_REACH * MOST_REACH) refuse('too-far', 'That is out of reach.');
  const chunk = state.chunks.get(chunkKey(x, y)) ?? refuse('loading', 'That part of the world is still loading.');
  const present = world.blockAt(x, y, z);
  const around = SIDES.map((side) => world.blockAt(x + side[0], y + side[1], z + side[2]));
  if (isSolid(block)) {
    if (isSolid(present)) refuse('occupied', 'There is a block there already.');
    if (!around.some(isSolid)) refuse('floating', 'A block must touch another.');
    if (near(state.players, cell, 3).some((other) => touches(state.players.get(other)!, cell)))
      refuse('in-player', 'Someone is standing there.');
  } else {
    if (!isSolid(present)) refuse('empty', 'There is no block there.');
    if (present === BLOCK.bedrock) refuse('bedrock', 'Bedrock cannot be dug.');
  }
  const natural = world.terrain.blockAt(x, y, z);
  const floods = !isSolid(block) && (natural === BLOCK.water || around.slice(0, 5).includes(BLOCK.water));
  const result = floods ? BLOCK.water : block;
  chunk.set(cellIndex(x, y, z), result === natural ? 0 : editOf(result));
}

/** Ten edits a second, with a burst of twenty. */
export function payForEdit(state: State, seat: Seat, elapsedMs: number, edits = 1): void {
  const player = state.players.get(seat)!;
  player.paidUpAtMs = Math.max(player.paidUpAtMs, Math.round(elapsedMs)) + edits * EDIT_MS;
  if (player.paidUpAtMs > elapsedMs + BURST_MS) refuse('too-fast', 'Not so fast.');
}
