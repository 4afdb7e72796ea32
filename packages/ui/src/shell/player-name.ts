import { deviceMemory } from '@game/client';

const KEY = '@game name';

/** The name that this browser last played under, or else a guest's. */
export function rememberedName(): string {
  return deviceMemory()?.getItem(KEY) ?? rememberName('');
}

/** Returns the name as it will be used. */
export function rememberName(typed: string): string {
  const name = typed.trim() || `Guest ${100 + Math.floor(Math.random() * 900)}`;
  try {
    deviceMemory()?.setItem(KEY, name);
  } catch {
    // A browser whose storage is full asks for the name again next time.
  }
  return name;
}
