import type { Coordinates, Size } from '../../core/grid.ts';

/** What a reader is told about how a text was taken, wherever it could have been meant in another way. */
export type ReadingNote =
  /** The grid has signs other than Demine's own. */
  | (Size & {
      readonly code: 'signs';
      readonly covered: readonly string[];
      readonly zero?: string;
      readonly flags: readonly string[];
    })
  /** `zero` was read as 0, and could be a second sign for a cell that `covered` stands for. */
  | { readonly code: 'maybe-covered'; readonly zero: string; readonly covered: string }
  /** `sign` often stands for 0, and was read as covered: at `cell` it touches a covered cell, or the grid has a 0. */
  | { readonly code: 'not-zero'; readonly sign: string; readonly cell?: Coordinates }
  | { readonly code: 'labels' | 'maybe-labels'; readonly of: 'rows' | 'columns' }
  | { readonly code: 'left-out'; readonly lines: readonly number[] }
  | (Size & { readonly code: 'blank-edge' })
  /** The gap above `line` was taken to lie within one grid, or between two. */
  | { readonly code: 'joined' | 'parted'; readonly line: number }
  | { readonly code: 'only-first' | 'only-last' }
  /** A replay's mouse events end before its game does. */
  | { readonly code: 'stops-early' }
  /** The position is from a picture, which gave no total, left so many cells in doubt, or may be a crop. */
  | { readonly code: 'assumed-total'; readonly mines: number }
  | { readonly code: 'unchecked'; readonly count: number }
  | { readonly code: 'unframed' }
  /** The text gives no mine total, or one that is too large for the grid. */
  | { readonly code: 'no-total'; readonly stated?: number };
