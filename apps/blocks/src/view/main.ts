import './plain-colours.ts';
import { browserSave } from '@game/client';
import { defineElements } from '@game/ui';
import { timeOfDay } from '../rules/daylight.ts';
import { blocks } from '../rules/game.ts';
import { Controls } from './controls.ts';
import { element, Hud } from './hud.ts';
import { Scene } from './scene.ts';
import { Settings } from './settings.ts';
import { paintTextures } from './textures.ts';

defineElements();

const HUD_MS = 100;

const pixels = paintTextures();
const settings = new Settings();
const hud = new Hud(pixels, settings);
let scene: Scene | undefined;

// A page that is served over plain HTTP, other than from this device, cannot have one.
void navigator.serviceWorker?.register('service-worker.js').catch(() => {});

document.querySelector('game-shell')!.open({
  game: blocks,
  server: new URL(element<HTMLMetaElement>('meta[name=game-server]').content, location.href),
  back: { href: '../', label: 'Arcade' },
  accountUrl: '../account/',
  labels: { starts: 'Starts in the' },
  offlineSave: () => browserSave('blocks'),
  allowLag: import.meta.env.MODE === 'development',
  show({ match, played, signal }) {
    if (!played) throw new Error('A world cannot be watched or replayed.');
    // It is made here so that a device with no WebGL gets the home screen, with the reason.
    const shown = (scene ??= new Scene(element('#scene'), pixels, settings));
    const controls = new Controls(played, shown, hud, settings, signal);
    let sinceHudMs = Infinity;
    shown.look.yaw = match.view.players.get(played.seat)!.yaw;
    shown.look.pitch = 0;
    element('#separate').hidden = match.id !== 'offline';
    hud.menuOpen = matchMedia('(pointer: fine)').matches;
    shown.show(match, signal, (view, deltaMs, landscape) => {
      controls.update(deltaMs);
      if ((sinceHudMs += deltaMs) < HUD_MS) return;
      sinceHudMs = 0;
      hud.update(view.players.get(played.seat)!, timeOfDay(match.elapsedMs(), match.options), landscape.pending);
    });
  },
});
