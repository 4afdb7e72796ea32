export type Screen = 'menu' | 'waiting' | 'match' | 'result' | 'replay';

export function element<Type extends HTMLElement = HTMLElement>(selector: string): Type {
  return document.querySelector<Type>(selector)!;
}

/** Players' names reach the page only through here, as text. */
export function setText(selector: string, text: string): void {
  const target = element(selector);
  if (target.textContent !== text) target.textContent = text;
}

/** Shows the elements whose `data-on` names the screen. */
export function showScreen(screen: Screen): void {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll<HTMLElement>('[data-on]')) {
    part.classList.toggle('shown', part.dataset.on!.split(' ').includes(screen));
  }
}

/** This page's address with one query parameter, or none. */
export function pageLink(query: Record<string, string> = {}): string {
  return Object.assign(new URL(location.href), { search: String(new URLSearchParams(query)), hash: '' }).href;
}
