import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import type { Lapse } from '../../learn/mistakes.ts';
import { Attempt } from '../../learn/puzzles/attempt.ts';
import type { Puzzle } from '../../learn/puzzles/puzzle.ts';
import { onBoard } from '../../learn/puzzles/window.ts';
import type { LearnAction, Saying, Sheet } from '../../learn/sheet.ts';
import type { Mark } from '../../solver/proof/frames/marks.ts';
import type { Walkthrough } from '../walkthrough.ts';
import { boardOf, marksFor, shownAt } from './puzzle-board.ts';
import type { Question } from './question.ts';
import { guessSlide, proofSlide, refutationSlide, type Slide, Slides } from './slides.ts';

export interface Asking {
  /** The player is not told whether anything is safe. */
  readonly isMixed?: boolean;
  /** Against the clock there is no hint and no second try. */
  readonly isTimed?: boolean;
  readonly lapse?: Lapse;
  /** Told of the first move, or of asking for help without one. */
  onSeen(): void;
  /** Told once, as soon as it is known. Help and second tries are for learning: they come after a miss. */
  onVerdict(isRight: boolean): void;
}

/** A puzzle. A wrong answer is refuted on the board, and then the right one is proved. */
export class PuzzleQuestion implements Question {
  readonly #attempt: Attempt;
  readonly #asking: Asking;
  #explanation: Slides | undefined;
  /** A hint lasts until the next move. */
  #isHinted = false;
  #hasVerdict = false;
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
    const explaining = this.#explanation?.sheet;
    if (!explaining) return this.#attempt.isSolved ? this.#solvedSheet() : this.#askingSheet();
    if (explaining.saying.kind !== 'refuted' || this.#asking.isTimed) return explaining;
    const [wayOn, ...others] = explaining.actions;
    return { ...explaining, actions: [wayOn, 'retry', ...others] };
  }

  play({ action, cell }: Move): void {
    const attempt = this.#attempt;
    const { position, window } = attempt.puzzle;
    if (this.#explanation || !attempt.play({ action, cell: onBoard(position, window, cell) })) return;
    this.#isHinted &&= 'best' in attempt.puzzle;
    this.#asking.onSeen();
    if (!attempt.isOver) return;
    if (attempt.slip || 'best' in attempt.puzzle) this.#explain();
    this.#judge(attempt.isSolved);
  }

  act(action: LearnAction): void {
    if (action === 'retry') [this.#explanation, this.#attempt.slip] = [undefined, undefined];
    else if (this.#explanation) this.#explanation.act(action);
    else if (action === 'next') this.#isLeft = true;
    else {
      if (action === 'hint') this.#isHinted = true;
      else this.#explain();
      this.#asking.onSeen();
      this.#judge(false);
    }
  }

  #judge(isRight: boolean): void {
    if (!this.#hasVerdict) this.#asking.onVerdict(isRight);
    this.#hasVerdict = true;
  }

  #solvedSheet(): Sheet {
    const { puzzle } = this.#attempt;
    const saying: Saying = { kind: 'solved', skill: puzzle.skill };
    return { board: boardOf(puzzle, this.#attempt), saying, actions: ['next', 'why'], mood: 'right' };
  }

  /** Where nothing is safe, the only hint is to say so. */
  #askingSheet(): Sheet {
    const { puzzle, missing, opened, flagged, nextClues } = this.#attempt;
    const { isMixed, isTimed, lapse } = this.#asking;
    const board = boardOf(puzzle, this.#attempt);
    const isGuess = 'best' in puzzle;
    if (this.#isHinted && !isGuess) {
      const clues = shownAt(puzzle, nextClues).map((cell): [Cell, Mark] => [
        cell,
        { kind: 'clue', isBroken: false },
      ]);
      return {
        board: { ...board, marks: new Map([...board.marks, ...clues]) },
        saying: { kind: 'hint', skill: puzzle.skill },
        actions: ['show-me'],
      };
    }
    const isVeiled = isMixed && !this.#isHinted;
    const isBegun = puzzle.goal === 'all' && opened.size + flagged.size > 0;
    const saying: Saying = isBegun
      ? { kind: 'more', count: missing.length }
      : { kind: 'ask', goal: isVeiled ? 'mixed' : puzzle.goal, lapse };
    return { board, saying, actions: [!isTimed && (isVeiled || !isGuess) ? 'hint' : 'show-me'] };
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
