import type { Cell } from '../../../core/grid.ts';
import type { Conclusions } from '../clues/tally.ts';
import type { Bound, Claim, PatternName } from '../proof.ts';

/** One thought of a proof, and the cells that it points at. `safe` and `mines` are what it concludes. */
export interface Frame extends Conclusions {
  readonly thought: Thought;
  readonly clues: readonly FrameClue[];
  readonly regions: readonly Region[];
  /** The suppositions in force. When there are none, all that the frame says is true of the real board. */
  readonly supposing: readonly Claim[];
}

/** An open cell that a frame speaks of. */
export interface FrameClue {
  readonly cell: Cell;
  readonly number: number;
  /** The number, less the known mines that it touches. */
  readonly needs: number;
}

/** Covered cells under one letter, and the fewest and most mines that they hold. */
export interface Region {
  readonly label: string;
  readonly cells: readonly Cell[];
  readonly least: number;
  readonly most: number;
}

/** The letters of regions, in order. Those that mark other things on a board, or look like digits, are left out. */
export const LABELS = 'ABCDEGHJKLNPQRTUVWYZ';

/** What a number, or else the mine total, makes of the frame's regions. */
export interface Counting {
  /** Where the total counts and not a number, the mines that are left. */
  readonly left?: number;
  /** What the regions that feed it hold between them; with none, the room in the cells that it leaves aside. */
  readonly given: number;
  /** Whether that is exact, and not only a bound. */
  readonly isExact: boolean;
  /** How much of `given` is the last of those regions, where no number bounds it but only its size. */
  readonly room?: number;
}

/** What a frame's sentence says. */
export type Thought =
  /** A run of steps of one number each. If it is crowded, each number has only as many cells as mines. */
  | { readonly kind: 'singles'; readonly isCrowded: boolean }
  /** Counts the known mines. The rest are in the region, if there is one. */
  | { readonly kind: 'minesLeft'; readonly total: number; readonly left: number }
  /** Each number gives its own region all that it needs, or at most that. */
  | { readonly kind: 'sum'; readonly bound: Bound | 'exactly' }
  /** Bounds the mines in the last region, from those in the others. */
  | ({ readonly kind: 'bound'; readonly bound: Bound | 'exactly' } & Counting)
  /** It has all its mines, so the rest is safe. */
  | ({ readonly kind: 'satisfied' } & Counting)
  /** It needs all the room that it has. If `fillsRegions`, the sentence says that of the regions too. */
  | ({ readonly kind: 'crowded'; readonly fillsRegions: boolean } & Counting)
  /** The two ways for a supposition to break it. */
  | ({ readonly kind: 'tooMany' | 'tooFew' } & Counting)
  /** Points a pattern out, and after its reasons, shows all that it settles. */
  | { readonly kind: 'pattern' | 'wholePattern'; readonly name: PatternName }
  /** Makes the last of the frame's suppositions. */
  | { readonly kind: 'suppose' }
  /** Supposes that the cells of a chord are safe. */
  | { readonly kind: 'chord' }
  /** Gives up the last supposition, and concludes its opposite. */
  | { readonly kind: 'refuted' }
  /** Every placement was tried, and there are too many to tell. */
  | { readonly kind: 'exhausted'; readonly left?: number };

/** Whether the frame shows a supposition breaking its number, or the total. */
export function isClash({ thought }: Frame): boolean {
  return thought.kind === 'tooMany' || thought.kind === 'tooFew';
}
