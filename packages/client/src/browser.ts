import { systemClock } from '@game/protocol';
import type { Memory, Platform } from './platform.ts';

/** A browser that blocks storage throws at the very mention of it. The player is then a new guest on each visit. */
function memory(name: 'localStorage' | 'sessionStorage'): Memory | undefined {
  try {
    return globalThis[name];
  } catch {
    return undefined;
  }
}

/** `localStorage`, unless the browser denies it to the page. */
export function deviceMemory(): Memory | undefined {
  return memory('localStorage');
}

export function browserPlatform(): Platform {
  return {
    clock: systemClock,
    openSocket: (url) => new WebSocket(url),
    deviceMemory: memory('localStorage'),
    tabMemory: memory('sessionStorage'),
    whenAway(callback) {
      const listening = new AbortController();
      addEventListener('blur', callback, listening);
      addEventListener('visibilitychange', () => document.hidden && callback(), listening);
      return () => listening.abort();
    },
  };
}
