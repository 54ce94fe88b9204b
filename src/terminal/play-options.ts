import type { Notice } from '../core/notice.ts';
import type { Language } from '../messages/language.ts';
import type { GameChoice } from '../play/dealer.ts';
import type { Host } from '../play/host.ts';
import type { GameRequest } from '../play/new-game.ts';
import type { Settings } from '../play/storage/settings.ts';
import type { Store } from '../play/storage/store.ts';
import type { Streams } from './streams.ts';

/** What the command line hands to either terminal game. */
export interface PlayOptions {
  readonly streams: Streams;
  readonly language: Language;
  readonly host: Host;
  readonly store: Store;
  /** The stored settings under the flags that override them. Only what the player changes is saved. */
  readonly settings: Settings;
  /** What came up while the settings were read, still to be told. */
  readonly notices: readonly Notice[];
  /** The game that a board option asked for. Without one, the player resumes or chooses. */
  readonly first?: GameChoice;
  /** What the next new game is to be. */
  readonly request: GameRequest;
}
