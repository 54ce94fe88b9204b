import type { Mode } from './board.ts';
import type { Game } from './game.ts';
import type { Cell } from './grid.ts';
import type { Layout } from './layout.ts';
import { MOVE_ACTIONS, type MoveResult, UNCHANGED } from './move.ts';

/** The player's moves, and `start`: a cell that was opened for the player before the clock ran. */
export const CELL_ACTIONS = [...MOVE_ACTIONS, 'start'] as const;

/** `solver` says that the solver made the next move; `branch`, that play went on from a replay. */
export const ASSIST_ACTIONS = ['undo', 'redo', 'hint', 'odds', 'solver', 'branch'] as const;
export const BARE_ACTIONS = [...ASSIST_ACTIONS, 'pause', 'resume'] as const;

export interface CellEvent {
  /** The game clock: 0 until the first open, and standing still during a pause. */
  readonly timeMs: number;
  readonly action: (typeof CELL_ACTIONS)[number];
  readonly cell: Cell;
}

export interface BareEvent {
  readonly timeMs: number;
  readonly action: (typeof BARE_ACTIONS)[number];
}

export type ReplayEvent = CellEvent | BareEvent;

/** How a game's mines were laid; `given` means that they came from a file or a share code. */
export type GameMode = Mode | 'given';

/** A layout and all that the player did on it, clicks that changed nothing included. */
export interface Replay {
  readonly layout: Layout;
  readonly events: readonly ReplayEvent[];
  readonly mode?: GameMode;
  readonly player?: string;
  /** Milliseconds since 1970. */
  readonly startedAt?: number;
}

export function applyEvent(game: Game, event: ReplayEvent): MoveResult {
  if (!('cell' in event)) {
    if (event.action === 'undo') return game.undo();
    return event.action === 'redo' ? game.redo() : UNCHANGED;
  }
  const { action, cell } = event;
  return action === 'start' ? game.start(cell) : game.play({ action, cell });
}

export function isAssist(event: ReplayEvent): boolean {
  return ASSIST_ACTIONS.some((action) => action === event.action);
}
