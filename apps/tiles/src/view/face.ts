import { html, type TemplateResult } from 'lit';
import type { Tile } from '../rules/tile.ts';

const OUTLINES: Record<Tile['shape'], string> = {
  moon: 'M57 24A29 29 0 1 0 81 63 24 24 0 0 1 57 24Z',
  drop: 'M53 21c9 15 22 26 22 40a22 22 0 0 1-44 0c0-14 13-25 22-40Z',
  star: 'm53 23 9 20 22 2-17 15 5 22-19-12-19 12 5-22-17-15 22-2Z',
  ring: 'M53 27a27 27 0 1 0 .01 0Zm0 13a14 14 0 1 1-.01 0Z',
  bolt: 'M62 21 31 58h18l-5 27 31-38H57Z',
  peak: 'M53 26 81 78H25Z',
};

/** A tile's face. Its colour is told three ways: by the glaze, by the pattern in that, and by a letter. */
export function face({ colour, shape }: Tile): TemplateResult {
  return html`<svg class="face ${colour}" viewBox="0 0 100 100" aria-hidden="true">
    <path d=${OUTLINES[shape]} />
    <text x="9" y="27">${colour[0].toUpperCase()}</text>
  </svg>`;
}
