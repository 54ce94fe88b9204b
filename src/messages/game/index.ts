import { type Board, levelOf } from '../../core/board.ts';
import type { Face } from '../../core/face.ts';
import type { Game } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move, MoveResult, Refusal } from '../../core/move.ts';
import type { GameMode, ReplayEvent } from '../../core/replay.ts';
import type { Score } from '../../core/score.ts';
import { boardLabel, cellLabelOf, rateLabel, secondsLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type GameText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const gameText: Catalog<GameText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** What a job is doing. */
export type Activity = keyof GameText['activities'];

/** Something said in passing, such as why a move changed nothing. */
export type Remark =
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly cell?: Cell }
  | { readonly kind: 'mode-fell-short'; readonly mode: GameMode }
  | { readonly kind: 'daily-won'; readonly timeMs: number }
  | { readonly kind: keyof typeof PLAIN_REMARKS };

const PLAIN_REMARKS = {
  resumed: 'resumed',
  kept: 'kept',
  'playing-on': 'playingOn',
  'no-code-yet': 'noCodeYet',
  'no-review-yet': 'noReviewYet',
} as const;

/** `Expert 30×16/99, no-guess` */
export function describeBoard(board: Board, mode: GameMode, language: Language): string {
  const text = gameText[language];
  return `${text.levels[levelOf(board) ?? 'custom']} ${boardLabel(board)}${text.comma}${text.modes[mode]}`;
}

export function describeRemark(remark: Remark, game: Game, language: Language): string {
  const text = gameText[language];
  switch (remark.kind) {
    case 'refused':
      return describeRefusal(remark.refusal, game, language, remark.cell);
    case 'mode-fell-short':
      return text.modeFellShort(text.modes[remark.mode]);
    case 'daily-won':
      return text.dailyWon(secondsLabel(remark.timeMs));
    default:
      return text[PLAIN_REMARKS[remark.kind]];
  }
}

/** What an event that has just happened did, for those who cannot see it. Empty if it changed nothing to tell of. */
export function describeEvent(
  event: ReplayEvent,
  result: MoveResult,
  game: Game,
  language: Language,
): string {
  const text = gameText[language];
  const { position, lastMove, nextMove } = game;
  if (event.action === 'pause') return text.paused;
  if (event.action === 'undo' && nextMove) return text.undone(cellLabelOf(position, nextMove.cell));
  if (event.action === 'redo' && lastMove) return text.redone(cellLabelOf(position, lastMove.cell));
  if (!('cell' in event) || event.action === 'start') return '';
  return describeResult({ action: event.action, cell: event.cell }, result, game, language);
}

export function describeFace(face: Face, language: Language): string {
  return typeof face === 'number' ? String(face) : gameText[language].faces[face];
}

/** Why a move changed nothing. Undo and redo have no cell. */
function describeRefusal(refusal: Refusal, game: Game, language: Language, cell: Cell = 0): string {
  const { position } = game;
  const at = {
    cell: cellLabelOf(position, cell),
    number: position.cells[cell],
    flags: game.flagsAround(cell),
  };
  return gameText[language].refusals[refusal](at);
}

function describeResult(move: Move, result: MoveResult, game: Game, language: Language): string {
  if (result.refusal) return describeRefusal(result.refusal, game, language, move.cell);
  const text = gameText[language];
  const label = (cell: Cell): string => cellLabelOf(game.position, cell);
  if (move.action !== 'open' && move.action !== 'chord') return text.marked[move.action](label(move.cell));
  if (game.status === 'lost') return game.hits.map((cell) => text.hit(label(cell))).join(text.space);
  // No more than a chord's worth of numbers is read out one by one.
  if (result.changed.length > 8) return text.openedMany(label(move.cell), result.changed.length);
  return Array.from(result.changed, (cell) => text.opened(label(cell), game.position.cells[cell])).join(
    text.space,
  );
}

/** `Time 12.34 s, 3BV 28, 3BV/s 2.27, efficiency 80%`; an unfinished board shows how much of its 3BV was done. */
export function describeScore(score: Score, language: Language): string {
  const text = gameText[language];
  const { bbbv, solvedBbbv, bbbvPerSecond, efficiency } = score;
  return [
    text.time(secondsLabel(score.timeMs)),
    `3BV ${solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`}`,
    bbbvPerSecond !== null && `3BV/s ${rateLabel(bbbvPerSecond)}`,
    efficiency !== null && text.efficiency(`${Math.round(efficiency * 100)}%`),
    score.assisted && text.assisted,
  ]
    .filter(Boolean)
    .join(text.comma);
}
