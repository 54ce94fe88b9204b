// The board in sentences, for screen readers.
import { faceOf } from '../../core/face.ts';
import type { Game } from '../../core/game.ts';
import { type Cell, cellAt, neighboursOf, type Size } from '../../core/grid.ts';
import { isOpen } from '../../core/position.ts';
import { cellLabelOf, percentLabel } from '../../messages/figures.ts';
import { describeFace } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { Analysis } from '../../solver/analyse.ts';
import type { Voice } from './board-page.ts';

const MOST_LISTED = 10;

/** A cell and its neighbours, with each one's chance of a mine while the odds are shown. */
export function sayCell(game: Game, cell: Cell, language: Language, odds?: Analysis): string {
  const text = plainText[language];
  const say = (which: Cell): string => {
    const face = describeFace(faceOf(game, which), language);
    const covered = !isOpen(game.position.cells[which]);
    return text.cellIs(
      cellLabelOf(game.position, which),
      odds && covered ? text.withRisk(face, percentLabel(odds.probabilities[which])) : face,
    );
  };
  return text.look(say(cell), neighboursOf(game.position, cell).map(say));
}

/** A row, with runs of like cells taken together. */
export function sayRow(game: Game, row: number, language: Language): string {
  return sayRowOf(game.position, row, (cell) => describeFace(faceOf(game, cell), language), language);
}

export function sayRowOf(
  size: Size,
  row: number,
  nameOf: (cell: Cell) => string,
  language: Language,
): string {
  const text = plainText[language];
  const faceAt = (column: number): string => nameOf(cellAt(size, row, column));
  const runs: string[] = [];
  for (let first = 1, last = 1; last <= size.width; last++) {
    if (last < size.width && faceAt(last + 1) === faceAt(first)) continue;
    runs.push(text.run(first, last, faceAt(first)));
    first = last + 1;
  }
  return text.row(row, runs);
}

/** What goes with the odds: the key to the grid, or for a screen reader the certain cells. */
export function oddsLines(game: Game, odds: Analysis, { language, announce }: Voice): string[] {
  const text = plainText[language];
  return [
    ...(announce ? sayOdds(game, odds, language) : [text.oddsKey]),
    ...(odds.exact ? [] : [text.oddsAreEstimates]),
  ];
}

function sayOdds(game: Game, { safe, mines, probabilities }: Analysis, language: Language): string[] {
  const text = plainText[language];
  const lines = [
    text.certainlySafe(safe.length, firstLabels(game.position, safe)),
    text.certainMines(mines.length, firstLabels(game.position, mines)),
  ];
  if (safe.length > 0) return lines;
  const lowest = probabilities.reduce(
    (least, risk) => (Number.isNaN(risk) ? least : Math.min(risk, least)),
    1,
  );
  return [
    ...lines,
    text.safest(cellLabelOf(game.position, probabilities.indexOf(lowest)), percentLabel(lowest)),
  ];
}

/** Where the mines and the wrong flags were, once the game has ended. */
export function sayEnding(game: Game, language: Language): string[] {
  const text = plainText[language];
  const { position } = game;
  const wrong: Cell[] = [];
  for (const cell of position.cells.keys()) if (faceOf(game, cell) === 'wrong-flag') wrong.push(cell);
  if (wrong.length === 0) return [text.minesAreShown];
  return [text.wrongFlags(wrong.length, firstLabels(position, wrong)), text.minesAreShown];
}

function firstLabels(size: Size, cells: readonly Cell[]): string[] {
  return cells.slice(0, MOST_LISTED).map((cell) => cellLabelOf(size, cell));
}
