import type { Player, Random, SearchBot, Seat } from '@game/core';
import {
  askBot,
  isToMove,
  listMoves,
  Match,
  type Node,
  type PlayerMove,
  type Row,
  rulesOf,
  serverMovesOf,
  snapshotOf,
} from '@game/core/engine';
import { wholeView } from '../paging.ts';
import { everyValue, Hints, randomValue, SEATS } from '../random-value.ts';
import { lineOf, type Report, textOf } from './findings.ts';
import { type Action, savedOf } from './steps.ts';
import type { Watched } from './watched.ts';

/** A move with no more ways to fill in its arguments than this can be tried in all of them. */
const MOST_ARGUMENTS = 5000;
const SEARCH_STEPS = 4;

/** Chooses what each seat does: at random, or as the game's bot would. */
export class Players {
  readonly #memories = new Map<Seat, object>();
  #hints: { state: Row; bySeat: Map<Seat | undefined, Hints> } | undefined;

  constructor(
    private readonly watched: Watched,
    private readonly match: Match,
    private readonly random: Random,
    private readonly report: Report,
  ) {}

  /** What the game's `bot` function would do, if it has one. */
  ofBot(seat: Seat, now: number): { chosen: PlayerMove[]; input?: Row } {
    const { match, random } = this;
    const rules = rulesOf(this.watched.game);
    const waits = !rules.periodMs && !isToMove(rules, match.ledger.turn, seat);
    if (typeof rules.game.bot !== 'function' || waits) return { chosen: [] };
    const source = { ...savedOf(match, now), rules, random, pages: match.pages };
    const memory = (make: () => object): object => this.#memories.getOrInsertComputed(seat, () => make());
    return this.#ask('bot', () => askBot(source, match.views, seat, memory)) ?? { chosen: [] };
  }

  /** Lets a search bot think a little for each seat of a copy of the match, which runs the game's `guess` and `score`. */
  search(now: number): void {
    const { game } = this.watched;
    const rules = rulesOf(game);
    if (typeof rules.game.bot !== 'object') return;
    const saved = savedOf(this.match, now);
    const { info } = saved.ledger;
    const seats = info.seats.revise([...info.seats.keys()], (_seat, player) => ({ ...(player as Player), bot: true }));
    const from = { ...saved, ledger: { ...saved.ledger, info: { ...info, seats } } };
    const { thoughts } = new Match(rules, { seed: this.random.int(0, 2 ** 48), from }, now);
    this.#ask('bot', () => {
      thoughts!.begin(now);
      for (const thought of thoughts!.take()) {
        const search = (rules.game.bot as SearchBot).begin(game, thought);
        for (let count = 0; count < SEARCH_STEPS && search.step();) count++;
      }
    });
  }

  forget(seat: Seat): void {
    this.#memories.delete(seat);
  }

  /** What the game's `legalMoves` lists, if it has that. */
  listed(seat: Seat): PlayerMove[] {
    const { rules, views, info } = this.match;
    if (!rules.game.legalMoves) return [];
    const outlook = { seat, seats: info.seats, options: info.options, turn: views.standing(seat).turn };
    const list = (): PlayerMove[] =>
      listMoves(rules, wholeView(this.match, seat), outlook as never).map(({ name, args }) => ({
        seat,
        name,
        args: snapshotOf(rules.moves.get(name)!, args, `moves.${name}`),
      }));
    return this.#ask('legalMoves', list) ?? [];
  }

  /** A move that fits the schema, as any client may send. The rules may well refuse it. */
  anyMove(seat: Seat): PlayerMove | undefined {
    const names = this.#namesFor(seat);
    if (!names.length) return undefined;
    const name = this.random.pick(names);
    // One who sees the secrets gets to where a guess would seldom lead.
    const hints = this.#hintsFor(this.random.chance(0.2) ? undefined : seat);
    return { seat, name, args: this.#valueOf(this.match.rules.moves.get(name)!, hints) };
  }

  anyServerMove(): Action | undefined {
    const moves = [...serverMovesOf(this.match.rules)];
    if (!moves.length) return undefined;
    const [name, node] = this.random.pick(moves);
    return { type: 'serverMove', name, args: this.#valueOf(node, this.#hintsFor(undefined)) };
  }

  anyInput(): Row {
    return this.#valueOf(this.match.rules.input);
  }

  /** Every move that anyone could send now, unless there are too many. */
  everyMove(): Action[] | undefined {
    const { rules, info } = this.match;
    const seats = [...info.seats.keys()];
    const kinds = [
      ...seats.flatMap((seat) =>
        this.#namesFor(seat).map((name) => [{ type: 'move', seat, name }, rules.moves.get(name)!] as const),
      ),
      ...serverMovesOf(rules)
        .entries()
        .map(([name, node]) => [{ type: 'serverMove', name }, node] as const),
    ];
    const moves = kinds.map(([kind, node]) =>
      everyValue(node, MOST_ARGUMENTS, seats)?.map((args): Action => ({
        ...kind,
        args: snapshotOf(node, args, 'args'),
      })),
    );
    return moves.every((some) => !!some) ? this.random.shuffle(moves.flat()) : undefined;
  }

  #namesFor(seat: Seat): string[] {
    const { rules, ledger } = this.match;
    return [...rules.moves.keys()].filter(
      (name) => isToMove(rules, ledger.turn, seat) || rules.game.moves![name].anytime,
    );
  }

  #valueOf(node: Node, hints?: Hints): Row {
    return snapshotOf(node, randomValue(node, this.random, hints), 'args');
  }

  /** Without a seat, they come from the whole state. */
  #hintsFor(seat: Seat | undefined): Hints {
    const { state, views, info } = this.match;
    if (this.#hints?.state !== state) this.#hints = { state, bySeat: new Map() };
    return this.#hints.bySeat.getOrInsertComputed(
      seat,
      () => new Hints({ view: seat ? views.view(seat) : state, [SEATS]: [...info.seats.keys()] }, this.random, seat),
    );
  }

  #ask<T>(name: string, question: () => T): T | undefined {
    try {
      return this.watched.as(name, question);
    } catch (error) {
      this.report('throw', `${name}() threw: ${textOf(error)}${lineOf(error)}`);
      return undefined;
    }
  }
}
