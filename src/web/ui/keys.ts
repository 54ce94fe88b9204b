import { useLayoutEffect } from 'preact/hooks';
import type { Position } from '../../core/position.ts';
import { keyLabel } from '../../messages/keys/index.ts';
import type { Language } from '../../messages/language.ts';
import { cursorAfter } from '../../play/cursor.ts';
import { type GameAction, type Keymap, keyName } from '../../play/keys.ts';
import type { BoardView } from '../board/view.ts';

const ZOOM_STEP = 1.15;
const ZOOMS: Partial<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** On an upright board, rows run across the screen. */
const UPRIGHT: Record<string, string> = { up: 'left', left: 'up', down: 'right', right: 'down' };

const CHOOSERS = 'select, input[type=checkbox], input[type=radio]';

/** Whether the focus was last moved by the keyboard. `:focus-visible` cannot tell, as a clicked list has it too. */
let isTabbing = true;
window.addEventListener('pointerdown', () => {
  isTabbing = false;
});
window.addEventListener('keydown', ({ key }) => {
  isTabbing ||= key === 'Tab';
});

/** Hears the keys that no field, button or dialog has a use for. `onKey` says whether it took the key. */
export function useKeys(onKey: (key: string, isRepeat: boolean) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = keyName(event.key, { ctrl: event.ctrlKey, alt: event.altKey, shift: event.shiftKey });
      if (!key || event.metaKey || isTaken(key, event.target)) return;
      if (!onKey(key, event.repeat)) return;
      event.preventDefault();
      // Firefox lets a list or a checkbox act on the key all the same.
      if (!isTabbing && event.target instanceof HTMLElement && event.target.matches(CHOOSERS))
        event.target.blur();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(`textarea, input:not([type=range], ${CHOOSERS})`);
}

function isTaken(key: string, target: EventTarget | null): boolean {
  if (key.endsWith('tab') || isTyping(target) || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(CHOOSERS)) {
    const ownKeys = target.matches('[type=checkbox]')
      ? /^space$/
      : /^(alt\+)?(up|down|space|enter|home|end|page\w+)$/;
    return isTabbing && ownKeys.test(key);
  }
  if (key === 'space' || key === 'enter') return target.matches('button, a, summary');
  return /^(up|down|pageup|pagedown)$/.test(key) && target.matches('.scrolls');
}

/** Carries out a key that moves the cursor or zooms, and says whether it was one. */
export function steer(board: BoardView, position: Position, key: string, action?: GameAction): boolean {
  if (!action) {
    const zoom = ZOOMS[key];
    if (zoom) board.zoomBy(zoom);
    return zoom !== undefined;
  }
  const onScreen = board.upright ? action.replace(/\b(up|down|left|right)$/, (way) => UPRIGHT[way]) : action;
  const cell = cursorAfter(onScreen as GameAction, position, board.cursor);
  if (cell !== undefined) board.moveCursor(cell);
  return cell !== undefined;
}

/** An action's keys as they are shown. Tab is left to the browser. */
export function keysShown<Action extends string>(
  keymap: Keymap<Action>,
  action: Action,
  language: Language,
): string[] {
  return keymap.keysFor(action).flatMap((key) => (key.endsWith('tab') ? [] : keyLabel(key, language)));
}
