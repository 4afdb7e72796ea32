import { connect } from '@game/client';
import { Application, Container, Graphics } from 'pixi.js';
import { graze, radiusOf, SIZE } from './game.ts';

/** Pixi cuts curves by their size in its own units, so shapes are made large and scaled down. */
const disc = (color: number): Graphics => new Graphics().circle(0, 0, 100).fill(color);

async function main(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: 0x0d1420, resolution: devicePixelRatio, autoDensity: true });
  document.body.append(app.canvas);
  const world = app.stage.addChild(new Container());
  world.addChild(new Graphics().rect(0, 0, SIZE, SIZE).fill(0x182538));

  const client = await connect(location.origin);
  const match = await client.quickMatch(graze);

  // `track` keeps one object for each entry of a map, at the place where it is to be drawn now.
  match.track(({ food }) => food, {
    add: ({ x, y }) => world.addChild(disc(0x9be564).updateTransform({ x, y, scaleX: 0.002, scaleY: 0.002 })),
    remove: (crumb) => crumb.destroy(),
  });
  match.track(({ blobs }) => blobs, {
    add: (_blob, seat) => world.addChild(disc(seat === match.seat ? 0xffc857 : 0xf2678f)),
    update(shape, { x, y, eaten }) {
      shape.position.set(x, y);
      shape.scale.set(radiusOf(eaten) / 100);
    },
    remove: (shape) => shape.destroy(),
  });

  let pointer: { x: number; y: number } | undefined;
  const aim = ({ clientX: x, clientY: y }: PointerEvent): void => void (pointer = { x, y });
  addEventListener('pointerdown', aim);
  addEventListener('pointermove', aim);

  const status = document.querySelector('p')!;
  const towards = (gap: number): number => Math.round(Math.min(Math.max(gap * 4, -8), 8));
  app.ticker.add(() => {
    const { width, height } = app.screen;
    world.scale.set(Math.min(width, height - 80) / (SIZE + 1));
    world.position.set((width - SIZE * world.scale.x) / 2, (height + 40 - SIZE * world.scale.y) / 2);

    const { blobs } = match.sample(); // this also runs the trackers
    const me = blobs.get(match.seat);
    if (!me) return;
    const target = pointer ? world.toLocal(pointer) : me;
    match.setInput({ x: towards(target.x - me.x), y: towards(target.y - me.y) });
    const ending = match.result?.winners.includes(match.seat) ? 'You win!' : 'You lose.';
    status.textContent = match.result
      ? `${ending} Reload to play again.`
      : `Eaten ${me.eaten} of 50 · ${blobs.size} playing`;
  });
}

// Pixi loads its renderer as another chunk, which would wait for ever on an await at the top of this one.
void main();
