import { type Answer, type AnyGame, isRefusal, refuse } from '@game/core';
import {
  type Applicant,
  botApplicant,
  completed,
  graceMsOf,
  type Match,
  optionsFor,
  refused,
  type Row,
  type Rules,
  serverMovesOf,
  snapshotOf,
} from '@game/core/engine';
import { cleanName, GUEST_ID, randomId } from '../guests.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { Venue } from '../venue.ts';
import type { MatchReport, Reservation, ReservedMatch, ServerMatch } from './api.ts';

const WAIT_MS = 10 * 60_000;

export function serverMatch(lobby: Lobby, rules: Rules, id: string): ServerMatch<AnyGame> {
  const act = async (change: (match: Match, now: number) => Answer): Promise<Answer> => {
    const room = await lobby.find(rules, id);
    const answer = room.act(change);
    await room.untilStored();
    return answer;
  };
  const moves = [...serverMovesOf(rules)].map(([name, node]) => [
    name,
    async (given = {}) => {
      const args = snapshotOf<Row>(node, given, `serverMoves.${name}`);
      return act((match, now) => match.serverMove(name, args, now)).catch((error: unknown) =>
        isRefusal(error) ? refused(error) : Promise.reject(error),
      );
    },
  ]);
  return {
    id,
    moves: Object.fromEntries(moves),
    async read() {
      const { state, ledger } = await lobby.read(rules, id);
      const { status, options, host, result, seats } = ledger.info;
      const players = [...seats].map(
        ([seat, player]) => [seat, { ...player, guest: ledger.holders.get(seat)!.owner }] as const,
      );
      const { seat, seats: moving, endsAtMs } = ledger.turn;
      const turn = { seat, seats: moving, endsAtMs };
      return { status, options, host, result, seats: new Map(players), turn, state } as MatchReport<AnyGame>;
    },
    async end(result) {
      const answer = await act((match, now) => match.end(result, now));
      if (!answer.ok) throw new TypeError('end() needs { winners }, a list of seats');
    },
  };
}

export async function reserve(
  { lobby, tokens, backends }: Venue,
  rules: Rules,
  { options, seats, waitMs = WAIT_MS, start }: Reservation<AnyGame>,
): Promise<ReservedMatch<AnyGame>> {
  const { min, max } = rules.game.players;
  if (seats.length < min || seats.length > max || seats.every(({ bot }) => bot))
    refuse('invalid', `A match of ${rules.name} has ${min} to ${max} seats, and one of them a person's.`);
  if (!(waitMs >= 0 && waitMs < Infinity)) refuse('invalid', 'waitMs is a number of milliseconds.');
  const applicants = seats.map((seat): Applicant => {
    if (seat.bot) return { ...botApplicant(rules), role: seat.role };
    const { guest = randomId(), name, role, data } = seat;
    if (!GUEST_ID.test(guest)) refuse('invalid', "A guest's id is 1 to 64 letters, digits, - or _.");
    return { owner: guest, name: cleanName(name), role, data: completed(rules.joinData, 'data', data) };
  });
  const chosen = optionsFor(rules, options);
  const room = lobby.make(
    rules,
    { options: chosen, content: await backends.load(rules, chosen), access: 'reserved' },
    (match, now) => {
      // A seat is given up at the end of its grace period, so a longer wait is a later start to that.
      const awaySince = start ? now : now + waitMs - graceMsOf(rules, match.info);
      for (const applicant of applicants)
        match.sit(applicant, now, applicant.owner === undefined ? undefined : awaySince);
      if (start) match.start(now);
    },
  );
  await room.untilStored();
  const tickets = applicants.flatMap(({ owner }, index) =>
    owner === undefined ? [] : { seat: index + 1, guest: owner, token: tokens.issue(owner) },
  );
  return { ...serverMatch(lobby, rules, room.id), tickets };
}
