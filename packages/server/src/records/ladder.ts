import { type Kysely, sql } from 'kysely';
import { upsert } from '../storage/shared-writes.ts';
import type { Tables } from '../storage/tables.ts';

type Db = Kysely<Tables>;
export type RatingRow = Tables['game_ratings'];

export const BOARD_PAGE = 20;
/** How many ratings make a band. The one around 0 has nearly twice as many. */
const BAND = 64;

// Counting the players above someone would read up to every row. `game_rating_counts` has a row for each rating that
// anyone has, so a rank is a sum over a few thousand rows however many play.

/** Every server takes the rows in the same order, so that none deadlocks. */
function count(db: Db, game: string, changes: ReadonlyMap<number, number>): Promise<void> {
  const rows = [...changes].flatMap(([rating, players]) => (players ? { game, rating, players } : []));
  rows.sort((a, b) => a.rating - b.rating);
  return upsert(db, 'game_rating_counts', ['game', 'rating'], rows, { players: 'add' });
}

export function ratingsOf(db: Db, game: string, players: string[]): Promise<RatingRow[]> {
  return db.selectFrom('game_ratings').selectAll().where('game', '=', game).where('player', 'in', players).execute();
}

/** Call it in the transaction that locked these players and then read `before`. */
export async function replaceRatings(db: Db, game: string, before: RatingRow[], after: RatingRow[]): Promise<void> {
  const changes = new Map<number, number>();
  for (const { rating } of before) changes.set(rating, (changes.get(rating) ?? 0) - 1);
  for (const { rating } of after) changes.set(rating, (changes.get(rating) ?? 0) + 1);
  const players = before.map(({ player }) => player);
  if (players.length)
    await db.deleteFrom('game_ratings').where('game', '=', game).where('player', 'in', players).execute();
  if (after.length) await db.insertInto('game_ratings').values(after).execute();
  await count(db, game, changes);
}

/** How many players are above a rating, or without one, how many there are. */
export async function playersAbove(db: Db, game: string, rating = -(2 ** 31)): Promise<number> {
  const { players } = await db
    .selectFrom('game_rating_counts')
    .select((row) => row.fn.sum<number | null>('players').as('players'))
    .where('game', '=', game)
    .where('rating', '>', rating)
    .executeTakeFirstOrThrow();
  return Number(players);
}

/** The rating of the player who has `skipped` before them, and how many have a higher one. */
async function placeAfter(
  db: Db,
  game: string,
  skipped: number,
): Promise<{ rating: number; above: number } | undefined> {
  let [rating, above] = [2 ** 31 - 1, 0];
  // First the band of ratings, and then the rating. A running sum over all of them takes SQLite three times as long.
  for (const width of [BAND, 1]) {
    const bands = await db
      .selectFrom('game_rating_counts')
      .select(({ fn }) => [fn.max('rating').as('top'), fn.sum<number>('players').as('players')])
      .where('game', '=', game)
      .where('rating', '<=', rating)
      .$if(width < BAND, (query) => query.where('rating', '>', rating - 2 * BAND))
      .groupBy(sql`rating - rating % ${sql.lit(width)}`)
      .orderBy('top', 'desc')
      .execute();
    const band = bands.find(({ players }) => (above += Number(players)) > skipped);
    if (!band) return undefined;
    rating = band.top;
    above -= Number(band.players);
  }
  return { rating, above };
}

/** Best first. Equal ratings share a rank. */
export async function boardPage(db: Db, game: string, page: number): Promise<(RatingRow & { rank: number })[]> {
  const skipped = page * BOARD_PAGE;
  const first = await placeAfter(db, game, skipped);
  if (!first) return [];
  const { above } = first;
  const rows = await db
    .selectFrom('game_ratings')
    .selectAll()
    .where('game', '=', game)
    .where('rating', '<=', first.rating)
    .orderBy('rating', 'desc')
    .orderBy('player', 'desc')
    .limit(BOARD_PAGE)
    .offset(skipped - above)
    .execute();
  return rows.map((row) => {
    const firstEqual = rows.findIndex(({ rating }) => rating === row.rating);
    return { ...row, rank: 1 + (row.rating === first.rating ? above : skipped + firstEqual) };
  });
}
