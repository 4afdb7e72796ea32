import { rankOf } from '@game/core/engine';

/** A ticket's place in a list. */
export interface Link<Ticket> {
  readonly ticket: Ticket;
  /** A whole number. */
  readonly skill: number;
  below: Link<Ticket> | undefined;
  above: Link<Ticket> | undefined;
}

/** Tickets in order of skill, and among equals oldest first. */
export class BySkill<Ticket> {
  /** Each skill that some ticket has, ascending, and the oldest that has it. There are few, however many tickets wait. */
  readonly #skills: number[] = [];
  readonly #oldest: Link<Ticket>[] = [];
  #top: Link<Ticket> | undefined;
  /** The nearest on each side that the search under way has not taken. */
  #above: Link<Ticket> | undefined;
  #below: Link<Ticket> | undefined;

  get empty(): boolean {
    return !this.#top;
  }

  add(ticket: Ticket, skill: number): Link<Ticket> {
    const at = rankOf(this.#skills, skill + 1);
    const above = this.#oldest.at(at);
    const below = above ? above.below : this.#top;
    const link = { ticket, skill, below, above };
    this.#join(below, link);
    this.#join(link, above);
    if (below?.skill !== skill) {
      this.#skills.splice(at, 0, skill);
      this.#oldest.splice(at, 0, link);
    }
    return link;
  }

  delete({ skill, below, above }: Link<Ticket>): void {
    this.#join(below, above);
    if (below?.skill === skill) return;
    const at = rankOf(this.#skills, skill);
    if (above?.skill === skill) this.#oldest[at] = above;
    else {
      this.#skills.splice(at, 1);
      this.#oldest.splice(at, 1);
    }
  }

  /** Begins a search outwards from this skill. It is good until the list changes. */
  centre(skill: number): void {
    this.#above = this.#oldest.at(rankOf(this.#skills, skill));
    this.#below = this.#above ? this.#above.below : this.#top;
  }

  /** The search's next ticket, which is never the anchor itself. */
  nearest(anchor: Link<Ticket>): Link<Ticket> | undefined {
    if (this.#above === anchor) this.#above = anchor.above;
    const above = this.#above;
    const below = this.#below;
    return below && (!above || anchor.skill - below.skill < above.skill - anchor.skill) ? below : above;
  }

  /** Moves the search past the ticket that `nearest` gave. */
  pass(link: Link<Ticket>): void {
    if (link === this.#above) this.#above = link.above;
    else this.#below = link.below;
  }

  #join(below: Link<Ticket> | undefined, above: Link<Ticket> | undefined): void {
    if (below) below.above = above;
    if (above) above.below = below;
    else this.#top = below;
  }
}
