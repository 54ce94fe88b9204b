import type { Review, ReviewedMove } from '../../analysis/review.ts';
import { cellsOpenedBy, isKeyMoment, isMistake } from '../../analysis/verdict.ts';
import { type Face, faceIn } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { FLAG, type Position } from '../../core/position.ts';
import { positionsBefore, type Replay } from '../../core/replay.ts';
import { RunningScore } from '../../core/running-score.ts';
import { boardLabel, excerpt, secondsLabel } from '../../messages/figures.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import type { Presentation } from '../../messages/hint/index.ts';
import { describeFrameWithCells } from '../../messages/proof/index.ts';
import { describeMove, presentAdvice, reviewText } from '../../messages/review/index.ts';
import { Walkthrough } from '../../play/walkthrough.ts';
import { type Printing, storyboardLines } from '../../terminal/cut-out.ts';
import { fitGrid, type Room } from '../../terminal/grid.ts';
import { chalkFor, gridContent, roomOf } from '../../terminal/grid-content.ts';
import { overviewSections } from '../../terminal/review/overview.ts';
import { wrapText } from '../../terminal/text-width.ts';
import type { Context } from '../context.ts';
import { wrapped } from '../output.ts';

const SIGNS = ['@', 'S', 'M', 'G', 'X', '='] as const;
type Sign = (typeof SIGNS)[number];

const MOST_MOMENTS = 12;
/** Enough for an expert board, without rules, to show whole. */
const BOARD_ROOM: Room = { columns: 100, rows: 18 };

/** The overview, then the board before each move that was not proven. */
export function reviewLines(replay: Replay, review: Review, context: Context): string[] {
  const { moves } = review;
  const { language } = context;
  const { layout, mode = 'given', player } = replay;
  const text = reviewText[language];
  const terminal = roomOf(context);
  const title = [
    mode === 'given' ? boardLabel(layout) : describeBoard(layout, mode, language),
    player && excerpt(player),
  ].filter(Boolean);
  const game = { review, running: new RunningScore(replay), board: layout };
  const sections = overviewSections(game, (terminal?.columns ?? Infinity) - 1, language);
  const summary = sections.flatMap(({ heading, lines }) => ['', ...(heading ? [heading] : []), ...lines]);
  const lines = wrapped([title.join(gameText[language].comma), ...summary.slice(1)], terminal);
  const { shown, leftOut } = keyMoments(moves);
  const signsUsed = new Set<Sign>();
  const printing = { language, chalk: chalkFor(context), columns: (terminal ?? BOARD_ROOM).columns - 1 };
  const moments: string[] = [];
  for (const [move, position] of positionsBefore(replay, shown)) {
    const advice = presentAdvice(move, layout, language);
    const signs = signsFor(position, move, advice);
    for (const sign of signs.values()) signsUsed.add(sign);
    const heading = text.moment(
      moves.indexOf(move) + 1,
      secondsLabel(move.timeMs),
      describeMove(move, layout, language),
    );
    moments.push(
      '',
      ...wrapped([heading], terminal),
      ...boardLines(position, move.cell, signs, advice, context),
    );
    moments.push(...wrapped(advice.lines, terminal));
    if (move.proof) moments.push(...proofLines(new Walkthrough(move.proof, layout), position, printing));
  }
  const legend = text.legend(SIGNS.filter((sign) => signsUsed.has(sign)).map((sign) => text.signs[sign]));
  if (shown.length > 0) lines.push('', ...wrapped([legend], terminal), ...moments);
  return leftOut > 0 ? [...lines, '', text.moreMoments(leftOut)] : lines;
}

/** Single numbers are quicker said than drawn. */
function proofLines(walkthrough: Walkthrough, position: Position, printing: Printing): string[] {
  if (walkthrough.skill !== 'one-number') return ['', ...storyboardLines(walkthrough, position, printing)];
  const sentences = walkthrough.frames.map((frame) =>
    describeFrameWithCells(frame, position, printing.language),
  );
  return sentences.flatMap((sentence) => wrapText(sentence, printing.columns));
}

/** Where there are too many, those that hit a mine are kept first, then mistakes, then the greatest risks. */
function keyMoments(moves: readonly ReviewedMove[]): { shown: ReviewedMove[]; leftOut: number } {
  const all = moves.filter(isKeyMoment);
  const weight = (move: ReviewedMove): number =>
    (move.hitMine ? 4 : 0) + (isMistake(move) ? 2 : 0) + (move.risk ?? 0);
  const shown = all.sort((one, other) => weight(other) - weight(one)).slice(0, MOST_MOMENTS);
  return {
    shown: shown.sort((one, other) => one.eventIndex - other.eventIndex),
    leftOut: all.length - shown.length,
  };
}

/** Signs carry the meaning, so that nothing is lost without colour. */
function signsFor(position: Position, move: ReviewedMove, advice: Presentation): Map<Cell, Sign> {
  const signs = new Map<Cell, Sign>();
  for (const cell of move.fiftyFifty ?? move.sealed ?? []) signs.set(cell, '=');
  for (const cell of advice.mines) if (position.cells[cell] !== FLAG) signs.set(cell, 'M');
  for (const cell of advice.safe) signs.set(cell, 'S');
  for (const cell of move.wrongFlags ?? []) signs.set(cell, 'X');
  if (move.bestGuess) signs.set(move.bestGuess.cell, 'G');
  for (const cell of cellsOpenedBy(position, move)) signs.set(cell, '@');
  return signs;
}

function boardLines(
  position: Position,
  centre: Cell,
  signs: ReadonlyMap<Cell, Sign>,
  advice: Presentation,
  context: Context,
): string[] {
  const face = (cell: Cell): Face => faceIn(position, cell);
  const content = gridContent({ size: position, face, highlights: advice }, chalkFor(context));
  const room = { ...BOARD_ROOM, columns: roomOf(context)?.columns ?? BOARD_ROOM.columns };
  return fitGrid({ ...content, text: (cell) => signs.get(cell) ?? content.text(cell) }, centre, room).lines;
}
