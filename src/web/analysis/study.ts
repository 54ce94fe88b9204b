import { DemineError, hasCode } from '../../core/errors.ts';
import { faceIn } from '../../core/face.ts';
import { type Cell, cellAt, type Size } from '../../core/grid.ts';
import { copyPosition, coveredPosition, FLAG, HIDDEN, isOpen, type Position } from '../../core/position.ts';
import { parsePosition } from '../../formats/text/board-text.ts';
import { describeError } from '../../messages/errors/index.ts';
import { cellLabelOf, percentLabel } from '../../messages/figures.ts';
import { presentProof } from '../../messages/hint/index.ts';
import type { Language } from '../../messages/language.ts';
import { presentMove } from '../../messages/solve/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import { Jobs } from '../../play/jobs.ts';
import { Observable } from '../../play/observable.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Runner, TaskControl } from '../../play/tasks.ts';
import type { Solution } from '../../solver/solve.ts';
import { percentsOf, type Scene } from '../board/scene.ts';
import type { BoardInput } from '../board/surface.ts';
import { BoardView } from '../board/view.ts';
import { lightsFor, type Note } from '../ui/note.tsx';

/** A cell's state to paint, or `ask`, which explains the cell instead. */
export type Brush = number | 'ask';

/** A 1-2-1 to look at, so that the board explains itself. */
const EXAMPLE = `mines: 10
.........
.........
.........
.........
.21212...
.1000111.
11000001.
00000012.
0000001..`;

const MOST_UNDOS = 100;

/** The analysis board: a position that is being edited, and what the solver makes of it. */
export class Study extends Observable {
  readonly board = new BoardView(this.#input());
  readonly jobs: Jobs;
  /** Replaced on each change, never changed in place. */
  position = parsePosition(EXAMPLE);
  brush: Brush = 'ask';
  solution: Solution | undefined;
  note: Note | undefined;
  /** No layout fits the position. */
  isImpossible = false;
  readonly #runner: Runner;
  readonly #earlier: Position[] = [];
  #percents: Uint8Array | undefined;
  #clashing: Cell[] = [];
  #asked: Cell | undefined;

  constructor({ host, onFailure }: Surroundings) {
    super();
    this.#runner = host.runner;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  sceneIn(language: Language): Scene {
    const { position } = this;
    const more = { clash: this.#clashing, move: this.#asked === undefined ? [] : [this.#asked] };
    const lights = lightsFor(this.note?.(language) ?? {}, more);
    return { size: position, faceAt: (cell) => faceIn(position, cell), lights, percents: this.#percents };
  }

  set(position: Position): void {
    if (this.#earlier.push(this.position) > MOST_UNDOS) this.#earlier.shift();
    this.#show(position);
  }

  undo(): void {
    const position = this.#earlier.pop();
    if (position) this.#show(position);
  }

  /** Keeps the cells that are still on the board. */
  resize(size: Size): void {
    const { width, height, mines, cells } = this.position;
    const resized = coveredPosition({ ...size, mines: Math.min(mines, size.width * size.height - 1) });
    for (let row = 0; row < Math.min(height, size.height); row++) {
      resized.cells.set(
        cells.subarray(row * width, row * width + Math.min(width, size.width)),
        row * size.width,
      );
    }
    this.set(resized);
  }

  use(brush: Brush, cell: Cell): void {
    if (brush === 'ask') {
      this.#asked = cell === this.#asked || isOpen(this.position.cells[cell]) ? undefined : cell;
      this.solve();
    } else if (this.position.cells[cell] !== brush) {
      const painted = copyPosition(this.position);
      painted.cells[cell] = brush;
      this.set(painted);
    }
  }

  /** Covers an open or flagged cell, and flags a bare one. */
  toggleFlag(cell: Cell): void {
    this.use(this.position.cells[cell] === HIDDEN ? FLAG : HIDDEN, cell);
  }

  solve(): void {
    this.changed();
    this.jobs.cancel();
    void this.jobs.launch(this.#answer());
  }

  async #answer(): Promise<void> {
    try {
      this.note = (await this.jobs.run('thinking', (control) => this.#think(control))) ?? this.note;
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      this.#refute(error);
    }
  }

  #show(position: Position): void {
    if (position.width !== this.position.width || position.height !== this.position.height) {
      this.#percents = undefined;
      this.#clashing = [];
      this.note = undefined;
    }
    this.position = position;
    this.solution = undefined;
    this.#asked = undefined;
    this.solve();
  }

  async #think(control: TaskControl): Promise<Note> {
    const runner = this.#runner;
    const { position } = this;
    const target = this.#asked;
    const solution = this.solution ?? (await runner.run('solve', position, control));
    this.solution = solution;
    this.isImpossible = false;
    this.#percents = percentsOf(solution);
    this.#clashing = [];
    if (target === undefined) return (language) => presentMove(position, solution, language);
    const proof = await runner.run('proof', { position, target }, control);
    if (proof) return (language) => presentProof(proof, position, language);
    const cell = cellLabelOf(position, target);
    const risk = percentLabel(solution.probabilities[target]);
    return (language) => ({ lines: [screenText[language].analysis.riskAt(cell, risk)] });
  }

  #refute(error: DemineError): void {
    const clues = hasCode(error, 'clues-clash') ? error.data.clues : [];
    this.#clashing = clues.map((clue) => cellAt(this.position, ...clue));
    this.#percents = undefined;
    this.isImpossible = true;
    this.note = (language) => ({ lines: [describeError(error, language)] });
  }

  #input(): BoardInput {
    let isPainting = false;
    const lift = (): void => {
      isPainting = false;
    };
    return {
      press: (button, cell) => {
        isPainting = button === 'left' && this.brush !== 'ask';
        if (cell !== undefined && button === 'left') this.use(this.brush, cell);
        if (cell !== undefined && button === 'right') this.toggleFlag(cell);
      },
      hover: (cell) => {
        if (isPainting && cell !== undefined) this.use(this.brush, cell);
      },
      release: lift,
      cancel: lift,
      tap: (cell) => this.use(this.brush, cell),
      longPress: (cell) => this.toggleFlag(cell),
    };
  }
}
