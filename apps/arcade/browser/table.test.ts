import { expect, it } from 'vitest';
import { DESKTOP, eventually, PHONE, profile, shoot, startArcade } from './harness.ts';
import { button, expectNoMarkup, MARKUP, play, press, privateMatch, screen, text } from './shell.ts';

const logOf = (page) =>
  page.locator('.log p span:last-child').evaluateAll((all) => all.map(({ textContent }) => textContent));
const choice = (page) => page.locator('.choices .primary');

/** Takes the holder's choices, until there have been this many or the match is over. */
async function act(page, count = Infinity) {
  for (let made = 0; made < count; made++) {
    await choice(page).or(page.locator('game-result')).waitFor();
    if (await page.locator('game-result').count()) return;
    const before = String(await logOf(page));
    // A double tap counts once, so each must stand apart.
    await page.waitForTimeout(400);
    await press(choice(page));
    await eventually(async () => String(await logOf(page))).not.toBe(before);
  }
}

it('is played to its end in a private match, by mouse and by touch, as the power moves', async () => {
  const arcade = await startArcade();
  const setUp = (page) => page.getByLabel('Length').selectOption('short');
  const { host, guest } = await privateMatch(arcade, 'table', { setUp, device: { reducedMotion: 'reduce' } });
  await act(host, 8);
  await eventually(() => logOf(guest)).toEqual(await logOf(host));
  expect(await choice(guest).count()).toBe(0);
  await button(host, 'Hand the power to Zoë 李').click();
  await act(guest, 8);
  await shoot(guest, 'table-match-phone');
  await press(button(guest, `Hand the power to ${MARKUP}`));
  await act(host, 2);
  await shoot(host, 'table-match-desktop');

  await host.reload();
  await screen(host, 'match');
  await eventually(async () => (await logOf(host))[0]).toBe('Zoë 李 now holds the power.');
  expect(await choice(host).count()).toBe(0);
  await act(guest);
  await Promise.all([screen(host, 'result'), screen(guest, 'result')]);
  const titles = [await text(host, 'game-result h2'), await text(guest, 'game-result h2')];
  expect([
    ['You win!', `${MARKUP} wins`],
    ['Zoë 李 wins', 'You win!'],
    ['You share the win!', 'You share the win!'],
  ]).toContainEqual(titles);
  await shoot(guest, 'table-result-phone');
  await shoot(host, 'table-result-desktop');
  for (const page of [host, guest]) await expectNoMarkup(page);
  await Promise.all([host, guest].map((page) => press(button(page, 'Rematch'))));
  await Promise.all([screen(host, 'match'), screen(guest, 'match')]);
});

it('starts in one click, shows a roll before its outcome, and has bots that play for themselves', async () => {
  const page = await (await profile(DESKTOP))(`${(await startArcade()).url}/table/`);
  await play(page, 'Play bots');
  await choice(page).waitFor();
  const seen = await page.evaluate(async () => {
    const states = new Set();
    document.querySelector('.choices .primary').click();
    while (!document.querySelector('.log p')) {
      states.add(document.querySelector('.token').getBoundingClientRect().y);
      await new Promise(requestAnimationFrame);
    }
    return states.size;
  });
  expect(seen).toBeGreaterThan(2);
  if (await button(page, 'No thanks').count()) await button(page, 'No thanks').press('Enter');
  await eventually(async () => String(await logOf(page))).toMatch(/Bot 2 rolls.*Bot rolls/);
});

it('is played offline by eight on a phone, either way up', async () => {
  const page = await (await profile({ ...PHONE, reducedMotion: 'reduce' }))(`${(await startArcade()).url}/table/`);
  await play(page, 'Share this device');
  for (let seat = 3; seat <= 8; seat++) await page.getByLabel(`Player ${seat}`).fill(`Somebody ${seat}`);
  await page.getByLabel('Each player acts').check();
  await press(button(page, 'Start'));
  await act(page, 24);
  await shoot(page, 'table-eight-phone');
  await page.setViewportSize({ width: 760, height: 360 });
  await shoot(page, 'table-eight-sideways');
  expect(new Set((await logOf(page)).map((line) => /^(.*) rolls/.exec(line)?.[1])).size).toBe(9);
});
