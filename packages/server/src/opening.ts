import type { Rules } from '@game/core/engine';
import type { BitReader, FeedRequest, Request } from '@game/protocol';
import { Channel } from './channel.ts';
import { ChatChannel } from './chat/chat-channel.ts';
import { codecOf, readFeedRequest } from './codecs.ts';
import type { Guest } from './guests.ts';
import type { Line, Subscription } from './line.ts';
import { PageWatcher } from './lobby/listing.ts';
import type { Place } from './lobby/lobby.ts';
import { prepareReturn, prepareSeat, prepareWish } from './lobby/requests.ts';
import { gatheringKeys } from './matchmaking/matchmaker.ts';
import { Queued } from './matchmaking/queued.ts';
import type { Venue } from './venue.ts';

/** A request that has been looked into. Call one of the two, at once. */
export interface Prepared {
  take(line: Line, id: number): Subscription;
  abandon?(): void;
}

/** Reads the rest of an `open` message, and finds what it asks for. Throws a `Refusal`, and so may `take`. */
export async function prepareChannel(
  venue: Venue,
  rules: Rules,
  guest: Guest,
  request: Request,
  rest: BitReader,
): Promise<Prepared> {
  if (request.type === 'feed') return prepareFeed(venue, rules, guest, readFeedRequest(rest));
  let place: () => Place;
  if (request.type === 'quick' || request.type === 'create' || request.type === 'join') {
    const { options, joinData } = codecOf(rules);
    const asked = { ...request, options: options(rest), data: joinData(rest) };
    if (asked.type === 'quick' && !rules.game.persistent) {
      const pools = venue.node?.pools;
      pools?.route(rules, gatheringKeys(rules, asked.options, asked.party), guest.referral);
      const wish = await prepareWish(venue, rules, guest, asked);
      pools?.entered();
      return { take: (line, id) => new Queued(line, id, venue.matchmaker, rules, wish) };
    }
    place = await prepareSeat(venue, rules, guest, asked);
  } else {
    rest.end();
    place = await prepareReturn(venue, rules, guest, request);
  }
  return {
    take(line, id) {
      const { room, seat } = place();
      return new Channel(line, id, room, seat);
    },
  };
}

async function prepareFeed(venue: Venue, rules: Rules, guest: Guest, request: FeedRequest): Promise<Prepared> {
  const { directory, chats } = venue;
  if (request.type === 'chat') {
    const { chat, speaker } = await chats.enter(rules, guest, request.match, request.seat);
    chats.countHistory(speaker, chat.since(request.after, request.last));
    return { take: (line, id) => new ChatChannel(line, id, chats, chat, speaker, request) };
  }
  const { type, page } = request;
  if (type !== 'yours') return { take: (line, id) => new PageWatcher(line, id, directory.of(rules)[type], page) };
  const { listing, stop } = await directory.yours(rules, guest.id);
  return { take: (line, id) => new PageWatcher(line, id, listing, page, stop), abandon: stop };
}
