import {
  type Ledger,
  loopAccess,
  once,
  pagedFieldsOf,
  type Row,
  type Rules,
  type Saved,
  SortedMap,
} from '@game/core/engine';
import {
  Baseline,
  FrameReader,
  FrameWriter,
  type JournalSchema,
  journalSchemaOf,
  revived,
  upgraded,
} from '@game/protocol';
import { lineOf, type Report, textOf } from './findings.ts';
import { differences, show, spell } from './places.ts';
import { failed, retake, ruleOf, type Step } from './steps.ts';
import type { Watched } from './watched.ts';

const journalOf = once((rules: Rules) => ({
  writer: new FrameWriter(journalSchemaOf(rules), loopAccess),
  stored: revived(JSON.parse(JSON.stringify(journalSchemaOf(rules))) as JournalSchema),
}));

/** A state with its paged maps, whose entries are stored apart, taken from `from` or else empty. */
function withPages(rules: Rules, state: Row, from?: Row): Row {
  return {
    ...state,
    ...Object.fromEntries(pagedFieldsOf(rules).map((name) => [name, from?.[name] ?? new SortedMap()])),
  };
}

/** A match as another process would read it from the journal. */
function reloaded(rules: Rules, { state, ledger, tick, elapsedMs }: Saved): Saved {
  const { writer, stored } = journalOf(rules);
  const scene = {
    tick,
    elapsedMs,
    state: withPages(rules, state),
    guarded: undefined,
    standing: ledger,
    news: undefined,
  };
  const frame = new FrameReader<Ledger>(stored).read(writer.write(scene, new Baseline())!);
  const read = upgraded(rules, stored, { ...frame, elapsedMs });
  return { ...read, elapsedMs, state: withPages(rules, read.state, state) };
}

function outcomeOf(rules: Rules, { after, answer, events }: Step): Row {
  const { state, ledger } = after!;
  const [turn, timers] = [ledger.turn.seats, [...ledger.timers.values()]];
  return { answer, state: withPages(rules, state), events, turn, timers, result: ledger.info.result };
}

/**
 * Saves the match as it was before a step, loads it, and takes the step again. Call it once other matches have run,
 * so that what a rule keeps outside the state has changed. Returns whether the outcome was the same.
 */
export function survivesSaving(watched: Watched, step: Step, report: Report): boolean {
  const { rules } = watched;
  const fault = (message: string): false => (report('saving', message), false);
  let before;
  try {
    before = step.before && reloaded(rules, step.before);
  } catch (error) {
    return fault(`The match cannot be saved and loaded: ${textOf(error)}`);
  }
  const again = retake(watched, { ...step, before });
  const advice =
    'Keep all that a rule needs in the state, as plain data, and copy a constant before you shuffle or sort it';
  if (failed(again)) {
    const { message, cause } = again.problems.find(({ level }) => level === 'error')!;
    return fault(`Once the match has been saved and loaded, ${message}. ${advice}${lineOf(cause)}`);
  }
  const [difference] = differences(outcomeOf(rules, step), again.after && outcomeOf(rules, again));
  if (!difference) return true;
  const { place, first, second } = difference;
  const other = before ? 'if the match is saved and loaded first' : 'the next time, with the same dice';
  return fault(`${spell(place)} is ${show(first)} after ${ruleOf(step)}, but ${show(second)} ${other}. ${advice}`);
}
