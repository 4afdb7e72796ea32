export { type Box, type Circle, pushOut, slide, type Walls } from './collision.ts';
export { near } from './near.ts';
export { findPath } from './paths.ts';
export { castRay, type Cone, inCone, lineOfSight, rayHit } from './rays.ts';
export { turnBetween } from './turn.ts';
export * from './vector.ts';
