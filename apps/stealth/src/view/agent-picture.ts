import { turnBetween, type Walls } from '@game/core';
import { Fog, frameAt, type SpriteSheet, type Stage, TileMap, VisibilityPolygon } from '@game/render-canvas';
import { isFloor, MAX_SIDE, type Tile } from '../rules/level.ts';
import { agentIn, type SeenSight, SYMBOLS, type View } from '../rules/schema.ts';
import { SIGHT_RANGE } from '../rules/sight.ts';
import { AGENT_WALK, COLOURS, FRAMES, GEM } from './art.ts';
import { type Context, drawBeam, drawGuard, drawPing, middleX, middleY, openness } from './figures.ts';

/** The stage shows at least this many cells across its shorter side. */
const SPAN = 10.5;
const SIDES = [-MAX_SIDE, 1, MAX_SIDE, -1];

/** The building as the Agent sees it: lit where there is a line of sight, and dim where it is only remembered. */
export class AgentPicture {
  readonly #floors: TileMap;
  readonly #solids: TileMap;
  readonly #light = new VisibilityPolygon();
  readonly #fog = new Fog('#070b14d8', [this.#light]);
  readonly #opaque = new Uint8Array(MAX_SIDE * MAX_SIDE);
  readonly #walls: Walls = (x, y) => this.#opaque[y * MAX_SIDE + x] !== 0;
  readonly #last = { x: NaN, y: NaN };
  #cells: SeenSight['cells'] | undefined;
  #facing = 0;

  constructor(
    private readonly stage: Stage,
    private readonly sheet: SpriteSheet,
  ) {
    this.#floors = new TileMap(sheet, MAX_SIDE, MAX_SIDE);
    this.#solids = new TileMap(sheet, MAX_SIDE, MAX_SIDE);
  }

  aim(view: View): void {
    const { camera, width, height, deltaMs } = this.stage;
    camera.zoom = Math.min(width, height) / SPAN || 1;
    camera.follow(agentIn(view), deltaMs);
  }

  /** `sight` is the newest there is, and `tick` the Agent's own, since the Agent is drawn ahead of the rest. */
  draw(context: Context, view: View, sight: SeenSight, tick: number): void {
    const { stage, sheet } = this;
    const { timeMs, camera } = stage;
    if (sight.cells !== this.#cells) this.#lay(sight.cells);
    sight.doors.forEach((door, cell) => (this.#opaque[cell] = +(openness(door, tick) < 0.9)));
    // A cell of which only a corner shows is not known yet, and must not look like a pit.
    this.#light.cast(agentIn(view), SIGHT_RANGE, this.#walls).trace(context);
    context.fillStyle = '#525d70';
    context.fill();
    this.#floors.draw(context, stage);
    this.#fog.draw(context, stage);
    this.#drawThings(context, view, sight);
    view.guards.forEach((guard) => drawBeam(context, guard, this.#walls));
    this.#drawDoors(context, sight, tick);
    this.#solids.draw(context, stage);
    view.guards.forEach((guard) => camera.sees(guard.x, guard.y, 1.5) && drawGuard(context, sheet, guard, timeMs));
    if (view.ping) this.#drawPing(context, view, view.ping.cell);
    this.#drawAgent(context, view);
    sight.switches.forEach(({ screen }, cell) => screen && this.#drawScreen(context, screen, cell));
  }

  #lay(cells: SeenSight['cells']): void {
    this.#cells = cells;
    this.#floors.clear();
    this.#solids.clear();
    this.#opaque.fill(0);
    cells.forEach((tile, cell) => {
      const [x, y] = [middleX(cell) - 0.5, middleY(cell) - 0.5];
      const around = SIDES.map((side) => cells.get(cell + side) ?? 'outside');
      this.#opaque[cell] = +!isFloor(tile);
      if (tile === 'outside') return;
      if (tile === 'wall') {
        const edges = around.reduce(
          (sum, other, side) => sum + (+(other !== 'wall' && other !== 'outside') << side),
          0,
        );
        return this.#solids.set(x, y, FRAMES.wall + edges);
      }
      const frameOf = (of: Tile): number => FRAMES[of as 'floor'];
      this.#floors.set(x, y, frameOf([tile, ...around].find(isFloor) ?? 'floor'));
      if (!isFloor(tile) && tile !== 'door') this.#solids.set(x, y, frameOf(tile));
    });
  }

  #drawThings(context: Context, view: View, { exit, treasure, switches }: SeenSight): void {
    const put = (frame: number, cell: number): void => this.sheet.draw(context, frame, middleX(cell), middleY(cell));
    switches.forEach(({ on }, cell) => put(on ? FRAMES.switchOn : FRAMES.switchOff, cell));
    if (exit !== undefined) put(FRAMES.exit, exit);
    if (treasure === undefined) return;
    put(FRAMES.pedestal, treasure);
    if (!view.carrying) put(frameAt(GEM, this.stage.timeMs), treasure);
  }

  /** Each door is two leaves, which slide in under the walls beside it. */
  #drawDoors(context: Context, { doors, cells }: SeenSight, tick: number): void {
    doors.forEach((door, cell) => {
      const across = cells.get(cell - 1) === 'wall' || cells.get(cell + 1) === 'wall' ? 1 : 0;
      const frame = door.networked ? FRAMES.networkedDoor : FRAMES.lockedDoor;
      const way = 0.25 + 0.44 * openness(door, tick);
      for (let side = -1; side <= 1; side += 2) {
        const [x, y] = [middleX(cell) + side * way * across, middleY(cell) + side * way * (1 - across)];
        this.sheet.draw(context, frame, x, y, 0.52, (Math.PI * (2 + side - across)) / 2);
      }
    });
  }

  /** A ping that is not close by also gets an arrow beside the Agent. */
  #drawPing(context: Context, view: View, cell: number): void {
    const { x, y } = agentIn(view);
    drawPing(context, cell, this.stage.timeMs);
    if (Math.hypot(middleX(cell) - x, middleY(cell) - y) < 3) return;
    const angle = Math.atan2(middleY(cell) - y, middleX(cell) - x);
    context.fillStyle = COLOURS.agent;
    context.beginPath();
    for (let corner = -1; corner <= 1; corner++) {
      const [turn, reach] = [angle + corner * 0.17, corner ? 0.85 : 1.1];
      context.lineTo(x + Math.cos(turn) * reach, y + Math.sin(turn) * reach);
    }
    context.fill();
  }

  #drawAgent(context: Context, view: View): void {
    const { timeMs, deltaMs } = this.stage;
    const { x, y } = agentIn(view);
    const last = this.#last;
    const walking = Math.hypot(x - last.x, y - last.y) > 0.002;
    if (walking)
      this.#facing += turnBetween(this.#facing, Math.atan2(y - last.y, x - last.x)) * Math.min(deltaMs / 60, 1);
    last.x = x;
    last.y = y;
    this.sheet.draw(context, walking ? frameAt(AGENT_WALK, timeMs) : FRAMES.agent, x, y, 1.1, this.#facing);
    if (!view.carrying) return;
    this.sheet.draw(
      context,
      frameAt(GEM, timeMs),
      x - 0.25 * Math.cos(this.#facing),
      y - 0.25 * Math.sin(this.#facing),
      0.5,
    );
  }

  #drawScreen(context: Context, screen: 'ready' | (typeof SYMBOLS)[number], cell: number): void {
    const [x, y] = [middleX(cell), middleY(cell) - 1.25];
    context.fillStyle = '#0a0f1a';
    context.strokeStyle = screen === 'ready' ? COLOURS.good : COLOURS.warning;
    context.lineWidth = 0.06;
    context.beginPath();
    context.roundRect(x - 0.65, y - 0.55, 1.3, 1.1, 0.16);
    context.fill();
    context.stroke();
    this.sheet.draw(context, screen === 'ready' ? FRAMES.ready : FRAMES.symbol + SYMBOLS.indexOf(screen), x, y);
  }
}
