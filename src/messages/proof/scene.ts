import type { Thought } from '../../solver/proof/frames/frame.ts';
import type { PatternName } from '../../solver/proof/proof.ts';

/** Some cells. `at` names them, where the sentence must stand without a picture and they are few. */
export interface Cells {
  readonly count: number;
  readonly at?: readonly string[];
}

export interface Clue {
  readonly number: number;
  readonly needs: number;
  readonly at?: string;
}

export interface Lettered extends Cells {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

/** What a frame points at, ready to be put into words. */
export interface FrameSubjects {
  readonly clues: readonly Clue[];
  /** The same clues, as cells. */
  readonly numbers: Cells;
  readonly regions: readonly Lettered[];
  readonly safe: Cells;
  readonly mines: Cells;
  /** The cells that the frame itself supposes something of. */
  readonly supposed: Cells & { readonly isMine: boolean };
  /** How many suppositions are in force. */
  readonly depth: number;
}

export type ThoughtOf<Kind extends Thought['kind']> = Thought & { readonly kind: Kind };

/** A clause for each kind of thought, which `sentence` finishes. */
export type Clauses = {
  readonly [Kind in Thought['kind']]: (thought: ThoughtOf<Kind>, scene: FrameSubjects) => string;
};

/** The words that one language gives to proofs. */
export interface ProofText {
  readonly clauses: Clauses;
  /** `follows` says that the clause is a consequence of a supposition. */
  readonly sentence: (clause: string, follows: boolean) => string;
  /** What stands between two sentences. */
  readonly between: string;
  /** Puts a pattern's name before the sentences of a step. */
  readonly named: (pattern: PatternName, step: string) => string;
  /** A cell as it is read aloud. */
  readonly aloud: (row: number, column: number) => string;
}

const MOST_TERMS = 8;

/** `1+2+1=4`, or only the result of a long sum. */
export function sumLabel(terms: readonly number[]): string {
  const sum = terms.reduce((all, term) => all + term, 0);
  return terms.length > MOST_TERMS ? String(sum) : `${terms.join('+')}=${sum}`;
}
