/** One note. Its volume rises at once and dies away. */
export interface Tone {
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly toHertz?: number;
  readonly ms: number;
  readonly atMs?: number;
  /** From 0 to 1. The default is 0.2. */
  readonly volume?: number;
  readonly wave?: 'sine' | 'square' | 'sawtooth' | 'triangle';
}

const SAMPLE_RATE = 44_100;
const ATTACK_S = 0.006;

/** A sound file, in any format that the browser plays. */
export async function loadSound(url: string | URL): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sound ${response.url} could not be loaded: status ${response.status}.`);
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer());
}

/** A clip made of tones, with no file. For music, give the length of its loop. */
export function synthesize(
  tones: readonly Tone[],
  lengthMs = Math.max(...tones.map(({ atMs = 0, ms }) => atMs + ms)),
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil((lengthMs / 1000) * SAMPLE_RATE), SAMPLE_RATE);
  for (const { hertz, toHertz = hertz, ms, atMs = 0, volume = 0.2, wave = 'sine' } of tones) {
    const [start, end] = [atMs / 1000, (atMs + ms) / 1000];
    const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_S)
      .exponentialRampToValueAtTime(volume / 100, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
  return context.startRendering();
}
