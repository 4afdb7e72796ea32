import { refuse, t } from '@game/core';
import { MAX_NAME_LENGTH, type Rules } from '@game/core/engine';
import { MAX_ID_LENGTH } from '@game/protocol';
import type { Kysely } from 'kysely';
import { BOARD_PAGE, boardPage, playersAbove, ratingsOf } from '../records/ladder.ts';
import { OUTCOMES, type Records } from '../records/records.ts';
import type { Tables } from '../storage/tables.ts';
import type { Venue } from '../venue.ts';
import { route, type Route } from './route.ts';

const HISTORY_PAGE = 20;

const page = t.int(0, 1e6);
const standing = { rank: t.int(1), rating: t.int(), matches: t.int(1) };
const text = t.string(1000);

async function standingOf(db: Kysely<Tables>, game: string, player: string): Promise<object | undefined> {
  const [row] = await ratingsOf(db, game, [player]);
  return row && { ...row, rank: 1 + (await playersAbove(db, game, row.rating)) };
}

export function recordRoutes(venue: Venue, rules: Rules): Route[] {
  const game = rules.name;
  const format = venue.backends.progressOf(rules);
  const records = (): Records =>
    venue.records ?? refuse('not-found', 'This server has no database, so it keeps no records.');
  return [
    route({
      method: 'get',
      path: '/leaderboard',
      operation: 'leaderboard',
      summary: `The best players, ${BOARD_PAGE} to a page, from page 0. With a token it has your own rank`,
      open: true,
      query: { page },
      response: {
        total: t.int(0),
        pageSize: t.int(1),
        entries: t.list({ ...standing, name: t.string(MAX_NAME_LENGTH), you: t.bool() }),
        own: t.optional(standing),
      },
      async run({ caller, query }) {
        const { db } = records();
        const rows = await boardPage(db, game, query.page ?? 0);
        const names = await venue.people.shownNames(rows.map(({ player, name }) => ({ id: player, name })));
        return {
          total: await playersAbove(db, game),
          pageSize: BOARD_PAGE,
          entries: rows.map((row, at) => ({ ...row, name: names[at], you: row.player === caller.id })),
          own: await standingOf(db, game, caller.id),
        };
      },
    }),
    route({
      method: 'get',
      path: '/your-record',
      operation: 'your-record',
      summary: `Your rating, your progress, and your past matches, newest first and ${HISTORY_PAGE} to a page`,
      query: { page },
      response: {
        standing: t.optional(standing),
        progress: t.optional((format?.node ?? {}) as never),
        highlights: t.list({ label: text, value: text }),
        matches: t.list({
          id: t.string(MAX_ID_LENGTH),
          endedAt: t.int(0, 2 ** 52),
          seat: t.seat(),
          outcome: t.enum(OUTCOMES),
          ratingChange: t.optional(t.int()),
          replay: t.bool(),
        }),
        more: t.bool(),
      },
      async run({ caller, query }) {
        const { db } = records();
        const progress = await records().progress(rules, caller.id);
        const rows = await db
          .selectFrom('game_results as result')
          .leftJoin('game_matches as kept', 'kept.id', 'result.match_id')
          .selectAll('result')
          .select('kept.id')
          .where('result.player', '=', caller.id)
          .where('result.game', '=', game)
          .orderBy('result.ended_at', 'desc')
          .limit(HISTORY_PAGE + 1)
          .offset((query.page ?? 0) * HISTORY_PAGE)
          .execute();
        const described = format?.options.describe?.(progress as never) ?? {};
        return {
          standing: await standingOf(db, game, caller.id),
          progress,
          highlights: Object.entries(described).map(([label, value]) => ({ label, value: String(value) })),
          matches: rows.slice(0, HISTORY_PAGE).map((row) => ({
            ...row,
            id: row.match_id,
            endedAt: Number(row.ended_at),
            ratingChange: row.rating_change ?? undefined,
            replay: !!row.id,
          })),
          more: rows.length > HISTORY_PAGE,
        };
      },
    }),
  ];
}
