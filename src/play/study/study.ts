import type { Answer, StudyQuery } from '../../analysis/study.ts';
import type { Cell } from '../../core/grid.ts';
import {
  type PartialPosition,
  SIDES,
  type Surrounded,
  seenCell,
  surround,
  surroundedCell,
} from '../../core/partial.ts';
import { copyPosition, HIDDEN, isOpen } from '../../core/position.ts';
import type { ReadingNote } from '../../formats/text/notes.ts';
import type { Asked, Offer } from '../../messages/study/index.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import { Jobs } from '../jobs.ts';
import { Observable } from '../observable.ts';
import type { Session } from '../session.ts';
import type { Surroundings } from '../table.ts';
import type { Runner, TaskControl } from '../tasks.ts';
import { Walkthrough } from '../walkthrough.ts';
import { Editor, standardTotal } from './editor.ts';
import { type Memory, memoryOf, recalled } from './sheet.ts';

/** A cell's state to paint, or `ask`, which explains the cell instead. */
export type Brush = number | 'ask';

/** The analysis board: a position that is being edited, and what the solver makes of it. */
export class Study extends Observable {
  readonly editor: Editor;
  readonly jobs: Jobs;
  /** The position as it is drawn. Every cell that this class takes or gives is one of its. */
  board: Surrounded;
  brush: Brush = 'ask';
  /** How many positions have come from outside. The answer to a new one is worth bringing into view. */
  arrivals = 0;
  /** The frames that are shown in place of the odds: of a cell that was asked about, or after `showProof`. */
  walkthrough: Walkthrough | undefined;
  readonly #runner: Runner;
  #question: StudyQuery;
  #answered:
    | { readonly question: StudyQuery; readonly board: Surrounded; readonly answer: Answer }
    | undefined;
  #asking: Cell | undefined;
  #asked: Asked | undefined;
  #isOpen = false;
  #isWorking = false;

  /** `memory` is that of an earlier board, such as this one before a reload. */
  constructor({ host, onFailure }: Pick<Surroundings, 'host' | 'onFailure'>, memory?: unknown) {
    super();
    const sheet = recalled(memory);
    this.editor = new Editor(sheet, () => this.#onEdit());
    this.board = surround(sheet.position);
    this.#question = sheet;
    this.#runner = host.runner;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
  }

  get memory(): Memory {
    return memoryOf(this.editor.sheet);
  }

  /** None while a field is wrong. The last one stays for the moment that the next takes, or the board would flicker. */
  get answer(): Answer | undefined {
    const answered = this.#answered;
    if (!answered || this.editor.sheet.draft?.fault) return undefined;
    const isOnItsWay = this.#isWorking && !this.jobs.slow && isSameShape(answered.board, this.board);
    return this.isAnswered || isOnItsWay ? answered.answer : undefined;
  }

  get isAnswered(): boolean {
    return this.#answered?.question === this.#question;
  }

  /** The cell that was picked with Explain, once its proof has been sought. */
  get asked(): Asked | undefined {
    return this.#asked?.cell === this.#asking ? this.#asked : undefined;
  }

  /** The proof that the answer speaks of: of the cell that was asked about, else of a wrong flag, else of the move. */
  get proof(): Proof | undefined {
    const { answer, asked } = this;
    if (!this.isAnswered || answer?.kind !== 'solved') return undefined;
    if (asked) return asked.proof;
    return (answer.flags?.kind === 'wrong' && answer.flags.proof) || answer.solution.proof;
  }

  /** The changes that would make the position one that can be answered, or answered better. */
  get offers(): Offer[] {
    const { answer } = this;
    const { position, notes = [] } = this.editor.sheet;
    if (answer?.kind === 'clash') return answer.sides ? [{ kind: 'crop' }] : [];
    if (answer?.kind === 'misfit') return [{ kind: 'no-total' }, { kind: 'crop' }];
    const isInDoubt = notes.some(({ code }) => code === 'no-total' || code === 'unframed');
    if (!answer || position.continues?.length || !isInDoubt) return [];
    const mines = standardTotal(position);
    return [mines === undefined ? { kind: 'crop' } : { kind: 'total', mines }];
  }

  /** The board comes into sight. */
  open(): void {
    this.#isOpen = true;
    this.#keepUp();
  }

  /** It goes out of sight, and can be opened again as it was left. */
  close(): void {
    this.#isOpen = false;
    this.editor.endStroke();
    this.jobs.cancel();
  }

  take(position: PartialPosition, notes?: readonly ReadingNote[]): void {
    this.arrivals++;
    this.editor.load(position, notes);
  }

  /** A whole text that was put into the text box at once. */
  takeText(text: string): void {
    this.editor.type('text', text);
    if (!this.editor.sheet.draft?.fault) this.arrivals++;
  }

  /** Looking at the solver's view of a live game is help like any other. */
  takeGame(session: Session): void {
    if (session.game.opened > 0) session.noteHelp('odds');
    this.take(copyPosition(session.game.position));
  }

  accept(offer: Offer): void {
    // With every side open nothing false can follow. The player can then close those that are real edges.
    if (offer.kind === 'crop') this.editor.setContinues(SIDES);
    else this.editor.setTotal(offer.kind === 'total' ? offer.mines : null);
  }

  choose(brush: Brush): void {
    this.brush = brush;
    this.changed();
  }

  /** Uses the brush on a cell, and on all that `dragTo` then passes until `editor.endStroke`. */
  press(cell: Cell | undefined): void {
    if (this.brush !== 'ask') this.editor.beginStroke(this.brush, this.#seen(cell));
    else if (cell !== undefined) this.ask(cell);
  }

  dragTo(cell: Cell | undefined): void {
    this.editor.dragTo(this.#seen(cell));
  }

  tap(cell: Cell): void {
    this.press(cell);
    this.editor.endStroke();
  }

  toggleFlag(cell: Cell): void {
    const seen = this.#seen(cell);
    if (seen !== undefined) this.editor.toggleFlag(seen);
  }

  /** Types a cell, and gives the one to type next, in reading order. */
  enter(cell: Cell, state: number): Cell {
    const seen = this.#seen(cell);
    if (seen === undefined) return cell;
    this.editor.paint(seen, state);
    return surroundedCell(this.board, Math.min(seen + 1, this.editor.position.cells.length - 1));
  }

  /** Covers the cell that was typed before this one, and gives it. */
  eraseBefore(cell: Cell): Cell {
    const seen = this.#seen(cell);
    if (seen === undefined) return cell;
    const before = surroundedCell(this.board, Math.max(seen - 1, 0));
    this.enter(before, HIDDEN);
    return before;
  }

  /** Asks about a covered cell. Any other cell, or the same one again, goes back to the next move. */
  ask(cell: Cell): void {
    this.#asking = cell === this.#asking || isOpen(this.board.cells[cell]) ? undefined : cell;
    this.walkthrough = undefined;
    if (this.asked) this.showProof();
    this.#keepUp();
    this.changed();
  }

  showProof(): void {
    const { proof } = this;
    this.walkthrough = proof && new Walkthrough(proof, this.board, () => this.changed());
    this.changed();
  }

  closeProof(): void {
    this.walkthrough = undefined;
    this.changed();
  }

  /** Gives up slow work, until the next change or question. */
  cancel(): void {
    this.#asking = undefined;
    this.jobs.cancel();
  }

  #seen(cell: Cell | undefined): Cell | undefined {
    return cell === undefined ? undefined : seenCell(this.board, cell);
  }

  #onEdit(): void {
    const { position, density, draft } = this.editor.sheet;
    if (draft?.fault) this.walkthrough = undefined;
    if (position !== this.#question.position || density !== this.#question.density) {
      this.#question = { position, density };
      this.board = surround(position);
      this.#asking = this.#asked = this.walkthrough = undefined;
    }
    this.#keepUp();
    this.changed();
  }

  #keepUp(): void {
    if (!this.#isWorking && this.#missing) void this.jobs.launch(this.#work());
  }

  /** The next piece of work for the position as it stands. */
  get #missing(): ((control: TaskControl) => Promise<true>) | undefined {
    if (!this.#isOpen || this.editor.sheet.draft?.fault) return undefined;
    if (!this.isAnswered) return (control) => this.#solve(control);
    const cell = this.#asking;
    const lacksProof = cell !== undefined && !this.asked && this.answer?.kind === 'solved';
    return lacksProof ? (control) => this.#prove(cell, control) : undefined;
  }

  // One piece at a time: stopping a worker at each cell of a stroke would cost more than letting it finish.
  async #work(): Promise<void> {
    this.#isWorking = true;
    try {
      for (let piece = this.#missing; piece; piece = this.#missing) {
        const question = this.#question;
        const isDone = await this.jobs.run('thinking', piece);
        if (!isDone && question === this.#question) break;
      }
    } finally {
      this.#isWorking = false;
    }
  }

  async #solve(control: TaskControl): Promise<true> {
    const { board } = this;
    const question = this.#question;
    const { position, density } = question;
    this.#answered = {
      question,
      board,
      answer: await this.#runner.run('study', { position, density }, control),
    };
    this.changed();
    return true;
  }

  async #prove(cell: Cell, control: TaskControl): Promise<true> {
    const question = this.#question;
    const { position, density } = question;
    const proof = await this.#runner.run('studyCell', { position, density, cell }, control);
    if (question === this.#question) this.#asked = { cell, proof };
    if (this.asked) this.showProof();
    return true;
  }
}

function isSameShape(one: Surrounded, other: Surrounded): boolean {
  return (
    one.width === other.width && one.height === other.height && one.origin?.join() === other.origin?.join()
  );
}
