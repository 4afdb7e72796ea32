export { SimulatedClock } from './clock.ts';
export type { Conditions, SimulatedLink } from './network.ts';
export { type LogLine, simulate, simulatedMemory, type Simulation, type SimulationOptions } from './simulation.ts';
