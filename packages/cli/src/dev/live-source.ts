import { type AnyGame, isRefusal, type Seat } from '@game/core';
import { type MatchEvent, optionsFor, type Rules } from '@game/core/engine';
import { sceneOf, wireSchemaOf } from '@game/protocol';
import { DEFAULT_LIMITS, type Hub } from '@game/server/engine';
import type { GameInfo, Moment, NewMatch, Question, Report, Source, Whose } from '../inspect/api.ts';
import { ByteMeter } from '../inspect/byte-meter.ts';
import { Recorded, seatsOf } from '../inspect/recorded.ts';
import { treeOf } from '../inspect/tree.ts';

type Room = Awaited<ReturnType<Hub['lobby']['find']>>;
type Viewer = Parameters<Room['attach']>[0];

const OWN_GUEST = 'inspector-';
const MATCHES_LISTED = 30;

/** Stands in a room as a spectator would, and meters each seat's frames. */
class Metering {
  readonly seat = undefined;
  readonly meters = new Map<Seat, ByteMeter>();

  constructor(readonly room: Room) {}

  show(events: readonly MatchEvent[], now: number): void {
    const { match } = this.room;
    for (const seat of match.info.seats.keys()) {
      if (!this.meters.has(seat)) this.meters.set(seat, new ByteMeter(wireSchemaOf(match.rules)));
      const meter = this.meters.get(seat)!;
      meter.add(
        sceneOf(match, seat, match.elapsedMs(now), events, meter.sent, undefined, DEFAULT_LIMITS.skipBacklogBytes),
      );
    }
  }

  paused(): void {}

  dismissed(): void {}
}

/** Answers the inspector from inside a running server. The past comes from the match's journal. */
export class LiveSource implements Source {
  readonly #game: GameInfo;
  #metering: Metering | undefined;
  #past: { id: string; files: Map<Whose, Promise<Recorded>> } | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly rules: Rules,
  ) {
    const { name, game, periodMs, options, moves } = rules;
    const described = {
      players: game.players,
      hasBot: !!game.bot,
      options,
      defaultOptions: optionsFor(rules, undefined),
      moves: Object.fromEntries(moves),
    };
    // A schema's visibility rules are functions, which cannot be sent.
    this.#game = { name, realTime: !!periodMs, rules: JSON.parse(JSON.stringify(described)) };
  }

  async look(question: Question): Promise<Report> {
    const matches = [...this.hub.lobby.rooms.values()]
      .filter(({ match }) => match.rules === this.rules)
      .slice(-MATCHES_LISTED)
      .reverse()
      .map(({ id, match: { info } }) => ({
        id,
        label: `${id.slice(0, 6)} · ${[...info.seats.values()].map(({ name }) => name).join(', ')} · ${info.status}`,
      }));
    const report = { game: this.#game, matches, moment: undefined };
    try {
      return question.match ? { ...report, moment: await this.#moment(question.match, question) } : report;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { ...report, missing: { code: error.code, message: error.message } };
    }
  }

  async timeline(id: string): Promise<number[]> {
    const room = await this.hub.lobby.find(this.rules, id);
    room.recording?.fold();
    await room.untilStored();
    this.#past = undefined;
    return (await this.#recorded(id, 'all')).times();
  }

  async file(whose: Whose): Promise<string> {
    return Buffer.from((await this.#recorded(this.#past!.id, whose)).file).toString('base64');
  }

  async newMatch({ people, bots, options }: NewMatch): Promise<string> {
    const earlier = this.#metering?.room;
    const { id } = await this.hub.createMatch(this.rules.game as AnyGame, {
      options,
      start: true,
      seats: [
        ...Array.from({ length: people }, (_, index) => ({
          name: `Player ${index + 1}`,
          player: OWN_GUEST + (index + 1),
        })),
        ...Array.from({ length: bots }, () => ({ bot: true as const })),
      ],
    });
    for (const { owner } of earlier?.match.ledger.holders.values() ?? [])
      if (owner?.startsWith(OWN_GUEST)) earlier!.expel(owner);
    return id;
  }

  async #moment(id: string, { whose, atMs, folds }: Question): Promise<Moment> {
    const room = await this.hub.lobby.find(this.rules, id);
    const { match } = room;
    const { status, result, next, seats } = match.info;
    const vantages: Whose[] = ['all', ...seats.keys()];
    const seat = whose === 'all' || !seats.has(whose) ? undefined : whose;
    const bytes = this.#meter(room)
      .meters.get(seat ?? (vantages[1] as Seat))
      ?.read();
    const players = seatsOf({ seats, turn: match.ledger.turn }).map((player) => {
      const { owner } = match.holder(player.seat)!;
      return owner ? { ...player, token: this.hub.tokens.issue(owner), own: owner.startsWith(OWN_GUEST) } : player;
    });
    if (atMs !== undefined) {
      const past = (await this.#recorded(id, seat ?? 'all')).moment(atMs, folds);
      const moving = (each: Seat): boolean => past.seats.some(({ seat, toMove }) => toMove && seat === each);
      return { ...past, vantages, bytes, seats: players.map((each) => ({ ...each, toMove: moving(each.seat) })) };
    }
    const elapsedMs = match.elapsedMs(this.hub.services.clock.now());
    const rows = treeOf(seat ? match.views.view(seat) : match.state, folds);
    return { id, status, tick: match.tick, elapsedMs, result, next, seats: players, vantages, rows, bytes };
  }

  #meter(room: Room): Metering {
    if (this.#metering?.room !== room) {
      // With no seat it makes no moves, so it needs no more of a viewer than it has.
      this.#metering?.room.detach(this.#metering as unknown as Viewer, false);
      room.attach((this.#metering = new Metering(room)) as unknown as Viewer);
    }
    return this.#metering!;
  }

  #recorded(id: string, whose: Whose): Promise<Recorded> {
    if (this.#past?.id !== id) this.#past = { id, files: new Map() };
    const { files } = this.#past;
    const seat = whose === 'all' ? undefined : whose;
    if (!files.has(whose))
      files.set(
        whose,
        this.hub.replays.soFar(id, this.rules, seat).then((file) => new Recorded(file)),
      );
    return files.get(whose)!;
  }
}
