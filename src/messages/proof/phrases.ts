import type { PatternName } from '../../solver/proof/proof.ts';

/** Cells as they are written, such as `(3, 5)`. */
export type Labels = readonly string[];

/** A clue, ready to be put into words. */
export interface Clue {
  readonly at: string;
  readonly number: number;
  /** The known mines that it touches. */
  readonly found: Labels;
  readonly needs: number;
}

/** The cells that a count settles. In a clash, `mines` is all the room that there was. */
export interface Result {
  readonly mines: Labels;
  readonly safe: Labels;
}

/** Clues that need mines, against clues that limit how many the cells they share can hold. */
export interface Overlap extends Result {
  readonly needy: readonly Clue[];
  readonly limiting: readonly Clue[];
  readonly shared: Labels;
  readonly needed: number;
  readonly allowed: number;
}

/** The mine total against a sum of clues. */
export interface Sum extends Result {
  readonly total: number;
  readonly left: number;
  readonly clues: readonly Clue[];
  readonly sum: number;
  /** The cells that several of the clues touch. */
  readonly shared: Labels;
  /** How many extra times the sum would count mines, if every shared cell held one. */
  readonly recounts: number;
}

/** Words for the counts that take only clues. */
export interface ClueWording {
  /** A clue that has all its mines. */
  readonly satisfied: (clue: Clue, result: Result) => string;
  /** A clue that has no more cells than it needs mines. */
  readonly crowded: (clue: Clue, result: Result) => string;
  readonly overlap: (overlap: Overlap) => string;
}

export interface Wording extends ClueWording {
  /** The clues take all the mines that are left. */
  readonly minesUsedUp: (sum: Sum) => string;
  /** The clues leave no room to spare for the mines that are left. */
  readonly roomUsedUp: (sum: Sum) => string;
}

/** The words that one language gives to proofs. */
export interface ProofText {
  /** What stands between two sentences. */
  readonly between: string;
  /** Whole sentences. */
  readonly fact: Wording;
  /** Clauses, for what would follow from a supposition. */
  readonly consequence: ClueWording;
  /** Clauses, for how a supposition would fail. */
  readonly clash: Wording;
  /** A clause that leads into the two cases of a split. */
  readonly split: (cell: string) => string;
  /** One sentence. `name` is the number of a case, such as `1` or `2.1`, or else empty. */
  readonly supposing: (name: string, cell: string, isMine: boolean, clauses: readonly string[]) => string;
  readonly conclude: (cell: string, isMine: boolean, hadCases: boolean) => string;
  /** Puts a pattern's name to a step. It is reduced if known mines must be taken off its numbers. */
  readonly named: (pattern: PatternName, isReduced: boolean, step: string) => string;
  readonly exhausted: (clues: Labels, left: number | undefined, cell: string, isMine: boolean) => string;
}

/** Longer lists of cells are counted, not spelt out. A clue never has more neighbours. */
export const MOST_CELLS = 8;
/** Longer lists of clues are given without their numbers, and lists twice as long are only counted. */
export const MOST_CLUES = 6;

export function isReduced(clues: readonly Clue[]): boolean {
  return clues.some(({ found }) => found.length > 0);
}

/** `1 + 2 + 1 = 4`. A very long sum gathers its equal terms: `9×1 + 5×2 = 19`. */
export function sumLabel(clues: readonly Clue[]): string {
  const terms = clues.map((clue) => clue.needs);
  const sum = terms.reduce((all, term) => all + term, 0);
  if (terms.length === 1) return `${sum}`;
  if (terms.length <= 2 * MOST_CLUES) return `${terms.join(' + ')} = ${sum}`;
  const gathered = [...new Set(terms)]
    .sort()
    .map((term) => `${terms.filter((each) => each === term).length}×${term}`);
  return `${gathered.join(' + ')} = ${sum}`;
}
