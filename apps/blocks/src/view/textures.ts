import { BLOCK, type Kind, KINDS } from '../rules/cells.ts';

// Every texture is painted here, pixel by pixel.

export const TEXTURE_SIZE = 16;

type Colour = readonly [red: number, green: number, blue: number, alpha?: number];
/** y counts from the top. */
type Painter = (x: number, y: number) => Colour;

/** From 0 to 1, and always the same for the same numbers. */
function grain(x: number, y: number, salt = 0): number {
  const mixed = Math.imul(Math.imul(x + 31 * salt + 7, 0x2c1b3c6d) ^ Math.imul(y + 11, 0x297a2d39), 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) >>> 24) / 255;
}

const lit = ([red, green, blue, alpha]: Colour, factor: number): Colour => [
  red * factor,
  green * factor,
  blue * factor,
  alpha,
];
const speckled =
  (colour: Colour, depth: number): Painter =>
  (x, y) =>
    lit(colour, 1 + depth * (grain(x, y) + grain(x >> 1, y >> 1, 1) - 1));
const rim = (x: number, y: number): number => Math.min(x, y, 15 - x, 15 - y);

const grass = speckled([112, 176, 72], 0.11);
const dirt = speckled([139, 100, 68], 0.16);
const stone: Painter = (x, y) => lit([138, 140, 146], 0.88 + 0.16 * grain(x >> 2, y, 2) + 0.07 * grain(x, y));
const snow = speckled([238, 244, 252], 0.03);
const capped =
  (top: Painter, rest: Painter): Painter =>
  (x, y) =>
    y < 3 + 2.5 * grain(x, 0, 3) ? top(x, y) : rest(x, y);

const PAINTERS = {
  water: (x, y) => [...lit([58, 128, 204], 0.94 + 0.14 * grain((x + y) >> 2, y, 4)).slice(0, 3), 178] as never,
  bedrock: speckled([62, 60, 68], 0.5),
  grass,
  grassSide: capped(grass, dirt),
  dirt,
  stone,
  sand: speckled([226, 208, 152], 0.06),
  snow,
  snowSide: capped(snow, stone),
  wood: (x, y) => lit([110, 80, 50], 0.78 + 0.3 * grain(x, (y + 3 * x) >> 3, 5) + 0.06 * grain(x, y)),
  woodEnd: (x, y) => (rim(x, y) ? lit([196, 156, 100], rim(x, y) % 2 ? 1 : 0.85) : [104, 76, 48]),
  leaves: (x, y) => lit([62, 134, 60], grain(x, y, 6) < 0.2 ? 0.62 : 0.9 + 0.28 * grain(x >> 1, y >> 1, 7)),
  planks: (x, y) =>
    lit([196, 152, 94], y % 4 === 3 || (x + 5 * (y >> 2)) % 16 === 3 ? 0.7 : 0.92 + 0.14 * grain(x >> 2, y, 8)),
  brick: (x, y) =>
    y % 4 === 3 || (x + 4 * (y >> 2)) % 8 === 7
      ? [204, 194, 180]
      : lit([172, 78, 60], 0.84 + 0.2 * grain((x + 4 * (y >> 2)) >> 3, y >> 2, 9) + 0.08 * grain(x, y)),
  glass: (x, y) => [
    208,
    236,
    246,
    !rim(x, y) || (x + y === 8 && rim(x, y) > 2) || (x + y === 23 && rim(x, y) > 2) ? 255 : 0,
  ],
  lamp: (x, y) => (!rim(x, y) ? [120, 84, 44] : lit([255, 222, 140], 0.86 + 0.035 * rim(x, y))),
} satisfies Record<string, Painter>;
type Texture = keyof typeof PAINTERS;

const NAMES = Object.keys(PAINTERS) as Texture[];
export const TEXTURE_COUNT = NAMES.length;

const UNLIKE: Partial<Record<Kind, [top: Texture, side: Texture, bottom: Texture]>> = {
  grass: ['grass', 'grassSide', 'dirt'],
  snow: ['snow', 'snowSide', 'stone'],
  wood: ['woodEnd', 'wood', 'woodEnd'],
};

/** For each block, the textures of its top, sides and bottom. */
export const LAYERS = KINDS.map((kind) =>
  (UNLIKE[kind] ?? [kind, kind, kind]).map((name) => NAMES.indexOf(name as Texture)),
);

/** All the textures, one after another, as RGBA. */
export function paintTextures(): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(TEXTURE_COUNT * TEXTURE_SIZE * TEXTURE_SIZE * 4);
  for (let at = 0; at < pixels.length / 4; at++) {
    const [red, green, blue, alpha = 255] = (PAINTERS[NAMES[at >> 8]] as Painter)(at & 15, (at >> 4) & 15);
    pixels.set([red, green, blue, alpha], 4 * at);
  }
  return pixels;
}

/** A small cube, for the hotbar. */
export function iconOf(kind: Kind, pixels: Uint8ClampedArray<ArrayBuffer>): HTMLCanvasElement {
  const [face, icon] = [TEXTURE_SIZE, 72].map((size) =>
    Object.assign(document.createElement('canvas'), { width: size, height: size }),
  );
  const context = icon.getContext('2d')!;
  const [top, side] = LAYERS[BLOCK[kind]];
  const faces = [
    [top, 1, [2, -1, 2, 1, 4, 17]],
    [side, 0.82, [2, 1, 0, 2.3, 4, 17]],
    [side, 0.62, [2, -1, 0, 2.3, 36, 33]],
  ] as const;
  context.imageSmoothingEnabled = false;
  for (const [layer, shade, [a, b, c, d, e, f]] of faces) {
    const shaded = pixels
      .slice(layer * 1024, (layer + 1) * 1024)
      .map((value, at) => (at % 4 === 3 ? value : value * shade));
    face.getContext('2d')!.putImageData(new ImageData(shaded, TEXTURE_SIZE), 0, 0);
    context.setTransform(a, b, c, d, e, f);
    context.drawImage(face, 0, 0);
  }
  return icon;
}
