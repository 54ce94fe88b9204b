// Explanations: a layout that refutes, the frames of a proof, the odds of a guess.
import type { Cell } from '../../core/grid.ts';
import type { TaughtByExample } from '../../learn/course/lessons.ts';
import type { Attempt, Slip } from '../../learn/puzzles/attempt.ts';
import { type GuessPuzzle, type LogicPuzzle, type Puzzle, proofOf } from '../../learn/puzzles/puzzle.ts';
import { refute } from '../../learn/puzzles/refute.ts';
import type { LearnAction, Saying, Sheet, SheetBoard } from '../../learn/sheet.ts';
import { framesOf } from '../../solver/proof/frames/frames.ts';
import { Walkthrough } from '../walkthrough.ts';
import { boardOf, frameInWindow, hiddenIn, marksFor, shownAt } from './puzzle-board.ts';
import type { Question } from './question.ts';

/** A sheet without its actions, which follow from its place among the others; or a proof on its board. */
export type Slide =
  Omit<Sheet, 'actions'> | { readonly board: SheetBoard; readonly walkthrough: Walkthrough };

/** Sheets that are only looked at, and stepped through both ways. */
export class Slides implements Question {
  isFinished = false;
  readonly #slides: readonly Slide[];
  #index = 0;

  constructor(slides: readonly Slide[]) {
    this.#slides = slides;
  }

  get walkthrough(): Walkthrough | undefined {
    const slide = this.#slides[this.#index];
    return 'walkthrough' in slide ? slide.walkthrough : undefined;
  }

  get sheet(): Sheet {
    const slide = this.#slides[this.#index];
    const actions: LearnAction[] = ['saying' in slide && slide.saying.kind === 'refuted' ? 'why' : 'next'];
    if (this.#index > 0 || this.walkthrough?.can('previous-frame')) actions.push('back');
    if (this.#index < this.#slides.length - 1 || this.walkthrough?.can('next-frame')) actions.push('skip');
    if ('saying' in slide) return { ...slide, actions };
    const { marks, frame } = slide.walkthrough;
    return { board: { ...slide.board, marks }, saying: { kind: 'frame', frame }, actions };
  }

  play(): void {}

  act(action: LearnAction): void {
    const { walkthrough } = this;
    const isBack = action === 'back';
    const step = isBack ? 'previous-frame' : 'next-frame';
    if (action === 'skip') this.isFinished = true;
    else if (walkthrough?.can(step)) walkthrough.act(step);
    else if (isBack) this.#index--;
    else if (this.#index < this.#slides.length - 1) this.#index++;
    else this.isFinished = true;
  }
}

/** A lesson's idea, and then its example a thought at a time. */
export function workedExample(lesson: TaughtByExample, puzzle: Puzzle): Question {
  const saying: Saying = { kind: 'opening', lesson };
  if ('best' in puzzle) return new Slides([{ ...oddsSlide(puzzle), saying }]);
  return new Slides([{ board: boardOf(puzzle), saying }, proofSlide(puzzle)]);
}

/** The proof of a cell, or if the puzzle has none of it, its first. */
export function proofSlide(puzzle: LogicPuzzle, cell?: Cell): Slide {
  const proof = (cell !== undefined && proofOf(puzzle.proofs, cell)) || puzzle.proofs[0];
  const story = {
    frames: framesOf(proof).map((frame) => frameInWindow(puzzle, frame)),
    cell: shownAt(puzzle, [proof.cell])[0],
    skill: puzzle.skill,
  };
  const board = boardOf(puzzle);
  return { board, walkthrough: new Walkthrough(story, board) };
}

export function refutationSlide({ puzzle }: Attempt, slip: Slip): Slide {
  const mines = refute(puzzle.position, slip, hiddenIn(puzzle)) ?? [];
  const [wrong] = shownAt(puzzle, [slip.cell]);
  const marks = new Map(marksFor(puzzle, { safe: [], mines }, true));
  marks.set(wrong, { kind: slip.isMine ? 'safe' : 'mine', isSupposed: true, isLit: true });
  return {
    board: { ...boardOf(puzzle), marks, wrong },
    saying: { kind: 'refuted', slip: { ...slip, cell: wrong } },
    mood: 'wrong',
  };
}

export function guessSlide(puzzle: GuessPuzzle, { slip, opened, isSolved: isRight }: Attempt): Slide {
  const { board } = oddsSlide(puzzle);
  const [chosen] = slip?.isMine === false ? [slip.cell] : opened;
  const least = Math.min(...puzzle.best.map((cell) => puzzle.risks[cell]));
  const saying: Saying =
    puzzle.goal === 'fifty-fifty'
      ? { kind: 'fifty-fifty', isRight }
      : { kind: 'guess', isRight, least, risk: puzzle.risks[chosen] };
  const [wrong] = shownAt(puzzle, slip ? [slip.cell] : []);
  return { board: { ...board, wrong }, saying, mood: isRight ? 'right' : slip && 'wrong' };
}

function oddsSlide(puzzle: GuessPuzzle): { board: SheetBoard } {
  const hidden = hiddenIn(puzzle);
  const risks = new Map(shownAt(puzzle, hidden).map((shown, index) => [shown, puzzle.risks[hidden[index]]]));
  return { board: { ...boardOf(puzzle), risks, marked: shownAt(puzzle, puzzle.best) } };
}
