// The cells that bear the same glyph are named together, which is surer than naming each alone.
import type { Cell } from '../../core/grid.ts';
import { colourDistance, distance, grouped } from './likeness.ts';
import { SIGNS, type Sign } from './network.ts';
import type { Sighting } from './sightings.ts';

export interface Kind {
  readonly cells: Cell[];
  /** In the order of `SIGNS`. */
  readonly chances: Float32Array;
}

/** How much rarer than a 1 a sign is, beyond what the network was taught. */
const RARITY: Partial<Record<Sign, number>> = {
  0: 4,
  5: 1.5,
  6: 2,
  7: 4,
  8: 5,
  9: 8,
  question: 6,
  crossed: 4,
};

export function kindsOf(sightings: readonly Sighting[]): Kind[] {
  const inked = sightings.flatMap(({ glyph, ink }, cell) => (glyph && ink ? [{ cell, glyph, ink }] : []));
  const groups = grouped(
    inked,
    (one, other) => colourDistance(one.ink, other.ink) < 25 && distance(one.glyph, other.glyph, 0.1) < 0.1,
  );
  return groups.map((group) => {
    const chances = Float32Array.from(SIGNS, (_, at) => {
      const logs = group.reduce((sum, { cell }) => sum + Math.log(sightings[cell].chances[at] + 1e-6), 0);
      return Math.exp(logs / group.length);
    });
    // What comes up again and again is some part of the game.
    const rarityOf = (sign: Sign): number =>
      sign === 'other' ? Math.min(group.length, 4) : (RARITY[sign] ?? 1);
    return reweighed({ cells: group.map(({ cell }) => cell), chances }, (sign) => 1 / rarityOf(sign));
  });
}

/** The same kind, with each sign's chance multiplied by some further evidence. */
export function reweighed({ cells, chances }: Kind, factorOf: (sign: Sign) => number): Kind {
  const weights = chances.map((chance, at) => chance * factorOf(SIGNS[at]));
  const sum = weights.reduce((total, weight) => total + weight);
  return { cells, chances: weights.map((weight) => weight / sum) };
}
