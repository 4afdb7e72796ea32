import type { StoredRest } from '@game/core';
import {
  completed,
  type Ledger,
  type Node,
  optionsFor,
  type Row,
  type Rules,
  type Saved,
  snapshotOf,
  SortedMap,
  thaw,
  withTimer,
} from '@game/core/engine';
import { type JournalSchema, journalSchemaOf } from '@game/protocol';
import type { JournalFrame } from './journal.ts';

/** A journal's frame as the running code holds it. Throws, with the place, if it cannot be made to fit. */
export function upgraded(rules: Rules, schema: JournalSchema, frame: JournalFrame): Saved {
  const current = journalSchemaOf(rules);
  const { game, periodMs, version } = rules;
  const elapsedMs = schema.tickRate ? (frame.tick * 1000) / schema.tickRate : frame.elapsedMs;
  if (schema === current) return { state: frame.view, ledger: frame.standing, tick: frame.tick, elapsedMs };

  if (schema.version > version)
    throw new Error(`It was stored by version ${schema.version}, and this is version ${version}`);
  if (!schema.tickRate !== !periodMs) throw new Error('A match cannot change between real time and turns');
  let state = thaw<Row>(schema.shared, frame.view);
  const ledger = thaw<Ledger>(schema.standing, frame.standing);
  const rest: StoredRest = {
    options: ledger.info.options,
    joinData: new Map([...ledger.holders].map(([seat, { data }]) => [seat, data])),
    timers: [...ledger.timers.values()].map(({ type, data, dueMs }) => ({ name: type, args: data, dueMs })),
  };
  if (schema.version < version && game.migrate) state = game.migrate(state, schema.version, rest) as Row;

  const tick = periodMs ? Math.round(elapsedMs / periodMs) : 0;
  return {
    state: snapshotOf(rules.state, state, 'state'),
    ledger: snapshotOf(current.standing as Node, withRest(rules, ledger, rest), 'match'),
    tick,
    elapsedMs: periodMs ? tick * periodMs : elapsedMs,
  };
}

/** A new option or piece of join data takes its default, as it would for a player who left it out. */
function withRest(rules: Rules, ledger: Ledger, { options, joinData, timers }: StoredRest): Ledger {
  const holders = [...ledger.holders].map(
    ([seat, holder]) => [seat, { ...holder, data: completed(rules.joinData, 'joinData', joinData.get(seat)) }] as const,
  );
  const info = { ...ledger.info, options: optionsFor(rules, options) };
  return timers.reduce<Ledger>(
    (result, { name, args, dueMs }) => withTimer(result, { type: name, data: args, dueMs }),
    { ...ledger, info, holders: new Map(holders) as never, timers: new SortedMap() },
  );
}
