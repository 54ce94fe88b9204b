import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { moveAt } from '../../play/cursor.ts';
import type { App } from '../app.ts';
import type { BoardInput } from '../board/surface.ts';

/** Turns the mouse and fingers into moves. */
export function gameInput(app: App): BoardInput {
  const moveFor = (cell: Cell, isLong: boolean): Move | undefined => {
    const { table, preferences } = app;
    const { game } = table.session;
    // Nothing is worth flagging before the first open, so that tap opens even in flag mode.
    const marks = (table.flagMode && game.opened > 0) !== isLong;
    const opening = moveAt('open', game, cell);
    const isChord = opening?.action === 'chord';
    return marks && !isChord ? moveAt('flag', game, cell, preferences.shared.questionMarks) : opening;
  };
  return {
    press(button, cell, shift) {
      app.table.play(app.table.gestures.press(button, cell, shift));
      app.table.buttons.changed();
    },
    release(button, cell) {
      app.table.play(app.table.gestures.release(button, cell));
      app.table.buttons.changed();
    },
    hover(cell) {
      app.table.gestures.move(cell);
    },
    cancel() {
      app.table.gestures.cancel();
      app.table.buttons.changed();
    },
    tap: (cell) => app.table.play(moveFor(cell, false)),
    longPress: (cell) => app.table.play(moveFor(cell, true)),
    longPressMarks: (cell) => !['open', 'chord'].includes(moveFor(cell, true)?.action ?? 'open'),
  };
}
