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
    build: { write: false, lib: { entry, formats: ['iife'], name: 'render' } },
  });
  const page = await (await profile(device, /willReadFrequently/))('about:blank');
  await page.setContent('<body style="margin: 0"><div id="box" style="width: 400px; height: 200px"></div><input>');
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(() => {
    window.stage = new render.Stage(box);
    stage.camera.fit({ x: 0, y: 0, width: 10, height: 10 });
    stage.start();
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
