export { type Conduct, conductOf } from './conduct.ts';
export { createRandom } from '@game/core/engine';
export { checkGame, type CheckOptions, type CheckReport } from './check/check-game.ts';
export type { Fault, FaultKind } from './check/findings.ts';
export { SimulatedClock } from './clock.ts';
export type { Conditions, SimulatedLink } from './network.ts';
export { randomInput, randomMove } from './random-play.ts';
export { type LogLine, simulate, simulatedMemory, type Simulation, type SimulationOptions } from './simulation.ts';
export { type Table, type TableOptions, type TableSeat, testTable } from './table.ts';
