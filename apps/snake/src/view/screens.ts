import { openReplay, type PlayedMatch, playOffline, type WatchedMatch } from '@game/client';
import { Keyboard, onSwipe } from '@game/render-canvas';
import type { Direction } from '../rules/board.ts';
import { chooseTurn } from '../rules/bot.ts';
import { snake } from '../rules/game.ts';
import { element, pageLink, setText, showScreen } from './dom.ts';
import { updateHud } from './hud.ts';
import { controlReplay } from './replay-bar.ts';
import { updateResult } from './result.ts';
import { Scene, type Shown } from './scene.ts';

// Each screen lasts until its signal aborts.

export type Played = PlayedMatch<typeof snake>;
export type Watched = WatchedMatch<typeof snake>;

const KEYS = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};

let scored: Shown | undefined;
const scene = new Scene(element('#board'), () => scored && updateHud(scored));

function present(match: Shown, signal: AbortSignal): void {
  scene.show((scored = match));
  signal.addEventListener('abort', () => scene.show((scored = undefined)));
}

/** Beside the menu, two bots play. */
export async function menuScreen(problem: string, signal: AbortSignal): Promise<void> {
  setText('#menu-error', problem);
  showScreen('menu');
  while (!signal.aborted) {
    const match = await playOffline(snake);
    scene.show(signal.aborted ? undefined : match, false);
    await new Promise<void>((resolve) => {
      if (signal.aborted) resolve();
      signal.addEventListener('abort', () => resolve());
      match.subscribe(() => {
        const direction = match.status === 'playing' && !match.closed && chooseTurn(match.view, match.seat);
        if (direction) void match.moves.turn({ direction });
        if (match.result) resolve();
      });
    });
    void match.leave();
  }
}

export function waitingScreen(title: string, hint = ''): void {
  scene.show(undefined);
  setText('#waiting-title', title);
  setText('#waiting-hint', hint);
  showScreen('waiting');
}

function steer(match: Played, signal: AbortSignal): void {
  const turn = (direction: Direction): void => void match.moves.turn({ direction });
  const keyboard = new Keyboard(KEYS, turn);
  const stopSwipes = onSwipe(element('#page'), turn);
  const stop = (): void => {
    keyboard.destroy();
    stopSwipes();
  };
  match.subscribe(() => match.result && stop());
  signal.addEventListener('abort', stop);
}

/** The board, and over it the result once there is one. */
export function matchScreen(match: Watched | Played, online: boolean, signal: AbortSignal): void {
  const update = (): void => {
    const reconnecting = match.connection === 'reconnecting' ? 'Reconnecting…' : '';
    setText('#notice', match.paused?.message ?? reconnecting);
    if (match.result) updateResult(match);
    showScreen(match.result ? 'result' : 'match');
  };
  for (const part of ['#share', '#copy', '#replay-link']) element(part).hidden = !online;
  element<HTMLInputElement>('#share-link').value = pageLink({ watch: match.id });
  element<HTMLAnchorElement>('#replay-link').href = pageLink({ replay: match.id });
  present(match, signal);
  if (match.seat && !match.result) steer(match as Played, signal);
  const stop = match.subscribe(update);
  signal.addEventListener('abort', () => {
    stop();
    setText('#notice', '');
  });
  update();
}

export function replayScreen(file: Uint8Array<ArrayBuffer>, signal: AbortSignal): void {
  const replay = openReplay(file, snake);
  present(replay, signal);
  controlReplay(replay, file, signal);
  showScreen('replay');
}
