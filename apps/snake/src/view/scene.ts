import type { MatchView } from '@game/client';
import { type Burst, drawText, Particles, Stage } from '@game/render-canvas';
import { BOARD, cellAt } from '../rules/board.ts';
import type { snake } from '../rules/game.ts';
import { COUNTDOWN_TICKS, TICK_RATE } from '../rules/schema.ts';
import { drawBerry, drawBoard, drawSnake, WORLD } from './draw.ts';
import { BERRY, SKINS } from './palette.ts';

export type Shown = MatchView<typeof snake>;

const COUNTDOWN_MS = (COUNTDOWN_TICKS * 1000) / TICK_RATE;
const RIPEN_MS = 250;
const CENTRE = { x: (BOARD.width - 1) / 2, y: (BOARD.height - 1) / 2 };

const sparksOf = (colour: string, reach: number): Burst => ({
  colour,
  reach,
  count: reach * 5,
  radius: 0.28,
  lifeMs: 550,
});

/** Draws any match: played, watched or replayed. */
export class Scene {
  readonly #stage: Stage;
  readonly #sparks = new Particles();
  /** When each berry appeared. */
  readonly #berries = new Map<number, number>();
  #match: Shown | undefined;
  #guides = false;
  #stops: (() => void)[] = [];

  constructor(element: HTMLElement, onFrame?: (match: Shown) => void) {
    const stage = (this.#stage = new Stage(element));
    stage.camera.fit(WORLD);
    stage.addLayer(drawBoard, { static: true });
    stage.addLayer((context) => this.#match && this.#draw(context, this.#match));
    stage.start(() => this.#match && onFrame?.(this.#match));
  }

  /** `guides` are the countdown, and the mark on the player's own snake. */
  show(match: Shown | undefined, guides = true): void {
    this.#match = undefined;
    for (const stop of this.#stops.splice(0)) stop();
    this.#match = match;
    this.#guides = guides;
    if (!match) return;
    const stage = this.#stage;
    const stopBerries = match.track(({ pellets }) => new Map(pellets.entries()), {
      add: (index) => this.#berries.set(index, stage.timeMs),
      remove: (_made, index) => {
        this.#berries.delete(index);
        if (this.#match) this.#sparks.burst(cellAt(BOARD, index), sparksOf(BERRY, 2), stage.timeMs);
      },
    });
    const stopSnakes = match.track(({ snakes }) => snakes, {
      add: ({ alive }) => ({ alive }),
      update: (seen, { alive, body, colour }) => {
        if (seen.alive && !alive) this.#sparks.burst(body[0], sparksOf(SKINS[colour].main, 5), stage.timeMs);
        seen.alive = alive;
      },
    });
    this.#stops = [stopBerries, stopSnakes];
  }

  #draw(context: CanvasRenderingContext2D, match: Shown): void {
    const { timeMs } = this.#stage;
    const { snakes } = match.sample();
    for (const [index, bornAt] of this.#berries) {
      const ripeness = Math.min((timeMs - bornAt) / RIPEN_MS, 1);
      drawBerry(context, cellAt(BOARD, index), ripeness * (1.05 + 0.07 * Math.sin(timeMs / 240 + index)));
    }
    for (const each of snakes.values()) drawSnake(context, each, timeMs);
    this.#sparks.draw(context, timeMs);

    const leftMs = COUNTDOWN_MS - match.elapsedMs();
    if (!this.#guides || match.status !== 'playing' || leftMs < -600) return;
    const fade = leftMs > 0 ? (leftMs % 1000 || 1000) / 1000 : 1 + leftMs / 600;
    const own = match.seat && snakes.get(match.seat);
    if (own && leftMs > 0) {
      const { x, y } = own.body[0];
      drawText(context, '▲ You', x, y + 2.8 + 0.25 * Math.sin(timeMs / 150), {
        size: 2.2,
        colour: SKINS[own.colour].main,
      });
    }
    context.globalAlpha = Math.min(fade * 3, 0.92);
    drawText(context, leftMs > 0 ? String(Math.ceil(leftMs / 1000)) : 'Go!', CENTRE.x, CENTRE.y, {
      size: 11 + 3 * fade ** 3,
      colour: '#e9f4f1',
    });
  }
}
