import { DIRECTION_KEYS, Keyboard, Stage, TouchStick } from '@game/render-canvas';
import { defineElements, nameIn, type Showing } from '@game/ui';
import { drawCoin, drawFloor, drawRunner } from './draw.ts';
import { game, MATCH_MS, SIZE } from './game.ts';

const element = (selector: string): HTMLElement => document.querySelector(selector)!;

/** Draws a match that is played, watched or replayed. `played` has the controls, if this page has a seat. */
function show({ match, played, signal }: Showing<typeof game>): void {
  const stage = new Stage(element('#arena'));
  const keys = new Keyboard(DIRECTION_KEYS, undefined, steer);
  const stick = new TouchStick(stage, steer);
  const nameOf = (seat: number): string => (seat === played?.seat ? 'You' : nameIn(match, seat));
  signal.addEventListener('abort', () => [stage, keys, stick].forEach((part) => part.destroy()));

  function steer(): void {
    const dx = keys.axis('left', 'right') || Math.round(stick.x);
    const dy = keys.axis('up', 'down') || Math.round(stick.y);
    played?.setInput({ dx, dy });
  }

  stage.camera.fit({ x: -0.5, y: -0.8, width: SIZE + 1, height: SIZE + 1.3 });
  stage.addLayer(drawFloor, { static: true });
  stage.addLayer((context) => {
    // What to draw now: this player's runner is predicted, and the rest is between two ticks.
    const { coins, runners } = match.sample();
    for (const coin of coins.values()) drawCoin(context, coin, stage.timeMs);
    for (const [seat, runner] of runners) drawRunner(context, runner, seat, nameOf(seat));
  });
  stage.addLayer((context) => stick.draw(context), { space: 'screen' });
  stage.start(() => {
    const scores = [...match.view.runners].map(([seat, { score }]) => `${nameOf(seat)}: ${score}`);
    element('#scores').textContent = scores.join(' · ');
    element('#clock').textContent = String(Math.max(Math.ceil((MATCH_MS - match.elapsedMs()) / 1000), 0));
  });
}

defineElements();
document.querySelector('game-shell')!.open({
  game,
  show,
  scores: (match) => new Map([...match.view.runners].map(([seat, { score }]) => [seat, score])),
});
