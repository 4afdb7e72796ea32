import { t } from '@game/core';
import { MAX_NAME_LENGTH, type Rules } from '@game/core/engine';
import { entryShapes, feedTypes, type ListName, MAX_CHAT_LINES, MAX_LINE_LENGTH, PAGE_SIZE } from '@game/protocol';
import type { Listing } from '../lobby/listing.ts';
import { idOf } from '../lobby/requests.ts';
import type { Venue } from '../venue.ts';
import { type Caller, route, type Route } from './route.ts';

/** A name is checked after it has been trimmed, so its schema leaves room. */
export const nameType = t.optional(t.string(4 * MAX_NAME_LENGTH));
export const DEFAULT_NAME = 'Guest';

export function listRoutes({ directory }: Venue, rules: Rules): Route[] {
  const list = (
    name: ListName,
    path: string,
    what: string,
    find: (caller: Caller) => Promise<Listing<unknown>>,
  ): Route =>
    route({
      method: 'get',
      path,
      operation: `list-${name}`,
      summary: `${what}, ${PAGE_SIZE} to a page, from page 0`,
      open: name !== 'yours',
      query: { page: t.int(0, 1e6) },
      response: { total: t.int(0), entries: t.list(entryShapes(rules)[name]) },
      async run({ caller, query }) {
        const { total, entries } = (await find(caller)).page(query.page ?? 0);
        return { total, entries: [...entries.values()] };
      },
    });
  return [
    list('matches', '/matches', 'The listed matches', async () => directory.of(rules).matches),
    list('people', '/people', 'Who is online', async () => directory.of(rules).people),
    list('yours', '/your-matches', 'Your unfinished matches', async ({ id }) => {
      const { listing, stop } = await directory.yours(rules, id);
      stop();
      return listing;
    }),
  ];
}

export function chatRoutes(venue: Venue, rules: Rules): Route[] {
  const { chats } = venue;
  const { line } = feedTypes();
  return ['lobby', 'match'].flatMap((where) => {
    const path = where === 'lobby' ? '/chat' : '/matches/:id/chat';
    const enter = async (caller: Caller, id: string, name = DEFAULT_NAME): ReturnType<typeof chats.enter> =>
      chats.enter(
        rules,
        { ...caller, name: await venue.people.nameFor(caller, name) },
        where === 'lobby' ? undefined : await idOf(venue, rules, caller, id),
      );
    return [
      route({
        method: 'get',
        path,
        operation: `read-${where}-chat`,
        summary: `The last lines of the ${where}'s chat, of those numbered above \`after\``,
        query: { after: t.int(0), last: t.int(0, MAX_CHAT_LINES) },
        response: { lines: t.list(line) },
        async run({ caller, params, query: { after = 0, last = MAX_CHAT_LINES } }) {
          const { chat, speaker } = await enter(caller, params.id);
          const lines = chat.since(after, last);
          chats.countHistory(speaker, lines);
          return { lines };
        },
      }),
      route({
        method: 'post',
        path,
        operation: `post-${where}-chat`,
        summary: `Posts a line of 1 to ${MAX_LINE_LENGTH} characters, or runs /help or /ls. A player has their seat's name`,
        body: { text: feedTypes().text, name: nameType },
        response: line,
        async run({ caller, params, body }) {
          const { chat, speaker } = await enter(caller, params.id, body.name);
          chats.count(speaker);
          return chats.say(chat, speaker, body.text);
        },
      }),
    ];
  });
}
