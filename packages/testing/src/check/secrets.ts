import type { Random, Seat } from '@game/core';
import { hidesAnything, type Row, type Saved, snapshotOf, Views } from '@game/core/engine';
import { Hints, randomValue } from '../random-value.ts';
import type { Report } from './findings.ts';
import { alternatives, type Secret, secretsIn } from './hidden.ts';
import { type Difference, differences, fieldsOf, type Place, spell, valueAt, withValueAt } from './places.ts';
import { type Attempt, failed, retake, ruleOf, type Step } from './steps.ts';
import type { Watched } from './watched.ts';

/** A place gives a secret away if it tells apart this many other values of it, or all that there are. */
const VALUES = 15;
/** Or if it is the same as a secret that the same rule made, this many times running. */
const VARIATIONS = 32;
/** How often one step may be taken again, for one viewer, in search of the secrets that matter to it. */
const MOST_PROBES = 32;

/** Takes a step again with other secrets and other dice, and looks for what follows them in all that one viewer gets. */
export class Interrogation {
  readonly #seats: number[];
  readonly #seenBefore: Row | undefined;
  readonly #received: Row;
  #probes = MOST_PROBES;

  constructor(
    private readonly watched: Watched,
    private readonly step: Step,
    private readonly viewer: Seat | undefined,
    private readonly random: Random,
    private readonly report: Report,
  ) {
    this.#seats = [...step.after!.ledger.info.seats.keys()];
    this.#seenBefore = step.before && this.#viewsOf(step.before).view(viewer);
    this.#received = this.#receivedIn(step);
  }

  *run(): Generator<void> {
    const { action, answer, before, rolled } = this.step;
    const { rules } = this.watched;
    if (!hidesAnything(rules.state) || !goesOn(this.step)) return;
    if (answer.ok && rolled) yield* this.#vary(() => ({ dice: this.random.int(0, 2 ** 48) }));
    if (answer.ok && action.type === 'move' && action.seat !== this.viewer && Object.keys(action.args).length) {
      const [node, hints] = [rules.moves.get(action.name)!, new Hints(before!.state, this.random, action.seat)];
      const args = (): Row => snapshotOf(node, randomValue(node, this.random, hints), 'args');
      yield* this.#vary(() => ({ action: { ...action, args: args() } }));
    }
    if (!before) return;
    const secrets = secretsIn(rules.state, before.state, this.#seenBefore, this.random);
    const changes = secrets.flatMap((secret) =>
      alternatives(secret, 1, this.#seats, this.random).map((value) => [secret, value] as const),
    );
    yield* this.#narrow([...changes]);
  }

  /** Changes many secrets at once, and goes on with each half only if the viewer can tell. */
  *#narrow(changes: (readonly [Secret, unknown])[]): Generator<void> {
    if (!changes.length || this.#probes-- <= 0) return;
    const other = this.#retakeWith(changes);
    yield;
    if (other && !this.#changesIn(other).length) return;
    if (changes.length === 1) return yield* this.#follow(changes[0][0]);
    const halves = [changes.slice(0, changes.length >> 1), changes.slice(changes.length >> 1)];
    for (const half of this.random.shuffle(halves)) yield* this.#narrow(half);
  }

  *#follow(secret: Secret): Generator<void> {
    const name = spell(['state', ...secret.place]);
    /** For each field that has told all the values apart so far, how it has looked. */
    let telling: Map<string, { place: Place; looks: Set<string> }> | undefined;
    for (const value of alternatives(secret, VALUES, this.#seats, this.random)) {
      const other = this.#retakeWith([[secret, value]]);
      yield;
      if (!other) continue;
      const changes = this.#changesIn(other);
      // A refusal costs nothing, so a player can ask until even a hint has told all.
      const refusal = changes.find(({ place }) => place[0] === 'refusals');
      if (refusal) return this.#leak(`${name} decides`, refusal.place.slice(0, 2));
      // Others never learn of a move that was refused.
      if (!other.answer.ok || !this.step.answer.ok || !goesOn(other) || !this.#staysHidden(secret.place, value, other))
        continue;
      const fields = Map.groupBy(changes, ({ place }) => fieldsOf(place));
      telling ??= new Map(fields.entries().map(([field, [{ place }]]) => [field, { place, looks: new Set() }]));
      for (const [field, { looks }] of telling) {
        const look = JSON.stringify(fields.get(field));
        if (!look || looks.has(look)) telling.delete(field);
        else looks.add(look);
      }
      if (!telling.size) return;
    }
    const possible = alternatives(secret, VALUES, this.#seats, this.random).length;
    for (const { place, looks } of telling?.values() ?? [])
      if (looks.size > possible / 2) this.#leak(`${name} can be read from`, place);
  }

  /** Looks for a secret that the step itself makes, from its dice or its arguments, and also shows. */
  *#vary(change: () => Partial<Attempt>): Generator<void> {
    let pairs: (readonly [secret: Place, shown: Place])[] | undefined;
    for (let count = 0; count < VARIATIONS; count++) {
      const other = retake(this.watched, { ...this.step, ...change() });
      yield;
      if (!other.answer.ok || !goesOn(other)) continue;
      const received = this.#receivedIn(other);
      const hidden = this.#hiddenChanges(other);
      if (!pairs && hidden.length) {
        const shown = this.#changesIn(other).slice(0, 256);
        pairs = hidden.flatMap(({ place, first, second }) =>
          shown
            .filter((each) => shows(each.first, first) && shows(each.second, second))
            .map((each) => [place, each.place] as const),
        );
        count = 0;
      }
      pairs &&= pairs.filter(([secret, shown]) => shows(valueAt(received, shown), valueAt(other.after!.state, secret)));
      if (pairs ? !pairs.length : count > 4) return;
    }
    for (const [secret, shown] of pairs ?? []) this.#leak(`${spell(['state', ...secret])} can be read from`, shown);
  }

  #leak(what: string, place: Place): void {
    const who = this.viewer ? `seat ${this.viewer}` : 'a spectator';
    const key = place[0] === 'state' ? fieldsOf(place) : fieldsOf(place.slice(0, 2));
    const where = place[0] === 'refusals' ? `the refusal ${place[1]}` : spell(place.filter(isNoOrdinal));
    this.report(
      'secret',
      `${what} ${where} in ${ruleOf(this.step)}, though it is hidden from ${who}. If that is meant, add '${key}' to the game's reveals`,
    );
  }

  /** It is `undefined` if the viewer could have told beforehand, or if the rules fail in so odd a state. */
  #retakeWith(changes: (readonly [Secret, unknown])[]): Step | undefined {
    const { watched, step, viewer } = this;
    const state = changes.reduce(
      (changed, [{ place }, value]) => withValueAt(changed, place, value) as Row,
      step.before!.state,
    );
    const before = { ...step.before!, state };
    const [told] = differences(this.#seenBefore, this.#viewsOf(before).view(viewer));
    const other = told ? undefined : retake(watched, { ...step, before });
    return other && !failed(other) ? other : undefined;
  }

  /** A card that has been played, or turned face up, is a secret no longer. One that has gone into a hand still is. */
  #staysHidden(place: Place, value: unknown, other: Step): boolean {
    const shown = valueAt(this.#viewsOf(other.after!).view(this.viewer), place) === value;
    return !shown && this.#hiddenChanges(other).some(({ second }) => second === value);
  }

  #hiddenChanges({ after }: Step): Difference[] {
    const views = [this.#received.state, this.#viewsOf(after!).view(this.viewer)];
    const changes = differences(this.step.after!.state, after!.state);
    return [...changes.filter(({ place }) => views.every((view) => valueAt(view, place) === undefined))];
  }

  /** What the viewer gets that differs from the real step, but for what the game says that it reveals. */
  #changesIn(other: Step): Difference[] {
    const { reveals = [] } = this.watched.rules.game;
    const meant = (place: Place): boolean => reveals.some((known) => `${fieldsOf(place)}.`.startsWith(`${known}.`));
    const changes = [...differences(this.#received, this.#receivedIn(other))];
    // All else that differs follows from a refusal that is meant.
    return changes.some(({ place }) => place[0] === 'refusals' && meant(place))
      ? []
      : changes.filter(({ place }) => !meant(place));
  }

  #receivedIn({ action, after, answer, events }: Step): Row {
    const views = this.#viewsOf(after!);
    const sent = Object.groupBy(views.events(events, this.viewer), ({ type }) => type);
    const asked = action.type === 'move' && action.seat === this.viewer;
    return {
      refusals: asked && !answer.ok ? { [answer.code]: answer.message } : {},
      events: Object.fromEntries(Object.entries(sent).map(([type, some]) => [type, some!.map(({ data }) => data)])),
      state: views.view(this.viewer),
    };
  }

  /** A visibility rule that throws has been reported as the match was played. */
  #viewsOf({ state, ledger }: Saved): Views {
    return new Views({ rules: this.watched.rules, state, ledger, report() {} });
  }
}

/** What is shown as a match ends can no longer be used. */
const goesOn = (step: Step): boolean => !failed(step) && !!step.after && !step.after.ledger.info.result;

/** Which of a rule's events of one name it was, is of no interest. */
const isNoOrdinal = (_step: unknown, at: number, place: Place): boolean => place[0] !== 'events' || at !== 2;

function shows(shown: unknown, secret: unknown): boolean {
  return secret !== undefined && (shown === secret || (typeof shown === 'string' && shown.includes(String(secret))));
}
