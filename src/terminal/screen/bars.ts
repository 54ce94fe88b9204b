// The rows at the top and the bottom of every screen.
import { keyLabel } from '../../messages/keys/index.ts';
import type { Language } from '../../messages/language.ts';
import type { Keymap } from '../../play/keys.ts';
import { clipToWidth, textWidth } from '../text-width.ts';
import { type Drawing, type Span, widthOf } from './drawing.ts';

export interface Shortcut {
  /** As it is shown; empty for an action that the player has left without a key. */
  readonly key: string;
  readonly label: string;
  readonly onClick?: () => void;
  /** Kept when the window is too narrow for all. */
  readonly isVital?: boolean;
}

/** The first of an action's keys, as it is shown. */
export function mainKey<Action extends string>(
  keys: Keymap<Action>,
  action: Action,
  language: Language,
): string {
  return keyLabel(keys.keysFor(action)[0] ?? '', language);
}

/** The name of the game gives way to the title, and the title to the notes on the right. */
export function drawTitle(drawing: Drawing, row: number, title: string, notes: readonly string[] = []): void {
  const right = notes.filter(Boolean).join('  ');
  const room = drawing.width - textWidth(right) - 3;
  const name = textWidth(title) + 'Demine  '.length <= room ? 'Demine  ' : '';
  drawing.fillRow(row, 'bar');
  drawing.writeSpans(1, row, [
    { text: name, tone: 'barAccent' },
    { text: textWidth(title) > room ? `${clipToWidth(title, room - 1)}…` : title, tone: 'bar' },
  ]);
  drawing.write(drawing.width - 1 - textWidth(right), row, right, 'barAccent');
}

/** Those that do not fit are left out, from the last back. */
export function drawFooter(drawing: Drawing, row: number, shortcuts: readonly Shortcut[]): void {
  const shown = shortcuts.filter(({ key }) => key !== '');
  while (shown.length > 1 && widthOf(spansOf(shown)) > drawing.width) {
    const spare = shown.findLastIndex(({ isVital }) => !isVital);
    shown.splice(spare, 1);
  }
  const spans = spansOf(shown);
  drawing.fillRow(row, 'bar');
  drawing.writeSpans(drawing.centre(widthOf(spans)), row, spans);
}

function spansOf(shortcuts: readonly Shortcut[]): Span[] {
  return shortcuts.flatMap(({ key, label, onClick }): Span[] => [
    { text: ` ${key} `, tone: 'barAccent', onClick },
    { text: `${label} `, tone: 'bar', onClick },
  ]);
}
