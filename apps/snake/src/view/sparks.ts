import type { Cell } from '../rules/board.ts';
import { disc } from './draw.ts';

const LIFE_MS = 550;

/** Bursts of colour, where a berry is eaten or a snake crashes. */
export class Sparks {
  #bursts: { at: Cell; colour: string; reach: number; bornAt: number }[] = [];
  readonly #unwanted = matchMedia('(prefers-reduced-motion: reduce)');

  burst(at: Cell, colour: string, reach: number, timeMs: number): void {
    if (!this.#unwanted.matches) this.#bursts.push({ at, colour, reach, bornAt: timeMs });
  }

  draw(context: CanvasRenderingContext2D, timeMs: number): void {
    this.#bursts = this.#bursts.filter(({ bornAt }) => timeMs - bornAt < LIFE_MS);
    for (const { at, colour, reach, bornAt } of this.#bursts) {
      const left = 1 - (timeMs - bornAt) / LIFE_MS;
      for (let spark = 0; spark < reach * 5; spark++) {
        const angle = spark * 2.4 + bornAt;
        const way = reach * (1 - left ** 3) * (0.5 + (spark % 3) / 4);
        disc(context, at.x + Math.cos(angle) * way, at.y + Math.sin(angle) * way, 0.28 * left, colour);
      }
    }
  }
}
