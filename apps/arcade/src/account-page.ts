import { openAccount } from '@game/client';
import { defineElements } from '@game/ui';

defineElements();

const profile = document.querySelector('game-profile')!;
const board = document.querySelector('game-leaderboard')!;

function showChosenGame(): void {
  const { value: name, dataset } = document.querySelector<HTMLInputElement>('nav :checked')!;
  profile.game = board.game = { name };
  profile.gameUrl = `../${name}/`;
  board.parentElement!.hidden = 'unrated' in dataset;
}

const asked = new URLSearchParams(location.search).get('game');
for (const input of document.querySelectorAll<HTMLInputElement>('nav input')) input.checked ||= input.value === asked;
document.querySelector('nav')!.addEventListener('change', showChosenGame);
showChosenGame();

try {
  const account = await openAccount(new URL('..', location.href));
  document.querySelector('game-account')!.account = profile.client = board.client = account;
} catch (error) {
  document.querySelector('#problem')!.textContent = (error as Error).message;
}
