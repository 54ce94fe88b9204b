import type { Cell, Size } from '../core/grid.ts';
import type { Frame } from '../solver/proof/frames/frame.ts';
import { framesOf } from '../solver/proof/frames/frames.ts';
import { type Area, areaOf, type Marks, marksOf } from '../solver/proof/frames/marks.ts';
import { hardestStep, type Proof } from '../solver/proof/proof.ts';
import type { Skill } from '../solver/proof/skill.ts';
import type { FrameAction } from './keys.ts';

/** A proof whose frames are made already, as those of a puzzle are, to move them to its window. */
type Story = Pick<Walkthrough, 'frames' | 'cell' | 'skill'>;

/** A proof as it is shown, a frame at a time. Hints, reviews, the analysis board and lessons all step through one. */
export class Walkthrough {
  readonly frames: readonly Frame[];
  /** The cell that the proof settles. */
  readonly cell: Cell;
  readonly skill: Skill;
  readonly size: Size;
  readonly #onChange: () => void;
  #index = 0;
  #marks: Marks | undefined;
  #areas: readonly Area[] | undefined;

  constructor(source: Proof | Story, size: Size, onChange: () => void = () => undefined) {
    this.frames = 'steps' in source ? framesOf(source) : source.frames;
    this.cell = source.cell;
    this.skill = 'steps' in source ? hardestStep(source).skill : source.skill;
    this.size = size;
    this.#onChange = onChange;
  }

  get index(): number {
    return this.#index;
  }

  get frame(): Frame {
    return this.frames[this.#index];
  }

  get isAtEnd(): boolean {
    return this.#index === this.frames.length - 1;
  }

  get marks(): Marks {
    this.#marks ??= marksOf(this.frames, this.#index);
    return this.#marks;
  }

  /**
   * What to bring into view, the best first: a board that takes the first that fits need not move between
   * frames. That is the whole proof, then all but its runs of plain steps, which may lie anywhere, then this frame.
   */
  get areas(): readonly Area[] {
    const { frames, frame, size } = this;
    const core = frames.filter(
      (each) => each === frame || !['singles', 'minesLeft'].includes(each.thought.kind),
    );
    this.#areas ??= [frames, core, [frame]].map((some) => areaOf(some, size));
    return this.#areas;
  }

  can(action: FrameAction): boolean {
    return action === 'previous-frame' ? this.#index > 0 : !this.isAtEnd;
  }

  act(action: FrameAction): void {
    if (!this.can(action)) return;
    this.#index =
      action === 'answer' ? this.frames.length - 1 : this.#index + (action === 'next-frame' ? 1 : -1);
    this.#marks = this.#areas = undefined;
    this.#onChange();
  }
}
