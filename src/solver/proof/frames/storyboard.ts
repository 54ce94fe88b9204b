import type { Cell } from '../../../core/grid.ts';
import type { Tally } from '../clues/tally.ts';
import type { Bound, Claim } from '../proof.ts';
import { type Frame, LABELS, type Region, type Thought } from './frame.ts';

/** What a frame points at. */
export type Subject = Partial<Pick<Frame, 'regions' | 'safe' | 'mines'>> & {
  readonly tallies?: readonly Omit<Tally, 'cells'>[];
};

/** The frames of a proof as they are written: it hands out letters, and knows what is being supposed. */
export class Storyboard {
  readonly frames: Frame[] = [];
  #supposing: readonly Claim[] = [];
  #regions = 0;

  add(thought: Thought, { tallies = [], regions = [], safe = [], mines = [] }: Subject = {}): void {
    const clues = tallies.map(({ clue, needs, found }) => ({
      cell: clue,
      number: needs + found.length,
      needs,
    }));
    this.frames.push({ thought, clues, regions, safe, mines, supposing: this.#supposing });
  }

  /** Gives cells the next letter. */
  region(cells: readonly Cell[], bound: Bound | 'exactly', mines: number): Region {
    return {
      label: LABELS[this.#regions++ % LABELS.length],
      cells,
      least: bound === 'most' ? 0 : mines,
      most: bound === 'least' ? cells.length : mines,
    };
  }

  suppose(...claims: Claim[]): void {
    this.#supposing = [...this.#supposing, ...claims];
  }

  dropSupposition(): void {
    this.#supposing = this.#supposing.slice(0, -1);
  }
}
