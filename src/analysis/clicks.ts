// One walk through a replay, on which both the review and the timing of moves are built.
import { Game } from '../core/game.ts';
import { type Cell, neighboursOf } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { isOpen, type Position } from '../core/position.ts';
import { applyEvent, isAssist, type Replay, type ReplayEvent } from '../core/replay.ts';
import { Judge } from './judge.ts';
import { cellsOpenedBy, firstClick, type Judgement } from './verdict.ts';

/** A click of the player's or the solver's, made while the game was on. */
export interface Click extends Move {
  readonly eventIndex: number;
  readonly timeMs: number;
  /** It changed nothing. */
  readonly isWasted: boolean;
  /** Only for an open or a chord that changed something. */
  readonly judgement: Judgement | undefined;
  readonly hitMine: boolean;
  readonly bySolver: boolean;
  /** It followed help, or acted on a cell that an undone move had shown. */
  readonly isAssisted: boolean;
  /** It came before the player began to reason, while still looking for an opening. */
  readonly isOpening: boolean;
}

/** Speed players start by clicking about without reading the numbers, mostly within this time. */
const SCATTER_MS = 1000;
/** A click beside a number is scatter only if it follows the last too soon for the number to have been read. */
const READING_MS = 400;

export class ClickWalk {
  readonly judge: Judge;
  /** The events whose moves were taken back, and not made again by a redo. Whole once the walk has ended. */
  readonly undone = new Set<number>();
  /** The game's time so far. */
  timeMs = 0;
  readonly #replay: Replay;
  readonly #game: Game;
  /** The events whose moves stand, and those that a redo would bring back. */
  #standing: number[] = [];
  #redoable: number[] = [];
  /** 1 for each cell that an undone move had shown. */
  #seen: Uint8Array | undefined;
  readonly #isBranch: boolean;
  #hadHelp = false;
  #isSolversTurn = false;
  #hasOpened = false;
  #isOpening = true;
  #lastClickMs = 0;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#game = new Game(replay.layout);
    this.judge = new Judge(this.#game.position);
    this.#isBranch = replay.events.some(({ action }) => action === 'branch');
  }

  /** While a click is being looked at, the judge's position is the one just before it. */
  *clicks(): Generator<Click> {
    const game = this.#game;
    const { events } = this.#replay;
    for (let eventIndex = 0; eventIndex < events.length; eventIndex++) {
      const event = events[eventIndex];
      if (game.status === 'playing') this.timeMs = event.timeMs;
      if (!('cell' in event) || event.action === 'start') this.#follow(event);
      else if (game.status === 'playing') {
        const click = this.#try({ action: event.action, cell: event.cell }, eventIndex);
        yield click;
        if (click.isWasted) continue;
        this.#redo();
        this.#standing.push(eventIndex);
        this.#redoable = [];
      }
    }
  }

  /** Lets the rules say what a move does, and takes it back to judge it. */
  #try(move: Move, eventIndex: number): Click {
    const game = this.#game;
    const { action, cell } = move;
    const { timeMs } = this;
    const isWasted = game.play(move).refusal !== undefined;
    const hitMine = game.status === 'lost';
    if (!isWasted) game.undo();
    const opened = !isWasted && opens(move) ? cellsOpenedBy(game.position, move) : undefined;
    const isAssisted =
      this.#isBranch || this.#hadHelp || (opened ?? [cell]).some((each) => this.#seen?.[each]);
    const bySolver = this.#isSolversTurn;
    let judgement = opened && this.#judge(opened, hitMine);
    const isOpening = isWasted
      ? this.#isOpening
      : judgement !== undefined && this.#looksForOpening(move, judgement);
    if (isOpening && judgement?.verdict === 'needless-guess') judgement = { ...judgement, scatter: true };
    if (opened) this.#hadHelp = false;
    this.#isSolversTurn = false;
    this.#isOpening = isOpening;
    this.#lastClickMs = timeMs;
    return {
      action,
      cell,
      eventIndex,
      timeMs,
      isWasted,
      hitMine,
      judgement,
      bySolver,
      isAssisted,
      isOpening,
    };
  }

  #judge(cells: readonly Cell[], hitMine: boolean): Judgement {
    // Only the click that the mines were laid around is promised to be safe.
    const isExposed = hitMine || this.#hasOpened || this.#replay.mode === 'raw';
    this.#hasOpened = true;
    if (this.#game.opened > 0) return this.judge.judge(cells, hitMine);
    return isExposed ? firstClick(this.#game.position) : { verdict: 'first', risk: 0 };
  }

  #looksForOpening({ action, cell }: Move, { verdict }: Judgement): boolean {
    if (verdict === 'first') return true;
    if (action !== 'open' || verdict === 'proven' || verdict === 'blunder') return false;
    const { timeMs } = this;
    const waitMs = timeMs - this.#lastClickMs;
    if (touchesNumber(this.#game.position, cell))
      return this.#isOpening && timeMs < SCATTER_MS && waitMs < READING_MS;
    // An early click may land on a safe cell by chance, so that does not end the first second's scatter.
    if (!this.#isOpening) return timeMs < SCATTER_MS && waitMs < READING_MS;
    return verdict !== 'needless-guess' || waitMs < SCATTER_MS;
  }

  #follow(event: ReplayEvent): void {
    this.#hadHelp ||= isAssist(event);
    if (event.action === 'solver') this.#isSolversTurn = true;
    else if (event.action === 'undo') this.#undo();
    else if (event.action === 'redo' && this.#game.nextMove) {
      this.#redo();
      const eventIndex = this.#redoable.pop() as number;
      this.#standing.push(eventIndex);
      this.undone.delete(eventIndex);
    } else if (event.action === 'start') {
      this.judge.open(applyEvent(this.#game, event).changed);
      this.#hasOpened = true;
    }
  }

  #undo(): void {
    const { lastMove, hits, position } = this.#game;
    if (!lastMove) return;
    const { changed } = this.#game.undo();
    const eventIndex = this.#standing.pop() as number;
    this.#redoable.push(eventIndex);
    this.undone.add(eventIndex);
    if (!opens(lastMove)) return;
    this.judge.undo();
    this.#seen ??= new Uint8Array(position.cells.length);
    for (const cell of [...changed, ...hits]) this.#seen[cell] = 1;
  }

  #redo(): void {
    const move = this.#game.nextMove as Move;
    const { changed } = this.#game.redo();
    if (opens(move)) this.judge.open(changed);
  }
}

function opens({ action }: Move): boolean {
  return action === 'open' || action === 'chord';
}

function touchesNumber(position: Position, cell: Cell): boolean {
  return neighboursOf(position, cell).some((other) => isOpen(position.cells[other]));
}
