import { type Face, faceOf } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { type Exercise, Workout } from '../../learn/course/exercises.ts';
import type { LearnAction, Saying, Sheet, SheetBoard } from '../../learn/sheet.ts';
import type { Mark } from '../../solver/proof/frames/marks.ts';
import type { Question } from './question.ts';

/** An exercise on a real board. It can be tried any number of times, and is never scored. */
export class ExerciseQuestion implements Question {
  isFinished = false;
  #workout: Workout;
  /** The player asked to be shown, so each next move is marked. */
  #isGuided = false;

  constructor(exercise: Exercise) {
    this.#workout = new Workout(exercise);
  }

  get sheet(): Sheet {
    const { outcome, stray, exercise } = this.#workout;
    const shown = { board: this.#board(), saying: this.#saying() };
    if (outcome === 'done') return { ...shown, actions: ['next'], mood: exercise.move ? undefined : 'right' };
    if (this.#workout.isOver) return { ...shown, actions: ['retry', 'show-me'], mood: 'wrong' };
    const actions: LearnAction[] = exercise.move || this.#isGuided ? [] : ['show-me'];
    return { ...shown, actions, mood: stray && 'wrong' };
  }

  play(move: Move): void {
    const workout = this.#workout;
    const expected = workout.nextMove;
    if (move.action !== expected?.action || move.cell !== expected.cell) this.#isGuided = false;
    workout.play(move);
    // The next step speaks of what this move did, so only a mine is worth stopping for.
    this.isFinished = workout.outcome === 'done' && workout.game.status === 'playing';
  }

  act(action: LearnAction): void {
    const { exercise, isOver } = this.#workout;
    this.isFinished = action === 'next';
    if (this.isFinished) return;
    this.#isGuided = action === 'show-me';
    if (isOver || exercise.fewest) this.#workout = new Workout(exercise);
  }

  #saying(): Saying {
    const { outcome, stray, exercise, nextMove } = this.#workout;
    const { id, move, fewest } = exercise;
    if (outcome)
      return move ? { kind: 'opened-mine' } : { kind: 'exercised', outcome, fewest: fewest?.length };
    if (this.#isGuided && nextMove)
      return {
        kind: 'guided',
        action: nextMove.action,
        cell: nextMove.cell,
        hasClue: nextMove.clue !== undefined,
      };
    return { kind: 'exercise', id, cell: move?.cell, stray };
  }

  #board(): SheetBoard {
    const { game, exercise, isOver, nextMove, stray, clicks } = this.#workout;
    const { width, height, cells } = game.position;
    const { move, fewest } = exercise;
    const clue = this.#isGuided ? nextMove?.clue : exercise.clue;
    // A win flags the mines that are left, and a lesson that goes on does not give them away.
    const unopened: Face = game.status === 'won' ? 'flag' : move ? 'hidden' : 'mine';
    const face = (cell: Cell): Face => (faceOf(game, cell) === 'mine' ? unopened : faceOf(game, cell));
    const isMarked = this.#isGuided || stray !== undefined || (move !== undefined && clue === undefined);
    const clueMark: Mark = { kind: 'clue', isBroken: false };
    return {
      width,
      height,
      faces: Array.from(cells.keys(), face),
      takesMoves: !isOver,
      marks: new Map(clue === undefined ? [] : [[clue, clueMark]]),
      cutOff: new Set(),
      marked: isMarked && nextMove ? [nextMove.cell] : [],
      clicks: fewest && { made: clicks, allowed: fewest.length },
    };
  }
}
