export interface Plot {
  readonly kind: 'plot';
  readonly name: string;
  /** The two plots of a district have the same number, from 0. */
  readonly district: number;
  readonly price: number;
}

export type Square =
  Plot | { readonly kind: 'harbour' | 'lighthouse' | 'cove' | 'customs' | 'chance'; readonly name: string };

export const SALARY = 100;
export const MAX_FLOORS = 3;

const plot = (name: string, district: number, price: number): Plot => ({ kind: 'plot', name, district, price });
const CHANCE = { kind: 'chance', name: 'Chance' } as const;

/** Clockwise from the start. */
export const SQUARES: readonly Square[] = [
  { kind: 'harbour', name: 'Harbour' },
  plot('Net Lofts', 0, 60),
  plot('Bait Shed', 0, 80),
  CHANCE,
  plot('Rope Walk', 1, 100),
  plot('Sail Yard', 1, 100),
  { kind: 'lighthouse', name: 'Lighthouse' },
  plot('Crab Stall', 2, 120),
  plot('Fish Hall', 2, 140),
  CHANCE,
  plot('Tea Rooms', 3, 160),
  plot('Gull Inn', 3, 160),
  { kind: 'cove', name: 'Cove' },
  plot('Old Pier', 4, 180),
  plot('Fun Fair', 4, 200),
  CHANCE,
  plot('Dune Row', 5, 220),
  plot('Sea Baths', 5, 220),
  { kind: 'customs', name: 'Customs' },
  plot('Pearl Lane', 6, 240),
  plot('Yacht Club', 6, 260),
  CHANCE,
  plot('Cliff Villa', 7, 280),
  plot('Grand Hotel', 7, 320),
];

export interface Deed {
  readonly owner: number;
  /** Those that have been built on top of the ground floor. */
  readonly floors: number;
}

export type Deeds = ReadonlyMap<number, Deed>;

export function plotAt(square: number): Plot {
  return SQUARES[square] as Plot;
}

export function floorCost(square: number): number {
  return plotAt(square).price / 2;
}

export function valueOf(square: number, { floors }: Deed): number {
  return plotAt(square).price + floors * floorCost(square);
}

/** The other plot of the district. */
export function twinOf(square: number): number {
  return SQUARES[square - 1].kind === 'plot' ? square - 1 : square + 1;
}

export function isPaired(deeds: Deeds, square: number): boolean {
  return deeds.get(twinOf(square))?.owner === deeds.get(square)!.owner;
}

export function rentOf(deeds: Deeds, square: number): number {
  return ((2 * plotAt(square).price) / 5) * (1 + deeds.get(square)!.floors) * (isPaired(deeds, square) ? 2 : 1);
}

export function deedsOf(deeds: Deeds, seat: number): [square: number, deed: Deed][] {
  return [...deeds].filter(([, { owner }]) => owner === seat);
}

export function worthOf(deeds: Deeds, seat: number, cash: number): number {
  return deedsOf(deeds, seat).reduce((sum, [square, deed]) => sum + valueOf(square, deed), cash);
}
