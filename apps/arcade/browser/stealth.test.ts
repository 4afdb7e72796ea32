import { DatabaseSync } from 'node:sqlite';
import { expect, it } from 'vitest';
import { DESKTOP, eventually, PHONE, PLAIN_HOST, pose, profile, shoot, startArcade } from './harness.ts';
import { button, play, press, privateMatch, screen, text } from './shell.ts';

const cellOf = async (page) => (await page.getAttribute('#scene', 'aria-label')).match(/\d+/g).map(Number);
const ready = (page) => press(button(page, 'Ready'));
const begun = (page) => page.waitForSelector('.briefing', { state: 'detached' });

const sizeOf = (page) => (page.viewportSize().width < 500 ? 'phone' : 'desktop');

const KEYS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** Holds these keys for a while, or on a phone, pushes the stick the way that they point. */
async function push(page, keys, ms) {
  if (sizeOf(page) === 'desktop') {
    await Promise.all(keys.map((key) => page.keyboard.down(key)));
    await page.waitForTimeout(ms);
    return Promise.all(keys.map((key) => page.keyboard.up(key)));
  }
  const base = { x: 195, y: 380 };
  const tip = keys.reduce(({ x, y }, key) => ({ x: x + 48 * KEYS[key][0], y: y + 48 * KEYS[key][1] }), base);
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', base);
  await Promise.all([send('touchMove', tip), page.waitForTimeout(ms)]);
  await send('touchEnd');
  await session.detach();
}

/** Steps toward each cell in turn. `atEachStep` is for what the Handler does meanwhile. */
async function walk(page, cells, atEachStep) {
  for (const [toX, toY] of cells) {
    const deadline = Date.now() + 25_000;
    const trail = [];
    for (let [x, y] = await cellOf(page); x !== toX || y !== toY; [x, y] = await cellOf(page)) {
      if (await page.isVisible('game-result')) return;
      expect(Date.now(), `The Agent is stuck: ${trail.join(' ')}`).toBeLessThan(deadline);
      await atEachStep?.(x, y);
      // An Agent who is level with the edge of a doorway meets its post head on, so it is nudged each way in turn.
      const tries = trail.filter((cell) => cell === `${x},${y}`).length;
      const nudge = tries % 3 === 2 && (y === toY ? 'sw' : x === toX ? 'da' : '')[tries % 2];
      trail.push(`${x},${y}`);
      const keys = [x < toX && 'd', x > toX && 'a', y < toY && 's', y > toY && 'w', nudge].filter(Boolean);
      await push(page, keys, !nudge && Math.max(Math.abs(x - toX), Math.abs(y - toY)) > 2 ? 400 : 130);
      await page.waitForTimeout(130);
    }
  }
}

/** Presses a cell of the blueprint of a level of this size. */
async function pressCell(page, [x, y], [width, height] = [19, 11]) {
  const box = await page.locator('#scene canvas').boundingBox();
  const zoom = Math.min(box.width / (width + 0.8), box.height / (height + 0.8));
  const at = [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * zoom,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * zoom,
  ];
  await (sizeOf(page) === 'phone' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

/** A newcomer has only the first mission. This writes their progress as if they had won their way to another. */
async function unlock({ database }, page, mission) {
  await eventually(() => page.getByLabel(String(mission), { exact: true }).isDisabled()).toBe(true);
  const token = await page.evaluate(() => localStorage.getItem(`@game token ${location.origin}`));
  const db = new DatabaseSync(database, { timeout: 5000 });
  db.prepare("insert into game_progress values (?, 'stealth', 1, ?)").run(
    token.split('.')[0],
    `{"unlocked":${mission}}`,
  );
  db.close();
  await page.reload();
  await screen(page, 'home');
}

async function versusBot(arcade, device, role, mission, query = '') {
  const page = await (await profile(device))(`http://${PLAIN_HOST}:${arcade.port}/stealth/${query}`);
  await unlock(arcade, page, mission);
  await page.getByLabel(role, { exact: true }).check();
  await page.getByLabel(String(mission), { exact: true }).check();
  await play(page, 'Play a bot');
  await ready(page);
  await begun(page);
  return page;
}

async function finishFirstMission(agent, handler) {
  const through = (door, ...cells) =>
    walk(agent, cells, (x, y) => Math.abs(x - door[0]) < 3 && y === door[1] && pressCell(handler, door));
  await pressCell(handler, [14, 3]);
  await eventually(() => text(handler, '.problem')).toContain('needs its switch');
  await pressCell(handler, [15, 8]);
  await through([6, 3], [8, 3]);
  await walk(agent, [
    [8, 8],
    [15, 8],
  ]);
  const [, symbol] = /: a (\w+)/.exec(await text(agent, '.symbols p'));
  await press(button(agent, symbol));
  await eventually(() => text(handler, '.talk')).toContain(`The screen shows a ${symbol}`);
  await shoot(agent, `stealth-switch-${sizeOf(agent)}`);
  await shoot(handler, `stealth-patch-${sizeOf(handler)}`);
  await press(button(handler, symbol));
  await press(button(agent, 'Press the switch'));
  await walk(agent, [
    [8, 8],
    [8, 3],
    [17, 3],
  ]);
  expect(await text(handler, '.goal')).toBe('Reach the exit');
  await walk(agent, [
    [8, 3],
    [8, 8],
  ]);
  await through([6, 8], [1, 8], [2, 7], [2, 9]);

  for (const page of [agent, handler]) {
    await screen(page, 'result');
    expect(await text(page, 'game-result h2')).toBe('Mission complete');
  }
  await pose(handler, 1300);
  await shoot(agent, `stealth-agent-result-${sizeOf(agent)}`);
  await shoot(handler, `stealth-handler-result-${sizeOf(handler)}`);
}

it('lets an Agent at a desktop and a Handler on a phone finish the first mission, and go on to the next', async () => {
  const { host: agent, guest: handler } = await privateMatch(await startArcade(), 'stealth');
  await agent.locator('#scene').click({ position: { x: 5, y: 5 } });
  expect([await text(agent, '.briefing .role'), await text(handler, '.briefing .role')]).toEqual([
    'Mission 1 · You are the Agent',
    'Mission 1 · You are the Handler',
  ]);
  await shoot(agent, 'stealth-briefing-desktop');
  await shoot(handler, 'stealth-briefing-phone');
  await agent.keyboard.press('e');
  await ready(handler);
  await Promise.all([begun(agent), begun(handler)]);
  await agent.keyboard.press('z');
  await eventually(() => text(handler, '.talk')).toContain('Open the door');
  await finishFirstMission(agent, handler);
  const record = await agent.context().newPage();
  await record.goto(new URL('../account/?game=stealth', agent.url()).href);
  await eventually(() => text(record, 'game-profile dl')).toMatch(/^Missions open 2 of 5 ?Best in mission 1 \d:\d\d$/);
  await record.close();
  await Promise.all([agent, handler].map((page) => press(button(page, 'Next mission'))));
  await eventually(() => text(agent, '.briefing h2')).toBe('Eyes in the ceiling');
});

it('lets an Agent on a phone and a Handler at a desktop finish it, by a touch stick and the mouse', async () => {
  const { port } = await startArcade();
  const pages = await Promise.all(
    Object.entries({ Agent: PHONE, Handler: DESKTOP }).map(async ([role, device]) => {
      const page = await (await profile(device))(`http://${PLAIN_HOST}:${port}/stealth/`);
      await page.getByLabel(role, { exact: true }).check();
      await play(page, 'Play online');
      await ready(page);
      await begun(page);
      return page;
    }),
  );
  await finishFirstMission(...pages);
});

it('walks the Agent by a held mouse button', async () => {
  const desktop = await versusBot(await startArcade(), DESKTOP, 'Agent', 3, '?debug');
  await desktop.mouse.move(900, 410);
  await desktop.mouse.down();
  await eventually(async () => (await cellOf(desktop))[0]).toBeGreaterThan(6);
  await desktop.mouse.up();
  await eventually(() => text(desktop, 'game-debug pre')).toMatch(/round trip \d+ ms in [1-9]\d* B\/s/);
  await pose(desktop, 5000);
  await shoot(desktop, 'stealth-agent-desktop');
});

it('plays the Handler by gamepad, with a bot for an Agent', async () => {
  const page = await versusBot(await startArcade(), { ...DESKTOP, frameGapMs: 0 }, 'Handler', 5);
  // It is timed in the page, as the cursor is: on a busy machine a wait from outside would carry the cursor too far.
  const hold = (index, ms, axes = [0, 0]) =>
    page.evaluate(
      async ([pad, wanted]) => {
        const frame = () => new Promise(requestAnimationFrame);
        let [last, held] = [await frame(), 0];
        navigator.getGamepads = () => [null, pad];
        do {
          const now = await frame();
          held += Math.min(now - last, 100);
          last = now;
        } while (held < wanted);
        navigator.getGamepads = () => [null, null];
        await frame();
      },
      [{ axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === index })) }, ms],
    );
  expect(await cellOf(page)).toEqual([9, 14]);
  await hold(-1, 200, [-1, 0]);
  await hold(0, 0);
  await eventually(async () => (await cellOf(page))[0]).toBeLessThan(9);
  for (const index of [5, 5, 2]) await hold(index, 0);
  await eventually(() => text(page, '.talk')).toContain('Handler Wait');
  await pressCell(page, [20, 1], [27, 16]);
  await eventually(() => text(page, '.cooling')).toBe('Cameras');
  await shoot(page, 'stealth-handler-desktop');
});

it('has a practice level offline, remembers its mute, and serves no level', async () => {
  const arcade = await startArcade();
  const open = await profile(DESKTOP, /WebSocket/);
  const page = await open(`${arcade.url}/stealth/`);
  await pose(page, 3000);
  await shoot(page, 'stealth-menu-desktop');
  await shoot(
    await (await profile(PHONE))(`${arcade.url}/stealth/`).then(async (phone) => (await screen(phone, 'home'), phone)),
    'stealth-menu-phone',
  );
  const script = await (await fetch(await page.locator('script').evaluate(({ src }) => src))).text();
  expect([script.includes('The warehouse'), script.includes('The side door')]).toEqual([true, false]);
  for (const path of ['levels/mission-1.tmj', '..%2f..%2flevels/mission-1.tmj'])
    expect((await fetch(`${arcade.url}/stealth/${path}`)).ok).toBe(false);

  await play(page, 'Play offline');
  await eventually(() => text(page, '.briefing h2')).toBe('The warehouse');
  await page.keyboard.press('m');
  await eventually(() => button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
  await page.reload();
  await play(page, 'Play offline');
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
}, 60_000);
