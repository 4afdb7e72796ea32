import type { MatchView } from '@game/client';
import type { Vector } from '@game/core';
import { type Burst, type Layer, Particles, type SpriteSheet, Stage } from '@game/render-canvas';
import type { stealth } from '../rules/game.ts';
import { centreOf, type Plan } from '../rules/level.ts';
import { type Cue, TICK_RATE, type View } from '../rules/schema.ts';
import { AgentPicture } from './agent-picture.ts';
import { COLOURS } from './art.ts';
import type { Context } from './figures.ts';
import { drawBlueprint, HandlerPicture } from './handler-picture.ts';

export type Shown = MatchView<typeof stealth>;

const sparks = (colour: string, count: number): Burst => ({
  colour,
  count,
  reach: count / 12,
  radius: 0.11,
  lifeMs: 700,
});
const BURSTS: Partial<Record<Cue, Burst>> = {
  blind: sparks(COLOURS.warning, 14),
  patched: sparks(COLOURS.hole, 16),
  buzz: sparks(COLOURS.danger, 20),
  unlocked: sparks(COLOURS.good, 20),
  taken: sparks('#b6f4ff', 30),
};

/** Draws any match, as the role whose view it has. */
export class Scene {
  readonly stage: Stage;
  /** Where the Handler aims with keys or a stick. */
  cursor: Vector | undefined;
  /** Called at the start of each frame. */
  onFrame: (() => void) | undefined;
  readonly #agent: AgentPicture;
  readonly #handler: HandlerPicture;
  readonly #blueprint: Layer;
  readonly #particles = new Particles(96);
  #plan: Plan | undefined;
  #match: Shown | undefined;
  #view: View | undefined;

  constructor(element: HTMLElement, sheet: SpriteSheet) {
    const stage = (this.stage = new Stage(element));
    this.#agent = new AgentPicture(stage, sheet);
    this.#handler = new HandlerPicture(stage, sheet);
    this.#blueprint = stage.addLayer((context) => this.#plan && drawBlueprint(context, this.#plan), { static: true });
    stage.addLayer((context) => this.#view && this.#draw(context, this.#view));
  }

  show(match: Shown, signal: AbortSignal): void {
    const { stage } = this;
    const stop = match.on(
      'cue',
      ({ name, cell }) => BURSTS[name] && this.#particles.burst(centreOf(cell), BURSTS[name], stage.timeMs),
    );
    this.#match = match;
    stage.start(() => this.#update(match));
    signal.addEventListener('abort', () => {
      stop();
      stage.stop();
      this.#view = this.cursor = this.onFrame = undefined;
    });
  }

  #update(match: Shown): void {
    this.onFrame?.();
    const view = (this.#view = match.sample());
    const network = view.network.get('handler');
    this.#blueprint.visible = !!network;
    if (!network) this.#agent.aim(view);
    if (network?.plan === this.#plan) return;
    this.#plan = network?.plan;
    this.#blueprint.invalidate();
    if (network) this.#handler.aim(network);
  }

  #draw(context: Context, view: View): void {
    const match = this.#match!;
    const [sight, network] = [match.view.sight.get('agent'), view.network.get('handler')];
    if (network) this.#handler.draw(context, view, network, this.cursor);
    else if (sight) this.#agent.draw(context, view, sight, (match.elapsedMs() * TICK_RATE) / 1000);
    this.#particles.draw(context, this.stage.timeMs);
  }
}
