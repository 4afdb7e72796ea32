import type { Seat } from '@game/core';
import { rate, rating } from 'openskill';
import type { FinishedMatch } from '../saving/recording.ts';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface RatingOptions<Match = FinishedMatch> {
  /** `byDefault` is whether it is a quick or listed match with no bot. */
  rated?(match: Match, byDefault: boolean): boolean;
  /** Seats that give the same value are a team. By default each is alone. */
  team?(seat: Seat, match: Match): unknown;
  /** Puts those who did not win in order, highest first. By default they tie. */
  score?(seat: Seat, match: Match): number;
}

export const NEWCOMER: Skill = rating();

const POINTS = 40;

/** What a leaderboard shows: a skill that the player very likely has at least. A newcomer's is 1,000. */
export function shownRating({ mu, sigma }: Skill): number {
  return Math.round(1000 + POINTS * (mu - 3 * sigma));
}

/** What matchmaking goes by: the best guess, on the same scale. */
export function likelyRating({ mu }: Skill): number {
  return POINTS * mu;
}

/** Whatever the game says, a match is rated only if it was decided, between different people. */
export function isRated(match: FinishedMatch, { rated }: RatingOptions): boolean {
  const { players, result, origin } = match;
  const people = players.flatMap(({ player }) => player ?? []);
  const oneSidedLeaving = players.some(({ left }) => left) && players.some(({ left }) => !left);
  const calledOff = ['aborted', 'abandoned'].includes(result.reason!) && !oneSidedLeaving;
  if (result.reason === 'error' || calledOff || new Set(people).size < people.length) return false;
  const byDefault = (origin === 'quick' || origin === 'listed') && people.length === players.length;
  return rated ? rated(match, byDefault) : byDefault;
}

/** Each seat's new skill. It is empty if all were on one side. Someone who left loses, even if their team won. */
export function rerate(
  match: FinishedMatch,
  { team = (seat) => seat, score = () => 0 }: RatingOptions,
  skillOf: (seat: Seat) => Skill,
): Map<Seat, Skill> {
  const sides = new Map<unknown, FinishedMatch['players'][number][]>();
  for (const player of match.players) {
    const side = team(player.seat, match);
    sides.set(side, [...(sides.get(side) ?? []), player]);
  }
  const teams = [...sides.values()];
  if (teams.length < 2) return new Map();
  const standings = teams.map((players) => {
    const stayed = players.filter(({ left }) => !left).map(({ seat }) => seat);
    if (!stayed.length) return [0, 0];
    if (stayed.some((seat) => match.result.winners.includes(seat))) return [2, 0];
    return [1, Math.max(...stayed.map((seat) => score(seat, match)))];
  });
  const ranks = standings.map(([tier, points]) => {
    return 1 + standings.filter((other) => (other[0] - tier || other[1] - points) > 0).length;
  });
  const before = teams.map((players) => players.map(({ seat }) => skillOf(seat)));
  const after = rate(before, { rank: ranks });
  return new Map(
    teams.flatMap((players, at) =>
      players.map(({ seat, left }, index): [Seat, Skill] => {
        const outcome = left ? rate(before, { rank: ranks.with(at, teams.length + 1) }) : after;
        return [seat, outcome[at][index]];
      }),
    ),
  );
}
