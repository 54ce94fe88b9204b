import type { Cell } from '../../../core/grid.ts';
import type { Analysis } from '../../analyse.ts';
import { knownFrom, type SettledCells } from './tally.ts';

/** Far more than rounding adds to a sum of risks. */
const ROUNDING = 1e-6;

/** What counting has found to be the same in every layout. A search for a proof steers by it. */
export class Certainties {
  readonly cells: SettledCells;
  readonly #risks: Float64Array | undefined;

  constructor(analysis: Analysis) {
    this.cells = knownFrom(analysis);
    this.#risks = analysis.exact ? analysis.probabilities : undefined;
  }

  /** False only if layouts differ in how many mines the cells hold: a fixed count is also their summed risk. */
  mayHoldFixedCount(cells: readonly Cell[]): boolean {
    const risks = this.#risks;
    if (!risks) return true;
    let expected = 0;
    for (const cell of cells) expected += risks[cell];
    return Math.abs(expected - Math.round(expected)) < ROUNDING;
  }
}
