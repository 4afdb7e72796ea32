import { admits, optionsFor, type Row, type Rules } from '@game/core/engine';
import { createHash } from 'node:crypto';
import type { Room } from '../room.ts';
import type { Storage } from '../storage/storage.ts';
import type { Lobby } from './lobby.ts';

/**
 * The id of a game's nth public world for these options. It follows from them, so a world that sleeps can be found.
 * Only those that are not the default count, so a new option does not lose a world.
 */
function publicWorldId(rules: Rules, options: Row, index: number): string {
  const defaults = optionsFor(rules, undefined);
  const chosen = Object.keys(options)
    .sort()
    .filter((name) => JSON.stringify(options[name]) !== JSON.stringify(defaults[name]))
    .map((name) => [name, options[name]]);
  return createHash('sha256')
    .update(JSON.stringify([rules.name, chosen, index]))
    .digest('base64url')
    .slice(0, 16);
}

/** The first public world that `suits` or has a free seat: its room, or if it is yet to be made, its id. */
export async function findPublicWorld(
  lobby: Lobby,
  storage: Storage | undefined,
  rules: Rules,
  options: Row,
  suits: (room: Room) => unknown,
): Promise<Room | string> {
  for (let index = 0; ; index++) {
    const id = publicWorldId(rules, options, index);
    const ended = !(await lobby.load(id)) && (await storage?.match(id));
    const room = lobby.rooms.get(id);
    if (!room && !ended) return id;
    if (!room || room.match.info.result || !(admits(rules, room.match.info) || suits(room))) continue;
    room.wake();
    return room;
  }
}
