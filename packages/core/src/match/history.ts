import type { Random } from '../random.ts';
import { type Answer, refuse } from '../refusal.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { blindfolded, uncovers } from '../state/blindfold.ts';
import { sameOf } from '../state/same.ts';
import type { Ledger } from './ledger.ts';
import { type PlayerMove, ruleOf } from './moves.ts';
import type { RuleRunner } from './rule-runner.ts';
import { Views } from './views.ts';

interface Mark extends Pick<Ledger, 'turn' | 'timers'> {
  readonly state: Row;
}

const MAX_STEPS = 100;

/**
 * The moves that one player has made in a row in this turn, to undo and redo. It starts afresh at any other change,
 * and at a move that used the dice or showed anyone something hidden.
 */
export class History {
  #seat: Seat | undefined;
  #marks: Mark[] = [];
  #at = 0;
  /** Whether the move before the first mark was one that cannot be taken back. */
  #sealed = false;

  constructor(private readonly runner: RuleRunner) {}

  allows(seat: Seat | undefined, steps: number): boolean {
    return this.#follows(seat) && !!this.#marks[this.#at + steps];
  }

  play(move: PlayerMove): Answer {
    const { runner } = this;
    const { seat, name } = move;
    const { steps } = runner.rules.game.moves![name];
    const before = this.#mark();
    const emitted = runner.events.length;
    const viewers = steps ? [] : [undefined, ...runner.ledger.info.seats.keys()];
    const views = new Views(runner);
    const seen = viewers.map((viewer) => views.view(viewer));
    const blind = seen.map((view) => this.#needsMoreThan(view, move));
    const follows = this.#follows(seat);

    const answer = runner.run(`moves.${name}`, seat, ruleOf(runner, move));
    if (steps) return answer.ok ? this.#rewind(seat, steps) : answer;
    const reveals = viewers.some((viewer, index) => {
      // A mover learns from a refusal too. The others learn only from what they are shown.
      if (viewer === seat && blind[index]) return true;
      const [node, after] = [runner.rules.state, views.view(viewer)];
      const told = views.events(runner.events.slice(emitted), viewer).length || !sameOf(node)(seen[index], after);
      return (blind[index] && told) || uncovers(node, seen[index], after);
    });
    if (!answer.ok && !(reveals && follows)) return answer;

    const earlier = follows ? this.#marks.slice(0, this.#at + 1) : [before];
    const final = reveals || runner.ledger.turn !== before.turn;
    this.#seat = seat;
    this.#sealed = reveals || (follows && this.#sealed && !final);
    this.#marks = [...(final ? [] : earlier.slice(-MAX_STEPS)), this.#mark()];
    this.#at = this.#marks.length - 1;
    return answer;
  }

  #rewind(seat: Seat, steps: number): Answer {
    if (this.allows(seat, steps)) {
      const { state, timers } = this.#marks[(this.#at += steps)];
      this.runner.restore(state, { ...this.runner.ledger, timers });
      return { ok: true };
    }
    if (steps > 0) return { ok: false, code: 'nothing-to-redo', message: 'There is no move to redo.' };
    return this.#follows(seat) && this.#sealed
      ? { ok: false, code: 'irreversible', message: 'That move used chance or revealed a secret, so it stands.' }
      : { ok: false, code: 'nothing-to-undo', message: 'There is no move to undo in this turn.' };
  }

  #mark(): Mark {
    const { state, ledger } = this.runner;
    return { state, turn: ledger.turn, timers: ledger.timers };
  }

  /** Whether nothing has happened since this seat's last move. */
  #follows(seat: Seat | undefined): boolean {
    const { state, ledger } = this.runner;
    const mark = seat === this.#seat ? this.#marks[this.#at] : undefined;
    return mark?.state === state && mark.turn === ledger.turn && mark.timers === ledger.timers;
  }

  /** Tries the move on a view alone, with no effect, to see whether it reaches for a secret or the dice. */
  #needsMoreThan(view: Row, move: PlayerMove): boolean {
    const { runner } = this;
    let peeked = false;
    const peek = (): never => {
      peeked = true;
      return refuse('hidden', 'The rule has read something hidden.');
    };
    runner.run(`moves.${move.name}`, move.seat, (_state, context) => {
      const random = new Proxy({} as Random, { get: () => peek });
      try {
        const returned = ruleOf(runner, move)(blindfolded(runner.rules.state, view, peek) as Row, {
          ...context,
          random,
        });
        if (returned instanceof Promise) returned.catch(() => {});
      } catch {
        // The real run, which comes next, refuses or reports for itself.
      }
      refuse('trial', 'A trial run is always undone.');
    });
    return peeked;
  }
}
