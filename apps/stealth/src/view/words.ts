import { clockFace } from '@game/core';
import { secondsPlayed } from '../rules/clock.ts';
import type { Phrase, Role, View } from '../rules/schema.ts';
import type { Shown } from './scene.ts';

export const ROLE_NAMES: Record<Role, string> = { agent: 'Agent', handler: 'Handler' };

const SENTENCES: Partial<Record<Phrase, string>> = {
  open: 'Open the door',
  where: 'Where to?',
  guard: 'Guard here!',
  go: 'Go!',
  wait: 'Wait',
  camera: 'Stop: camera!',
  read: 'Read the screen',
};

export function sentenceOf(phrase: Phrase): string {
  return SENTENCES[phrase] ?? `The screen shows a ${phrase}`;
}

export function clockOf(view: View): string {
  return clockFace(secondsPlayed(view));
}

export function goalOf({ hunted, carrying }: View): string {
  return hunted ? 'Spotted! Lose the guards' : carrying ? 'Reach the exit' : 'Find the gem';
}

export function headingOf({ result, view, id }: Shown): string {
  if (!result!.winners.length) return 'Mission failed';
  return view.last && id !== 'offline' ? 'The last job is done!' : 'Mission complete';
}

export function explain({ result, view }: Shown): string {
  const { timesSpotted } = view;
  const record = ['like a ghost', 'spotted once', 'spotted twice'][timesSpotted] ?? `spotted ${timesSpotted} times`;
  const endings: Record<string, string> = {
    escaped: `Out with the gem in ${clockOf(view)}, ${record}.`,
    caught: 'A guard caught the Agent.',
    filmed: 'A camera saw the Agent.',
    time: 'The night is over, and the day shift is here.',
    left: 'One of the team left.',
  };
  return endings[result!.reason!];
}
