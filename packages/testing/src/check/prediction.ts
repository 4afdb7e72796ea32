import { isRefusal, type Seat } from '@game/core';
import { loopAccess, type Match, type PlayerMove, type Row, type Rules, Store, thaw } from '@game/core/engine';
import { seenSchema } from '@game/protocol';
import { wholeView } from '../paging.ts';
import { lineOf, type Report, textOf } from './findings.ts';
import { differences, fieldsOf, type Place, show, spell, valueAt } from './places.ts';

/** Players who touch are mispredicted now and then in any game. A field that nearly always is, is a fault. */
const MOSTLY = 0.8;
const LEAST_SAMPLES = 12;

/** Runs `step` and `predict` as a page does, on one seat's view with its input alone, beside what the server gets. */
export class Predictions {
  #page: Store | undefined;
  #server: Store | undefined;
  /** For each field of a seat's own entries: how often it changed, and how often the page had it wrong. */
  readonly #record = new Map<string, { samples: number; misses: number }>();

  constructor(
    private readonly rules: Rules,
    private readonly report: Report,
  ) {}

  move(match: Match, { seat, name, args }: PlayerMove, now: number): void {
    const { predict } = this.rules.game.moves![name];
    const context = { tick: match.tick, elapsedMs: match.elapsedMs(now), options: match.info.options, seat };
    if (predict) {
      const given = thaw(this.rules.moves.get(name)!, args);
      this.#onPage(`moves.${name}.predict`, seat, wholeView(match, seat), (view) => predict(view, given, context));
    }
  }

  /** Tries the next tick, with no effect on the match. */
  tick(match: Match, seat: Seat, inputs: ReadonlyMap<Seat, Row>): void {
    const { game, periodMs, neutralInput } = this.rules;
    const tick = match.tick + 1;
    const moment = { tick, elapsedMs: (tick * 1000) / game.tickRate!, options: match.info.options };
    const stepWith = (given: ReadonlyMap<Seat, Row>) => (state: Row) =>
      game.step!(state, { ...moment, inputs: given, dt: periodMs! / 1000 });
    const own = inputs.get(seat) ?? neutralInput;
    const alone = stepWith(new Map([[seat, own]]));
    const seats = match.info.seats.keys().map((each) => [each, each === seat ? own : neutralInput] as const);

    const shared = this.#onServer(match, stepWith(new Map(seats)));
    if (!shared) return;
    const view = wholeView(match, seat);
    const predicted = this.#onPage('step', seat, view, alone);
    if (!predicted) return;
    const compared = (truth: Row | undefined, wanted: (place: Place) => boolean): Place[] => {
      if (!truth) return [];
      const changes = [...differences(view, predicted), ...differences(match.state, truth)].map(({ place }) => place);
      return changes.filter(
        (place) => wanted(place) && (valueAt(view, place) ?? valueAt(predicted, place)) !== undefined,
      );
    };
    const miss = (place: Place, truth: Row | undefined): string | undefined => {
      const [guess, real] = [valueAt(predicted, place), valueAt(truth, place)];
      if (guess === real) return undefined;
      return `step() predicts ${show(guess)} for ${spell(['state', ...place])} in seat ${seat}'s page, but gives ${show(real)} on the server`;
    };

    const informed = this.#onServer(match, alone);
    for (const place of compared(informed, (at) => this.#isOwn(at, seat) || this.#isWhole(at))) {
      const wrong = miss(place, informed);
      if (wrong)
        return this.report(
          'prediction',
          `${wrong}: it reads something that the seat cannot see. Move that to referee()`,
        );
    }
    const owned = compared(shared, (at) => this.#isOwn(at, seat));
    for (const [field, places] of Map.groupBy(owned, fieldsOf)) {
      const wrong = places.map((place) => miss(place, shared)).find(Boolean);
      const record = this.#record.getOrInsert(field, { samples: 0, misses: 0 });
      record.samples++;
      if (wrong && ++record.misses >= LEAST_SAMPLES && record.misses > MOSTLY * record.samples)
        return this.report(
          'prediction',
          `${wrong}, and is nearly always wrong there: in a page, inputs has that seat alone`,
        );
    }
  }

  #isWhole([name]: Place): boolean {
    const { predicted = [] } = this.rules.game;
    return predicted === 'all' || predicted.includes(name as string);
  }

  #isOwn([name, key]: Place, seat: Seat): boolean {
    const field = this.rules.state.fields[name as string];
    return field.kind === 'map' && field.key.kind === 'seat' && key[0] === seat;
  }

  #onPage(name: string, seat: Seat, view: Row, rule: (view: Row) => void): Row | undefined {
    try {
      return ran((this.#page ??= new Store(seenSchema(this.rules.state), loopAccess, view)), view, rule);
    } catch (error) {
      const where = `in seat ${seat}'s page, which has only that seat's view and input`;
      if (!isRefusal(error)) this.report('prediction', `${name}() fails ${where}: ${textOf(error)}${lineOf(error)}`);
      return undefined;
    }
  }

  /** If it fails, the match's own tick says so. */
  #onServer({ state }: Match, rule: (state: Row) => void): Row | undefined {
    try {
      return ran((this.#server ??= new Store(this.rules.state, loopAccess, state)), state, rule);
    } catch {
      return undefined;
    }
  }
}

function ran(store: Store, from: Row, rule: (state: Row) => void): Row {
  store.reset(from);
  rule(store.live);
  store.commit();
  return store.snapshot;
}
