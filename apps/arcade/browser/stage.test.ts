import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { DESKTOP, eventually, profile } from './harness.ts';

/** A blank page with a stage on it, and `@game/render-canvas` as `render`. */
async function stagePage(device = DESKTOP) {
  const entry = fileURLToPath(new URL('../../../packages/render-canvas/src/index.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['@game/source'] },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'render' } },
  });
  // After `setContent`, Chromium's headless shell captures no pointer.
  const html = '<body style="margin: 0"><div id="box" style="width: 400px; height: 200px"></div><input>';
  const page = await (await profile(device, /willReadFrequently/))(`data:text/html,${html}`);
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(() => {
    window.stage = new render.Stage(box);
    stage.camera.fit({ x: 0, y: 0, width: 10, height: 10 });
    stage.start();
    window.pixel = (x, y) => {
      const at = stage.camera.toScreen({ x, y });
      return [...stage.canvas.getContext('2d').getImageData(at.x, at.y, 1, 1).data];
    };
    window.frames2 = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return frames2();
  });
  return page;
}

it("follows its element's size and the pixel ratio", async () => {
  const page = await stagePage({ ...DESKTOP, deviceScaleFactor: 2 });
  const size = () => page.evaluate(() => [stage.canvas.width, stage.canvas.height, stage.camera.zoom]);
  expect(await size()).toEqual([800, 400, 20]);
  await page.evaluate(() => (box.style.width = '100px'));
  await eventually(size).toEqual([200, 400, 10]);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 1280,
    height: 800,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await eventually(size).toEqual([300, 600, 10]);
});

it('draws layers in order, and a static one only when it is stale', async () => {
  const page = await stagePage();
  const seen = await page.evaluate(async () => {
    let draws = 0;
    const fill =
      (colour, ...area) =>
      (context) =>
        Object.assign(context, { fillStyle: colour }).fillRect(...area);
    const floor = stage.addLayer((context) => (draws++, fill('#f00', 0, 0, 10, 10)(context)), { static: true });
    stage.addLayer(fill('#00f', 0, 0, 150, 50), { space: 'screen' });
    const counts = [];
    for (const change of [() => {}, () => {}, () => floor.invalidate(), () => (stage.camera.x += 1), () => {}]) {
      change();
      await frames2();
      counts.push(draws);
    }
    const pixel = (x, y) => String(stage.canvas.getContext('2d').getImageData(x, y, 400, 1).data.slice(0, 4));
    return { counts, pixels: [pixel(120, 10), pixel(85, 100)] };
  });
  expect(seen).toEqual({ counts: [1, 1, 2, 3, 3], pixels: ['0,0,255,255', '255,0,0,255'] });
});

it('reports keys as actions, but not while typing, and lets go on blur', async () => {
  const page = await stagePage();
  await page.evaluate(() => {
    window.pressed = [];
    window.keys = new render.Keyboard({ left: ['KeyA'], right: ['KeyD', 'ArrowRight'] }, (action) =>
      pressed.push(action),
    );
  });
  const state = () => page.evaluate(() => [keys.axis('left', 'right'), pressed.join()]);
  for (const _repeat of [1, 2]) await page.keyboard.down('d');
  expect(await state()).toEqual([1, 'right']);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.locator('input').pressSequentially('ad');
  expect([await state(), await page.inputValue('input')]).toEqual([[0, 'right'], 'ad']);
});

it('reports the pointer in the units of the world', async () => {
  const page = await stagePage();
  await page.evaluate(() => void (window.pointer = new render.Pointer(stage, (at) => (window.pressedAt = at))));
  await page.mouse.move(140, 60);
  await page.mouse.down();
  await page.mouse.move(500, 100);
  expect(await page.evaluate(() => [pressedAt, pointer.world, pointer.down])).toEqual([
    { x: 2, y: 3 },
    { x: 20, y: 5 },
    true,
  ]);
  await page.mouse.up();
  expect(await page.evaluate(() => pointer.down)).toBe(false);
});

it('loads a sheet with progress, and draws its frames turned, and as tiles with no seams and none out of sight', async () => {
  const page = await stagePage();
  const seen = await page.evaluate(async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"><path fill="red" d="M0 0h32v32H0z"/><path fill="blue" d="M48 0h16v32H48z"/></svg>';
    const progress = [];
    const { image } = await render.loadAssets(
      { image: render.loadImage(`data:image/svg+xml,${svg}`), other: Promise.resolve() },
      (share) => progress.push(share),
    );
    const sheet = new render.SpriteSheet(image, { columns: 2, rows: 1 });
    const tiles = new render.TileMap(sheet, 1000, 1000);
    for (let cell = 0; cell < 1e6; cell++) tiles.set(cell % 1000, Math.floor(cell / 1000), 0);
    stage.camera.follow({ x: 500.37, y: 500.21 }, 16);
    stage.camera.zoom = 21.3;
    let drawn = 0;
    stage.addLayer((context) => {
      drawn = 0;
      context.drawImage = (...args) => (drawn++, CanvasRenderingContext2D.prototype.drawImage.apply(context, args));
      tiles.draw(context, stage);
      sheet.draw(context, render.frameAt({ frames: [0, 1], frameMs: 100 }, 350), 500, 500, 4, Math.PI / 2);
    });
    await frames2();
    const row = stage.canvas.getContext('2d').getImageData(0, 5, 400, 1).data;
    const missing = await render.loadImage('data:,').catch(({ message }) => message);
    return {
      progress,
      drawn,
      seams: row.some((value, at) => at % 4 === 3 && value < 255),
      colours: [pixel(500, 501), pixel(500, 499)],
      missing,
    };
  });
  expect(seen).toEqual({
    progress: [0, 0.5, 1],
    drawn: 201,
    seams: false,
    colours: [
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ],
    missing: 'The image data:, could not be loaded.',
  });
});

it('lifts the fog where a light reaches, and not behind a wall, outside a cone or out of range', async () => {
  const page = await stagePage();
  const clear = await page.evaluate(async () => {
    const light = new render.VisibilityPolygon().cast({ x: 1, y: 5 }, 12, (x, y) => x === 3 && y === 5, 0, 0.9);
    const fog = new render.Fog('#000', [light]);
    stage.addLayer((context) => fog.draw(context, stage));
    await frames2();
    return [
      [5, 4],
      [4, 7.8],
      [5, 5.8],
      [1, 2],
      [14, 3],
    ].map(([x, y]) => 255 - pixel(x, y)[3]);
  });
  expect(clear).toEqual([255, 255, 0, 0, 0]);
});

it('synthesizes a clip, and plays nothing before the first press', async () => {
  const page = await stagePage();
  const peaks = await page.evaluate(async () => {
    window.clip = await render.synthesize([{ hertz: 440, ms: 100, atMs: 100, volume: 0.5 }], 300);
    window.started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      started.push(this.loop);
      start.call(this);
    };
    window.sound = new render.Sound();
    sound.play(clip);
    sound.music(clip);
    return [0, 1, 2].map((part) => Math.max(...clip.getChannelData(0).subarray(part * 4410, part * 4410 + 4400)));
  });
  expect([peaks, await page.evaluate(() => started)]).toEqual([[0, expect.closeTo(0.5, 1), 0], []]);
  await page.keyboard.press('x');
  expect(await page.evaluate(() => started)).toEqual([true]);
});
