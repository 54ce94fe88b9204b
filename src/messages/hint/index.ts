import type { Cell, Size } from '../../core/grid.ts';
import type { Hint } from '../../solver/hint.ts';
import { hardestStep, type Proof, type Step } from '../../solver/proof/proof.ts';
import { cellLabelOf } from '../figures.ts';
import { describeGuess } from '../guess/index.ts';
import type { Catalog, Language } from '../language.ts';
import { describeStep } from '../proof/index.ts';
import { skillText } from '../skill/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const HINT: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** The first press tells whether a safe move exists, the second where to look, and the third the answer. */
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

/** A total can rest on dozens of plain steps. More than this many are summed up in a line. */
const MOST_PLAIN_STEPS = 5;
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
  const shown = presentProof(hint.proof, size, language);
  return { ...shown, lines: [text.answer[hint.kind](cell), ...shown.lines] };
}

/** A proof's steps in words, a line each, without those that the player's flags stand in for. */
export function presentProof(proof: Proof, size: Size, language: Language): Presentation {
  const { summed, told } = sortOut(proof);
  const summedMines = summed.flatMap((step) => step.mines);
  const summedSafe = summed.flatMap((step) => step.safe);
  const summary = summed.length > 0 ? [HINT[language].summed(summedMines.length, summedSafe.length)] : [];
  const supposed = proof.supposedSafe?.map((cell) => cellLabelOf(size, cell));
  const premise = supposed ? [HINT[language].supposing(supposed)] : [];
  return {
    lines: [...premise, ...summary, ...told.map((step) => describeStep(step, size, language))],
    clues: cluesOf(told),
    safe: [...summedSafe, ...told.flatMap((step) => step.safe)],
    mines: [...summedMines, ...told.flatMap((step) => step.mines)],
    focus: proof.cell,
  };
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

/** The steps to tell, and the plain ones before a total that are only summed up. */
function sortOut({ steps }: Proof): { summed: Step[]; told: Step[] } {
  const unflagged = steps.filter((step) => !step.flagged);
  const plain = unflagged.filter((step) => step.rule === 'single');
  if (steps.at(-1)?.rule !== 'total' || plain.length <= MOST_PLAIN_STEPS)
    return { summed: [], told: unflagged };
  return { summed: plain, told: unflagged.filter((step) => step.rule !== 'single') };
}

function cluesOf(steps: readonly Step[]): Cell[] {
  return [...new Set(steps.flatMap((step) => step.clues))];
}
