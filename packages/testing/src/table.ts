import type {
  Answer,
  AnyGame,
  ContentOf,
  EventsOf,
  Immutable,
  InputOf,
  JoinDataOf,
  Movers,
  MovesOf,
  OptionsOf,
  Result,
  RoleOf,
  SearchBot,
  Seat,
  SeatView,
  SeenOf,
  ServerMovesOf,
  StateOf,
  Status,
  TurnView,
  ViewOf,
} from '@game/core';
import {
  botApplicant,
  completed,
  contentOf,
  Match,
  type Node,
  optionsFor,
  type Row,
  type Rules,
  rulesOf,
  seatList,
  serverMovesOf,
  snapshotOf,
  turnGiven,
} from '@game/core/engine';
import { loadDice, type Roll } from './dice.ts';
import { loadPages, wholeView } from './paging.ts';

export interface TablePlayer<G> {
  name?: string;
  role?: RoleOf<G>;
  data?: Partial<JoinDataOf<G>>;
}

export interface TableOptions<G extends AnyGame> {
  /** How many, or who. By default, as many as the game needs beside the bots. They take the first seats. */
  players?: number | readonly TablePlayer<G>[];
  bots?: number;
  options?: Partial<OptionsOf<G>>;
  /** What the server's loader would give `setup`. */
  content?: ContentOf<G>;
  /** Fields that replace those of the match once it has started. */
  state?: Partial<Immutable<StateOf<G>>>;
  /** Whose turn it then is. */
  turn?: Seat | readonly Seat[];
  /** The first rolls after that. */
  dice?: readonly Roll[];
  /** Fixes every other roll. The default is 1. */
  seed?: number;
}

type SeenEvent<G, E = EventsOf<G>> = { [Name in keyof E]: { name: Name; data: SeenOf<E[Name]> } }[keyof E];

export interface TableSeat<G extends AnyGame> extends SeatView<G> {
  /** Each is made at once, and returns its answer. */
  readonly moves: Movers<MovesOf<G>, Answer>;
  /** Every event that this seat has been sent. */
  readonly events: readonly SeenEvent<G>[];
  /** Holds these controls from the next tick on. */
  setInput(input: InputOf<G>): void;
  leave(): void;
}

/** A started match with no server. Every commit is audited, and a fault in a rule is thrown by the call that ran it. */
export class Table<G extends AnyGame> {
  readonly serverMoves: Movers<ServerMovesOf<G>, Answer>;
  readonly #rules: Rules;
  #match: Match;
  #now = 0;
  #joined = 0;
  readonly #rolls: Roll[] = [];
  readonly #inputs = new Map<Seat, Row>();
  readonly #events = new Map<Seat, object[]>();

  constructor(game: G, { bots = 0, options, content, state, turn, dice = [], seed = 1, ...wanted }: TableOptions<G>) {
    const rules = (this.#rules = rulesOf(game));
    const { players = Math.max(game.players.min - bots, 1) } = wanted;
    const from = {
      options: optionsFor(rules, options),
      content: completed(contentOf(rules), 'content', content as Row),
    };
    const match = (this.#match = new Match(rules, { seed, from, audit: true }, 0));
    for (const player of typeof players === 'number' ? Array<undefined>(players) : players) this.join(player);
    for (let count = 0; count < bots; count++) match.sit(botApplicant(rules), 0);
    if (match.info.seats.size < game.players.min)
      throw new RangeError(`${game.name} needs ${game.players.min} players: raise players or bots`);
    match.start(0);
    this.#settle();
    if (state ?? turn) {
      const saved = {
        state: snapshotOf<Row>(rules.state, { ...match.state, ...state }, 'state'),
        ledger: turn ? turnGiven(rules, match.ledger, seatList(turn), 0) : match.ledger,
      };
      this.#match = new Match(rules, { seed: -seed, from: { ...saved, tick: 0, elapsedMs: 0 }, audit: true }, 0);
      this.#settle();
    }
    loadDice(this.#match.random, this.#rolls);
    this.roll(...dice);
    this.serverMoves = this.#movers(serverMovesOf(rules), (name, args) =>
      this.#match.serverMove(name, args, this.#now),
    );
  }

  /** The whole state, secrets included. */
  get state(): Immutable<StateOf<G>> {
    return this.#match.state as never;
  }

  get status(): Status {
    return this.#match.info.status;
  }

  get turn(): TurnView {
    const { seat, seats, endsAtMs } = this.#match.ledger.turn;
    return { seat, seats, endsAtMs };
  }

  get result(): Result | undefined {
    return this.#match.info.result;
  }

  get elapsedMs(): number {
    return this.#match.elapsedMs(this.#now);
  }

  get spectatorView(): ViewOf<G> {
    return this.#viewOf(undefined);
  }

  /** What a seat sees and can do. Its fields follow the match. */
  seat(seat: Seat): TableSeat<G> {
    const match = this.#match;
    const expectSeated = (): void => {
      if (!match.holder(seat)) throw new RangeError(`Nobody has seat ${seat}`);
    };
    expectSeated();
    const view = (): ViewOf<G> => this.#viewOf(seat);
    return {
      seat,
      options: match.info.options as never,
      events: this.#eventsOf(seat) as never,
      get view() {
        return view();
      },
      get seats() {
        return match.info.seats as never;
      },
      get status() {
        return match.info.status;
      },
      get turn() {
        return match.views.standing(seat).turn;
      },
      moves: this.#movers(this.#rules.moves, (name, args) => {
        expectSeated();
        return match.play({ seat, name, args }, this.#now);
      }),
      setInput: (input) => void this.#inputs.set(seat, snapshotOf(this.#rules.input, input, 'input')),
      leave: () => {
        expectSeated();
        this.#inputs.delete(seat);
        match.leave(seat, this.#now);
        this.#events.delete(seat);
        this.#settle();
      },
    };
  }

  /** Seats one more player, or throws the `Refusal`. */
  join({ name = `Player ${this.#joined + 1}`, role, data }: TablePlayer<G> = {}): TableSeat<G> {
    const applicant = { name, role, owner: `${++this.#joined}`, data: completed(this.#rules.joinData, 'data', data) };
    try {
      return this.seat(this.#match.sit(applicant, this.#now));
    } finally {
      this.#settle();
    }
  }

  /** Fixes the next results of `random.int`, `float` and `chance`, and the index that `pick` takes. */
  roll(...rolls: Roll[]): void {
    this.#rolls.push(...rolls);
  }

  /** Runs the ticks, timers, time-outs and bots that fall due in the next `ms`. */
  advance(ms: number): void {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`advance() needs a number of milliseconds, not ${ms}`);
    const end = this.#now + ms;
    // Sixty ticks of 1000 / 60 must fit in a second.
    while (this.#match.dueAt <= end + 1e-6) this.#runNext();
    this.#now = Math.max(this.#now, end);
  }

  tick(count = 1): void {
    if (!this.#rules.periodMs) throw new TypeError(`${this.#rules.name} has no ticks: use advance(ms)`);
    for (let done = 0; done < count && this.#match.ticking; done++) this.#runNext();
  }

  #runNext(): void {
    const match = this.#match;
    const now = (this.#now = Math.max(this.#now, match.dueAt));
    for (const [seat, input] of this.#inputs) match.setInput(seat, 0, input, now);
    match.advance(now);
    const { game } = this.#rules;
    for (const thought of match.thoughts?.take() ?? []) {
      const search = (game.bot as SearchBot).begin(game as AnyGame, thought);
      while (search.step());
      match.decide(thought, search.ranking(), now);
    }
    this.#settle();
  }

  #movers<M>(names: ReadonlyMap<string, Node>, make: (name: string, args: Row) => Answer): Movers<M, Answer> {
    const mover =
      (name: string, node: Node) =>
      (args = {}) => {
        const answer = make(name, snapshotOf(node, args, `moves.${name}`));
        this.#settle();
        return answer;
      };
    return Object.fromEntries([...names].map(([name, node]) => [name, mover(name, node)])) as never;
  }

  #viewOf(seat: Seat | undefined): ViewOf<G> {
    const view = wholeView(this.#match, seat);
    this.#settle();
    return view as never;
  }

  #eventsOf(seat: Seat): object[] {
    if (!this.#events.has(seat)) this.#events.set(seat, []);
    return this.#events.get(seat)!;
  }

  #settle(): void {
    const match = this.#match;
    loadPages(match);
    const { events, problems } = match.drain();
    for (const seat of match.info.seats.keys())
      this.#eventsOf(seat).push(...match.views.events(events, seat).map(({ type, data }) => ({ name: type, data })));
    const fault = problems.find(({ level }) => level === 'error');
    if (fault) throw new Error(fault.message, { cause: fault.cause });
  }
}

/** Starts a match that a test plays from every seat, with no sockets and no waiting. */
export function testTable<G extends AnyGame>(game: G, options: NoInfer<TableOptions<G>> = {}): Table<G> {
  return new Table(game, options);
}
