import type { Random, Seat } from '@game/core';
import type { Playthrough, Sample } from './playthrough.ts';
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

/** What can be undone is not saved, so an undo cannot be taken again. */
function repeatable({ rules }: Watched, { samples }: Playthrough): Sample[] {
  return samples.filter(({ step: { action } }) => action.type !== 'move' || !rules.game.moves![action.name].steps);
}

/** Takes the sampled steps of a playthrough again from a save, each after another match has been set up. */
export function* examineSaving(watched: Watched, played: Playthrough, random: Random): Generator<void> {
  for (const { step, story } of repeatable(watched, played)) {
    played.story = story;
    retake(watched, { ...played.samples[0].step, dice: random.int(0, 2 ** 48) });
    if (!survivesSaving(watched, step, played.report)) return;
    yield;
  }
}

/** Takes them again with other secrets. */
export function* examineSecrets(watched: Watched, played: Playthrough, random: Random): Generator<void> {
  for (const { step, story } of repeatable(watched, played)) {
    played.story = story;
    for (const viewer of viewersOf(step, !!watched.rules.game.spectators, random))
      yield* new Interrogation(watched, step, viewer, random, played.report).run();
  }
}
