import { frameAt, loadImage, SpriteSheet, Stage } from '@game/render-canvas';

// Runs in a page: every sprite is in sight, moves, turns and is animated.

const SPRITES = 2000;
const WORLD = { x: 0, y: 0, width: 48, height: 30 };
const WALK = { frames: [33, 34, 35, 36], frameMs: 150 };

const sheet = new SpriteSheet(await loadImage('sprites.svg'), { columns: 8, rows: 8 });
const walkers = Array.from({ length: SPRITES }, () => ({
  x: Math.random() * WORLD.width,
  y: Math.random() * WORLD.height,
  angle: Math.random() * 2 * Math.PI,
}));

document.body.style.cssText = 'margin: 0; height: 100vh';
const stage = new Stage(document.body);
stage.camera.fit(WORLD);
stage.addLayer((context, { timeMs, deltaMs }) => {
  for (let at = 0; at < SPRITES; at++) {
    const walker = walkers[at];
    walker.angle += deltaMs / 2000;
    walker.x = (walker.x + WORLD.width + (Math.cos(walker.angle) * deltaMs) / 500) % WORLD.width;
    walker.y = (walker.y + WORLD.height + (Math.sin(walker.angle) * deltaMs) / 500) % WORLD.height;
    sheet.draw(context, frameAt(WALK, timeMs + at), walker.x, walker.y, 1, walker.angle);
  }
});
stage.start();
