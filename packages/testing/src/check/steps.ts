import { type Answer, isRefusal, type Seat } from '@game/core';
import {
  type Applicant,
  createRandom,
  Match,
  type MatchEvent,
  mapValues,
  OK,
  type PlayerMove,
  type Problem,
  refused,
  type Row,
  RULE_FAILED,
  type Saved,
  SchemaError,
  type Terms,
} from '@game/core/engine';
import { loadPages } from '../paging.ts';
import { textOf } from './findings.ts';
import { show } from './places.ts';
import type { Watched } from './watched.ts';

/** One thing that happens to a match. `wait` runs the next timer or time-out. */
export type Action =
  | { readonly type: 'open'; readonly terms: Terms }
  | { readonly type: 'join'; readonly applicant: Applicant }
  | { readonly type: 'start' | 'wait' }
  | { readonly type: 'tick'; readonly inputs: ReadonlyMap<Seat, Row> }
  | ({ readonly type: 'move' } & PlayerMove)
  | { readonly type: 'serverMove'; readonly name: string; readonly args: Row }
  | { readonly type: 'leave' | 'drop' | 'return'; readonly seat: Seat };

/** An action with all that is needed to take it again. */
export interface Attempt {
  readonly action: Action;
  /** There is nothing before `open`. */
  readonly before: Saved | undefined;
  readonly now: number;
  /** The seed of its dice. */
  readonly dice: number;
}

export interface Step extends Attempt {
  /** There is nothing after an `open` that failed. */
  readonly after: Saved | undefined;
  readonly answer: Answer;
  readonly events: readonly MatchEvent[];
  readonly problems: readonly Problem[];
  readonly rolled: boolean;
}

export function savedOf(match: Match, now: number): Saved {
  return { state: match.state, ledger: match.ledger, tick: match.tick, elapsedMs: match.elapsedMs(now) };
}

function act(match: Match, { action, now }: Attempt): Answer | Seat | void {
  switch (action.type) {
    case 'join':
      return void match.sit(action.applicant, now);
    case 'start':
      return match.start(now);
    case 'tick':
      for (const [seat, input] of action.inputs) match.setInput(seat, 0, input, now);
      return match.advance(now);
    case 'wait':
      return match.advance(now);
    case 'move':
      return match.play(action, now);
    case 'serverMove':
      return match.serverMove(action.name, action.args, now);
    case 'leave':
      return match.leave(action.seat, now);
    case 'drop':
      return match.drop(action.seat, now);
    case 'return':
      return match.connect(action.seat, now, false);
  }
}

/** Takes an action in the match that `open` gives. Whatever the game throws becomes one of the step's problems. */
export function take(watched: Watched, attempt: Attempt, open: () => Match): Step {
  let match: Match | undefined;
  let answer: Answer;
  let rolled = !attempt.before;
  const thrown: Problem[] = [];
  try {
    match = open();
    const dice = createRandom(attempt.dice) as unknown as Record<string, (...args: unknown[]) => unknown>;
    const noted = mapValues(
      dice,
      (roll) =>
        (...args: unknown[]) => ((rolled = true), roll(...args)),
    );
    Object.assign(match.random, noted);
    answer = (act(match, attempt) as Answer | undefined) ?? OK;
    loadPages(match);
  } catch (cause) {
    answer = isRefusal(cause) ? refused(cause) : RULE_FAILED;
    const message = cause instanceof SchemaError ? cause.message : `${watched.last}() threw: ${textOf(cause)}`;
    if (!isRefusal(cause)) thrown.push({ level: 'error', message, cause });
  }
  const { events = [], problems = [] } = match?.drain() ?? {};
  const after = match && savedOf(match, attempt.now);
  return { ...attempt, after, answer, events, problems: [...problems, ...thrown], rolled };
}

export function matchFor({ rules }: Watched, { action, before, now, dice }: Attempt, audit = false): Match {
  const from = action.type === 'open' ? action.terms : before!;
  // A match that is loaded ticks within a period, so this puts its next tick at `now`.
  return new Match(rules, { seed: dice, from, audit }, now - (rules.periodMs ?? 0) / 2);
}

/** Takes an action again, in a match of its own. */
export function retake(watched: Watched, attempt: Attempt): Step {
  return take(watched, attempt, () => matchFor(watched, attempt));
}

export const failed = ({ problems }: Step): boolean => problems.some(({ level }) => level === 'error');

/** The rules that a step runs, to name in a message. */
export function ruleOf({ action, before }: Attempt): string {
  switch (action.type) {
    case 'move':
    case 'serverMove':
      return `${action.type}s.${action.name}()`;
    case 'tick':
      return `tick ${before!.tick + 1}`;
    case 'wait': {
      const [timer] = before!.ledger.timers.values();
      const timesOut = !timer || timer.dueMs > (before!.ledger.turn.endsAtMs ?? Infinity);
      return timesOut ? 'onTimeout()' : `onTimer.${timer.type}()`;
    }
    default:
      return `${HOOKS[action.type]}()`;
  }
}

const HOOKS = { open: 'setup', join: 'onJoin', start: 'onStart', leave: 'onLeave', drop: 'onHost', return: 'onHost' };

/** A step as a line of the match's story. */
export function tell(step: Step): string {
  const { action, answer } = step;
  const outcome = answer.ok || failed(step) ? '' : `, refused with ${answer.code}`;
  switch (action.type) {
    case 'open':
      return `a match opens with the options ${show(action.terms.options)}`;
    case 'join':
      return `${action.applicant.name} joins${outcome}`;
    case 'move':
      return `seat ${action.seat}: ${action.name}(${show(action.args)})${outcome}`;
    case 'serverMove':
      return `the server: ${action.name}(${show(action.args)})${outcome}`;
    case 'tick':
      return ruleOf(step) + (step.after && action.inputs.size ? `, with inputs ${show([...action.inputs])}` : '');
    case 'leave':
    case 'drop':
    case 'return':
      return `seat ${action.seat} ${action.type}s`;
    default:
      return ruleOf(step);
  }
}
