export function element(selector: string): HTMLElement {
  return document.querySelector<HTMLElement>(selector)!;
}

/** Players' names reach the page only through here, as text. */
export function setText(selector: string, text: string): void {
  const target = element(selector);
  if (target.textContent !== text) target.textContent = text;
}
