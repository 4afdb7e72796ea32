export { clockFace } from './clock-face.ts';
export type {
  Access,
  ContentOf,
  Context,
  ContextOf,
  DataOf,
  DraftOf,
  EventsOf,
  GameSchema,
  InputOf,
  JoinContext,
  JoinDataOf,
  MoveContext,
  OptionsOf,
  Player,
  Result,
  RoleOf,
  SeatContext,
  SetupContext,
  StateOf,
  Status,
  StepContext,
  StepStateOf,
  TurnControl,
  TurnView,
  ViewOf,
} from './context.ts';
export * from './geometry/index.ts';
export { defineGame, defineMove, redoMove, undoMove } from './game.ts';
export type {
  AnyGame,
  Behaviour,
  BotContext,
  Game,
  LegalContext,
  Move,
  Movers,
  MovesOf,
  Outlook,
  Players,
  ServerMove,
  ServerMovesOf,
  StoredRest,
  Turns,
} from './game.ts';
export type { Random } from './random.ts';
export { type Answer, isRefusal, Refusal, refuse, type Refused } from './refusal.ts';
export type { Hidden, Immutable, Schema, SeenOf, Shape, Type, ValueOf } from './schema/infer.ts';
export { type ChosenMove, legalMovesOf, type SeatView } from './search/legal.ts';
export { type SearchBot, searchBot, type SearchOptions } from './search/search-bot.ts';
export { Grid, type ReadonlyGrid } from './state/grid.ts';
export { type Seat, t, type Viewer } from './schema/t.ts';
