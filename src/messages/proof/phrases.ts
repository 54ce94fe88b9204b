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
  /** The unsettled cells that it touches. */
  readonly cells: Labels;
}

/** What a count ends in: settled cells, or a clash. */
export interface Result {
  readonly mines: Labels;
  readonly safe: Labels;
  readonly clashes: boolean;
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

/** The sentences that one language gives to proofs. Each is whole, with its full stop. */
export interface ProofText {
  /** What stands between two sentences. */
  readonly between: string;
  readonly satisfied: (clue: Clue, result: Result) => string;
  readonly crowded: (clue: Clue, result: Result) => string;
  readonly overlap: (overlap: Overlap) => string;
  /** The clues take all the mines that are left, or more. */
  readonly minesUsedUp: (sum: Sum) => string;
  /** The clues leave just enough room for the mines that are left, or too little. */
  readonly roomUsedUp: (sum: Sum) => string;
  readonly pattern: (name: PatternName, isReduced: boolean) => string;
  readonly suppose: (cell: string, isMine: boolean) => string;
  /** Turns a sentence into the consequence of a supposition. */
  readonly consequence: (sentence: string) => string;
  readonly split: (cell: string) => string;
  /** `name` is the case's number, such as `1` or `2.1`. */
  readonly splitCase: (name: string, cell: string, isMine: boolean) => string;
  readonly conclude: (cell: string, isMine: boolean, hadCases: boolean) => string;
  readonly exhausted: (clues: Labels, left: number | undefined, cell: string, isMine: boolean) => string;
}

/** Longer lists of cells or clues are counted, not spelt out. */
export const LONGEST_LIST = 6;

/** `1 + 2 + 1 = 4`, or just the result where there is one term or there are very many. */
export function sumLabel(clues: readonly Clue[]): string {
  const terms = clues.map((clue) => clue.needs);
  const sum = terms.reduce((all, term) => all + term, 0);
  return terms.length > 1 && terms.length <= 2 * LONGEST_LIST ? `${terms.join(' + ')} = ${sum}` : `${sum}`;
}
