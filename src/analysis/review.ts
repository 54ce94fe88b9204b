import { Game } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { FLAG, type Position } from '../core/position.ts';
import type { Progress } from '../core/progress.ts';
import { applyEvent, isAssist, type Replay, type ReplayEvent } from '../core/replay.ts';
import type { Advice } from './advice.ts';
import { Judge } from './judge.ts';
import { firstClick, type Loss, lossOf } from './loss.ts';
import { type Overview, overviewOf } from './overview.ts';
import { cellsOpenedBy, type Judgement } from './verdict.ts';

/** A move that changed the board. Opens and chords have a verdict and a risk; flags have neither. */
export interface ReviewedMove extends Partial<Judgement>, Advice {
  /** Its place in the replay's events. */
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly action: 'open' | 'chord' | 'flag' | 'unflag';
  readonly cell: Cell;
  readonly hitMine?: true;
  /** It was taken back, and not made again by a redo. It still counts. */
  readonly undone?: true;
  /** The solver made it. Its risk counts against the game, but the move is not the player's. */
  readonly bySolver?: true;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly overview: Overview;
}

const PROGRESS_EVERY = 1024;

/** Judges each open and chord from what the player could see just before it. */
export function reviewGame(replay: Replay, onProgress?: Progress): Review {
  const reviewer = new Reviewer(replay);
  replay.events.forEach((event, index) => {
    const hadToThink = reviewer.see(event, index);
    if (hadToThink || index % PROGRESS_EVERY === 0) onProgress?.(index / replay.events.length);
  });
  const moves = reviewer.moves();
  return { moves, overview: overviewOf(replay, moves, reviewer.loss) };
}

class Reviewer {
  /** The first loss, which decides the outcome even if it is undone. */
  loss: Loss | undefined;
  readonly #replay: Replay;
  readonly #game: Game;
  readonly #judge: Judge;
  readonly #moves: ReviewedMove[] = [];
  /** The events whose moves stand, and those that a redo would bring back. */
  #standing: number[] = [];
  #redoable: number[] = [];
  readonly #undone = new Set<number>();
  #isSolversTurn = false;
  #hasOpened = false;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#game = new Game(replay.layout);
    // A guess that a hint gave must not be marked down, so an assisted game is weighed as hints weigh it.
    this.#judge = new Judge(replay.events.some(isAssist) ? 'normal' : 'fast');
  }

  moves(): ReviewedMove[] {
    return this.#moves.map((move) => (this.#undone.has(move.eventIndex) ? { ...move, undone: true } : move));
  }

  /** Returns whether the event was a move that was not simply proven. */
  see(event: ReplayEvent, eventIndex: number): boolean {
    if (!('cell' in event) || event.action === 'start') {
      this.#follow(event);
      return false;
    }
    const { action, cell, timeMs } = event;
    const bySolver = this.#isSolversTurn;
    this.#isSolversTurn = false;
    const wasFlagged = this.#game.position.cells[cell] === FLAG;
    if (applyEvent(this.#game, event).refusal) return false;
    const judged =
      action === 'open' || action === 'chord' ? this.#judgeLastMove({ action, cell }) : undefined;
    this.#standing.push(eventIndex);
    this.#redoable = [];
    // A question mark matters only where it takes the place of a flag.
    if (!judged && action !== 'flag' && !wasFlagged) return false;
    const told = action === 'question' ? 'unflag' : action;
    this.#moves.push({ eventIndex, timeMs, action: told, cell, ...judged, ...(bySolver && { bySolver }) });
    return judged !== undefined && judged.verdict !== 'proven';
  }

  #follow(event: ReplayEvent): void {
    if (applyEvent(this.#game, event).refusal) return;
    if (event.action === 'solver') this.#isSolversTurn = true;
    if (event.action === 'start') this.#hasOpened = true;
    if (event.action !== 'undo' && event.action !== 'redo') return;
    const isUndo = event.action === 'undo';
    const [from, to] = isUndo ? [this.#standing, this.#redoable] : [this.#redoable, this.#standing];
    const eventIndex = from.pop() as number;
    to.push(eventIndex);
    if (!isUndo) this.#undone.delete(eventIndex);
    else {
      this.#undone.add(eventIndex);
      this.#judge.forget();
    }
  }

  /** The rules have accepted the move; it is taken back for as long as it takes to judge. */
  #judgeLastMove(move: Move): Judgement & Advice & { hitMine?: true } {
    const game = this.#game;
    const { position } = game;
    const hitMine = game.status === 'lost';
    const isDecisive = hitMine && !this.loss;
    game.undo();
    const judged =
      game.opened === 0
        ? this.#first(position, hitMine)
        : this.#judge.judge(position, cellsOpenedBy(position, move), isDecisive);
    if (isDecisive) this.loss = lossOf(position, move, this.#replay.layout, judged);
    game.redo();
    this.#hasOpened = true;
    return hitMine ? { ...judged, hitMine } : judged;
  }

  /** Only the click that the mines were laid around is promised to be safe. */
  #first(position: Position, hitMine: boolean): Judgement {
    const isExposed = hitMine || this.#hasOpened || this.#replay.mode === 'raw';
    return isExposed ? firstClick(position) : { verdict: 'first', risk: 0 };
  }
}
