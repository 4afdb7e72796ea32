import { deviceMemory } from '@game/client';
import { RANGES } from '../rules/schema.ts';

const RANGE_KEY = 'blocks.range';

/** How the player likes to see the world. The range, in chunks, is kept on the device. */
export class Settings {
  thirdPerson = false;
  wireframe = false;
  #range = Math.min(
    Math.max(Math.round(Number(deviceMemory()?.getItem(RANGE_KEY))) || RANGES.usual, RANGES.least),
    RANGES.most,
  );

  get range(): number {
    return this.#range;
  }

  set range(range: number) {
    this.#range = range;
    deviceMemory()?.setItem(RANGE_KEY, String(range));
  }
}
