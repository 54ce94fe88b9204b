// What happened in a replay, as a viewer steps through it.
import { isCountedMove } from '../analysis/verdict.ts';
import { Game } from '../core/game.ts';
import type { Move } from '../core/move.ts';
import { applyEvent, type Replay, type ReplayEvent } from '../core/replay.ts';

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
  // The numbers of the moves that stand, and after them of those that can be redone.
  const numbers: (number | undefined)[] = [];
  let standing = 0;
  let moveCount = 0;
  let loss: ViewerStep | undefined;
  events.forEach((event, eventIndex) => {
    const { timeMs, action } = event;
    const click = clickOf(event);
    const isCounted = click && isCountedMove(game.position, click);
    const before = game.lastMove;
    const { refusal } = applyEvent(game, event);
    if (click && refusal && refusal !== 'game-over') wasted.push({ eventIndex, timeMs, move: click });
    const undoes = action === 'undo';
    const move = undoes ? before : game.lastMove;
    if (!move || refusal || !(click || undoes || action === 'redo')) return;
    if (click) numbers[standing] = isCounted ? ++moveCount : undefined;
    steps.push({ eventIndex, timeMs, move, undoes, number: numbers[undoes ? --standing : standing++] });
    if (game.status === 'lost') loss ??= steps.at(-1);
  });
  return { steps, moveCount, wasted, loss };
}

function clickOf(event: ReplayEvent): Move | undefined {
  return 'cell' in event && event.action !== 'start' ? { action: event.action, cell: event.cell } : undefined;
}
