import type { AnyGame } from '@game/core';
import {
  clip,
  completed,
  loopAccess,
  Match,
  MAX_NAME_LENGTH,
  optionsFor,
  type Row,
  type Rules,
  rulesOf,
  type Seed,
} from '@game/core/engine';
import { Baseline, FrameWriter, sceneOf, wireSchemaOf } from '@game/protocol';
import type { MatchOptions, PlayedMatch } from './api.ts';
import { started } from './channel.ts';
import { type Link, LiveMatch } from './live-match.ts';
import type { OutgoingMove } from './moves.ts';
import type { Platform } from './platform.ts';

export interface OfflineOptions<G> extends MatchOptions<G>, Partial<Pick<Platform, 'clock'>> {
  name?: string;
  /** By default, as many as the game needs to start. */
  bots?: number;
  /** Fixes the dice, for tests. */
  seed?: Seed;
}

/** Runs a `Match` in the page, and shows it through the same frames as a server would. */
class LocalLink implements Link {
  readonly roundTripMs = 0;
  readonly shown: LiveMatch;
  readonly #match: Match;
  readonly #frames: FrameWriter;
  readonly #sent = new Baseline();
  readonly #seat: number;
  #leadMs: number | undefined;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly rules: Rules,
    private readonly wanted: OfflineOptions<AnyGame>,
  ) {
    const { name = 'You', role, data, bots = rules.game.players.min - 1 } = wanted;
    const { seed = crypto.getRandomValues(new Uint8Array(32)) } = wanted;
    const now = platform.clock.now();
    if (bots + 1 < rules.game.players.min)
      throw new RangeError(`${rules.name} needs ${rules.game.players.min - 1} bots`);
    this.#match = new Match(rules, { seed, from: { options: optionsFor(rules, wanted.options) } }, now);
    this.#seat = this.#match.sit(
      { owner: 'local', name: clip(name, MAX_NAME_LENGTH), role, data: completed(rules.joinData, 'data', data) },
      now,
    );
    for (let count = 0; count < bots; count++) this.#match.addBot(now);
    this.#match.start(now);
    this.#frames = new FrameWriter(wireSchemaOf(rules), loopAccess);
    this.shown = new LiveMatch(rules, 'offline', this.#seat, this, platform);
    this.#show(now);
  }

  sendInput(tick: number, input: Row, probe: boolean): void {
    const now = this.platform.clock.now();
    this.#match.setInput(this.#seat, tick, input, now);
    if (probe) this.#leadMs = this.#match.leadMs(tick, now);
  }

  /** The answer comes later, as it would from a server: the caller may still be in the middle of making the move. */
  sendMove(move: OutgoingMove): void {
    queueMicrotask(() => {
      const now = this.platform.clock.now();
      if (this.shown.closed) return;
      this.#match.submit({ ...move, seat: this.#seat }, now);
      if (!this.#match.ticking) this.#show(now);
    });
  }

  fits(): boolean {
    return true;
  }

  async leave(): Promise<void> {
    this.#cancel?.();
  }

  rematch(signal: AbortSignal | undefined): Promise<LiveMatch> {
    return started(new LocalLink(this.platform, this.rules, this.wanted).shown, signal);
  }

  #show(now: number): void {
    const match = this.#match;
    const { events, answers, problems } = match.drain();
    for (const { level, message, cause } of problems) console[level](message, cause);
    const frame = this.#frames.write(
      sceneOf(match, this.#seat, match.elapsedMs(now), events, this.#sent, this.#leadMs),
      this.#sent,
    );
    this.#leadMs = undefined;
    this.#cancel?.();
    this.#cancel =
      match.dueAt < Infinity ? this.platform.clock.after(match.dueAt - now, () => this.#advance()) : undefined;
    if (frame) this.shown.receive(frame);
    for (const { number, answer } of answers) this.shown.answered(number, answer);
  }

  #advance(): void {
    const now = this.platform.clock.now();
    this.#match.advance(now);
    this.#show(now);
  }
}

export async function playOfflineOn<G extends AnyGame>(
  platform: Platform,
  game: G,
  wanted: OfflineOptions<G> = {},
): Promise<PlayedMatch<G>> {
  const { clock = platform.clock, signal } = wanted;
  return (await started(new LocalLink({ ...platform, clock }, rulesOf(game), wanted as never).shown, signal)) as never;
}
