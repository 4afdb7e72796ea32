import type { Random, Seat } from '@game/core';
import type { Playthrough } from './playthrough.ts';
import { survivesSaving } from './saving.ts';
import { Interrogation } from './secrets.ts';
import { retake, type Step } from './steps.ts';
import type { Watched } from './watched.ts';

/** The seat that acted, and one other viewer. */
function viewersOf({ action, after }: Step, spectators: boolean, random: Random): (Seat | undefined)[] {
  const mover = action.type === 'move' ? [action.seat] : [];
  const others = [...after!.ledger.info.seats.keys(), ...(spectators ? [undefined] : [])].filter(
    (seat) => seat !== mover[0],
  );
  // Before anyone has joined, what no seat sees stands for what the first will.
  return [...mover, ...(others.length ? [random.pick(others)] : action.type === 'open' ? [undefined] : [])];
}

/** Takes the sampled steps of a finished playthrough again: from a save, and with other secrets. */
export function* examine(
  watched: Watched,
  played: Playthrough,
  isImpure: () => boolean,
  random: Random,
): Generator<void> {
  const { samples, report } = played;
  const { moves, spectators = false } = watched.rules.game;
  // Rules that go round the engine's dice and clock differ from one run to the next anyway.
  if (!samples.length || isImpure()) return;
  const opening = samples[0].step;
  // What can be undone is not saved.
  const repeatable = samples.filter(({ step: { action } }) => action.type !== 'move' || !moves![action.name].steps);
  for (const { step, story } of repeatable) {
    played.story = story;
    retake(watched, { ...opening, dice: random.int(0, 2 ** 48) });
    if (!survivesSaving(watched, step, report)) return;
    yield;
  }
  for (const { step, story } of repeatable) {
    played.story = story;
    for (const viewer of viewersOf(step, spectators, random))
      yield* new Interrogation(watched, step, viewer, random, report).run();
  }
}
