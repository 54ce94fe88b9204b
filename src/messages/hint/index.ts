import type { Cell, Size } from '../../core/grid.ts';
import type { Hint } from '../../solver/hint.ts';
import { hardestStep, type Proof, type Step } from '../../solver/proof/proof.ts';
import { cellLabelOf } from '../figures.ts';
import { describeGuess } from '../guess/index.ts';
import type { Catalog, Language } from '../language.ts';
import { skillText } from '../skill/index.ts';
import { walkthroughText } from '../walkthrough/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const HINT: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** The first press tells whether a safe move exists, the second where to look, and the third the proof. */
export type Press = 1 | 2 | 3;

/** What to say, and which cells to light up. */
export interface Presentation {
  readonly lines: string[];
  readonly clues: Cell[];
  readonly safe: Cell[];
  readonly mines: Cell[];
  /** The cell to bring into view. It is the answer only at the third press. */
  readonly focus?: Cell;
}

/** More clues than this are lit up, but not listed. */
const MOST_LISTED_CLUES = 12;

export function presentHint(hint: Hint, press: Press, size: Size, language: Language): Presentation {
  const text = HINT[language];
  const say = (...lines: string[]): Presentation => ({ lines, clues: [], safe: [], mines: [] });
  const cell = cellLabelOf(size, hint.cell);
  // Where there is nothing to work out, nothing is held back.
  if (hint.kind === 'first') {
    return { ...say(hint.isStart ? text.start(cell) : text.first(cell)), focus: hint.cell };
  }
  if ('guess' in hint) {
    if (press === 1) return say(text.exists[hint.kind], text.againForGuess);
    return { ...say(text.exists[hint.kind], describeGuess(hint.guess, size, language)), focus: hint.cell };
  }
  if (press === 1) return say(text.exists[hint.kind], text.againForClues);
  if (press === 2) return pointAtClues(hint.proof, size, language);
  return { ...lightProof(hint.proof), lines: [text.answer[hint.kind](cell)] };
}

/** What a proof comes to, without its reasons, which are its frames. */
export function lightProof({ cell, steps }: Proof): Omit<Presentation, 'lines'> {
  const isMine = steps.at(-1)?.mines.includes(cell);
  return { clues: [], safe: isMine ? [] : [cell], mines: isMine ? [cell] : [], focus: cell };
}

export function presentProof(proof: Proof, size: Size, language: Language): Presentation {
  const lit = lightProof(proof);
  const { isSafe, isMine } = walkthroughText[language];
  return { ...lit, lines: [(lit.safe.length > 0 ? isSafe : isMine)(cellLabelOf(size, proof.cell))] };
}

function pointAtClues(proof: Proof, size: Size, language: Language): Presentation {
  const text = HINT[language];
  const hardest = hardestStep(proof);
  const { name, idea } = skillText[language][hardest.skill];
  // The plain steps that lead up to a harder one would only hide it.
  const clues = cluesOf(
    hardest.rule === 'single' ? proof.steps.filter(({ flagged }) => !flagged) : [hardest],
  );
  const listed = clues.length > MOST_LISTED_CLUES ? [] : clues.map((clue) => cellLabelOf(size, clue));
  const where = clues.length > 0 ? [text.lookAt(listed, clues.length)] : [];
  const lines = [[...where, text.skill(name, idea)].join(text.between), text.againForAnswer];
  const focus = hardest.clues.at(hardest.clues.length >> 1);
  return { lines, clues, safe: [], mines: [], ...(focus !== undefined && { focus }) };
}

function cluesOf(steps: readonly Step[]): Cell[] {
  return [...new Set(steps.flatMap((step) => step.clues))];
}
