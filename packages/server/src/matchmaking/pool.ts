import type { Rules } from '@game/core/engine';
import { BySkill } from './by-skill.ts';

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
    for (const role of roles) if (role !== undefined) this.#roles[role]--;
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
class Kind<Ticket extends Waiting> extends BySkill<Ticket> {
  constructor(
    readonly key: string,
    readonly roles: Waiting['roles'],
  ) {
    super();
  }
}

/** The tickets for one game with one set of options. */
export class Pool<Ticket extends Waiting> {
  readonly #kinds = new Map<string, Kind<Ticket>>();
  readonly #kindOf = new Map<Ticket, Kind<Ticket>>();

  constructor(private readonly rules: Rules) {}

  get empty(): boolean {
    return !this.#kinds.size;
  }

  add(ticket: Ticket): void {
    const { roles } = ticket;
    const key = JSON.stringify(roles.length > 1 ? roles.toSorted() : roles);
    const kind = this.#kinds.getOrInsertComputed(key, () => new Kind<Ticket>(key, roles));
    this.#kindOf.set(ticket, kind);
    kind.add(ticket);
  }

  delete(ticket: Ticket): void {
    const kind = this.#kindOf.get(ticket)!;
    this.#kindOf.delete(ticket);
    kind.delete(ticket);
    if (kind.empty) this.#kinds.delete(kind.key);
  }

  /** The anchor, and those within range of it that fill most of a match: the largest parties first, then the nearest. */
  gather(anchor: Ticket, range: number): Ticket[] {
    const group = [anchor];
    const vacancies = new Vacancies(this.rules).take(anchor.roles);
    let kinds = [...this.#kinds.values()];
    for (;;) {
      kinds = kinds.filter(({ roles }) => vacancies.fit(roles));
      let best: Kind<Ticket> | undefined;
      let bestGap = Infinity;
      for (let at = 0; at < kinds.length; at++) {
        const kind = kinds[at];
        if (group.length === 1) kind.centre(anchor.skill);
        const gap = kind.gap(anchor);
        if (gap > range || gap === Infinity || (best && (kind.roles.length - best.roles.length || bestGap - gap) <= 0))
          continue;
        best = kind;
        bestGap = gap;
      }
      if (!best) return group;
      group.push(best.next(anchor));
      vacancies.take(best.roles);
    }
  }
}
