import { type Colour, COLOURS } from '../rules/schema.ts';
import { element } from './dom.ts';
import { SKINS } from './palette.ts';

/** Fills in the picker, and returns the function that reads it. */
export function colourPicker(): () => Colour {
  const swatches = COLOURS.map((value, index) => {
    const swatch = Object.assign(document.createElement('input'), { type: 'radio', name: 'colour', value });
    swatch.style.setProperty('--colour', SKINS[value].main);
    return Object.assign(swatch, { ariaLabel: value, checked: !index });
  });
  element('#colours').append(...swatches);
  return () => COLOURS[swatches.findIndex(({ checked }) => checked)];
}
