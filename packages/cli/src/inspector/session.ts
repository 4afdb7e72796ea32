import type { Seat } from '@game/core';
import type { Health, Moment, NewMatch, Report, Whose } from '../inspect/api.ts';
import { call } from './calls.ts';
import { Past } from './past.ts';

/** What the inspector is looking at, and all that it knows of that. It draws nothing itself. */
export class Session {
  health: Health | undefined;
  report: Report | undefined;
  /** Why the last question had no answer, and why the last thing that the user did failed. */
  silence: string | undefined;
  failure: string | undefined;
  whose: Whose = 'all';
  past: Past | undefined;
  /** The seats of other people's that the user has asked to open here. */
  readonly taken = new Set<Seat>();
  readonly folds: Record<string, boolean> = {};
  /** It is in the address, so that a reload keeps it. */
  #match: string | undefined = location.hash.slice(1) || undefined;
  #asked = 0;
  #answered = 0;
  #startedAtLoad: number | undefined;
  #opening: Promise<Past> | undefined;

  constructor(readonly changed: () => void) {}

  get moment(): Moment | undefined {
    return this.report?.moment;
  }

  /** Whether this is a replay file, which has no present. */
  get isFile(): boolean {
    return !!this.report && !this.report.game.rules;
  }

  async refresh(): Promise<void> {
    const number = ++this.#asked;
    const question = { match: this.#match, whose: this.whose, atMs: this.past?.atMs, folds: this.folds };
    try {
      this.health = await call('health');
      const report = await call('look', question);
      if (number < this.#answered || question.match !== this.#match) return;
      [this.report, this.silence, this.#answered] = [report, undefined, number];
      await this.#follow(report);
    } catch (error) {
      this.silence = (error as Error).message;
    }
    this.changed();
  }

  /** Does what the user asked for, and shows the outcome. */
  async act(action: () => unknown): Promise<void> {
    try {
      this.failure = undefined;
      await action();
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.changed();
    await this.refresh();
  }

  choose(match: string): void {
    this.#match = match;
    this.taken.clear();
    this.live();
    history.replaceState(null, '', `#${match}`);
  }

  async start(wanted: NewMatch): Promise<void> {
    this.choose(await call('newMatch', wanted));
  }

  /** Leaves the present. The match goes on meanwhile. */
  async openPast(): Promise<Past> {
    const opening = (this.#opening ??= Past.open(this.#match!, () => void this.refresh()));
    const past = await opening.catch((error) => Promise.reject((this.live(), error)));
    if (opening === this.#opening) this.past = past;
    return past;
  }

  live(): void {
    this.past?.pause();
    this.past = this.#opening = undefined;
  }

  /** There is always something to look at: the rematch, the newest match, or a new one. */
  async #follow({ game, matches, moment, missing }: Report): Promise<void> {
    if (moment?.next) return this.choose(moment.next);
    if (!this.#match && matches.length) return this.choose(matches[0].id);
    if (!game.rules) return void (this.past ?? (await this.openPast()).go(0));
    if (moment || missing?.code === 'parked' || this.#startedAtLoad === this.health!.loads) return;
    this.#startedAtLoad = this.health!.loads;
    const { min, max } = game.rules.players;
    await this.act(() => this.start({ people: Math.min(Math.max(min, 2), max), bots: 0, options: {} }));
  }
}
