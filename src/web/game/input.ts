import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { moveAt } from '../../play/cursor.ts';
import type { BoardInput } from '../board/surface.ts';
import type { Preferences } from '../preferences.ts';
import type { GameBoard } from './game-board.ts';

/** Turns the mouse and fingers into moves. */
export function gameInput(board: GameBoard, preferences: Preferences): BoardInput {
  const moveFor = (cell: Cell, isLong: boolean): Move | undefined => {
    const { game } = board.table.session;
    // Nothing is worth flagging before the first open, so that tap opens even in flag mode.
    const marks = (board.flagMode && game.opened > 0) !== isLong;
    const opening = moveAt('open', game, cell);
    const isChord = opening?.action === 'chord';
    return marks && !isChord ? moveAt('flag', game, cell, preferences.shared.questionMarks) : opening;
  };
  return {
    press(button, cell, shift) {
      board.play(board.gestures.press(button, cell, shift), 'pointer');
      board.buttons.changed();
    },
    release(button, cell) {
      board.play(board.gestures.release(button, cell), 'pointer');
      board.buttons.changed();
    },
    hover(cell) {
      board.gestures.move(cell);
    },
    point: (at) => board.table.session.point(at),
    cancel() {
      board.gestures.cancel();
      board.buttons.changed();
    },
    tap: (cell) => board.play(moveFor(cell, false), 'pointer'),
    longPress: (cell) => board.play(moveFor(cell, true), 'pointer'),
    longPressMarks: (cell) => !['open', 'chord'].includes(moveFor(cell, true)?.action ?? 'open'),
  };
}
