import { type AnyGame, refuse } from '@game/core';
import { type Applicant, botApplicant, completed, graceMsOf, optionsFor, type Rules } from '@game/core/engine';
import { type Errand, errandOf } from '../cluster/cluster.ts';
import type { Referral } from '../cluster/elsewhere.ts';
import { cleanName, GUEST_ID, randomId } from '../guests.ts';
import type { Venue } from '../venue.ts';
import type { Reservation, ReservedMatch } from './api.ts';

type Made = Pick<ReservedMatch<AnyGame>, 'id' | 'players'>;

const WAIT_MS = 10 * 60_000;

/** Makes matches whose seats the application has reserved. */
export class Reservations {
  readonly #elsewhere: Errand<[string, Reservation<AnyGame>], Made>;

  constructor(private readonly venue: Venue) {
    this.#elsewhere = errandOf(venue.services, 'reserve', (referral, game, reservation) =>
      this.#makeHere(venue.games.get(game)!, reservation, referral),
    );
  }

  /** Resolves once the match is stored. */
  make(rules: Rules, reservation: Reservation<AnyGame>): Promise<Made> {
    return this.#makeHere(rules, reservation).catch((error: unknown) =>
      this.#elsewhere(error, rules.name, reservation),
    );
  }

  async #makeHere(rules: Rules, reservation: Reservation<AnyGame>, referral?: Referral): Promise<Made> {
    const { lobby, tokens, backends, services } = this.venue;
    const { options, seats, waitMs = WAIT_MS, start } = reservation;
    const { min, max } = rules.game.players;
    if (seats.length < min || seats.length > max || seats.every(({ bot }) => bot))
      refuse('invalid', `A match of ${rules.name} has ${min} to ${max} seats, and one of them a person's.`);
    if (!(waitMs >= 0 && waitMs < Infinity)) refuse('invalid', 'waitMs is a number of milliseconds.');
    const applicants = seats.map((seat): Applicant => {
      if (seat.bot) return { ...botApplicant(rules), role: seat.role };
      const { player = randomId(), name, role, data } = seat;
      if (!GUEST_ID.test(player)) refuse('invalid', "A player's id is 1 to 64 letters, digits, - or _.");
      return { owner: player, name: cleanName(name), role, data: completed(rules.joinData, 'data', data) };
    });
    const chosen = optionsFor(rules, options);
    services.cluster?.placement.place(rules, referral);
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
    const players = applicants.flatMap(({ owner }, index) =>
      owner === undefined ? [] : { seat: index + 1, player: owner, token: tokens.issue(owner) },
    );
    return { id: room.id, players };
  }
}
