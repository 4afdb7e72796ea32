interface Skilled {
  readonly skill: number;
}

interface Chunk<Ticket> {
  readonly tickets: Ticket[];
  /** A search reads these, which lie together in memory, where the tickets do not. */
  readonly skills: number[];
}

/** A longer chunk is halved, so that adding or removing a ticket moves few others. */
const MAX_CHUNK = 64;

/** A place in a list, or just past one of its ends. It is good until the list changes. */
class Cursor<Ticket> {
  chunk = 0;
  at = 0;

  constructor(private readonly chunks: readonly Chunk<Ticket>[]) {}

  get ticket(): Ticket | undefined {
    return this.at < 0 ? undefined : this.chunks[this.chunk].tickets.at(this.at);
  }

  gap(skill: number): number {
    const { skills } = this.chunks[this.chunk];
    return this.at >= 0 && this.at < skills.length ? Math.abs(skills[this.at] - skill) : Infinity;
  }

  /** Goes to the first ticket of this skill or more, or with `past`, of more. */
  seek(skill: number, past = false): this {
    const { chunks } = this;
    const before = (other: number): boolean => other < skill || (past && other === skill);
    this.chunk = countWhile(chunks.length - 1, (chunk) => before(chunks[chunk].skills.at(-1)!));
    const { skills } = chunks[this.chunk];
    this.at = countWhile(skills.length, (at) => before(skills[at]));
    return this;
  }

  /** Returns the ticket that it has left. */
  step(by: 1 | -1): Ticket {
    const { chunks, ticket } = this;
    this.at += by;
    if (this.at < 0 && this.chunk) this.at = chunks[--this.chunk].skills.length - 1;
    else if (this.at === chunks[this.chunk].skills.length && this.chunk < chunks.length - 1) {
      this.chunk++;
      this.at = 0;
    }
    return ticket!;
  }
}

/** By halving, how many indexes from 0 pass the test. */
function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Tickets in order of skill, and among equals oldest first. */
export class BySkill<Ticket extends Skilled> {
  /** No chunk is empty, but for the only one of an empty list. */
  readonly #chunks: Chunk<Ticket>[] = [{ tickets: [], skills: [] }];
  /** The nearest on each side that the search under way has not taken. */
  readonly #above = new Cursor(this.#chunks);
  readonly #below = new Cursor(this.#chunks);

  get empty(): boolean {
    return !this.#chunks[0].skills.length;
  }

  add(ticket: Ticket): void {
    const { chunk, at } = this.#above.seek(ticket.skill, true);
    const { tickets, skills } = this.#chunks[chunk];
    tickets.splice(at, 0, ticket);
    skills.splice(at, 0, ticket.skill);
    if (skills.length <= MAX_CHUNK) return;
    this.#chunks.splice(chunk + 1, 0, { tickets: tickets.splice(MAX_CHUNK / 2), skills: skills.splice(MAX_CHUNK / 2) });
  }

  delete(ticket: Ticket): void {
    const chunks = this.#chunks;
    let { chunk } = this.#above.seek(ticket.skill);
    let at: number;
    while ((at = chunks[chunk].tickets.indexOf(ticket)) < 0) chunk++;
    const { tickets, skills } = chunks[chunk];
    tickets.splice(at, 1);
    skills.splice(at, 1);
    if (!skills.length && chunks.length > 1) chunks.splice(chunk, 1);
  }

  /** Begins a search outwards from this skill. */
  centre(skill: number): void {
    const { chunk, at } = this.#above.seek(skill);
    this.#below.chunk = chunk;
    this.#below.at = at;
    this.#below.step(-1);
  }

  /** How far from the anchor's skill the search's next ticket is, which is never the anchor itself. */
  gap(anchor: Ticket): number {
    if (this.#above.ticket === anchor) this.#above.step(1);
    return Math.min(this.#above.gap(anchor.skill), this.#below.gap(anchor.skill));
  }

  /** That ticket, which the search then passes. */
  next({ skill }: Ticket): Ticket {
    return this.#above.gap(skill) <= this.#below.gap(skill) ? this.#above.step(1) : this.#below.step(-1);
  }
}
