import { refuse } from '@game/core';
import { foldName, MAX_NAME_LENGTH } from '@game/core/engine';
import { randomInt } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';

const MIN_LENGTH = 6;
/** What MySQL's columns hold. Only a name of ligatures, some of which fold to 18 letters, comes near it. */
const MAX_KEY_LENGTH = 255;
const NOT_IN_NAMES = /[^\p{L}\p{M}\p{N}_.-]|\p{Default_Ignorable_Code_Point}/gu;
const GUEST = ' (guest)';

export interface NameKeys {
  readonly username: string;
  readonly lookalike: string;
}

/** Two names that share either key could pass for each other. Some letters look alike as capitals, and others when small. */
export function keysOf(name: string): NameKeys {
  const folded = foldName(name);
  return { username: unhomoglyph(folded).toUpperCase(), lookalike: unhomoglyph(folded.toLowerCase()).toLowerCase() };
}

export function checkedUsername(given: string): string {
  const name = given.trim().normalize();
  const { length } = [...name];
  const fits = length <= MAX_NAME_LENGTH && Object.values(keysOf(name)).every((key) => key.length <= MAX_KEY_LENGTH);
  if (length < MIN_LENGTH || !fits || name.search(NOT_IN_NAMES) >= 0)
    refuse(
      'bad-name',
      `A username is ${MIN_LENGTH} to ${MAX_NAME_LENGTH} letters, digits, dots, dashes or underscores.`,
    );
  return name;
}

/** A username near what a provider calls someone. After the first try it ends in digits. */
export function suggestion(given: string, first: boolean): string {
  const letters = [...given.normalize().replace(NOT_IN_NAMES, '')].slice(0, MAX_NAME_LENGTH - MIN_LENGTH);
  return letters.join('') + (first && letters.length >= MIN_LENGTH ? '' : randomInt(1e5, 1e6));
}

export function markedAsGuest(name: string): string {
  return [...name].slice(0, MAX_NAME_LENGTH - GUEST.length).join('') + GUEST;
}
