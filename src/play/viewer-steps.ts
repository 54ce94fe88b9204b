// What happened in a replay, as a viewer steps through it.
import { isCountedMove } from '../analysis/verdict.ts';
import { Game } from '../core/game.ts';
import type { Move } from '../core/move.ts';
import { applyEvent, type Replay } from '../core/replay.ts';

export interface TimedMove {
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly move: Move;
}

/** An event of the replay that changed the board. */
export interface ViewerStep extends TimedMove {
  /** The player took `move` back. */
  readonly undoes: boolean;
  /** Its place among the review's moves, from 1. An undo or a redo has that of its move, and a question mark none. */
  readonly number: number | undefined;
}

export interface Steps {
  readonly steps: readonly ViewerStep[];
  readonly moveCount: number;
  /** The clicks that changed nothing. */
  readonly wasted: readonly TimedMove[];
  /** The step that first hit a mine. */
  readonly loss: ViewerStep | undefined;
}

export function stepsOf({ layout, events }: Replay): Steps {
  const game = new Game(layout);
  const steps: ViewerStep[] = [];
  const wasted: TimedMove[] = [];
  const numbers = new Map<Move, number>();
  let loss: ViewerStep | undefined;
  events.forEach((event, eventIndex) => {
    const { timeMs, action } = event;
    const click =
      'cell' in event && event.action !== 'start' ? { action: event.action, cell: event.cell } : undefined;
    const isCounted = click && isCountedMove(game.position, click);
    const before = game.lastMove;
    const { refusal } = applyEvent(game, event);
    if (click && refusal && refusal !== 'game-over') wasted.push({ eventIndex, timeMs, move: click });
    const undoes = action === 'undo';
    const move = undoes ? before : game.lastMove;
    if (!move || game.lastMove === before) return;
    if (isCounted) numbers.set(move, numbers.size + 1);
    steps.push({ eventIndex, timeMs, move, undoes, number: numbers.get(move) });
    if (game.status === 'lost') loss ??= steps.at(-1);
  });
  return { steps, moveCount: numbers.size, wasted, loss };
}
