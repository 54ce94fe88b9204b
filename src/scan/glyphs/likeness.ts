import { type Colour, contrastOf, LOOK_SIDE, type Tile } from './tile.ts';

/** The numbers of a look that lie on its outermost ring. */
const RIM = Array.from({ length: 3 * LOOK_SIDE * LOOK_SIDE }, (_, at) => at).filter((at) => {
  const spot = Math.floor(at / 3);
  return [spot % LOOK_SIDE, Math.floor(spot / LOOK_SIDE)].some((line) => line % (LOOK_SIDE - 1) === 0);
});

/** The root mean square of the differences, or Infinity as soon as it must pass `limit`. */
export function distance(one: Float32Array, other: Float32Array, limit = Infinity): number {
  const most = limit * limit * one.length;
  let sum = 0;
  for (let at = 0; at < one.length; at++) {
    const difference = one[at] - other[at];
    sum += difference * difference;
    if (sum > most) return Infinity;
  }
  return Math.sqrt(sum / one.length);
}

export function colourDistance(one: Colour, other: Colour): number {
  return contrastOf(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/** How far a tile's look is from the nearest of `others`. */
export function distanceToNearest({ look }: Tile, others: readonly Tile[], limit = Infinity): number {
  let nearest = Infinity;
  for (const other of others) {
    nearest = Math.min(nearest, distance(look, other.look, Math.min(nearest, limit)));
    if (nearest === 0) break;
  }
  return nearest;
}

/** The same for rims alone, where no glyph reaches. A zero has a number's rim, and a covered cell has not. */
export function rimDistanceToNearest({ look }: Tile, others: readonly Tile[]): number {
  let least = Infinity;
  for (const other of others) {
    let sum = 0;
    for (let at = 0; at < RIM.length && sum < least; at++) sum += (look[RIM[at]] - other.look[RIM[at]]) ** 2;
    least = Math.min(least, sum);
  }
  return Math.sqrt(least / RIM.length);
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** Puts each item in the first group whose first member it is like. */
export function grouped<Item>(
  items: readonly Item[],
  isAlike: (one: Item, other: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => isAlike(first, item));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** For each tile, a number that it shares with those that a person would call the same, and that were read the same. */
export function lookAlikesOf(tiles: readonly Tile[], states: Uint8Array): Uint16Array {
  const isAlike = (one: Tile, other: Tile): boolean =>
    one.glyph && one.ink && other.glyph && other.ink
      ? colourDistance(one.ink, other.ink) < 45 && distance(one.glyph, other.glyph, 0.17) < Infinity
      : distance(one.look, other.look, 7) < Infinity && !one.glyph && !other.glyph;
  const groups = grouped(
    [...tiles.keys()],
    (one, other) => states[one] === states[other] && isAlike(tiles[one], tiles[other]),
  );
  const numbers = new Uint16Array(tiles.length);
  for (const [number, cells] of groups.entries()) for (const cell of cells) numbers[cell] = number;
  return numbers;
}
