import { isRefusal, refuse, type Seat } from '@game/core';
import { admits, type Applicant, type Row, type Rules } from '@game/core/engine';
import type { Request } from '@game/protocol';
import { Elsewhere, rethrowAfter } from '../cluster/elsewhere.ts';
import type { Guest } from '../guests.ts';
import type { Wish } from '../matchmaking/matchmaker.ts';
import { KICKED, NO_SUCH_MATCH, NOT_YOUR_SEAT, refuseFor, TAKEN_OVER } from '../reasons.ts';
import { likelyRating, NEWCOMER } from '../records/rating.ts';
import type { Room } from '../room.ts';
import type { Venue } from '../venue.ts';
import { typedCode } from './codes.ts';
import { type Lobby, type Place, poolKey } from './lobby.ts';

/** How many of a guest's matches `resume` looks through. */
const RESUME_CANDIDATES = 16;

export type SeatRequest = Extract<Request, { type: 'quick' | 'create' | 'join' }> & { options: Row; data: Row };
export type ReturnRequest = Extract<Request, { type: 'rejoin' | 'resume' | 'spectate' }>;

// Each of these finds what a request needs, which may take a while, and returns the step that takes the place. The
// caller runs that step only if it still wants the place, and attaches a viewer straight after. Both throw `Refusal`s.

/** Asks the application whether the guest may have a seat, in `match` or in a new one, and with what data. */
async function admit(
  { backends }: Venue,
  rules: Rules,
  guest: Guest,
  { role, options, data }: Pick<SeatRequest, 'role' | 'options' | 'data'>,
  match?: string,
): Promise<Applicant> {
  const admitted = await backends.admit(rules, guest, { role, options, data, match });
  return { owner: guest.id, name: guest.name, role, data: admitted };
}

/** Others may take a public world's last seats while a request waits. It then starts again, and finds the next world. */
function unlessFilled(lobby: Lobby, id: string, sit: () => Place): () => Place {
  return () => {
    const match = lobby.rooms.get(id)?.match;
    if (match && !admits(match.rules, match.info)) throw new Elsewhere();
    return sit();
  };
}

/** A `quick` request is for a public world. Any other game's goes to `prepareWish`. */
export async function prepareSeat(
  venue: Venue,
  rules: Rules,
  guest: Guest,
  request: SeatRequest,
): Promise<() => Place> {
  const { lobby, backends } = venue;
  const enter = async (room: Room, applicant: Applicant): Promise<() => Place> => {
    const recalled = await lobby.pages.recall(room, guest.id);
    return () => lobby.sit(room, { ...applicant, recalled });
  };
  if (request.type !== 'join') {
    const { options } = request;
    const { cluster } = venue.services;
    const findWorld = (): Promise<Room | string> =>
      lobby.publicWorld(rules, options, guest.referral, (room) => vacatedSeat(room, guest));
    // The node is settled first, so that the application's hooks run on that one alone.
    if (cluster && request.type === 'quick') await findWorld();
    else cluster?.placement.place(rules, guest.referral);
    if (request.type === 'create') lobby.expectSlack(rules);
    const applicant = await admit(venue, rules, guest, request);
    const content = await backends.load(rules, options);
    if (request.type === 'quick') {
      const world = await findWorld();
      if (typeof world === 'string')
        return unlessFilled(lobby, world, () => lobby.found(world, rules, { options, content }, applicant));
      if (vacatedSeat(world, guest)) return () => retakeVacated(world, guest);
      return unlessFilled(lobby, world.id, await enter(world, applicant));
    }
    const terms = {
      options,
      content,
      access: request.listed ? 'listed' : 'private',
      hosted: !request.autoStart,
      founder: guest.id,
    } as const;
    return () => lobby.create(rules, terms, applicant, request.bots);
  }
  const id = await idOf(venue, rules, guest, request.id);
  const found = await lobby.find(rules, id);
  if (vacatedSeat(found, guest)) return () => retakeVacated(found, guest);
  const { options, access } = found.match.info;
  if (access === 'reserved') refuse('reserved', 'The seats in this match are reserved.');
  const applicant = await admit(venue, rules, guest, { ...request, options }, id);
  // The match may have left memory while the application's hook ran.
  return enter(await lobby.find(rules, id), applicant);
}

export async function prepareWish(
  venue: Venue,
  rules: Rules,
  guest: Guest,
  request: Extract<SeatRequest, { type: 'quick' }>,
): Promise<Wish> {
  const { lobby, backends, records } = venue;
  const { options, party } = request;
  if (!lobby.openPools.has(poolKey(rules, options))) lobby.expectSlack(rules);
  const applicant = await admit(venue, rules, guest, request);
  return {
    terms: { options, content: await backends.load(rules, options) },
    applicant,
    skill: (await records?.skill(rules, guest.id)) ?? likelyRating(NEWCOMER),
    party,
    since: guest.referral?.since,
  };
}

export async function prepareReturn(
  venue: Venue,
  rules: Rules,
  guest: Guest,
  request: ReturnRequest,
): Promise<() => Place> {
  if (request.type === 'resume') return resume(venue, rules, guest);
  const room = await venue.lobby.find(rules, await idOf(venue, rules, guest, request.id));
  if (request.type === 'spectate') {
    expectSpectator(room, guest);
    return () => ({ room, seat: undefined });
  }
  const { seat, claim } = request;
  return () => {
    expectSeat(room, guest, seat);
    if (claim !== undefined && claim !== room.match.holder(seat)!.claim) refuseFor(TAKEN_OVER);
    return retake(room, seat, claim === undefined);
  };
}

/** The id for what may be a code. Codes are short, so an address may only get a few wrong. */
export async function idOf(
  { lobby, rates }: Venue,
  rules: Rules,
  { address }: Pick<Guest, 'address'>,
  given: string,
): Promise<string> {
  const code = typedCode(given);
  if (!code) return given.trim();
  rates.count('wrongCodesPerSecond', address);
  const id = (await lobby.idOfCode(rules, code)) ?? refuse(NO_SUCH_MATCH.code, 'No match has that code.');
  rates.count('wrongCodesPerSecond', address, -1);
  return id;
}

export function expectSeat({ match }: Room, guest: Pick<Guest, 'id'>, seat: Seat): void {
  if (match.holder(seat)?.owner !== guest.id) refuseFor(NOT_YOUR_SEAT);
}

export function expectSpectator({ match }: Room, guest: Pick<Guest, 'id'>): void {
  if (!match.rules.game.spectators) refuse('no-spectators', 'This game has no spectators.');
  if (match.ledger.banned.includes(guest.id)) refuseFor(KICKED);
}

/** A seat of this guest's that no page has open. */
function vacatedSeat(room: Room, guest: Guest): Seat | undefined {
  const vacated = (seat: Seat): boolean => room.viewerOf(seat)?.passive ?? !room.viewerOf(seat);
  return [...room.match.ledger.holders].find(([seat, { owner }]) => owner === guest.id && vacated(seat))?.[0];
}

function retake(room: Room, seat: Seat, anew: boolean): Place {
  room.act((match, now) => match.connect(seat, now, anew));
  return { room, seat };
}

function retakeVacated(room: Room, guest: Guest): Place {
  return retake(room, vacatedSeat(room, guest) ?? refuseFor(TAKEN_OVER), true);
}

async function resume({ lobby }: Venue, rules: Rules, guest: Guest): Promise<() => Place> {
  for (const [index, { id, summary }] of (await lobby.matchesOf(rules, guest.id, RESUME_CANDIDATES)).entries()) {
    if (index < (guest.referral?.passed ?? 0) || summary?.players.every((player) => player.guest !== guest.id))
      continue;
    const room = await lobby.find(rules, id).catch((error: unknown) => {
      if (!isRefusal(error) || error instanceof Elsewhere) rethrowAfter(index, error);
    });
    if (room && !room.match.info.result && vacatedSeat(room, guest)) return () => retakeVacated(room, guest);
  }
  return refuse(NO_SUCH_MATCH.code, 'You have no match to go back to.');
}
