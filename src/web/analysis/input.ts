// The analysis board's pointer and keys, as calls on its `Study`.
import { FLAG, HIDDEN } from '../../core/position.ts';
import { type GameAction, isFrameAction } from '../../play/keys.ts';
import type { Study } from '../../play/study/study.ts';
import type { BoardInput } from '../board/surface.ts';
import type { BoardView } from '../board/view.ts';
import { steer } from '../ui/keys.ts';

export function pointerInput(study: Study): BoardInput {
  const lift = (): void => study.editor.endStroke();
  return {
    press: (button, cell) => {
      if (button === 'left') study.press(cell);
      else if (button === 'right' && cell !== undefined) study.toggleFlag(cell);
    },
    hover: (cell) => study.dragTo(cell),
    release: lift,
    cancel: lift,
    tap: (cell) => study.tap(cell),
    longPress: (cell) => study.toggleFlag(cell),
    longPressMarks: () => true,
  };
}

/** Says whether it took the key. */
export function onKey(study: Study, view: BoardView, key: string, action?: GameAction): boolean {
  if (onProofKey(study, action)) return true;
  const { cursor } = view;
  const state = /^[0-8]$/.test(key)
    ? Number(key)
    : key === '.'
      ? HIDDEN
      : action === 'flag'
        ? FLAG
        : undefined;
  if (state !== undefined) view.moveCursor(study.enter(cursor, state));
  else if (key === 'backspace') view.moveCursor(study.eraseBefore(cursor));
  else if (key === 'delete') study.enter(cursor, HIDDEN);
  else if (action === 'open') study.tap(cursor);
  else if (action === 'hint') study.ask(cursor);
  else if (action === 'undo' || action === 'redo') study.editor[action]();
  else return steer(view, study.board, key, action);
  return true;
}

/** The full stop types a covered cell, so it steps only through a proof that is already shown. */
function onProofKey(study: Study, action: GameAction | undefined): boolean {
  if (action === 'answer' && !study.walkthrough) study.showProof();
  if (!study.walkthrough) return false;
  if (action === 'menu') study.closeProof();
  else if (isFrameAction(action)) study.walkthrough.act(action);
  return action === 'menu' || isFrameAction(action);
}

/**
 * Ctrl+Z and Ctrl+Y go to the board's own history. Left to the browser, they would change the last field
 * that was typed in, wherever the focus is. Only while that typing is the last change is it the browser's to undo.
 */
export function listenForUndo({ editor }: Study): () => void {
  const listener = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
    const field = event.target instanceof Element ? event.target.getAttribute('name') : null;
    if (field === editor.typingIn || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  };
  addEventListener('keydown', listener, true);
  return () => removeEventListener('keydown', listener, true);
}
