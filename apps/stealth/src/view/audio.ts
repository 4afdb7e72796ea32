import { deviceMemory } from '@game/client';
import { Sound } from '@game/render-canvas';
import { agentIn } from '../rules/schema.ts';
import type { Shown } from './scene.ts';
import type { Clips } from './sounds.ts';

const MUTE_KEY = 'stealth.muted';
const BEAT_MS = 210;

/** What a match sounds like. */
export class Audio {
  readonly #sound = new Sound();

  constructor(private readonly clips: Clips) {
    this.#sound.muted = deviceMemory()?.getItem(MUTE_KEY) === 'true';
  }

  get muted(): boolean {
    return this.#sound.muted;
  }

  toggle(): void {
    this.#sound.muted = !this.muted;
    deviceMemory()?.setItem(MUTE_KEY, String(this.muted));
  }

  follow(match: Shown, signal: AbortSignal): void {
    const [sound, { clips }] = [this.#sound, this];
    let { result } = match;
    let { x, y } = agentIn(match.view);
    const beat = (): void => {
      const view = match.sample();
      const agent = agentIn(view);
      if (view.sight.size && Math.hypot(agent.x - x, agent.y - y) > 0.3) sound.play(clips.step);
      ({ x, y } = agent);
      if (match.result && !result) sound.play(match.result.winners.length ? clips.won : clips.lost);
      ({ result } = match);
      if (!result && view.network.get('handler')?.exposure) sound.play(clips.exposed);
      sound.music(result ? undefined : view.hunted ? clips.chase : clips.prowl);
    };
    const timer = setInterval(beat, BEAT_MS);
    const stop = match.on('cue', ({ name }) => sound.play(clips[name]));
    signal.addEventListener('abort', () => [clearInterval(timer), stop(), sound.music()]);
  }
}
