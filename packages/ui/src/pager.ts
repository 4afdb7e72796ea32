import { html, type TemplateResult } from 'lit';

/** Pages count from 0. Where their number is not known, `more` says whether one follows. */
type Position = { readonly page: number; readonly pages?: number; readonly more?: boolean };

/** Previous and Next, unless there is only one page. */
export function pager(
  what: string,
  { page, pages = 0, more = page + 1 < pages }: Position,
  turnTo: (page: number) => void,
): TemplateResult | undefined {
  if (!page && !more) return undefined;
  return html`<nav class="row pager" aria-label="Pages of ${what}">
    <button class="quiet" ?disabled=${!page} @click=${() => turnTo(page - 1)}>Previous</button>
    <span class="dim">${pages ? `${page + 1} of ${pages.toLocaleString()}` : `Page ${page + 1}`}</span>
    <button class="quiet" ?disabled=${!more} @click=${() => turnTo(page + 1)}>Next</button>
  </nav>`;
}
