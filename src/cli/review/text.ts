import type { Review, ReviewedMove } from '../../analysis/review.ts';
import { cellsOpenedBy, isMistake } from '../../analysis/verdict.ts';
import { type Face, faceIn } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { FLAG, type Position } from '../../core/position.ts';
import { positionsBefore, type Replay } from '../../core/replay.ts';
import { boardLabel, excerpt, secondsLabel } from '../../messages/figures.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import type { Presentation } from '../../messages/hint/index.ts';
import { describeMove, describeOverview, presentAdvice, reviewText } from '../../messages/review/index.ts';
import { fitGrid, type Room } from '../../terminal/grid.ts';
import { chalkFor, gridContent, roomOf } from '../../terminal/grid-content.ts';
import type { Context } from '../context.ts';
import { wrapped } from '../output.ts';

const MOST_MOMENTS = 12;
/** Enough for an expert board, without rules, to show whole. */
const BOARD_ROOM: Room = { columns: 100, rows: 18 };

/** The overview, then the board before each move that was not proven. */
export function reviewLines(replay: Replay, { moves, overview }: Review, context: Context): string[] {
  const { language } = context;
  const { layout, mode = 'given', player } = replay;
  const text = reviewText[language];
  const terminal = roomOf(context);
  const title = [
    mode === 'given' ? boardLabel(layout) : describeBoard(layout, mode, language),
    player && excerpt(player),
  ].filter(Boolean);
  const lines = wrapped(
    [title.join(gameText[language].comma), ...describeOverview(overview, layout, language)],
    terminal,
  );
  const { shown, leftOut } = keyMoments(moves);
  if (shown.length > 0) lines.push('', ...wrapped([text.legend], terminal));
  for (const [move, position] of positionsBefore(replay, shown)) {
    const advice = presentAdvice(move, layout, language);
    const heading = text.moment(
      moves.indexOf(move) + 1,
      secondsLabel(move.timeMs),
      describeMove(move, layout, language),
    );
    lines.push('', ...wrapped([heading], terminal), ...boardLines(position, move, advice, context));
    lines.push(...wrapped(advice.lines, terminal));
  }
  return leftOut > 0 ? [...lines, '', text.moreMoments(leftOut)] : lines;
}

/** Where there are too many, those that hit a mine are kept first, then mistakes, then the greatest risks. */
function keyMoments(moves: readonly ReviewedMove[]): { shown: ReviewedMove[]; leftOut: number } {
  const all = moves.filter(
    ({ verdict, hitMine }) => hitMine || (verdict && verdict !== 'proven' && verdict !== 'first'),
  );
  const weight = (move: ReviewedMove): number =>
    (move.hitMine ? 4 : 0) + (isMistake(move) ? 2 : 0) + (move.risk ?? 0);
  const shown = all.sort((one, other) => weight(other) - weight(one)).slice(0, MOST_MOMENTS);
  return {
    shown: shown.sort((one, other) => one.eventIndex - other.eventIndex),
    leftOut: all.length - shown.length,
  };
}

/** Letters carry the meaning, so that nothing is lost without colour. */
function boardLines(
  position: Position,
  move: ReviewedMove,
  advice: Presentation,
  context: Context,
): string[] {
  const letters = new Map<Cell, string>();
  for (const cell of advice.mines) if (position.cells[cell] !== FLAG) letters.set(cell, 'M');
  for (const cell of advice.safe) letters.set(cell, 'S');
  if (move.bestGuess) letters.set(move.bestGuess.cell, 'G');
  for (const cell of cellsOpenedBy(position, move)) letters.set(cell, '@');
  const face = (cell: Cell): Face => faceIn(position, cell);
  const content = gridContent({ size: position, face, highlights: advice }, chalkFor(context));
  const room = { ...BOARD_ROOM, columns: roomOf(context)?.columns ?? BOARD_ROOM.columns };
  return fitGrid({ ...content, text: (cell) => letters.get(cell) ?? content.text(cell) }, move.cell, room)
    .lines;
}
