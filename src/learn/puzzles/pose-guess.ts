// Puzzles from positions in which nothing is safe.
import { fiftyFiftyAt } from '../../analysis/fifty-fifty.ts';
import { type Cell, neighboursOf } from '../../core/grid.ts';
import { HIDDEN, isOpen, type Position } from '../../core/position.ts';
import { analyse } from '../../solver/analyse.ts';
import { SAME_RISK } from '../../solver/count/odds.ts';
import type { Framing } from './pose.ts';
import { cellsShowing, type GuessPuzzle } from './puzzle.ts';
import { withFlags } from './real-play.ts';
import { cellsIn, fitsPhone, type PuzzleWindow, widened, windowHolding, withNeighbours } from './window.ts';

/** A cell this much riskier than the safest is as good a guess, as far as anyone can tell by eye. */
const AS_GOOD = 0.03;
/** Every other cell is at least this much riskier, so that no answer is wrong by a hair. */
const CLEARLY_WORSE = 0.07;
/** With fewer cells in doubt, a 50/50 would be found by chance. */
const FEWEST_CHOICES = 5;

const NOTHING_CERTAIN = { safe: [], mines: [] };

/** The position's best guess as a puzzle, if it stands out. With `isEnding`, every cell in doubt must be in view. */
export function poseGuess(stuck: Position, framing: Framing, isEnding: boolean): GuessPuzzle | undefined {
  const analysis = analyse(stuck);
  if (analysis.safe.length > 0 || !analysis.exact) return undefined;
  const position = withFlags(stuck, analysis.mines);
  const risks = analysis.probabilities;
  const hidden = cellsShowing(position, HIDDEN);
  const safest = hidden.reduce((one, other) => (risks[other] < risks[one] ? other : one));
  const window = windowOfOdds(position, isEnding ? hidden : [safest], framing);
  if (!window) return undefined;
  const choices = cellsIn(position, window).filter((cell) => position.cells[cell] === HIDDEN);
  const best = choices.filter((cell) => risks[cell] <= risks[safest] + AS_GOOD);
  const worse = choices.filter((cell) => risks[cell] >= risks[safest] + CLEARLY_WORSE);
  if (best.length + worse.length < choices.length || best.length >= worse.length) return undefined;
  // A 50/50 that has to be faced anyway is as good a move. The solver's own choice is not asked: it gets better
  // from release to release, and a seed must keep its puzzle.
  if (choices.some((cell) => isEven(risks[cell]))) return undefined;
  return { goal: 'best-guess', skill: 'guess', position, window, answer: NOTHING_CERTAIN, best, risks };
}

/** The position's 50/50 as a puzzle, if it is of two cells and there are others to tell it from. */
export function poseFiftyFifty(stuck: Position, framing: Framing): GuessPuzzle | undefined {
  const analysis = analyse(stuck);
  if (analysis.safe.length > 0 || !analysis.exact) return undefined;
  const position = withFlags(stuck, analysis.mines);
  const risks = analysis.probabilities;
  const even = cellsShowing(position, HIDDEN).filter((cell) => isEven(risks[cell]));
  for (const first of even) {
    const window = windowOfOdds(position, [first], framing);
    const choices = window ? cellsIn(position, window).filter((cell) => position.cells[cell] === HIDDEN) : [];
    const best = choices.length >= FEWEST_CHOICES ? fiftyFiftyAt(position, analysis, first) : undefined;
    if (!window || best?.length !== 2) continue;
    if (choices.some((cell) => !best.includes(cell) && fiftyFiftyAt(position, analysis, cell)))
      return undefined;
    return { goal: 'fifty-fifty', skill: 'guess', position, window, answer: NOTHING_CERTAIN, best, risks };
  }
  return undefined;
}

function isEven(risk: number): boolean {
  return Math.abs(risk - 0.5) < SAME_RISK;
}

/** A window on some cells that holds every number which bears on the odds of a cell in it, if one fits a phone. */
function windowOfOdds(
  position: Position,
  cells: readonly Cell[],
  framing: Framing,
): PuzzleWindow | undefined {
  const clues = cluesLinkedTo(position, cells);
  if (clues.length === 0) return undefined;
  const least = windowHolding(position, [...cells, ...withNeighbours(position, clues)]);
  const window = widened(position, least, framing.side, framing.share);
  if (!fitsPhone(window)) return undefined;
  const shown = cellsIn(position, window);
  const bearing = cluesLinkedTo(
    position,
    shown.filter((cell) => position.cells[cell] === HIDDEN),
  );
  return withNeighbours(position, bearing).every((cell) => shown.includes(cell)) ? window : undefined;
}

/** The numbers beside these hidden cells, those beside their other hidden cells, and so on. */
function cluesLinkedTo(position: Position, hidden: readonly Cell[]): Cell[] {
  const { cells } = position;
  const reached = new Set(hidden);
  for (const cell of reached) {
    for (const near of neighboursOf(position, cell)) {
      if (isOpen(cells[cell]) ? cells[near] === HIDDEN : isOpen(cells[near])) reached.add(near);
    }
  }
  return [...reached].filter((cell) => isOpen(cells[cell]));
}
