// The fields of New game, read as a board that can start.

import type { Board, Mode } from '../../core/board.ts';
import { hasCode } from '../../core/errors.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { wholeNumberIn } from '../../formats/text/decode.ts';
import { gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { formText } from '../../messages/web/forms.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { checkRequest, modeToAsk } from '../../play/new-game.ts';
import { parseTypedBoard } from '../../play/typed-board.ts';

export const BOARD_FIELDS = ['width', 'height', 'mines'] as const;

type BoardField = (typeof BOARD_FIELDS)[number];

export type TypedBoard = Record<BoardField, string | number>;

export interface Reading {
  readonly board?: Board;
  readonly fault?: { readonly field: BoardField; readonly words: string };
}

export function readBoardForm(typed: TypedBoard, mode: Mode, language: Language): Reading {
  const words = formText[language];
  const [width, height] = [sideOf(typed.width), sideOf(typed.height)];
  if (!width || !height) {
    const field = width ? 'height' : 'width';
    return { fault: { field, words: words.side(viewText[language].board[field], MAX_SIDE) } };
  }
  const size = `${width}×${height}`;
  const badMines = { fault: { field: 'mines', words: words.mines(size, width * height - 1) } } as const;
  try {
    const board = parseTypedBoard(`${width} ${height} ${typed.mines}`);
    if (!board) return badMines;
    checkRequest({ board, mode: modeToAsk(mode) });
    return { board };
  } catch (error) {
    if (hasCode(error, 'bad-mines', 'bad-density')) return badMines;
    if (!hasCode(error, 'mode-limit')) throw error;
    const modeName = gameText[language].modes[mode];
    return { fault: { field: 'mines', words: words.tooCrowded(size, modeName, error.data.most) } };
  }
}

function sideOf(typed: string | number): number | undefined {
  const side = wholeNumberIn(String(typed));
  return side !== undefined && side <= MAX_SIDE ? side : undefined;
}
