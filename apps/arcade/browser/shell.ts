import { expect } from 'vitest';
import { DESKTOP, eventually, PHONE, PLAIN_HOST, profile, shoot } from './harness.ts';

// What a visitor does in `<game-shell>`, whatever the game.

export const MARKUP = '<img src=x onerror=a()>';

export const screen = (page, name) => page.waitForSelector(`game-shell[screen=${name}]`);
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const text = async (page, selector) => (await page.textContent(selector)).trim().replace(/\s+/g, ' ');

/** With a finger where there is a touch screen, and otherwise with the mouse. */
export const press = (locator) => (locator.page().viewportSize().width < 500 ? locator.tap() : locator.click());

export async function play(page, label, name) {
  await screen(page, 'home');
  if (name) await page.getByLabel('Your name').fill(name);
  await press(button(page, label));
}

export async function link(page, label) {
  await press(button(page, 'Share'));
  const value = await page.getByLabel(label).inputValue();
  await press(button(page, 'Close'));
  return value;
}

export async function chat(page, line) {
  await eventually(() => button(page, 'Send').isEnabled()).toBe(true);
  await page.getByLabel('Message').fill(line);
  await press(button(page, 'Send'));
}

/** A host with a mouse makes a private match, and a guest with a phone joins by its link. They chat, and start. */
export async function privateMatch(arcade, game, { setUp, device = {} } = {}) {
  const url = `http://${PLAIN_HOST}:${arcade.port}/${game}/`;
  const host = await (await profile({ ...DESKTOP, ...device }))(url);
  await screen(host, 'home');
  await host.getByLabel('Private').check();
  await setUp?.(host);
  await play(host, 'Create a match', MARKUP);
  await screen(host, 'room');
  const invitation = await host.getByLabel('Invitation link').inputValue();

  const guest = await (await profile({ ...PHONE, ...device }))(invitation);
  await screen(guest, 'home');
  expect(await guest.locator('[slot=rules]').isVisible()).toBe(true);
  await shoot(guest, `${game}-invitation-phone`);
  await play(guest, 'Join the match', 'Zoë 李');
  await screen(guest, 'room');
  await button(host, 'Start').click();
  await eventually(() => text(host, 'game-room .error')).toBe('Zoë 李 is not ready.');
  await press(button(guest, 'I am ready'));
  await shoot(guest, `${game}-room-phone`);

  await chat(host, `<b>Hello</b> ${MARKUP}`);
  await press(button(guest, /Chat.*1 unread/));
  await chat(guest, '<script>a()</script> &amp;');
  for (const page of [host, guest]) {
    await eventually(() => page.locator('game-chat .say bdi').allTextContents()).toEqual([
      MARKUP,
      `<b>Hello</b> ${MARKUP}`,
      'Zoë 李',
      '<script>a()</script> &amp;',
    ]);
  }
  await shoot(guest, `${game}-chat-phone`);
  await shoot(host, `${game}-room-desktop`);
  await press(button(guest, 'Chat'));
  await button(host, 'Start').click();
  await Promise.all([screen(host, 'match'), screen(guest, 'match')]);
  return { host, guest, url, id: new URL(invitation).searchParams.get('join') };
}

export async function expectNoMarkup(page) {
  expect(await page.locator('img[src=x], game-chat b, game-chat script').count()).toBe(0);
}
