const FADE_S = 0.6;

/** Plays effects and music. A browser allows sound only after a press: effects before that are dropped, and music waits. */
export class Sound {
  #output: GainNode | undefined;
  #muted = false;
  #wanted: AudioBuffer | undefined;
  #playing: { source: AudioBufferSourceNode; gain: GainNode } | undefined;
  readonly #listening = new AbortController();

  constructor() {
    const options = { signal: this.#listening.signal, capture: true };
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.#unlock(), options);
    document.addEventListener('visibilitychange', () => this.#setVolume(), options);
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#setVolume();
  }

  play(clip: AudioBuffer, volume = 1): void {
    if (this.#output?.context.state === 'running') this.#start(clip, volume);
  }

  /** Fades over to a clip that repeats, or without one, to silence. */
  music(clip?: AudioBuffer): void {
    if (clip === this.#wanted) return;
    this.#wanted = clip;
    this.#changeMusic();
  }

  destroy(): void {
    this.#listening.abort();
    void (this.#output?.context as AudioContext | undefined)?.close();
    this.#output = undefined;
  }

  #unlock(): void {
    if (this.#output) return void (this.#output.context as AudioContext).resume();
    const context = new AudioContext();
    (this.#output = new GainNode(context)).connect(context.destination);
    this.#setVolume();
    this.#changeMusic();
  }

  #setVolume(): void {
    if (this.#output) this.#output.gain.value = this.#muted || document.hidden ? 0 : 1;
  }

  #changeMusic(): void {
    if (!this.#output) return;
    const now = this.#output.context.currentTime;
    this.#playing?.gain.gain.setTargetAtTime(0, now, FADE_S / 4);
    this.#playing?.source.stop(now + FADE_S);
    this.#playing = this.#wanted && this.#start(this.#wanted, 0, true);
    this.#playing?.gain.gain.setTargetAtTime(1, now, FADE_S / 4);
  }

  #start(buffer: AudioBuffer, volume: number, loop = false): { source: AudioBufferSourceNode; gain: GainNode } {
    const { context } = this.#output!;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const gain = new GainNode(context, { gain: volume });
    source.connect(gain).connect(this.#output!);
    source.start();
    return { source, gain };
  }
}
