import { checkChoice } from '../core/errors.ts';
import { type Cell, checkCell } from '../core/grid.ts';
import { checkPosition, type Position } from '../core/position.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { analyse } from '../solver/analyse.ts';
import { EFFORTS } from '../solver/guessing/effort.ts';
import { type Hint as FoundHint, findHint } from '../solver/hint.ts';
import { prove as proveUnchecked } from '../solver/proof/prove.ts';
import { withoutMarks } from '../solver/solve.ts';
import { type Explained, explained } from './explained.ts';
import { aPosition, someOptions } from './guards.ts';
import { guessedMove, type NextMove, type SolveOptions } from './solve.ts';

export interface HintOptions extends Pick<SolveOptions, 'effort' | 'language'> {
  /** The player's last move. Of several hints that are as easy, the nearest is given. */
  readonly near?: Cell;
}

/** What a player should do next. Its frames take the flags that can be proven right as known. */
export interface Hint extends Explained {
  readonly kind: FoundHint['kind'];
  /** The cell to open, or for `wrong-flag` the flag to lift. */
  readonly move: NextMove;
}

/** Why a cell is safe, or is a mine. */
export interface Proof extends Explained {
  readonly cell: Cell;
  readonly mine: boolean;
}

/** The hint that the games give, or `null` once every covered cell is a mine. */
export function hint(given: Position, options: HintOptions = {}): Hint | null {
  const position = checkPosition(aPosition(given));
  const { near, effort, language = 'en' } = someOptions(options);
  checkLanguage(language);
  if (effort !== undefined) checkChoice('effort', effort, EFFORTS);
  const analysis = analyse(position);
  const { safe, mines, probabilities } = analysis;
  if (safe.length === 0 && mines.length === position.mines) return null;
  const found = findHint(position, { near, effort }, () => analysis);
  const { kind, cell } = found;
  const move =
    'guess' in found ? guessedMove(found.guess, position, language) : { cell, risk: probabilities[cell] };
  return { kind, move, ...explained('proof' in found ? found.proof : undefined, position, language) };
}

/** The easiest proof of a covered cell, or `null` if it is open or not certain. Flags count as covered cells. */
export function prove(
  given: Position,
  cell: Cell,
  options: { readonly language?: Language } = {},
): Proof | null {
  const position = checkPosition(aPosition(given));
  const { language = 'en' } = someOptions(options);
  checkLanguage(language);
  checkCell(position, cell);
  const analysis = analyse(position);
  const proof = proveUnchecked(withoutMarks(position), { target: cell, analysis: () => analysis });
  return proof
    ? { cell, mine: analysis.mines.includes(cell), ...explained(proof, position, language) }
    : null;
}
