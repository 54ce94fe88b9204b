import type { Board } from './board.ts';
import type { DemineError } from './errors.ts';

/** What the player should be told about stored data. None of it stops a game. */
export type Notice =
  /** `reason` is a system code such as `ENOSPC`, or other text. */
  | { readonly code: 'not-saving'; readonly path: string; readonly reason: string }
  | { readonly code: 'settings-not-saved'; readonly path: string; readonly reason: string }
  /** All the games are saved now, and the settings too unless it says otherwise. */
  | { readonly code: 'saving-again'; readonly withoutSettings: boolean }
  | { readonly code: 'unreadable'; readonly path: string; readonly reason: string }
  /** Without `keptAs`, the file could not be moved and is still in its place. `line` is where JSON broke. */
  | { readonly code: 'damaged'; readonly path: string; readonly keptAs?: string; readonly line?: number }
  /** An unfinished game goes on from before this line. The whole file is kept as `keptAs`, if it could be. */
  | { readonly code: 'journal-cut'; readonly path: string; readonly line: number; readonly keptAs?: string }
  /** So many lines of the practice log do not count, and stay in it. `line` is the first of them. */
  | {
      readonly code: 'practice-skipped';
      readonly path: string;
      readonly count: number;
      readonly line: number;
    }
  | {
      readonly code: 'unknown-setting';
      readonly path: string;
      readonly field: string;
      readonly known: readonly string[];
    }
  | { readonly code: 'newer'; readonly path: string }
  /** There were more than `most` unfinished games. One that was not `started` is dropped, not filed. */
  | {
      readonly code: 'oldest-filed';
      readonly most: number;
      readonly game: Board & { readonly started: boolean; readonly savedAt: number };
    }
  | { readonly code: 'bad-setting'; readonly path: string; readonly field: string; readonly value: string };

export type OnNotice = (notice: Notice) => void;

export interface BadFile {
  readonly file: string;
  readonly error: DemineError;
}

/** What became of the games in imported replay files and histories. */
export interface ImportReport {
  readonly added: number;
  /** Games that were here, but had since been played on. */
  readonly updated: number;
  readonly present: number;
  /** Games in a newer version's format. */
  readonly newer: number;
  /** Lines of a history that are damaged, or whose id another game has here. Counted from 1. */
  readonly badLines: readonly number[];
  /** Games that the first line announced and the file ended without. */
  readonly missing: number;
  /** Files that could not be read, or not to their end. */
  readonly badFiles: readonly BadFile[];
  /** Of several files, the histories that had bad lines or missing games. */
  readonly damagedHistories: readonly string[];
  /** The files, if any, whose replay came in but stops before its game ends. */
  readonly stoppedEarly?: readonly string[];
}

/** Whether some games did not arrive. */
export function isIncomplete({ newer, missing, badLines, badFiles }: ImportReport): boolean {
  return newer + missing + badLines.length + badFiles.length > 0;
}

/** Told now and then what share of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;
