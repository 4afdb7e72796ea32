import { isRefusal, refuse } from '@game/core';
import { type Applicant, botApplicant, dropsIn, type Match, type Rules, type Terms } from '@game/core/engine';
import type { MatchmakingOptions } from '../backend/api.ts';
import { type Lobby, type Place, poolKey } from '../lobby/lobby.ts';
import type { Room } from '../room.ts';
import type { Task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import { Pool, type Spot, Vacancies, type Waiting } from './pool.ts';
import { REST_MS, sliced } from './slices.ts';

/** What a player asks of a quick match. */
export interface Wish {
  readonly terms: Terms;
  readonly applicant: Applicant;
  readonly skill: number;
  readonly party?: { readonly code: string; readonly size: number };
  /** When the wait began, if that was on another node. */
  readonly since?: number;
}

/** `seated` or `refused` is called once, and never from `enter`. If `seated` throws, `refused` follows. */
export interface Seeker extends Wish {
  /** Set if it cannot be sent on to another node. */
  readonly pinned?: true;
  /** It must attach a viewer at once. */
  seated(place: Place): void;
  refused(error: unknown): void;
  /** The first search has found no match. */
  waits?(): void;
}

interface Party {
  readonly rules: Rules;
  readonly key: string | undefined;
  members: Seeker[];
  ticket: Ticket | undefined;
}

interface Ticket extends Waiting {
  readonly rules: Rules;
  readonly terms: Terms;
  readonly poolKey: string;
  readonly party: Party;
  readonly since: number;
  dueAt: number;
  spot: Spot<Ticket> | undefined;
}

const RETRY_MS = 1000;

const defaultRange = (waitedMs: number): number => 200 + waitedMs / 10;

function partyKey(pool: string, party: Wish['party']): string | undefined {
  return party && party.size > 1 ? JSON.stringify([pool, party.size, party.code]) : undefined;
}

/** What a player waits under: their party's key if they have one, and last their pool's. */
export function gatheringKeys(rules: Rules, options: Terms['options'], party: Wish['party']): string[] {
  const pool = poolKey(rules, options);
  const key = partyKey(pool, party);
  return key ? [key, pool] : [pool];
}

/** The queues behind `quickMatch`. Nothing of them is stored: a client queues again when it reconnects. */
export class Matchmaker {
  readonly #pools = new Map<string, Pool<Ticket>>();
  readonly #parties = new Map<string, Party>();
  /** Those that have not been tried yet, and the rest, each soonest due first. */
  readonly #fresh = new Set<Ticket>();
  readonly #tried = new Set<Ticket>();
  /** The skill of the ticket that each quick match was made for, if it did not start at once. */
  readonly #skills = new WeakMap<Room, number>();
  readonly #task: Task;

  constructor(
    private readonly services: Services,
    private readonly lobby: Lobby,
    private readonly optionsOf: (rules: Rules) => MatchmakingOptions,
  ) {
    this.#task = sliced(services, (until) => this.#work(until));
  }

  /** Tickets, and parties that are not whole yet. */
  get size(): number {
    return this.#fresh.size + this.#tried.size + [...this.#parties.values()].filter(({ ticket }) => !ticket).length;
  }

  /** Returns the function that cancels. Throws a `Refusal` at what no match could seat. */
  enter(rules: Rules, seeker: Seeker): () => void {
    const { terms } = seeker;
    const size = seeker.party?.size ?? 1;
    const pool = poolKey(rules, terms.options);
    const key = partyKey(pool, seeker.party);
    const party = this.#parties.get(key!) ?? { rules, key, members: [], ticket: undefined };
    const members = party.members.concat(seeker);
    const roles = members.map(({ applicant }) => applicant.role);
    const { max } = rules.game.players;
    if (size < 1 || size > max) refuse('match-full', `A party has 1 to ${max} players in this game.`);
    if (party.members.length === size) refuse('party-full', 'That party is full.');
    if (!new Vacancies(rules).fit(roles)) refuse('role-taken', 'That role is not free.');
    if (key) this.#parties.set(key, party);
    party.members = members;
    if (members.length === size) {
      const since = seeker.since ?? this.services.clock.now();
      const skill = Math.round(members.reduce((sum, member) => sum + member.skill, 0) / size);
      const ticket: Ticket = { rules, terms, poolKey: pool, party, roles, skill, since, dueAt: since, spot: undefined };
      party.ticket = ticket;
      ticket.spot = this.#pools.getOrInsertComputed(pool, () => new Pool(rules)).add(ticket);
      this.#fresh.add(ticket);
      this.#workFrom(Math.min(this.#task.dueAt, since + REST_MS));
    }
    return () => this.#cancel(party, seeker);
  }

  /** The pools in which someone waits, and the parties that are not whole yet, by key. */
  gatherings(): Map<string, { rules: Rules; pinned: boolean }> {
    const found = new Map<string, { rules: Rules; pinned: boolean }>();
    for (const { poolKey: key, rules, party } of [...this.#tried, ...this.#fresh])
      found.getOrInsert(key, { rules, pinned: false }).pinned ||= !!party.members[0].pinned;
    for (const [key, { rules, ticket }] of this.#parties) if (!ticket) found.set(key, { rules, pinned: false });
    return found;
  }

  /** Refuses all who wait under these keys, each with its key's error, but for those who are pinned. */
  turnAway(errors: ReadonlyMap<string, unknown>): void {
    for (const [key, { members }] of this.#parties) {
      if (!errors.has(key)) continue;
      this.#parties.delete(key);
      for (const member of members.splice(0)) member.refused(errors.get(key));
    }
    for (const ticket of [...this.#tried, ...this.#fresh]) {
      if (!errors.has(ticket.poolKey) || ticket.party.members[0].pinned) continue;
      for (const member of this.#close(ticket)) member.refused(errors.get(ticket.poolKey));
    }
  }

  /** The rest of the party waits for the place to be taken again. */
  #cancel(party: Party, seeker: Seeker): void {
    const at = party.members.indexOf(seeker);
    if (at < 0) return;
    party.members.splice(at, 1);
    if (party.ticket) this.#withdraw(party.ticket);
    if (!party.members.length) this.#parties.delete(party.key!);
    if (!this.#pools.size) this.#workFrom(Infinity);
  }

  #withdraw(ticket: Ticket): void {
    const pool = this.#pools.get(ticket.poolKey)!;
    pool.delete(ticket.spot!);
    if (pool.empty) this.#pools.delete(ticket.poolKey);
    if (!this.#fresh.delete(ticket)) this.#tried.delete(ticket);
    ticket.party.ticket = undefined;
  }

  /** Ends a ticket for good, and returns its players. */
  #close(ticket: Ticket): Seeker[] {
    this.#withdraw(ticket);
    this.#parties.delete(ticket.party.key!);
    return ticket.party.members.splice(0);
  }

  #work(until: number): void {
    const { clock } = this.services;
    let dueAt = Infinity;
    // Those who have waited go first, so that a newcomer is not matched ahead of them.
    for (const queue of [this.#tried, this.#fresh]) {
      for (const ticket of queue) {
        const now = clock.now();
        if (now >= until) return this.#workFrom(now + REST_MS);
        if (ticket.dueAt > now) break;
        this.#search(ticket, now);
        if (!ticket.party.ticket) continue;
        queue.delete(ticket);
        this.#tried.add(ticket);
        ticket.dueAt = now + RETRY_MS;
        if (queue === this.#fresh) for (const member of [...ticket.party.members]) member.waits?.();
      }
    }
    for (const ticket of this.#tried) {
      dueAt = ticket.dueAt;
      break;
    }
    this.#workFrom(dueAt);
  }

  #workFrom(time: number): void {
    this.services.scheduler.schedule(this.#task, time);
  }

  #search(ticket: Ticket, now: number): void {
    const { rules } = ticket;
    const blame = { ticket };
    try {
      const { range: rangeAfter = defaultRange, botsAfterMs = Infinity } = this.optionsOf(rules);
      const range = rangeAfter(now - ticket.since);
      if (this.#joinOpenMatch(ticket, range)) return;
      const group = this.#pools.get(ticket.poolKey)!.gather(ticket.spot!, range);
      const bots = rules.game.players.min - group.reduce((sum, { roles }) => sum + roles.length, 0);
      if (bots <= 0 || now - ticket.since >= botsAfterMs) this.#makeMatch(group, bots, blame);
    } catch (error) {
      for (const member of this.#close(blame.ticket)) member.refused(error);
    }
  }

  /** A match that is still gathering players is one of the right skill. One that anyone may drop in on is any. */
  #joinOpenMatch(ticket: Ticket, range: number): boolean {
    const { rules, roles, skill, party } = ticket;
    for (const room of this.lobby.openTo(ticket.poolKey)) {
      const { info } = room.match;
      const near = dropsIn(rules, info) || Math.abs(this.#skills.get(room)! - skill) <= range;
      const vacancies = new Vacancies(rules).take([...info.seats.values()].map(({ role }) => role));
      if (room.pause || !near || !vacancies.fit(roles)) continue;
      const seats: number[] = [];
      try {
        room.act((match, now) => {
          try {
            sit(match, now, party.members, vacancies.take(roles).cast(roles), seats);
          } catch (error) {
            for (const seat of seats) match.leave(seat, now);
            throw error;
          }
        });
      } catch (error) {
        // A match that is nearly over may turn a newcomer away. If the game turns them from a new one, they are told.
        if (isRefusal(error)) continue;
        throw error;
      }
      usher(this.#close(ticket), room, seats);
      return true;
    }
    return false;
  }

  /** If the game turns a ticket away, it throws with that one in `blame`, and the others wait on. */
  #makeMatch(group: Ticket[], bots: number, blame: { ticket: Ticket }): void {
    const { rules, terms, skill } = group[0];
    const ordered = group.toSorted((a, b) => b.roles.length - a.roles.length || a.since - b.since);
    const vacancies = new Vacancies(rules);
    for (const { roles } of group) vacancies.take(roles);
    const seats: number[] = [];
    const fill = (match: Match, now: number): void => {
      for (const ticket of ordered)
        sit(match, now, (blame.ticket = ticket).party.members, vacancies.cast(ticket.roles), seats);
      for (let count = 0; count < bots; count++) match.sit(botApplicant(rules), now);
    };
    const room = this.lobby.make(rules, terms, fill, true);
    const members: Seeker[] = [];
    for (const ticket of ordered) members.push(...this.#close(ticket));
    usher(members, room, seats);
    // Left to the scheduler, the starts of a whole slice would come between its end and the tick.
    const now = this.services.clock.now();
    if (room.dueAt <= now) room.run(now);
    if (room.queueing) this.#skills.set(room, skill);
  }
}

function sit(match: Match, now: number, members: Seeker[], roles: Waiting['roles'], seats: number[]): void {
  members.forEach(({ applicant }, at) => seats.push(match.sit({ ...applicant, role: roles[at] }, now)));
}

function usher(members: Seeker[], room: Room, seats: number[]): void {
  members.forEach((member, at) => {
    try {
      member.seated({ room, seat: seats[at] });
    } catch (error) {
      member.refused(error);
    }
  });
}
