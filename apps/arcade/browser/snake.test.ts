import { connect } from '@game/client';
import { snake } from '@game/snake';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../../../packages/server/test/harness.ts';
import {
  DESKTOP,
  eventually,
  PHONE,
  PLAIN_HOST,
  pose,
  profile,
  SERVER_DOWN,
  shoot,
  startArcade,
  swipe,
} from './harness.ts';
import { button, chat, link, play, screen, text } from './shell.ts';

const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** The page's match, through the link that it offers to spectators. */
async function spectator(arcade, page) {
  await screen(page, 'match');
  const client = await connect(arcade.url);
  onTestFinished(() => client.close());
  return client.spectate(snake, new URL(await link(page, "Spectators' link")).searchParams.get('watch'));
}

/** Keeps a seat's snake going round a wide loop with the page's keys. It turns well short of the walls. */
function circle(watched, page, seat) {
  const [near, far] = seat === 1 ? [4, 17] : [45, 32];
  const [inward, outward] = seat === 1 ? ['right', 'left'] : ['left', 'right'];
  return watched.subscribe(() => {
    const {
      heading,
      body: [{ x, y }],
    } = watched.view.snakes.get(seat);
    const depth = Math.abs(x - near);
    const turn = {
      [inward]: depth >= Math.abs(far - near) && 'down',
      down: y >= 36 && outward,
      [outward]: depth <= 6 && 'up',
      up: y <= 12 && inward,
    }[heading];
    // The key is pressed until the turn shows, since a page that is reloading misses it.
    if (turn) void page.keyboard.press(ARROWS[turn]).catch(() => {});
  });
}

it('lets two tabs play a whole match, through a reload of one, then watch its replay and play again', async () => {
  const arcade = await startArcade();
  const open = await profile();
  const first = await open(arcade.url);
  await first.getByRole('link', { name: /Snake/ }).click();
  await play(first, 'Play online', '<img src=x> Ada');
  await screen(first, 'waiting');
  await shoot(first, 'snake-waiting-desktop');
  const second = await open(`${arcade.url}/snake/`);
  await second.getByLabel('orchid').check();
  await play(second, 'Play online', 'Bob');
  const watched = await spectator(arcade, first);
  circle(watched, first, 1);
  const stopSecond = circle(watched, second, 2);
  expect([await text(second, '#player-1 .name'), await text(second, '#player-2 .tag')]).toEqual([
    '<img src=x> Ada',
    'you',
  ]);

  await chat(first, 'was it swwwad?');
  await eventually(() => text(second, 'game-chat .say .text')).toBe('was it swwwad?');
  await first.click('#board');

  const heading = () => watched.view.snakes.get(2).heading;
  await eventually(heading).toBe('down');
  await second.reload();
  await screen(second, 'match');
  await eventually(() => text(second, '#player-2 .tag')).toBe('you');
  await eventually(heading).toBe('up');
  stopSecond();

  await Promise.all([screen(first, 'result'), screen(second, 'result')]);
  expect([
    await text(first, 'game-result h2'),
    await text(second, 'game-result h2'),
    await text(second, 'game-result #why'),
  ]).toEqual(['You win!', '<img src=x> Ada wins', 'You crashed.']);
  await button(second, 'Rematch').click();
  await eventually(() => text(first, 'game-result [part=offer]')).toBe('Bob wants a rematch.');
  await shoot(first, 'snake-result-desktop');
  const replayLink = await first.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
  await button(first, 'Rematch').click();
  await Promise.all([screen(first, 'match'), screen(second, 'match')]);
  await second.getByRole('button', { name: 'Leave' }).click();
  await eventually(() => text(first, 'game-result #why')).toBe('Bob left the match.');

  const replay = await open(replayLink);
  await screen(replay, 'replay');
  await replay.click('game-replay-bar .primary');
  await replay.fill('game-replay-bar input', '8000');
  await eventually(() => text(replay, '#clock')).toBe('0:55');
  await shoot(replay, 'snake-replay-desktop');
  await replay.selectOption('game-replay-bar select', '4');
  await replay.click('game-replay-bar .primary');
  await eventually(() => text(replay, 'game-replay-bar .primary')).toBe('Play');
  expect(Number(await replay.inputValue('game-replay-bar input'))).toBe(watched.tick * 100);

  const [download] = await Promise.all([replay.waitForEvent('download'), button(replay, 'Save').click()]);
  await replay.getByRole('button', { name: 'Menu' }).click();
  const broken = join(scratchFolder(), 'broken.replay');
  writeFileSync(broken, 'GAMEREPLAY');
  await replay.setInputFiles('input[type=file]', broken);
  await eventually(() => text(replay, '[part=problem]')).toBe('The replay file is cut off');
  await replay.setInputFiles('input[type=file]', await download.path());
  await screen(replay, 'replay');
});

it('goes on through a SIGKILL and a restart, with no reload', async () => {
  const arcade = await startArcade();
  const pages = [];
  for (const name of ['Ada', 'Bob']) {
    pages.push(await (await profile(DESKTOP, SERVER_DOWN))(`${arcade.url}/snake/`));
    await play(pages.at(-1), 'Play online', name);
    await pages.at(-1).evaluate(() => (window.sameLoad = true));
  }
  const watched = await spectator(arcade, pages[0]);
  pages.forEach((page, index) => circle(watched, page, index + 1));
  await eventually(() => watched.view.snakes.get(1).body[0].y).toBeGreaterThan(6);

  await arcade.end('SIGKILL');
  await eventually(() => text(pages[0], 'game-status [role=status]')).toBe('Reconnecting…');
  await shoot(pages[0], 'snake-reconnecting-desktop');
  await arcade.again();
  await eventually(() => [1, 2].map((seat) => watched.view.snakes.get(seat).heading)).toEqual(['up', 'up']);
  for (const page of pages) {
    expect([
      await text(page, 'game-status [role=status]'),
      await page.evaluate(() => [window.sameLoad, document.querySelector('game-shell').getAttribute('screen')]),
    ]).toEqual(['', [true, 'match']]);
  }
});

it('plays a bot on a phone over plain HTTP, by swipes, with a spectator', async () => {
  const arcade = await startArcade();
  const page = await (await profile(PHONE))(`http://${PLAIN_HOST}:${arcade.port}/snake`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await screen(page, 'home');
  await shoot(page, 'snake-menu-phone');
  await play(page, 'Play a bot', 'A rather long name for a snake');
  const watched = await spectator(arcade, page);
  await swipe(page, [0, 40], [40, 40], [40, 80]);
  await eventually(() => watched.view.snakes.get(1).turns).toEqual(['down', 'right', 'down']);
  await shoot(page, 'snake-countdown-phone');
  const watcher = await (await profile(PHONE))(await link(page, "Spectators' link"));
  await watcher.setViewportSize({ width: 760, height: 360 });
  await screen(watcher, 'match');
  await eventually(() => watched.tick).toBeGreaterThan(40);
  await shoot(watcher, 'snake-spectator-sideways');
  await screen(page, 'result');
  await eventually(() => text(watcher, 'game-result h2')).toMatch(/ wins$|^A draw$/);
  await pose(page, 1000);
  await shoot(page, 'snake-result-phone');
  await button(page, 'Rematch').tap();
  await screen(watcher, 'match');
  await page.getByRole('button', { name: 'Leave' }).tap();
  await watcher.goto(`http://${PLAIN_HOST}:${arcade.port}/snake/?replay=${watched.id}`);
  await watcher.setViewportSize(PHONE.viewport);
  await screen(watcher, 'replay');
  await watcher.fill('game-replay-bar input', '4000');
  await shoot(watcher, 'snake-replay-phone');
});

it('plays offline, by WASD, with the server gone', async () => {
  const arcade = await startArcade();
  const page = await (await profile(DESKTOP, SERVER_DOWN))(`http://${PLAIN_HOST}:${arcade.port}/snake/`);
  await page.getByText(/^Online · /).waitFor();
  await pose(page, 9000);
  await shoot(page, 'snake-menu-desktop');
  await arcade.end('SIGTERM');
  await play(page, 'Play online', 'wasd');
  await screen(page, 'waiting');
  await eventually(() => text(page, '[part=notice]')).toBe('Reconnecting…');
  await button(page, 'Cancel').click();
  await play(page, 'Play offline');
  await screen(page, 'match');
  await page.keyboard.press('w');
  await screen(page, 'result');
  expect([
    await text(page, 'game-result #why'),
    await text(page, '#player-1 .name'),
    await text(page, '#clock'),
  ]).toEqual(['You crashed.', 'wasd', '1:00']);
  await button(page, 'Rematch').click();
  await screen(page, 'match');
});

it('plays a classic client from any origin, and tells a page whose seat is opened in a copy of its tab', async () => {
  const arcade = await startArcade();
  const classic = new WebSocket(`${arcade.url.replace('http', 'ws')}/snake/classic`, {
    origin: 'https://elsewhere.example',
  });
  const heard = [];
  classic.on('message', (message) => heard.push(String(message))).on('close', () => heard.push('closed'));
  await eventually(() => heard).toEqual(['1']);
  const page = await (await profile())(`${arcade.url}/snake/`);
  await page.getByLabel('amber').check();
  await play(page, 'Play online', 'Ada');
  const watched = await spectator(arcade, page);
  circle(watched, page, 2);
  classic.send('7#2');
  await eventually(() => watched.tick).toBeGreaterThan(48);
  await shoot(page, 'snake-match-desktop');
  await page.evaluate(() => void window.open(location.href));
  await eventually(() => text(page, '[part=problem]')).toBe('This seat was opened somewhere else.');
  await eventually(() => heard.at(-1)).toBe('closed');
  expect([heard[1], heard[6].split('#')[2], heard.at(-2)[0]]).toEqual([
    '2#1#500#500#10#40,0,5,6#450,0,5,4',
    '2,4',
    '6',
  ]);
});
