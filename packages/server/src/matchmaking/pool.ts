import type { Rules } from '@game/core/engine';
import { BySkill, type Link } from './by-skill.ts';

/** One player, or a party, who must be seated together. */
export interface Waiting {
  /** A whole number. */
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
    // This runs some fifty times for each match that is made, and iterators would be most of its cost.
    for (let at = 0; at < roles.length; at++) {
      const role = roles[at];
      if (role === undefined) continue;
      let wanted = 1;
      for (let other = 0; other < at; other++) if (roles[other] === role) wanted++;
      if (!(wanted <= this.#roles[role])) return false;
    }
    return true;
  }

  take(roles: Waiting['roles']): this {
    this.#seats -= roles.length;
    roles.forEach((role) => {
      if (role !== undefined) this.#roles[role]--;
    });
    return this;
  }

  /** Gives those who have no role the same one, if there is one with room for them all: a party is then a team. */
  cast(roles: Waiting['roles']): Waiting['roles'] {
    if (!roles.includes(undefined)) return roles;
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

/** The tickets that want the same seats. */
class Kind<Ticket> extends BySkill<Ticket> {
  /** The last of the pool's searches that looked here. */
  search = 0;

  constructor(
    readonly key: string,
    readonly roles: Waiting['roles'],
  ) {
    super();
  }
}

/** Where a ticket is in its pool. */
export interface Spot<Ticket> {
  readonly kind: Kind<Ticket>;
  readonly link: Link<Ticket>;
}

/** The tickets for one game with one set of options. */
export class Pool<Ticket extends Waiting> {
  readonly #byKey = new Map<string, Kind<Ticket>>();
  /** The largest parties first. */
  readonly #kinds: Kind<Ticket>[] = [];
  #searches = 0;

  constructor(private readonly rules: Rules) {}

  get empty(): boolean {
    return !this.#kinds.length;
  }

  add(ticket: Ticket): Spot<Ticket> {
    const { roles } = ticket;
    const key = JSON.stringify(roles.length > 1 ? roles.toSorted() : roles);
    let kind = this.#byKey.get(key);
    if (!kind) {
      this.#byKey.set(key, (kind = new Kind(key, roles)));
      this.#kinds.splice(this.#kinds.findLastIndex((other) => other.roles.length >= roles.length) + 1, 0, kind);
    }
    return { kind, link: kind.add(ticket, ticket.skill) };
  }

  delete({ kind, link }: Spot<Ticket>): void {
    kind.delete(link);
    if (!kind.empty) return;
    this.#byKey.delete(kind.key);
    this.#kinds.splice(this.#kinds.indexOf(kind), 1);
  }

  /** The anchor, and those within range of it that fill most of a match: the largest parties first, then the nearest. */
  gather({ link: anchor }: Spot<Ticket>, range: number): Ticket[] {
    const group = [anchor.ticket];
    const vacancies = new Vacancies(this.rules).take(anchor.ticket.roles);
    this.#searches++;
    for (let kind; (kind = this.#bestKind(anchor, range, vacancies));) {
      const link = kind.nearest(anchor)!;
      kind.pass(link);
      group.push(link.ticket);
      vacancies.take(kind.roles);
    }
    return group;
  }

  #bestKind(anchor: Link<Ticket>, range: number, vacancies: Vacancies): Kind<Ticket> | undefined {
    let best: Kind<Ticket> | undefined;
    let bestGap = 0;
    for (let at = 0; at < this.#kinds.length; at++) {
      const kind = this.#kinds[at];
      if (best && kind.roles.length < best.roles.length) break;
      if (!vacancies.fit(kind.roles)) continue;
      if (kind.search !== this.#searches) kind.centre(anchor.skill);
      kind.search = this.#searches;
      const link = kind.nearest(anchor);
      if (!link) continue;
      const gap = Math.abs(link.skill - anchor.skill);
      if (best ? gap >= bestGap : gap > range) continue;
      best = kind;
      bestGap = gap;
    }
    return best;
  }
}
