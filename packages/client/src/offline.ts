import { type Answer, type AnyGame, type ContentOf, isRefusal, refuse, type SearchBot, type Seat } from '@game/core';
import {
  ABSENT,
  botApplicant,
  clip,
  type Command,
  completed,
  contentOf,
  loopAccess,
  Match,
  type MatchEvent,
  MAX_NAME_LENGTH,
  OK,
  optionsFor,
  planRematch,
  refused,
  type Row,
  type Rules,
  rulesOf,
  type Seed,
  type Thought,
} from '@game/core/engine';
import { Baseline, FrameWriter, sceneOf, seenTickOf, wireSchemaOf } from '@game/protocol';
import type { MatchOptions, PlayedMatch, Reason, SeatOptions } from './api.ts';
import { Keeper, type SaveSlot } from './keeper.ts';
import { type Link, LiveMatch } from './live-match.ts';
import { started } from './match-channel.ts';
import type { OutgoingMove } from './moves.ts';
import type { Platform } from './platform.ts';

export interface LocalOptions<G> extends Pick<MatchOptions<G>, 'options'>, Partial<Pick<Platform, 'clock'>> {
  /** By default, as many as the game needs to start. */
  bots?: number;
  /** What the server's loader would give `setup`. */
  content?: ContentOf<G>;
  /** Fixes the dice, for tests. */
  seed?: Seed;
}

export interface LocalPlayer<G> extends Omit<SeatOptions<G>, 'signal'> {
  name?: string;
}

export interface OfflineOptions<G> extends LocalOptions<G>, LocalPlayer<G>, Pick<SeatOptions<G>, 'signal'> {
  /** Where the match is kept. An unfinished one that is there is taken up, in place of a new one. */
  save?: SaveSlot;
}

/** How much of its paged maps an offline match shows in a tick. */
const PAGE_BYTES = 65_536;

/** Runs a `Match` in the page, and shows it to each person's seat through the same frames as a server would. */
export class LocalMatch {
  readonly match: Match;
  readonly frames: FrameWriter;
  readonly platform: Platform;
  readonly links: LocalLink[];
  /** Called when every seat has been shown a change. */
  afterShow: (() => void) | undefined;
  beforeAdvance: ((now: number) => void) | undefined;
  #cancel: (() => void) | undefined;
  #next: LocalMatch | undefined;
  #trouble: Reason | undefined;

  constructor(
    platform: Platform,
    readonly rules: Rules,
    private readonly players: readonly LocalPlayer<AnyGame>[],
    private readonly wanted: LocalOptions<AnyGame>,
    private readonly keeper?: Keeper,
  ) {
    const saved = keeper?.saved;
    const { min } = rules.game.players;
    const { clock = platform.clock, bots = Math.max(min - players.length, 0) } = wanted;
    const { seed = crypto.getRandomValues(new Uint8Array(32)) } = wanted;
    const now = clock.now();
    if (bots + players.length < min)
      throw new RangeError(`${rules.name} needs ${min} players: raise bots to ${min - players.length}`);
    this.platform = { ...platform, clock };
    this.frames = new FrameWriter(wireSchemaOf(rules), loopAccess);
    const match = (this.match = new Match(
      rules,
      {
        seed,
        from: saved ?? {
          options: optionsFor(rules, wanted.options),
          content: completed(contentOf(rules), 'content', wanted.content),
        },
      },
      now,
    ));
    keeper?.keep(match, {
      trouble: (reason) => reason?.code === this.#trouble?.code || this.setPaused((this.#trouble = reason)),
      lost: (reason) => [this.#cancel?.(), this.links[0].shown.close((this.#trouble = reason))],
    });
    if (saved) {
      // The clock of this page has nothing to do with that of the one that saved the match.
      match.pause(saved.ledger.origin + saved.elapsedMs);
      match.resume(now);
      match.connect(1, now, true);
      this.links = [new LocalLink(this, 1)];
      this.#show(now);
      return;
    }
    this.links = players.map(({ name, role, data }, index) => {
      name ??= players.length > 1 ? `Player ${index + 1}` : 'You';
      const applicant = { name: clip(name, MAX_NAME_LENGTH), role, data: completed(rules.joinData, 'data', data) };
      return new LocalLink(this, match.sit({ ...applicant, owner: 'local' }, now));
    });
    for (let count = 0; count < bots; count++) match.sit(botApplicant(rules), now);
    match.start(now);
    this.#show(now);
  }

  /** The rematch, which is the same one for every seat that asks. */
  next(choice?: string): LocalMatch {
    const { match, rules, links } = this;
    if (!match.info.result) refuse('not-over', 'A rematch can be asked for once the match is over.');
    const { options, roles } =
      planRematch(rules, match.info, links[0].shown.view, choice) ??
      refuse('no-such-choice', 'That way to play again is not on offer.');
    const players = this.players.map((player, index) => {
      const role = match.info.seats.get(links[index].seat)?.role;
      return { ...player, role: (roles[role!] ?? role) as never };
    });
    if (this.keeper) this.keeper.saved = undefined;
    return (this.#next ??= new LocalMatch(this.platform, rules, players, { ...this.wanted, options }, this.keeper));
  }

  /** The change is made later, as on a server: the caller may still be in the middle of asking for it. */
  async act(change: (match: Match, now: number) => void): Promise<Answer> {
    await undefined;
    const now = this.platform.clock.now();
    try {
      change(this.match, now);
      if (!this.match.ticking) this.#show(now);
      return OK;
    } catch (error) {
      if (isRefusal(error)) return refused(error);
      throw error;
    }
  }

  setPaused(reason: Reason | undefined): void {
    if (reason) this.match.pause(this.platform.clock.now());
    else void this.act((match, now) => match.resume(now));
    for (const { shown } of this.links) shown.setPaused(reason);
  }

  stop(): void {
    this.#cancel?.();
  }

  /** Resolves once the match as it stands is stored, or at once if it is not being kept, or cannot be. */
  stored(): Promise<void> {
    return new Promise((resolve) =>
      this.keeper && !this.#trouble && !this.#next ? this.keeper.changed(resolve) : resolve(),
    );
  }

  #show(now: number): void {
    const { match, links } = this;
    const { events, answers, problems } = match.drain();
    for (const { level, message, cause } of problems) console[level](message, cause);
    for (const thought of match.thoughts?.take() ?? []) void this.#think(thought);
    this.stop();
    if (match.dueAt < Infinity && links.some(({ shown }) => !shown.closed))
      this.#cancel = this.platform.clock.after(match.dueAt - now, () => this.#advance());
    for (const link of links) link.show(events, now);
    this.afterShow?.();
    const tell = (): void => {
      for (const { seat, number, answer } of answers)
        links.find((link) => link.seat === seat)!.shown.answered(number, answer);
    };
    if (this.keeper) return this.keeper.changed(answers.length ? tell : undefined);
    tell();
    for (let wanted; (wanted = match.pages?.takeMissing(Infinity));)
      for (const key of wanted.keys) match.pages!.provide({ field: wanted.field, key, value: ABSENT });
  }

  async #think(thought: Thought): Promise<void> {
    const wanted = (): boolean => this.match.thoughts!.awaits(thought) && this.links.some(({ shown }) => !shown.closed);
    const game = this.rules.game as AnyGame & { bot: SearchBot };
    // A worker would not keep to a test's clock.
    const threaded = !this.wanted.clock;
    const ranking = await game.bot
      .think(game, thought, this.platform.clock, wanted, threaded)
      .catch((error: unknown) => {
        console.error("A bot's search failed, so it moves at random:", error);
        return [];
      });
    if (wanted()) await this.act((match, now) => match.decide(thought, ranking, now));
  }

  #advance(): void {
    const now = this.platform.clock.now();
    this.beforeAdvance?.(now);
    this.match.advance(now);
    this.#show(now);
  }
}

export class LocalLink implements Link {
  readonly roundTripMs = 0;
  readonly shown: LiveMatch;
  readonly #sent = new Baseline();
  #leadMs: number | undefined;

  constructor(
    private readonly local: LocalMatch,
    readonly seat: Seat,
  ) {
    this.shown = new LiveMatch(local.rules, 'offline', seat, this, local.platform);
  }

  sendInput(tick: number, input: Row, probe: boolean): void {
    const { match, platform } = this.local;
    const now = platform.clock.now();
    match.setInput(this.seat, tick, input, now);
    if (probe) this.#leadMs = match.leadMs(tick, now);
  }

  sendMove(move: OutgoingMove): void {
    void this.local.act(
      (match, now) => this.shown.closed ?? match.submit({ ...move, seat: this.seat, seenTick: seenTickOf(move) }, now),
    );
  }

  command(command: Command): Promise<Answer> {
    return this.local.act((match, now) => match.command(this.seat, command, now));
  }

  fits(): boolean {
    return true;
  }

  /** The match goes on for anyone else who shares the device. */
  async leave(): Promise<void> {
    const { local, seat } = this;
    if (local.links.every((link) => link === this || link.shown.closed)) {
      local.stop();
      await local.stored();
    } else await local.act((match, now) => match.holder(seat) && match.leave(seat, now));
  }

  /** This seat in the rematch. */
  next(choice: string | undefined): LiveMatch {
    return this.local.next(choice).links[this.local.links.indexOf(this)].shown;
  }

  show(events: readonly MatchEvent[], now: number): void {
    const { match, frames } = this.local;
    if (this.shown.closed) return;
    const frame = frames.write(
      sceneOf(match, this.seat, match.elapsedMs(now), events, this.#sent, this.#leadMs, PAGE_BYTES),
      this.#sent,
    );
    this.#leadMs = undefined;
    if (frame) this.shown.receive(frame);
  }
}

export async function playOfflineOn<G extends AnyGame>(
  platform: Platform,
  game: G,
  wanted: OfflineOptions<G> = {},
): Promise<PlayedMatch<G>> {
  const rules = rulesOf(game);
  const keeper = wanted.save && (await new Keeper(rules, wanted.save, wanted.clock ?? platform.clock).open());
  const { links } = new LocalMatch(platform, rules, [wanted as never], wanted as never, keeper);
  return (await started(links[0].shown, wanted.signal)) as never;
}
