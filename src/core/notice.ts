import type { Board } from './board.ts';

/** What the player should be told about stored data. None of it stops a game. */
export type Notice =
  /** `reason` is a system code such as `ENOSPC`, or other text. */
  | { readonly code: 'not-saving'; readonly path: string; readonly reason: string }
  | { readonly code: 'saving-again' }
  | { readonly code: 'unreadable'; readonly path: string; readonly reason: string }
  /** Without `keptAs`, the file could not be moved and is still in its place. `line` is where JSON broke. */
  | { readonly code: 'damaged'; readonly path: string; readonly keptAs?: string; readonly line?: number }
  | { readonly code: 'newer'; readonly path: string }
  /** There were more than `most` unfinished games. One that was not `started` is dropped, not filed. */
  | {
      readonly code: 'oldest-filed';
      readonly most: number;
      readonly game: Board & { readonly started: boolean; readonly savedAt: number };
    }
  | { readonly code: 'bad-setting'; readonly path: string; readonly field: string; readonly value: string };

export type OnNotice = (notice: Notice) => void;

/** What became of the games in an imported history. */
export interface ImportReport {
  readonly added: number;
  /** Games that were here, but had since been played on. */
  readonly updated: number;
  readonly present: number;
  /** Games in a newer version's format. */
  readonly newer: number;
  /** Lines that are damaged, or whose id another game has here. Counted from 1. */
  readonly badLines: readonly number[];
  /** Games that the first line announced and the file ended without. */
  readonly missing: number;
}
