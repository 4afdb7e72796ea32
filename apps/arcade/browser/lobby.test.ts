import { connect } from '@game/client';
import { tiles } from '@game/tiles';
import { expect, it, onTestFinished } from 'vitest';
import { DESKTOP, eventually, PHONE, profile, shoot, startArcade } from './harness.ts';
import { button, chat, expectNoMarkup, MARKUP, play, press, screen, text } from './shell.ts';

async function stranger(arcade, name) {
  const client = await connect(arcade.url, { name });
  onTestFinished(() => client.close());
  return client;
}

it.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])("shows each game's rules and its lobby on a %s", async (name, device) => {
  const arcade = await startArcade();
  await (await stranger(arcade, 'Mina')).createMatch(tiles, { listed: true });
  const open = await profile(device);
  for (const game of ['snake', 'tiles', 'table']) {
    const page = await open(`${arcade.url}/${game}/`);
    await page.getByText(/^Online · /).waitFor();
    await chat(page, 'Anyone for a game?');
    await page.locator('game-chat .say').waitFor();
    expect(await page.locator('[slot=rules]').isVisible()).toBe(true);
    await shoot(page, `${game}-home-${name}`, { fullPage: true });
    await page.close();
  }
});

it('follows open matches and people in pages, and joins by code, by keyboard alone', async () => {
  const arcade = await startArcade();
  const page = await (await profile())(`${arcade.url}/tiles/`);
  const listed = () => page.locator('game-lobby [part=matches] li bdi').allTextContents();
  const client = await stranger(arcade, MARKUP);
  const made = [];
  for (let count = 0; count < 22; count++) made.push(await client.createMatch(tiles, { listed: true }));
  await eventually(listed).toEqual(Array(20).fill(MARKUP));
  await button(page, 'Next').press('Enter');
  await eventually(listed).toHaveLength(2);
  await Promise.all(made.slice(1).map((match) => match.leave()));
  await eventually(listed).toHaveLength(1);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Tab');
  await eventually(async () => (await page.locator('game-lobby [part=people] bdi').allTextContents()).sort()).toEqual([
    MARKUP,
    'Ada',
  ]);
  await expectNoMarkup(page);

  const code = page.getByLabel('Have a code?');
  await code.fill('111111');
  await code.press('Enter');
  await eventually(() => text(page, 'game-lobby .error')).toBe('No match has that code.');
  await code.fill(made[0].code.toLowerCase());
  await code.press('Enter');
  await screen(page, 'room');
  for (let stops = 0; stops < 3; stops++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await eventually(() => made[0].seats.get(2)).toMatchObject({ name: 'Ada', ready: true });
  await made[0].command({ type: 'kick', seat: 2 });
  await eventually(() => text(page, '[part=problem]')).toBe('The host has removed you from this match.');
});

it('keeps a seat from the menu, and signals in the title and the list when the turn comes', async () => {
  const arcade = await startArcade();
  const page = await (await profile(PHONE))(`${arcade.url}/tiles/`);
  const rival = await (await stranger(arcade, 'Mina')).createMatch(tiles, { listed: true });
  await play(page, 'Join', 'Ada');
  await press(button(page, 'I am ready'));
  await eventually(() => rival.seats.get(2)?.ready).toBe(true);
  await rival.command({ type: 'start' });
  await screen(page, 'match');
  if (rival.turn.seat === 2) {
    await eventually(() => page.title()).toMatch(/Your turn · Tiles$/);
    for (const locator of [button(page, 'Swap…'), page.locator('.hand button').first(), button(page, 'Swap 1')])
      await press(locator);
  }
  await eventually(() => page.title()).toBe('Tiles');
  await press(button(page, 'Menu'));
  await page.reload();
  await page.getByText('Waiting for Mina').waitFor();
  await rival.moves.swap({ tiles: rival.view.hands.get(1) });
  await page.locator('game-lobby').getByText('Your turn').scrollIntoViewIfNeeded();
  expect(await page.title()).toMatch(/Your turn · Tiles$/);
  await shoot(page, 'tiles-your-matches-phone');
  await press(button(page, 'Open'));
  await page.waitForSelector('.tray.mine');

  await rival.command({ type: 'abort' });
  await press(button(page, /Leave.*1 for calling it off/));
  await shoot(page, 'tiles-leave-phone');
  await press(button(page, /Vote to call it off/));
  await eventually(() => text(page, 'game-result h2')).toBe('No result');
});

it('lets a host add and remove bots and call a match off, and leaves no socket behind', async () => {
  const page = await (await profile())(`${(await startArcade()).url}/table/`);
  await play(page, 'Create a match');
  for (let count = 0; count < 2; count++) await button(page, 'Add a bot').click();
  await button(page, 'Remove Bot').click();
  await eventually(async () => (await page.locator('game-room [part=seat] bdi').allTextContents()).slice(1)).toEqual([
    'Bot 2',
  ]);
  await button(page, 'Rules').click();
  expect(await page.locator('[slot=rules]').isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  await button(page, 'Call it off').click();
  await screen(page, 'home');

  // A framework may take the shell away again before it has connected.
  await page.addInitScript(() =>
    customElements.whenDefined('game-shell').then(() => document.querySelector('game-shell').remove()),
  );
  const closed = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('close', { timeout: 10_000 }));
  await page.reload();
  await closed;
  await page.close();
});
