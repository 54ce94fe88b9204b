import type { MouseInput } from './device/input.ts';
import type { MouseUse } from './device/terminal.ts';
import type { Drawing } from './drawing.ts';

/** One screen of the game. Only the top one of the stack is drawn, or hears anything. */
export interface View {
  /** Without one, `buttons`. */
  readonly mouseUse?: MouseUse;
  draw(drawing: Drawing): void;
  /** `key` is a name that `keyName` gave. */
  key(key: string): void;
  mouse?(input: MouseInput): void;
  paste?(text: string): void;
  /** The window lost the focus, so the release of a held button will never be heard of. */
  blur?(): void;
  /** Called before each frame. Returns the time until the picture changes by itself, if it will. */
  tick?(): number | undefined;
  /** It goes out of sight: under another view, for Ctrl-Z, or for good. */
  hide?(): void;
  show?(): void;
}
