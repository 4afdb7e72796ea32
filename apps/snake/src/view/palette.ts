import type { Colour } from '../rules/schema.ts';

export const SKINS: Record<Colour, { main: string; shade: string }> = {
  lime: { main: '#a6e84e', shade: '#5d9a22' },
  sky: { main: '#5cc8ff', shade: '#2a7fc0' },
  orchid: { main: '#d98cff', shade: '#9149c4' },
  amber: { main: '#ffc247', shade: '#c47d14' },
  mint: { main: '#45e6c0', shade: '#17977c' },
  snow: { main: '#eef4f7', shade: '#8fa3b0' },
};

export const BERRY = '#ff5d6c';
export const NIGHT = '#0a1418';
