import type { Replay } from '@game/client';
import type { snake } from '../rules/game.ts';
import { element, setText } from './dom.ts';

/** Ties the controls under the board to a replay, until `signal` aborts. */
export function controlReplay(replay: Replay<typeof snake>, file: Uint8Array<ArrayBuffer>, signal: AbortSignal): void {
  const seek = Object.assign(element<HTMLInputElement>('#seek'), { min: replay.startMs, max: replay.endMs });
  const speed = Object.assign(element<HTMLSelectElement>('#speed'), { value: '1' });
  const href = URL.createObjectURL(new Blob([file]));
  Object.assign(element('#download'), { href, download: `snake-${replay.id}.replay` });

  element('#play-pause').addEventListener('click', () => (replay.playing ? replay.pause() : replay.play()), { signal });
  seek.addEventListener('input', () => replay.seek(seek.valueAsNumber), { signal });
  speed.addEventListener('change', () => (replay.speed = Number(speed.value)), { signal });
  const stop = replay.subscribe(() => {
    seek.valueAsNumber = replay.elapsedMs();
    setText('#play-pause', replay.playing ? 'Pause' : 'Play');
  });
  signal.addEventListener('abort', () => {
    stop();
    replay.pause();
    URL.revokeObjectURL(href);
  });
  replay.play();
}
