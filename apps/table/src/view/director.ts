import type { MatchView } from '@game/client';
import { SQUARES } from '../rules/board.ts';
import type { table } from '../rules/game.ts';
import type { View } from '../rules/schema.ts';
import { tokenAt } from './layout.ts';

export type Shown = MatchView<typeof table>;
type Roll = NonNullable<View['lastRoll']>;

const DICE_MS = 550;
const HOP_MS = 105;
/** Past this many rolls behind, a page skips to the present. */
const MAX_BEHIND = 2;

/** Shows each view once the roll that led to it has been seen, so that no rent is paid before the token lands. */
export class Director {
  view: View;
  /** The roll that is being shown, while there is one. */
  rolling: Roll | undefined;
  readonly #queue: View[] = [];

  constructor(
    private readonly root: HTMLElement,
    match: Shown,
    private readonly draw: () => void,
    private readonly signal: AbortSignal,
  ) {
    this.view = match.view;
    const follow = (): void => {
      this.#queue.push(match.view);
      if (this.rolling) draw();
      else void this.#catchUp();
    };
    signal.addEventListener('abort', match.subscribe(follow));
  }

  async #catchUp(): Promise<void> {
    const numberOf = (view: View): number => view.lastRoll?.number ?? 0;
    for (let next; !this.signal.aborted && (next = this.#queue.shift());) {
      const behind = numberOf(this.#queue.at(-1) ?? next) - numberOf(this.view);
      const still = document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
      if (numberOf(next) === numberOf(this.view) + 1 && behind <= MAX_BEHIND && !still)
        await this.#play(next.lastRoll!);
      this.view = next;
      this.rolling = undefined;
      this.draw();
    }
  }

  async #play(roll: Roll): Promise<void> {
    this.rolling = roll;
    this.draw();
    const { seat, from, legs } = roll;
    for (const [index, die] of this.root.querySelectorAll('.die').entries()) {
      const turn = index ? 1 : -1;
      const tumble = {
        rotate: [`${turn * 1.5}turn`, '0turn'],
        translate: [`${turn * 120}% -90%`, '0 12%', '0 -18%', '0 0'],
      };
      die.animate(tumble, { duration: DICE_MS, easing: 'ease-out' });
    }
    const path = [from];
    for (const steps of legs) {
      for (let step = 0; step < Math.abs(steps); step++)
        path.push((path.at(-1)! + Math.sign(steps) + SQUARES.length) % SQUARES.length);
    }
    const translate = path.flatMap((square, index) =>
      index ? [tokenAt(square, seat, 0.3), tokenAt(square, seat)] : tokenAt(square, seat),
    );
    const timing = { delay: DICE_MS, duration: HOP_MS * Math.min(path.length - 1, 12) };
    await this.root.querySelector(`.token[data-seat="${seat}"]`)!.animate({ translate }, timing).finished;
  }
}
