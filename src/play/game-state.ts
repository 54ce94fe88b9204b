import type { Board, Logic, Mode } from '../core/board.ts';
import type { Layout } from '../core/layout.ts';
import type { Path } from '../core/path.ts';
import type { GameMode, Replay, ReplayEvent } from '../core/replay.ts';
import type { Need } from '../generator/need.ts';

/** How the mines are to be laid on the first open. */
export interface Deal {
  readonly seed: string;
  /** Which of the seed's boards this is, from 0. */
  readonly index?: number;
  /** A mode that was asked for, and so is met or refused. Without one the best that can be met is taken. */
  readonly mode?: Mode;
  readonly logic?: Logic;
  readonly needs?: Need;
}

/** What is fixed when a game is made. */
export interface GameSetup {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly board: Board;
  /** Absent if the layout was there from the start. */
  readonly deal?: Deal;
  /** The seed was drawn for this game, so that no earlier game can have had its board. It is not stored. */
  readonly hasNewSeed?: boolean;
  /** The UTC day, as `2026-03-01`, if this is a daily board. */
  readonly daily?: string;
  /** The player has been shown this board in an earlier game. */
  readonly repeat?: boolean;
}

/** A game as plain data: all that it takes to go on with it. */
export interface GameState {
  readonly setup: GameSetup;
  /** The mode that was met or, until the mines are laid, the one that is hoped for. */
  readonly mode: GameMode;
  readonly layout?: Layout;
  readonly events: readonly ReplayEvent[];
  readonly elapsedMs: number;
  readonly path?: Path;
}

/** A game whose mines are laid. */
export type LaidState = GameState & { readonly layout: Layout };

export function replayOfState({ setup, mode, layout, events, path }: LaidState): Replay {
  return { layout, events, mode, startedAt: setup.createdAt, ...(path && { path }) };
}
