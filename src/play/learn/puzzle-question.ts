import type { Move } from '../../core/move.ts';
import type { Lapse } from '../../learn/mistakes.ts';
import { Attempt } from '../../learn/puzzles/attempt.ts';
import type { Puzzle } from '../../learn/puzzles/puzzle.ts';
import { onBoard } from '../../learn/puzzles/window.ts';
import type { LearnAction, Saying, Sheet } from '../../learn/sheet.ts';
import type { Walkthrough } from '../walkthrough.ts';
import { boardOf, marksFor } from './puzzle-board.ts';
import type { Question } from './question.ts';
import { guessSlide, proofSlide, refutationSlide, type Slide, Slides } from './slides.ts';

export interface Asking {
  /** The player is not told whether anything is safe. */
  readonly isMixed?: boolean;
  readonly lapse?: Lapse;
  /** Told of the first move, or of giving up without one. */
  onSeen(): void;
  /** Told once, as soon as it is known. */
  onVerdict(isRight: boolean): void;
}

/** A puzzle. A wrong answer is refuted on the board, and then the right one is proved. */
export class PuzzleQuestion implements Question {
  readonly #attempt: Attempt;
  readonly #asking: Asking;
  #explanation: Slides | undefined;
  #isLeft = false;

  constructor(puzzle: Puzzle, asking: Asking) {
    this.#attempt = new Attempt(puzzle);
    this.#asking = asking;
  }

  get isFinished(): boolean {
    return this.#explanation?.isFinished ?? this.#isLeft;
  }

  get walkthrough(): Walkthrough | undefined {
    return this.#explanation?.walkthrough;
  }

  get sheet(): Sheet {
    if (this.#explanation) return this.#explanation.sheet;
    const { puzzle, isSolved, missing, opened, flagged } = this.#attempt;
    const { isMixed, lapse } = this.#asking;
    const board = boardOf(puzzle, this.#attempt);
    if (isSolved)
      return {
        board,
        saying: { kind: 'solved', skill: puzzle.skill },
        actions: ['next', 'why'],
        mood: 'right',
      };
    const isBegun = puzzle.goal === 'all' && opened.size + flagged.size > 0;
    const saying: Saying = isBegun
      ? { kind: 'more', count: missing.length }
      : { kind: 'ask', goal: isMixed ? 'mixed' : puzzle.goal, lapse };
    return { board, saying, actions: ['show-me'] };
  }

  play({ action, cell }: Move): void {
    const attempt = this.#attempt;
    const { position, window } = attempt.puzzle;
    if (this.#explanation || !attempt.play({ action, cell: onBoard(position, window, cell) })) return;
    this.#asking.onSeen();
    if (!attempt.isOver) return;
    if (attempt.slip || 'best' in attempt.puzzle) this.#explain();
    this.#asking.onVerdict(attempt.isSolved);
  }

  act(action: LearnAction): void {
    if (this.#explanation) this.#explanation.act(action);
    else if (action === 'next') this.#isLeft = true;
    else {
      this.#explain();
      if (action !== 'show-me') return;
      this.#asking.onSeen();
      this.#asking.onVerdict(false);
    }
  }

  #explain(): void {
    const attempt = this.#attempt;
    const { puzzle, slip, missing } = attempt;
    if ('best' in puzzle) {
      this.#explanation = new Slides([
        ...(slip?.isMine ? [refutationSlide(attempt, slip)] : []),
        guessSlide(puzzle, attempt),
      ]);
      return;
    }
    const answer: Slide = {
      board: { ...boardOf(puzzle), marks: marksFor(puzzle, puzzle.answer) },
      saying: { kind: 'answer', skill: puzzle.skill },
    };
    const proof = proofSlide(puzzle, slip?.isCertain ? slip.cell : missing[0]);
    this.#explanation = new Slides([...(slip ? [refutationSlide(attempt, slip)] : []), proof, answer]);
  }
}
