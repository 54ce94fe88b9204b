import { faceIn } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { type Surrounded, seenCell } from '../../core/partial.ts';
import { FLAG, type Position } from '../../core/position.ts';
import { boardLabel, excerpt } from '../../messages/figures.ts';
import { partialLegend } from '../../messages/partial/index.ts';
import { describeFindings, presentMove, solveText } from '../../messages/solve/index.ts';
import { Walkthrough } from '../../play/walkthrough.ts';
import type { PartialSolution } from '../../solver/partial.ts';
import { storyboardLines } from '../../terminal/cut-out.ts';
import { fitGrid, type GridContent, type Room } from '../../terminal/grid.ts';
import { chalkFor, gridContent, roomOf } from '../../terminal/grid-content.ts';
import type { Context } from '../context.ts';
import { wrapped } from '../output.ts';

/** A board with a longer side is shown only around the move. */
const LONGEST_WHOLE_SIDE = 100;
const USUAL_COLUMNS = 80;
/** Enough for Intermediate with its rules. */
const PIPED_ROWS = 34;

/** The board with its odds, what is certain, and the next move with its reason. */
export function solutionLines(
  position: Surrounded,
  solution: PartialSolution,
  id: unknown,
  context: Context,
): string[] {
  const { language } = context;
  const move = presentMove(position, solution, language);
  const picture = {
    size: position,
    face: (cell: Cell) => faceIn(position, cell),
    odds: solution,
    highlights: move,
  };
  const terminal = roomOf(context);
  // A pipe, such as one into a pager, most often ends on the terminal that errors go to.
  const columns =
    terminal?.columns ?? (context.stderr.columns || Number(context.env.COLUMNS) || USUAL_COLUMNS);
  const walkthrough = solution.proof && new Walkthrough(solution.proof, position);
  const printing = { language, chalk: chalkFor(context), columns: columns - 1 };
  const frames = walkthrough ? ['', ...storyboardLines(walkthrough, position, printing)] : [];
  const room = { columns, rows: terminal?.rows ?? PIPED_ROWS };
  const name = id === undefined ? '' : `${excerpt(typeof id === 'string' ? id : JSON.stringify(id), 80)}: `;
  return [
    name + boardLabel(position.seen ?? position),
    ...boardLines(
      withBeyond(withFlags(gridContent(picture, chalkFor(context)), position), position),
      move.focus ?? 0,
      room,
    ),
    ...wrapped(
      [
        solveText[language].legend(solution.exact),
        ...(position.cells.includes(FLAG) ? [solveText[language].flagLegend] : []),
        ...partialLegend(position, solution, language),
        '',
        ...describeFindings(position, solution, language),
        '',
        ...move.lines,
      ],
      room,
    ),
    ...frames,
  ];
}

/** A flag that is not certainly right keeps its odds beside it: `F25`, or `X` where the cell is safe. */
function withFlags(content: GridContent, { cells }: Position): GridContent {
  const flagged = (odds: string): string => (odds === 'S' ? 'X' : odds.replace(/(\d+)%/, 'F$1'));
  return {
    ...content,
    text: (cell) => (cells[cell] === FLAG ? flagged(content.text(cell)) : content.text(cell)),
  };
}

function withBeyond(content: GridContent, position: Surrounded): GridContent {
  return { ...content, text: (cell) => (seenCell(position, cell) === undefined ? '~' : content.text(cell)) };
}

/** Output scrolls, so only the terminal's width limits the board; what is too wide follows in bands. */
function boardLines(content: GridContent, focus: Cell, terminal: Room): string[] {
  const { width, height } = content;
  if (Math.max(width, height) > LONGEST_WHOLE_SIDE) return fitGrid(content, focus, terminal).lines;
  const room = { columns: terminal.columns, rows: Math.max(terminal.rows, height + 5) };
  const lines: string[] = [];
  for (let centre = 0; ; ) {
    const { lines: band, window } = fitGrid(content, centre, room);
    lines.push(...band);
    if (!window || window.right === width) return lines;
    lines.push('');
    centre = Math.min(width - 1, window.right + ((window.right - window.left + 1) >> 1));
  }
}
