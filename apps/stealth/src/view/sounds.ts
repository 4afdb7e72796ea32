import { synthesize, type Tone } from '@game/render-canvas';
import type { Cue } from '../rules/schema.ts';

export type ClipName = Cue | 'step' | 'exposed' | 'won' | 'lost' | 'prowl' | 'chase';
export type Clips = Record<ClipName, AudioBuffer>;

/** Semitones from the A below middle C. */
const pitch = (semitones: number): number => 220 * 2 ** (semitones / 12);

/** One note on each step. `_` is a rest. */
function line(notes: readonly (number | undefined)[], stepMs: number, voice: Omit<Tone, 'hertz'>): Tone[] {
  return notes.flatMap((note, step) =>
    note === undefined ? [] : { ...voice, hertz: pitch(note), atMs: step * stepMs },
  );
}

const _ = undefined;
const times = <T>(count: number, bar: readonly T[]): T[] => Array.from({ length: count }, () => bar).flat();

const EFFECTS: Record<Exclude<ClipName, 'prowl' | 'chase'>, Tone[]> = {
  step: [{ hertz: 150, toHertz: 70, ms: 60, volume: 0.09 }],
  said: line([19, 24], 55, { ms: 70, volume: 0.06, wave: 'triangle' }),
  ping: [{ hertz: 1320, ms: 420, volume: 0.07 }],
  door: [{ hertz: 90, toHertz: 260, ms: 380, volume: 0.09, wave: 'sawtooth' }],
  blind: [{ hertz: 1500, toHertz: 120, ms: 340, volume: 0.07, wave: 'square' }],
  exposed: [{ hertz: 1760, ms: 70, volume: 0.07, wave: 'square' }],
  patched: line([12, 19], 90, { ms: 220, wave: 'triangle' }),
  buzz: line([-13, -14], 170, { ms: 300, volume: 0.16, wave: 'sawtooth' }),
  unlocked: line([0, 7, 12, 16], 70, { ms: 300, wave: 'triangle' }),
  taken: line([24, 28, 31, 36, 40], 60, { ms: 520, volume: 0.1 }),
  noticed: [{ hertz: 330, toHertz: 520, ms: 240, volume: 0.16, wave: 'triangle' }],
  spotted: [12, 13, 18].map((note) => ({ hertz: pitch(note), ms: 650, volume: 0.09, wave: 'sawtooth' })),
  won: line([0, 4, 7, 12, _, 11, 16], 120, { ms: 600, wave: 'triangle' }),
  lost: line([3, 2, 1, -6], 240, { ms: 700, volume: 0.11, wave: 'sawtooth' }),
};

const PROWL_STEP_MS = 290;
const CHASE_STEP_MS = 125;
const PROWL_BASS = [
  ...[-12, _, -12, -9, _, -7, -6, -5, -12, _, -12, -9, _, -5, -14, -13],
  ...[-19, _, -19, -16, _, -14, -13, -12, -17, _, -17, -13, _, -10, -9, -13],
];
const PROWL_BELLS = [
  ...[_, _, _, _, 19, _, _, _, _, _, 18, 19, 15, _, _, _],
  ...[_, _, _, _, 17, _, _, _, _, _, 14, _, 11, _, _, _],
];
const CHASE_BASS = [
  ...times(2, [-12, -12, 0, -12, -11, -12, -6, -12]),
  ...times(2, [-11, -11, 1, -11, -10, -11, -5, -11]),
];

export function makeClips(): Record<ClipName, Promise<AudioBuffer>> {
  const prowl = [
    ...line(PROWL_BASS, PROWL_STEP_MS, { ms: 280, volume: 0.15, wave: 'triangle' }),
    ...line(PROWL_BELLS, PROWL_STEP_MS, { ms: 1100, volume: 0.03 }),
    ...line(times(16, [_, 60]), PROWL_STEP_MS, { ms: 30, volume: 0.008, wave: 'square' }),
  ];
  const chase = [
    ...line(CHASE_BASS, CHASE_STEP_MS, { ms: 120, volume: 0.08, wave: 'sawtooth' }),
    ...line(times(8, [-8, _, _, _]), CHASE_STEP_MS, { toHertz: 40, ms: 160, volume: 0.25 }),
  ];
  return {
    ...(Object.fromEntries(Object.entries(EFFECTS).map(([name, tones]) => [name, synthesize(tones)])) as Record<
      keyof typeof EFFECTS,
      Promise<AudioBuffer>
    >),
    prowl: synthesize(prowl, PROWL_BASS.length * PROWL_STEP_MS),
    chase: synthesize(chase, CHASE_BASS.length * CHASE_STEP_MS),
  };
}
