import type { Rules } from '@game/core/engine';

/** One player, or a party, who must be seated together. */
export interface Waiting {
  readonly skill: number;
  /** One for each player. Without a role, any will do. */
  readonly roles: readonly (string | undefined)[];
}

/** What is left of a match to fill. */
export class Vacancies {
  #seats: number;
  readonly #roles: Record<string, number>;

  constructor({ game }: Rules) {
    this.#seats = game.players.max;
    this.#roles = { ...game.roles };
  }

  fit(roles: Waiting['roles']): boolean {
    if (roles.length > this.#seats) return false;
    for (const role of roles) {
      if (role === undefined) continue;
      let wanted = 0;
      for (const other of roles) if (other === role) wanted++;
      if (!(wanted <= this.#roles[role])) return false;
    }
    return true;
  }

  take(roles: Waiting['roles']): this {
    this.#seats -= roles.length;
    for (const role of roles) if (role !== undefined) this.#roles[role]--;
    return this;
  }

  /** Gives those who have no role the same one, if there is one with room for them all: a party is then a team. */
  cast(roles: Waiting['roles']): Waiting['roles'] {
    const free = (count: number): string | undefined =>
      Object.keys(this.#roles).find((role) => this.#roles[role] >= count);
    const shared = free(roles.filter((role) => role === undefined).length);
    return roles.map((wanted) => {
      const role = wanted ?? shared ?? free(1);
      if (wanted === undefined && role !== undefined) this.#roles[role]--;
      return role;
    });
  }
}

interface Kind<Ticket> {
  readonly roles: Waiting['roles'];
  /** By skill, and among equals oldest first. */
  readonly tickets: Ticket[];
}

const kindOf = ({ roles }: Waiting): string => JSON.stringify(roles.toSorted());

/** How many of the tickets are below this skill, or with `orAt`, no higher. */
function rank(tickets: readonly Waiting[], skill: number, orAt = false): number {
  let [low, high] = [0, tickets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickets[middle].skill < skill || (orAt && tickets[middle].skill === skill)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The tickets for one game with one set of options. Those that want the same seats are listed together. */
export class Pool<Ticket extends Waiting> {
  readonly #kinds = new Map<string, Kind<Ticket>>();

  constructor(private readonly rules: Rules) {}

  get empty(): boolean {
    return !this.#kinds.size;
  }

  add(ticket: Ticket): void {
    const key = kindOf(ticket);
    if (!this.#kinds.has(key)) this.#kinds.set(key, { roles: ticket.roles, tickets: [] });
    const { tickets } = this.#kinds.get(key)!;
    tickets.splice(rank(tickets, ticket.skill, true), 0, ticket);
  }

  delete(ticket: Ticket): void {
    const key = kindOf(ticket);
    const { tickets } = this.#kinds.get(key)!;
    tickets.splice(tickets.indexOf(ticket, rank(tickets, ticket.skill)), 1);
    if (!tickets.length) this.#kinds.delete(key);
  }

  /** The anchor, and those within range of it that fill most of a match: the largest parties first, then the nearest. */
  gather(anchor: Ticket, range: number): Ticket[] {
    const group = [anchor];
    const vacancies = new Vacancies(this.rules).take(anchor.roles);
    const gap = (ticket: Ticket | undefined): number => (ticket ? Math.abs(ticket.skill - anchor.skill) : Infinity);
    const cursors = [...this.#kinds.values()]
      .filter(({ roles }) => vacancies.fit(roles))
      .map((kind) => {
        const above = rank(kind.tickets, anchor.skill);
        return { roles: kind.roles, tickets: kind.tickets, above, below: above - 1 };
      });
    for (;;) {
      let best: { cursor: (typeof cursors)[number]; ticket: Ticket; up: boolean } | undefined;
      for (const cursor of cursors) {
        const { tickets, roles } = cursor;
        if (!vacancies.fit(roles)) continue;
        if (tickets[cursor.above] === anchor) cursor.above++;
        const up = gap(tickets[cursor.above]) <= gap(tickets[cursor.below]);
        const ticket = tickets[up ? cursor.above : cursor.below];
        if (!ticket || gap(ticket) > range) continue;
        if (!best || (roles.length - best.ticket.roles.length || gap(best.ticket) - gap(ticket)) > 0)
          best = { cursor, ticket, up };
      }
      if (!best) return group;
      if (best.up) best.cursor.above++;
      else best.cursor.below--;
      vacancies.take(best.ticket.roles);
      group.push(best.ticket);
    }
  }
}
