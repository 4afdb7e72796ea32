export { loadGame, loadRules } from './load-game.ts';
