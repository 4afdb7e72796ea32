import { type Client, fetchRecord } from '@game/client';
import { loadAssets } from '@game/render-canvas';
import { defineElements } from '@game/ui';
import { stealth } from '../rules/game.ts';
import { ROLES } from '../rules/schema.ts';
import { loadSprites } from './art.ts';
import { Audio } from './audio.ts';
import { control } from './controls.ts';
import { playDemo } from './demo.ts';
import { Panel } from './panel.ts';
import { PRACTICE } from './practice.ts';
import { Scene } from './scene.ts';
import { makeClips } from './sounds.ts';
import { explain, headingOf } from './words.ts';

defineElements();

const element = <E extends HTMLElement>(selector: string): E => document.querySelector<E>(selector)!;

const { sheet, ...clips } = await loadAssets(
  { sheet: loadSprites(), ...makeClips() },
  (share) => (element<HTMLProgressElement>('#loading progress').value = share),
).catch((error: Error) => {
  element('#loading').textContent = `${error.message} Reload the page to try again.`;
  throw error;
});
element('#loading').remove();

const audio = new Audio(clips);
const scene = new Scene(element('#scene'), sheet);
const demo = new Scene(element('#demo'), sheet);
const panel = new Panel(element('#panel'), element('#scene'), audio);

async function showLocks(client: Client): Promise<void> {
  const { progress } = await fetchRecord<{ unlocked: number }>(client, stealth);
  for (const input of document.querySelectorAll<HTMLInputElement>('[name=mission]'))
    input.disabled = Number(input.value) > (progress?.unlocked ?? Infinity);
  if (document.querySelector('[name=mission]:checked:disabled'))
    element<HTMLInputElement>('[name=mission]').checked = true;
}

document.querySelector('game-shell')!.open({
  game: stealth,
  server: new URL('..', location.href),
  back: { href: '../', label: 'Arcade' },
  accountUrl: '../account/?game=stealth',
  labels: { next: 'Next mission', retry: 'Play it again', swap: 'Swap roles' },
  wanted() {
    const chosen = new FormData(element<HTMLFormElement>('#wanted'));
    return {
      role: ROLES.find((role) => role === chosen.get('role')),
      options: { mission: Number(chosen.get('mission')) },
    };
  },
  offlineContent: { level: PRACTICE, last: true },
  allowLag: import.meta.env.MODE === 'development',
  home(signal, connected) {
    requestAnimationFrame(() => void playDemo(demo, signal));
    // With no server there is only the practice mission, so a failure changes nothing.
    connected()
      .then(showLocks)
      .catch(() => {});
  },
  show({ match, played, signal }) {
    scene.show(match, signal);
    panel.show(match, played, signal);
    audio.follow(match, signal);
    if (played) control(played, scene, panel, signal);
  },
  heading: headingOf,
  explain,
});
