import { type Colour, COLOURS } from '../rules/schema.ts';
import { element } from './dom.ts';
import { SKINS } from './palette.ts';

export type Mode = 'online' | 'bot' | 'offline';

export interface Profile {
  name: string;
  colour: Colour;
}

const STORAGE_KEY = 'snake profile';
const form = element<HTMLFormElement>('#menu');
const nameField = element<HTMLInputElement>('#name');

export function profile(): Profile {
  return { name: nameField.value.trim() || 'Guest', colour: new FormData(form).get('colour') as Colour };
}

function storedProfile(): Partial<Profile> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)!) ?? {};
  } catch {
    return {};
  }
}

function storeProfile(): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...profile(), name: nameField.value }));
  } catch {
    // A browser that blocks storage asks for the name again next time.
  }
}

export function setUpMenu(play: (mode: Mode) => void, openFile: (file: File) => void): void {
  const stored = storedProfile();
  nameField.value = stored.name ?? '';
  for (const value of COLOURS) {
    const checked = value === COLOURS[0] || value === stored.colour;
    const swatch = Object.assign(document.createElement('input'), {
      type: 'radio',
      name: 'colour',
      value,
      ariaLabel: value,
    });
    swatch.style.setProperty('--colour', SKINS[value].main);
    element('#colours').append(swatch);
    swatch.checked = checked;
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    storeProfile();
    play((event.submitter as HTMLButtonElement).value as Mode);
  });
  const picker = element<HTMLInputElement>('#replay-file');
  picker.addEventListener('change', () => {
    if (picker.files![0]) openFile(picker.files![0]);
    picker.value = '';
  });
}
