import { type Answer, refuse } from '../refusal.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { thaw } from '../state/restore.ts';
import { type Ledger, withInfo, withResult } from './ledger.ts';
import { OK } from './moves.ts';
import { recall, remember } from './remember.ts';
import type { RuleRunner } from './rule-runner.ts';
import { type Applicant, freeSeat, isDeserted, seated, unseated } from './seats.ts';
import { turnPassed, turnWithout } from './turns.ts';

// Joining, starting and leaving: each changes the ledger and runs the game's hook for it.

/** Throws a `Refusal` if there is no seat, or if `onJoin` turns the player away. */
export function join(runner: RuleRunner, applicant: Applicant, awaySince: number | undefined): Seat {
  const { rules, ledger } = runner;
  const lowest = freeSeat(rules, ledger.info);
  const seat = applicant.seat ?? lowest;
  runner.ledger = seated(rules, ledger, seat, applicant, awaySince);
  const answer = runOnJoin(runner, seat, applicant.recalled);
  if (!answer.ok) {
    runner.ledger = ledger;
    refuse(answer.code, answer.message);
  }
  runner.inputs?.release(seat);
  return seat;
}

export function begin(runner: RuleRunner): void {
  const { rules } = runner;
  runner.ledger = withInfo({ ...runner.ledger, content: undefined }, { status: 'playing' });
  if (rules.turns) runner.ledger = turnPassed(rules, runner.ledger, 0);
  if (
    rules.game.onStart &&
    !runner.run('onStart', undefined, (state, context) => rules.game.onStart!(state, context)).ok
  )
    abort(runner, 'error');
}

export function depart(runner: RuleRunner, seat: Seat): void {
  const { rules } = runner;
  const { status } = runner.ledger.info;
  const [holder, { state }] = [runner.ledger.holders.get(seat)!, runner];
  unseat(runner, seat);
  // If the game now turns away a player whom it had let in, the match cannot start.
  if (status === 'waiting' && !isDeserted(runner.ledger) && !setUpAgain(runner).ok) abort(runner, 'error');
  if (status !== 'playing') return;
  const hadTurn = runner.ledger.turn.seats.includes(seat);
  const { turn } = (runner.ledger = turnWithout(runner.ledger, seat));
  runner.run('onLeave', seat, (state, context) => rules.game.onLeave?.(state, context));
  if (rules.game.remembered) remember(runner, seat, holder, state);
  if (runner.ledger.info.result || rules.game.persistent) return;
  if (isDeserted(runner.ledger)) abort(runner, 'abandoned');
  else if (allVoteToAbort(runner.ledger)) abort(runner, 'aborted');
  else if (hadTurn && !turn.seats.length && runner.ledger.turn === turn) closeTurn(runner);
}

/** The last player whom the turn waited for has left. Where others have moved in it, it ends as if their time were up. */
function closeTurn(runner: RuleRunner): void {
  const { rules } = runner;
  const { turn } = runner.ledger;
  if (turn.simultaneous)
    runner.run('onTimeout', undefined, (state, context) => rules.turns!.onTimeout?.(state, context));
  if (runner.ledger.turn === turn) runner.ledger = turnPassed(rules, runner.ledger, runner.elapsedMs);
}

/** Ends the match with no winner, for a reason of the engine's own. */
export function abort(runner: RuleRunner, reason: 'error' | 'abandoned' | 'aborted'): void {
  runner.ledger = withResult(runner.ledger, { winners: [], reason });
}

/** The rules keep failing. A world must not end, since it would in time be deleted, so its owner is left to park it. */
export function giveUp(runner: RuleRunner): void {
  if (runner.rules.game.persistent) throw new Error('Every tick of the world fails');
  abort(runner, 'error');
}

export function allVoteToAbort({ info }: Ledger): boolean {
  return [...info.seats.values()].every(({ bot, abort: voted }) => bot || voted);
}

function runOnJoin(runner: RuleRunner, seat: Seat, recalled: Row = {}): Answer {
  const { rules, ledger } = runner;
  if (!rules.game.onJoin && !rules.game.remembered) return OK;
  return runner.run('onJoin', seat, (state, context) => {
    recall(runner, state, seat, recalled);
    context.data = thaw(rules.joinData, ledger.holders.get(seat)!.data);
    return rules.game.onJoin?.(state, context);
  });
}

function unseat(runner: RuleRunner, seat: Seat): void {
  runner.ledger = unseated(runner.rules, runner.ledger, seat);
  runner.inputs?.remove(seat);
}

/** Makes the state afresh for those who are seated now, so that a change before the start leaves no trace in it. */
export function setUpAgain(runner: RuleRunner): Answer {
  runner.restart();
  for (const seat of runner.ledger.holders.keys()) {
    const answer = runOnJoin(runner, seat);
    if (!answer.ok) return answer;
  }
  return OK;
}
