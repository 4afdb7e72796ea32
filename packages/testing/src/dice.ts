import type { Random } from '@game/core';

/** What `int` or `float` is to return, the index that `pick` is to take, or what `chance` is to say. */
export type Roll = number | boolean;

/** Has `random` use up `rolls`, to which more may be added, before it goes back to its seed. */
export function loadDice(random: Random, rolls: Roll[]): void {
  const seeded = { ...random };
  const next = <T>(call: string, fits: (roll: number) => boolean, otherwise: () => T): T => {
    const roll = rolls.shift();
    if (roll === undefined) return otherwise();
    if (!fits(roll as number)) throw new RangeError(`The fixed roll ${roll} does not fit random.${call}`);
    return roll as T;
  };
  const whole = (call: string, min: number, max: number): number =>
    next(
      call,
      (roll) => Number.isInteger(roll) && roll >= min && roll <= max,
      () => seeded.int(min, max),
    );
  random.int = (min, max) => whole(`int(${min}, ${max})`, min, max);
  random.pick = (items) => items[whole(`pick() of ${items.length}`, 0, items.length - 1)];
  random.float = () => next('float()', (roll) => typeof roll === 'number' && roll >= 0 && roll < 1, seeded.float);
  random.chance = (probability) =>
    next(
      'chance()',
      (roll) => typeof roll === 'boolean',
      () => seeded.chance(probability),
    );
}
