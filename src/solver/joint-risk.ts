import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { analyse } from './analyse.ts';

export interface JointRisk {
  /** The chance that at least one of the cells holds a mine. */
  readonly risk: number;
  /** True if one of them must, even where no single one of them must. */
  readonly certainMine: boolean;
  /** False if `risk` is an estimate. */
  readonly exact: boolean;
}

/** The risk of opening several covered cells at once, as a chord does. */
export function jointRisk(position: Position, cells: readonly Cell[]): JointRisk {
  const { probabilities, mines } = analyse(position);
  const risk = 1 - cells.reduce((safety, cell) => safety * (1 - probabilities[cell]), 1);
  return { risk, certainMine: cells.some((cell) => mines.includes(cell)), exact: cells.length <= 1 };
}
