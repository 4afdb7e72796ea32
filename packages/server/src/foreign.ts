import type {
  Answer,
  AnyGame,
  InputOf,
  JoinDataOf,
  Movers,
  MovesOf,
  OptionsOf,
  Player,
  Result,
  RoleOf,
  Seat,
  Status,
  TurnView,
  ViewOf,
} from '@game/core';
import { isRefusal } from '@game/core';
import { completed, type MatchEvent, MOVE_WINDOW, optionsFor, rulesOf, snapshotOf } from '@game/core/engine';
import type { Admitted } from './door.ts';
import { cleanName, randomId } from './guests.ts';
import { Allowance } from './limits.ts';
import { Outbox } from './outbox.ts';
import { LEFT, NO_SUCH_GAME, type Reason, refuseFor, TOO_FAST } from './reasons.ts';
import { likelyRating, NEWCOMER } from './records/rating.ts';
import type { Room, Viewer } from './room.ts';
import type { SocketListener } from './socket.ts';
import type { Venue } from './venue.ts';

/** Lets clients that speak some other protocol play, under the same limits and visibility rules as ours. */
export interface ForeignProtocol {
  /** Where its WebSockets connect. */
  readonly path: string;
  /** Lets a page of any origin connect. It is safe where a socket carries no credentials. */
  readonly anyOrigin?: boolean;
  /** Called for each socket. Returns what to do with its messages. */
  open(client: ForeignClient): (message: string | Uint8Array) => void;
}

export interface ForeignClient {
  send(message: string | Uint8Array): void;
  close(): void;
  /** Queues for a seat, which is left when the socket closes. A refusal closes the socket. */
  quickMatch<G extends AnyGame>(game: G, request: ForeignRequest<G>): ForeignSeat<G>;
}

interface ForeignRequest<G extends AnyGame> {
  name: string;
  role?: RoleOf<G>;
  options?: Partial<OptionsOf<G>>;
  data?: Partial<JoinDataOf<G>>;
  /** Called once for every tick, and after any other change. No tick is skipped, and an update may be repeated. */
  onUpdate(update: ForeignUpdate<G>): void;
  /** Called if there is no match at once. */
  onWait?(): void;
}

export interface ForeignUpdate<G extends AnyGame> {
  readonly seat: Seat;
  readonly status: Status;
  readonly tick: number;
  readonly view: ViewOf<G>;
  readonly seats: ReadonlyMap<Seat, Player<RoleOf<G>>>;
  readonly turn: TurnView;
  readonly result: Result | undefined;
  readonly events: readonly { type: string; data: unknown }[];
}

/** Until the first update, moves are refused and input is ignored. */
export interface ForeignSeat<G extends AnyGame> {
  readonly moves: Movers<MovesOf<G>, Promise<Answer>>;
  /** Held for three seconds, unless it is set again. */
  setInput(input: InputOf<G>): void;
}

const NOT_SEATED = { ok: false, code: 'no-seat', message: 'There is no match yet.' } as const;

class ForeignViewer implements Viewer {
  readonly moves = new Allowance();
  readonly #outbox: Outbox;
  readonly #unanswered = new Map<number, (answer: Answer) => void>();
  #lastMove = 0;
  #seated = true;

  constructor(
    private readonly socket: Admitted,
    private readonly room: Room,
    readonly seat: Seat,
    private readonly onUpdate: (update: ForeignUpdate<AnyGame>) => void,
    private readonly queueAgain: () => void,
  ) {
    this.#outbox = new Outbox(room);
  }

  show(emitted: readonly MatchEvent[]): void {
    const { seat } = this;
    const { views, tick } = this.room.match;
    const { info, turn } = views.standing(seat);
    const { status, seats, result } = info;
    const update = {
      seat,
      status,
      tick,
      seats,
      turn,
      result,
      view: views.view(seat),
      events: views.events(emitted, seat),
    };
    this.#outbox.hold(() => this.#seated && this.onUpdate(update as ForeignUpdate<AnyGame>));
  }

  answer(number: number, answer: Answer): void {
    this.#unanswered.get(number)?.(answer);
    this.#unanswered.delete(number);
  }

  paused(): void {}

  dismissed({ code, message }: Reason): void {
    this.#seated = false;
    if (code === 'seat-lost') this.queueAgain();
    else this.socket.close(1000, message);
  }

  leave(): void {
    this.#seated = false;
    this.room.detach(this, true);
    for (const number of this.#unanswered.keys()) this.answer(number, { ok: false, ...LEFT });
  }

  move(name: string, given: unknown = {}): Promise<Answer> {
    const args = snapshotOf<Record<string, unknown>>(this.room.match.rules.moves.get(name)!, given, `moves.${name}`);
    return new Promise((resolve) => {
      if (!this.#seated || this.#unanswered.size >= MOVE_WINDOW) return resolve(TOO_FAST);
      const number = ++this.#lastMove;
      this.#unanswered.set(number, resolve);
      this.room.submit(this, { seat: this.seat, number, tick: 0, name, args });
    });
  }

  setInput(input: unknown): void {
    if (this.#seated)
      this.room.act((match, now) => match.setInput(this.seat, 0, snapshotOf(match.rules.input, input, 'input'), now));
  }
}

/** Runs one socket of a foreign protocol. A fault in the protocol's code closes that socket and nothing else. */
export function serveForeign(
  { games, matchmaker, people, rates, backends, services }: Venue,
  protocol: ForeignProtocol,
  socket: Admitted,
): SocketListener {
  const departures: (() => void)[] = [];
  const fail = (error: unknown): void => {
    if (!isRefusal(error)) services.log.error({ path: protocol.path, err: error }, 'A foreign protocol threw');
    socket.close(1011, isRefusal(error) ? error.message : 'Something went wrong on the server.');
  };
  const guarded = <T>(run: () => T): T | undefined => {
    try {
      return run();
    } catch (error) {
      fail(error);
      return undefined;
    }
  };

  const quickMatch = (
    game: AnyGame,
    { name, role, options, data, onUpdate, onWait }: ForeignRequest<AnyGame>,
  ): ForeignSeat<AnyGame> => {
    const rules = rulesOf(game);
    if (games.get(rules.name) !== rules) refuseFor(NO_SUCH_GAME);
    if (backends.delays(rules) || rules.game.persistent)
      throw new TypeError(
        `${rules.name} is a world, or has an admit or load hook, which a foreign protocol cannot wait for`,
      );
    people.expectGuests();
    rates.count('requestsPerSecond', socket.address);
    const applicant = { owner: randomId(), name: cleanName(name), role, data: completed(rules.joinData, 'data', data) };
    let viewer: ForeignViewer | undefined;
    const queue = (): (() => void) =>
      matchmaker.enter(rules, {
        terms: { options: optionsFor(rules, options) },
        applicant,
        skill: likelyRating(NEWCOMER),
        pinned: true,
        seated({ room, seat }) {
          const again = (): unknown => ((viewer = undefined), (cancel = queue()));
          room.attach(
            (viewer = new ForeignViewer(socket, room, seat!, (update) => guarded(() => onUpdate(update)), again)),
          );
        },
        refused: fail,
        waits: () => guarded(() => onWait?.()),
      });
    let gone = false;
    let cancel = (): void => void (gone = true);
    people
      .nameFor({ id: applicant.owner }, name)
      .then((shown) => {
        applicant.name = shown;
        if (!gone) cancel = queue();
      })
      .catch(fail);
    departures.push(() => (viewer ? viewer.leave() : cancel()));
    const mover = (move: string) => (args: unknown) => viewer?.move(move, args) ?? Promise.resolve(NOT_SEATED);
    return {
      moves: Object.fromEntries([...rules.moves.keys()].map((move) => [move, mover(move)])),
      setInput: (input) => viewer?.setInput(input),
    };
  };

  const client = {
    send: (message) => socket.send(message),
    close: () => socket.close(1000),
    quickMatch,
  } as ForeignClient;
  const onMessage = guarded(() => protocol.open(client));
  return {
    message: (data) => guarded(() => onMessage?.(data)),
    closed: () => departures.forEach((depart) => depart()),
  };
}
