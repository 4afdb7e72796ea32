import { thaw } from '../state/restore.ts';
import type { Ledger } from './ledger.ts';
import type { RuleRunner } from './rule-runner.ts';
import { firstTimer, withoutFirstTimer } from './timers.ts';
import { turnPassed } from './turns.ts';

/** The `elapsedMs` of the next timer or turn time-out, or `Infinity`. */
export function nextAlarmMs(ledger: Ledger): number {
  return Math.min(firstTimer(ledger)?.dueMs ?? Infinity, ledger.turn.endsAtMs ?? Infinity);
}

/** Runs the next timer or time-out. It is spent even if its rule fails, or it would run for ever. */
export function ringAlarm(runner: RuleRunner): void {
  const { game, timers, turns } = runner.rules;
  const timer = firstTimer(runner.ledger);
  if (timer?.dueMs === nextAlarmMs(runner.ledger)) {
    const { type, data } = timer;
    runner.ledger = withoutFirstTimer(runner.ledger);
    runner.run(`onTimer.${type}`, undefined, (state, context) =>
      game.onTimer![type](state, thaw(timers.get(type)!, data), context),
    );
  } else {
    const { endsAtMs } = runner.ledger.turn;
    runner.run('onTimeout', undefined, (state, context) => turns!.onTimeout?.(state, context));
    if (runner.ledger.turn.endsAtMs === endsAtMs)
      runner.ledger = turnPassed(runner.rules, runner.ledger, runner.elapsedMs);
  }
}
