// All but the two angle functions use only arithmetic and `sqrt`, which every JavaScript engine computes alike. So they
// are safe in a predicted `step`.

export interface Vector {
  x: number;
  y: number;
}

type Given = Readonly<Vector>;

export function add(a: Given, b: Given): Vector {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Given, b: Given): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale({ x, y }: Given, factor: number): Vector {
  return { x: x * factor, y: y * factor };
}

export function dot(a: Given, b: Given): number {
  return a.x * b.x + a.y * b.y;
}

export function lengthOf({ x, y }: Given): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Given, b: Given): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** The same direction at this length. A zero vector stays zero. */
export function withLength(vector: Given, length: number): Vector {
  return scale(vector, length / (lengthOf(vector) || 1));
}

export function clampLength(vector: Given, most: number): Vector {
  return withLength(vector, Math.min(lengthOf(vector), most));
}

/** In radians from the x axis toward the y axis. */
export function angleTo(from: Given, to: Given): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function fromAngle(angle: number, length = 1): Vector {
  return { x: Math.cos(angle) * length, y: Math.sin(angle) * length };
}
