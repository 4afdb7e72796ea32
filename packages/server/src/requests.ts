import { isRefusal, refuse, type Seat } from '@game/core';
import type { Rules } from '@game/core/engine';
import type { BitReader, Request } from '@game/protocol';
import { codecOf } from './codecs.ts';
import type { Guest } from './guests.ts';
import type { Lobby, Place } from './lobby.ts';
import { type Room, TAKEN_OVER } from './room.ts';

/** How many of a guest's matches `resume` looks through. */
const RESUME_CANDIDATES = 16;

/**
 * Finds what a request needs, which may take a while, and returns the step that takes the place. The caller runs
 * that step only if it still wants the place, and attaches a viewer straight after. Both throw `Refusal`s.
 */
export async function prepare(
  lobby: Lobby,
  rules: Rules,
  guest: Guest,
  request: Request,
  rest: BitReader,
): Promise<() => Place> {
  if (request.type === 'quick' || request.type === 'create' || request.type === 'join') {
    const options = codecOf(rules).options(rest);
    const data = codecOf(rules).joinData(rest);
    const applicant = { owner: guest.id, name: guest.name, role: request.role, data };
    if (request.type === 'quick') return () => lobby.quick(rules, options, applicant);
    if (request.type === 'create') return () => lobby.create(rules, options, applicant, request.bots);
    const room = await lobby.find(rules, request.id);
    return () => {
      const seat = vacatedSeat(room, guest);
      return seat ? retake(room, seat, true) : lobby.sit(room, applicant);
    };
  }
  rest.end();
  if (request.type === 'resume') return resume(lobby, rules, guest);
  if (request.type === 'spectate' && !rules.game.spectators) refuse('no-spectators', 'This game has no spectators.');
  const room = await lobby.find(rules, request.id);
  if (request.type === 'spectate') return () => ({ room, seat: undefined });
  const { seat, claim } = request;
  return () => {
    const holder = room.match.holder(seat);
    if (holder?.owner !== guest.id) refuse('seat-lost', 'You no longer have a seat in that match.');
    if (claim !== undefined && claim !== holder.claim) refuse(TAKEN_OVER.code, TAKEN_OVER.message);
    return retake(room, seat, claim === undefined);
  };
}

/** A seat of this guest's that no page has open. */
function vacatedSeat(room: Room, guest: Guest): Seat | undefined {
  for (const [seat, { owner }] of room.match.ledger.holders)
    if (owner === guest.id && !room.viewerOf(seat)) return seat;
  return undefined;
}

function retake(room: Room, seat: Seat, anew: boolean): Place {
  room.act((match, now) => match.connect(seat, now, anew));
  return { room, seat };
}

async function resume(lobby: Lobby, rules: Rules, guest: Guest): Promise<() => Place> {
  const none = (): never => refuse('no-such-match', 'You have no match to go back to.');
  for (const id of await lobby.matchesOf(rules, guest.id, RESUME_CANDIDATES)) {
    const room = await lobby.find(rules, id).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    if (room && !room.match.info.result && vacatedSeat(room, guest)) {
      return () => retake(room, vacatedSeat(room, guest) ?? none(), true);
    }
  }
  return none;
}
