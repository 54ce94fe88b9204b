import type { KeyText } from './en.ts';

// An action exists by having a name, so none can be bound to a key and left out of the help.
export type GameAction = keyof KeyText['game'];
export type ViewerAction = keyof KeyText['viewer'];

/** A rebinding that cannot be used: an unknown action or, with `key`, an unknown key. */
export interface KeyFault {
  readonly action: string;
  readonly key?: string;
}
