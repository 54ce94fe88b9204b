import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAN_BE_MINE, CAN_BE_SAFE } from '../../src/solver/count/diagram.ts';
import { possibleCounts } from '../../src/solver/count/possible.ts';

// Positions whose parts skip a mine count are too rare for random boards to find, so they are given directly.
const gappyParts = fc.array(
  fc.array(fc.constantFrom(0, 0, 1), { maxLength: 3 }).map((middle) => [1, ...middle, 1]),
  { maxLength: 4 },
);

test('the counts that a total allows are those of some way to meet it', () => {
  fc.assert(
    fc.property(gappyParts, fc.nat(4), fc.nat(14), (parts, interior, mines) => {
      const choices = parts.reduce(
        (partial, ways) =>
          partial.flatMap((counts) => ways.flatMap((way, extra) => (way ? [[...counts, extra]] : []))),
        [[]] as number[][],
      );
      const leftOver = (counts) => counts.reduce((left, count) => left - count, mines);
      const fitting = choices.filter((counts) => leftOver(counts) >= 0 && leftOver(counts) <= interior);
      const capacity = parts.reduce((sum, ways) => sum + ways.length - 1, 0);
      const possible = possibleCounts({ mines, parts, capacity, interior }, { left: 1e6 });
      expect(possible?.exact).toBe(fitting.length > 0 || undefined);
      if (!possible) return;
      for (const [part, ways] of parts.entries()) {
        const allowed = [...ways.keys()].filter((extra) => ways[extra] && possible.allows(part, extra));
        expect(new Set(allowed)).toEqual(new Set(fitting.map((counts) => counts[part])));
      }
      if (interior === 0) return;
      expect(possible.interiorOptions).toBe(
        (fitting.some((counts) => leftOver(counts) > 0) ? CAN_BE_MINE : 0) |
          (fitting.some((counts) => leftOver(counts) < interior) ? CAN_BE_SAFE : 0),
      );
    }),
    { numRuns: 1000 },
  );
});
