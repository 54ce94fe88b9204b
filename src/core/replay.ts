import { MODES } from './board.ts';
import { checkChoice, DemineError } from './errors.ts';
import { Game } from './game.ts';
import { type Cell, checkCell } from './grid.ts';
import { checkLayout, type Layout } from './layout.ts';
import { MOVE_ACTIONS, type MoveResult, UNCHANGED } from './move.ts';
import { checkPath, type Path } from './path.ts';
import type { Position } from './position.ts';

/** The player's moves, and `start`: a cell that was opened for the player before the clock ran. */
export const CELL_ACTIONS = [...MOVE_ACTIONS, 'start'] as const;

/** `solver` says that the solver made the next move; `branch`, that play went on from a replay. */
const ASSIST_ACTIONS = ['undo', 'redo', 'hint', 'odds', 'solver', 'branch'] as const;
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
export const GAME_MODES = [...MODES, 'given'] as const;
export type GameMode = (typeof GAME_MODES)[number];

/** The modes of other programs that say more than a `GameMode` does. */
export const VARIANTS = [
  'cheat',
  'density',
  'strong-no-guess',
  'weak-no-guess',
  'quasi-no-guess',
  'strong-guessable',
  'weak-guessable',
  'other',
] as const;
export type Variant = (typeof VARIANTS)[number];

/** A layout and all that the player did on it, clicks that changed nothing included. */
export interface Replay {
  readonly layout: Layout;
  readonly events: readonly ReplayEvent[];
  readonly mode?: GameMode;
  readonly variant?: Variant;
  readonly player?: string;
  /** The program that recorded the game, if a file named one. */
  readonly program?: string;
  /** Milliseconds since 1970. */
  readonly startedAt?: number;
  /** Where the mouse went, if it was recorded. */
  readonly path?: Path;
  /** It was read from mouse events that stop before the game ends, as those of a file that is cut short do. */
  readonly stopsEarly?: true;
}

/** Guards against a replay that a program put together by hand. */
export function checkReplay(replay: Replay): Replay {
  const layout = checkLayout(replay.layout);
  if (replay.mode !== undefined) checkChoice('mode', replay.mode, GAME_MODES);
  if (replay.variant !== undefined) checkChoice('variant', replay.variant, VARIANTS);
  if (replay.path) checkPath(replay.path);
  let least = 0;
  for (const event of replay.events) {
    checkChoice('action', event.action, 'cell' in event ? CELL_ACTIONS : BARE_ACTIONS);
    if ('cell' in event) checkCell(layout, event.cell);
    const most = Number.MAX_SAFE_INTEGER;
    if (typeof event.timeMs !== 'number' || !(event.timeMs >= least && event.timeMs <= most)) {
      throw new DemineError('bad-number', { option: 'timeMs', value: String(event.timeMs), least, most });
    }
    least = event.timeMs;
  }
  return replay;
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

/** Yields each item with the position just before its event. The items must be in the events' order. */
export function* positionsBefore<Item extends { readonly eventIndex: number }>(
  replay: Replay,
  items: readonly Item[],
): Generator<[Item, Position]> {
  const game = new Game(replay.layout);
  let next = 0;
  for (const item of items) {
    while (next < item.eventIndex) applyEvent(game, replay.events[next++]);
    yield [item, game.position];
  }
}
