import { html, type TemplateResult } from 'lit';

/** This page's address with these query parameters, and no others. */
export function pageLink(query: Record<string, string> = {}): string {
  return Object.assign(new URL(location.href), { search: String(new URLSearchParams(query)), hash: '' }).href;
}

/** Changes what a reload would open, and keeps any parameter that is not the shell's way into a match. */
export function setAddress(query: Record<string, string> = {}): void {
  const others = [...new URLSearchParams(location.search)].filter(
    ([name]) => !['join', 'watch', 'replay'].includes(name),
  );
  history.replaceState(null, '', pageLink({ ...Object.fromEntries(others), ...query }));
}

function copy({ currentTarget }: Event): void {
  const button = currentTarget as HTMLButtonElement;
  button.parentElement!.querySelector('input')!.select();
  // The clipboard API is missing over plain HTTP, which is how phones reach a server on the local network.
  if (document.execCommand('copy')) button.textContent = 'Copied';
  button.focus();
}

export function linkField(label: string, link: string): TemplateResult {
  return html`<div class="field">
    <span aria-hidden="true">${label}</span>
    <div class="row">
      <input class="grow" readonly aria-label=${label} .value=${link} />
      <button type="button" aria-live="polite" @click=${copy}>Copy</button>
    </div>
  </div>`;
}
