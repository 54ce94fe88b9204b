import type { Cell } from '../../core/grid.ts';
import type { Surrounded } from '../../core/partial.ts';
import { FLAG, type Position } from '../../core/position.ts';
import type { Solution } from '../../solver/solve.ts';
import { cellLabelOf } from '../figures.ts';
import { describeGuess } from '../guess/index.ts';
import { lightProof, type Presentation } from '../hint/index.ts';
import type { Catalog, Language } from '../language.ts';
import { partialText } from '../partial/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const solveText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const MOST_LISTED = 12;

/** The certain cells, and any flags that contradict them. */
export function describeFindings(
  position: Position,
  { safe, mines }: Solution,
  language: Language,
): string[] {
  const text = solveText[language];
  const list = (cells: readonly Cell[]): string =>
    text.list(
      cells.slice(0, MOST_LISTED).map((cell) => cellLabelOf(position, cell)),
      cells.length,
    );
  const wrongFlags = safe.filter((cell) => position.cells[cell] === FLAG);
  const lines = [text.safe(list(safe)), text.mines(list(mines))];
  return wrongFlags.length > 0 ? [...lines, text.wrongFlags(list(wrongFlags))] : lines;
}

/** The next move. Its proof, if it has one, is shown as frames. */
export function presentMove(
  position: Surrounded,
  { move, proof, guess, exact }: Solution,
  language: Language,
): Presentation {
  const text = solveText[language];
  if (proof) return { ...lightProof(proof), lines: [text.move(cellLabelOf(position, proof.cell))] };
  const unlit = { clues: [], safe: [], mines: [], focus: move?.cell };
  if (guess) return { ...unlit, lines: [text.noSafeMove(exact), describeGuess(guess, position, language)] };
  if (move) return { ...unlit, lines: [partialText[language].unproved(cellLabelOf(position, move.cell))] };
  return {
    ...unlit,
    lines: [position.seen?.continues?.length ? partialText[language].nothingLeft : text.won],
  };
}
