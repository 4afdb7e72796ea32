import type { Seat } from '../schema/t.ts';
import type { ImaginedMatch, Worth } from './imagined-match.ts';
import { type Choice, keyOfChoice } from './legal.ts';
import type { Ranking, Search } from './search-bot.ts';

/** The outcome of best play, and how many moves away it is. */
interface Proof {
  readonly worth: Worth;
  readonly moves: number;
}

interface Branch {
  readonly choice: Choice;
  visits: number;
  total: number;
  proof?: Proof;
}

/** A position as one seat sees it. Two ways to the same view share it, and no seat's choice rests on what it cannot see. */
interface Fork {
  readonly seat: Seat;
  readonly branches: Branch[];
  visits: number;
  proof?: Proof;
}

const EXPLORATION = 1;
/** An imagined match is cut off after this many moves. With the game's `score`, its random part is too, and sooner. */
const MAX_MOVES = 400;
const SCORED_MOVES = 10;
/** A little worth is lost with each move, so that a bot wins soon and loses late. */
const HASTE = 1e-4;

function valueOf({ worth, moves }: Proof, seat: Seat): number {
  return 0.5 + (worth(seat) - 0.5) * (1 - HASTE * moves);
}

function best<T>(items: readonly T[], value: (item: T) => number): T {
  let [found, most] = [items[0], -Infinity];
  for (const item of items) {
    const its = value(item);
    if (its > most) [found, most] = [item, its];
  }
  return found;
}

/** UCT over what each seat sees. Where nothing is hidden or left to chance, it also proves positions, and stops early. */
export class Tree implements Search {
  readonly #forks = new Map<string, Fork>();
  readonly #root: Fork;

  constructor(
    private readonly match: ImaginedMatch,
    private effort: number,
  ) {
    match.reset();
    this.#root = this.#newFork(match.seat, match.legal(match.seat));
  }

  step(): boolean {
    const { match } = this;
    if (this.effort <= 0 || this.#root.proof || this.#root.branches.length < 2) return false;
    match.reset();
    const path: { fork: Fork; branch: Branch; certain: boolean }[] = [];
    let fork: Fork | undefined = this.#root;
    while (fork && !fork.proof && path.length < MAX_MOVES) {
      const from: Fork = fork;
      const branch = this.#select(from);
      const { luck } = match;
      const alone = match.movers().length === 1;
      const allowed = this.#play(from.seat, branch.choice);
      fork = allowed && !match.over ? this.#nextFork() : undefined;
      path.push({ fork: from, branch, certain: allowed && alone && !match.hidden && luck === match.luck });
      if (!allowed || branch.visits === 1) break;
    }
    let proof = match.over ? { worth: match.worth(), moves: 0 } : fork?.proof;
    const outcome = proof ?? this.#playOut();
    for (const [back, { fork, branch, certain }] of path.reverse().entries()) {
      branch.total += valueOf({ worth: outcome.worth, moves: outcome.moves + back }, fork.seat);
      if (proof && certain) this.#prove(fork, branch, proof);
      proof = fork.proof;
    }
    return true;
  }

  ranking(): Ranking {
    const { seat, branches } = this.#root;
    // A move that was hardly tried must not come first by luck.
    const value = ({ proof, total, visits }: Branch): number =>
      proof ? valueOf(proof, seat) : visits ? total / visits - 0.5 / Math.sqrt(visits) : -1;
    return branches.toSorted((a, b) => value(b) - value(a)).map(({ choice }) => keyOfChoice(this.match.rules, choice));
  }

  #newFork(seat: Seat, legal: Choice[]): Fork {
    const branches = this.match.random.shuffle(legal).map((choice) => ({ choice, visits: 0, total: 0 }));
    return { seat, branches, visits: 0 };
  }

  /** The visit counts at once, so that a line which comes round to the same position goes on another way. */
  #select(fork: Fork): Branch {
    const reach = EXPLORATION * Math.sqrt(Math.log(++fork.visits));
    const branch =
      fork.branches[fork.visits - 1] ??
      best(fork.branches, ({ proof, total, visits }) =>
        proof ? valueOf(proof, fork.seat) : total / visits + reach / Math.sqrt(visits),
      );
    branch.visits++;
    return branch;
  }

  #nextFork(): Fork | undefined {
    const { match } = this;
    for (const seat of this.#movers()) {
      const position = match.position(seat);
      const fork = this.#forks.get(position) ?? this.#newFork(seat, match.legal(seat));
      this.#forks.set(position, fork);
      if (fork.branches.length) return fork;
    }
    return undefined;
  }

  #prove(fork: Fork, branch: Branch, { worth, moves }: Proof): void {
    branch.proof = { worth, moves: moves + 1 };
    if (worth(fork.seat) === 1) fork.proof = branch.proof;
    else if (fork.branches.every(({ proof }) => proof))
      fork.proof = best(fork.branches, ({ proof }) => valueOf(proof!, fork.seat)).proof;
  }

  /** Plays on at random. */
  #playOut(): Proof {
    const { match } = this;
    const most = match.rules.game.score ? SCORED_MOVES : MAX_MOVES;
    let moves = 0;
    while (moves < most && !match.over && (this.#playAny() || (this.effort--, match.wait()))) moves++;
    return { worth: match.worth(), moves };
  }

  #playAny(): boolean {
    for (const seat of this.#movers()) {
      const legal = this.match.legal(seat);
      if (!legal.length) continue;
      this.#play(seat, this.match.random.pick(legal));
      return true;
    }
    return false;
  }

  #play(seat: Seat, choice: Choice): boolean {
    this.effort--;
    return this.match.play(seat, choice);
  }

  #movers(): readonly Seat[] {
    const movers = this.match.movers();
    return movers.length > 1 ? this.match.random.shuffle([...movers]) : movers;
  }
}
