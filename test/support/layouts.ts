import fc from 'fast-check';
import { makeLayout } from '../../src/core/layout.ts';

/** Layouts of any shape and density up to a side, half of them with a start cell. */
export function anyLayout(mostSide = 7) {
  const side = fc.integer({ min: 1, max: mostSide });
  return fc.tuple(side, side).chain(([width, height]) => {
    const cells = Array.from({ length: width * height }, (_, cell) => cell);
    const shuffled = fc.shuffledSubarray(cells, { minLength: cells.length });
    const mines = fc.oneof(fc.nat(cells.length - 1), fc.nat(Math.floor(cells.length / 6)));
    return fc
      .tuple(shuffled, mines, fc.boolean())
      .map(([order, count, hasStart]) =>
        makeLayout({ width, height }, order.slice(0, count), hasStart ? order[count] : undefined),
      );
  });
}
