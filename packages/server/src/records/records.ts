import type { Row, Rules } from '@game/core/engine';
import type { Kysely } from 'kysely';
import type { Backends } from '../backend/backends.ts';
import type { FinishedMatch } from '../saving/recording.ts';
import { lock, transact, upsert } from '../storage/shared-writes.ts';
import type { Tables } from '../storage/tables.ts';
import { type RatingRow, ratingsOf, replaceRatings } from './ladder.ts';
import type { ProgressFormat, StoredProgress } from './progress.ts';
import { isRated, likelyRating, NEWCOMER, type RatingOptions, rerate, shownRating, type Skill } from './rating.ts';

type Db = Kysely<Tables>;
type Person = FinishedMatch['players'][number] & { player: string };

export const OUTCOMES = ['won', 'lost', 'drew', 'left', 'ended'] as const;

function outcomeOf({ result: { winners, reason } }: FinishedMatch, { seat, left }: Person, rivals: boolean): string {
  if (left) return 'left';
  if (winners.length) return winners.includes(seat) ? 'won' : 'lost';
  return rivals && !['aborted', 'error'].includes(reason!) ? 'drew' : 'ended';
}

function storedProgress(db: Db, game: string, player: string): Promise<StoredProgress | undefined> {
  const query = db.selectFrom('game_progress').select(['version', 'json']);
  return query.where('player', '=', player).where('game', '=', game).executeTakeFirst();
}

/** Another server may be ending a match of theirs too, and a newcomer has no row of their own to lock. */
function lockPlayers(db: Db, players: string[]): Promise<void> {
  const names = players.map((player) => `player:${player}`);
  return lock(db, names);
}

/** What lasts of players from match to match: their results, ratings and progress. */
export class Records {
  constructor(
    readonly db: Db,
    private readonly backends: Pick<Backends, 'progressOf' | 'ratingsOf'>,
  ) {}

  async skill(rules: Rules, player: string): Promise<number> {
    const [row = NEWCOMER] = this.backends.ratingsOf(rules) ? await ratingsOf(this.db, rules.name, [player]) : [];
    return likelyRating(row);
  }

  async progress(rules: Rules, player: string): Promise<Row | undefined> {
    return this.backends.progressOf(rules)?.read(await storedProgress(this.db, rules.name, player));
  }

  /** Call it in the transaction that stores the match as ended, which happens once. */
  async write(db: Db, rules: Rules, match: FinishedMatch): Promise<void> {
    const seated = match.players.filter((one): one is Person => !!one.player);
    if (!seated.length) return;
    const ids = seated.map(({ player }) => player);
    await lockPlayers(db, ids);
    const forgotten = await db.selectFrom('game_forgotten').select('player').where('player', 'in', ids).execute();
    const people = seated.filter(({ player }) => !forgotten.some((row) => row.player === player));
    if (!people.length) return;

    const ratings = this.backends.ratingsOf(rules);
    const changes = ratings && isRated(match, ratings) ? await rate(db, match, people, ratings) : undefined;
    const format = this.backends.progressOf(rules);
    if (format) for (const person of people) await advance(db, match, person, format);
    const rows = people.map((person) => ({
      player: person.player,
      game: match.game,
      ended_at: Date.now(),
      match_id: match.id,
      seat: person.seat,
      outcome: outcomeOf(match, person, !!ratings),
      rating_change: changes?.get(person.player) ?? null,
    }));
    await db.insertInto('game_results').values(rows).execute();
  }

  /** Deletes all of a player's, and keeps a match that is still running from writing more. */
  async forget(player: string): Promise<void> {
    await transact(this.db, async (db) => {
      await lockPlayers(db, [player]);
      const ratings = db.selectFrom('game_ratings').selectAll().where('player', '=', player).orderBy('game');
      for (const row of await ratings.execute()) await replaceRatings(db, row.game, [row], []);
      for (const table of ['game_progress', 'game_results', 'game_forgotten'] as const)
        await db.deleteFrom(table).where('player', '=', player).execute();
      await db.insertInto('game_forgotten').values({ player }).execute();
    });
  }
}

/** Returns how far each shown rating has moved. */
async function rate(
  db: Db,
  match: FinishedMatch,
  people: Person[],
  options: RatingOptions,
): Promise<Map<string, number>> {
  const { game, players } = match;
  const stored = await ratingsOf(
    db,
    game,
    people.map(({ player }) => player),
  );
  const rowOf = (id: string | undefined): RatingRow | undefined => stored.find(({ player }) => player === id);
  const skillOf = (at: number): Skill => {
    const { mu, sigma } = rowOf(players.find(({ seat }) => seat === at)!.player) ?? NEWCOMER;
    return { mu, sigma };
  };
  const skills = rerate(match, options, skillOf);
  if (!skills.size) return new Map();
  const rows = people.map(({ player, seat, name }): RatingRow => {
    const { mu, sigma } = skills.get(seat)!;
    const matches = (rowOf(player)?.matches ?? 0) + 1;
    return { game, player, name, mu, sigma, rating: shownRating({ mu, sigma }), matches };
  });
  await replaceRatings(db, game, stored, rows);
  return new Map(rows.map(({ player, rating }) => [player, rating - shownRating(rowOf(player) ?? NEWCOMER)]));
}

async function advance(db: Db, match: FinishedMatch, { player, seat }: Person, format: ProgressFormat): Promise<void> {
  const { game } = match;
  const next = format.after(await storedProgress(db, game, player), seat, match);
  const rows = next ? [{ player, game, ...next }] : [];
  await upsert(db, 'game_progress', ['player', 'game'], rows, { version: 'replace', json: 'replace' });
}
