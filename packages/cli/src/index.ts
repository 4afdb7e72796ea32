export { loadGame, loadGames } from './load-game.ts';
