import { LEVELS } from '../../core/board.ts';
import type { Cell } from '../../core/grid.ts';
import { type PartialPosition, SIDES, type Side } from '../../core/partial.ts';
import { FLAG, HIDDEN } from '../../core/position.ts';
import type { ReadingNote } from '../../formats/text/notes.ts';
import { cellsBetween, cleared, painted } from './edits.ts';
import { type FieldName, type StudySheet, typedInto } from './sheet.ts';

const MOST_UNDOS = 100;

/** The editing of a position. A stroke of the brush, or a run of typing in one field, is one step of undo. */
export class Editor {
  /** Replaced on each change, never changed in place. */
  sheet: StudySheet;
  readonly #onChange: () => void;
  readonly #earlier: StudySheet[] = [];
  #later: StudySheet[] = [];
  /** The field or stroke that made the last step, and may add to it. */
  #maker: FieldName | object | undefined;
  #stroke: { readonly state: number; at?: Cell } | undefined;
  #lastTotal: number | undefined;

  constructor(sheet: StudySheet, onChange: () => void) {
    this.sheet = sheet;
    this.#onChange = onChange;
  }

  get position(): PartialPosition {
    return this.sheet.position;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  /** The field that the last change was typed in. */
  get typingIn(): FieldName | undefined {
    return typeof this.#maker === 'string' ? this.#maker : undefined;
  }

  load(position: PartialPosition, notes?: readonly ReadingNote[]): void {
    this.#step({ position, notes, density: this.sheet.density });
  }

  type(field: FieldName, value: string): void {
    const before = this.#maker === field ? this.#earlier[this.#earlier.length - 1] : this.sheet;
    const sheet = typedInto(before, field, value);
    // A text goes wrong at most keys of an edit, and the board should not jump back each time.
    this.#step(field === 'text' && sheet.draft?.fault ? { ...sheet, position: this.position } : sheet, field);
  }

  /** Without a cell the stroke begins off the board. */
  beginStroke(state: number, cell: Cell | undefined): void {
    this.#stroke = { state };
    this.dragTo(cell);
  }

  dragTo(cell: Cell | undefined): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const cells = cell === undefined ? [] : cellsBetween(this.position, stroke.at ?? cell, cell);
    stroke.at = cell;
    this.#edit(painted(this.position, cells, stroke.state), stroke);
  }

  endStroke(): void {
    this.#stroke = undefined;
  }

  paint(cell: Cell, state: number): void {
    this.#edit(painted(this.position, [cell], state));
  }

  /** Covers an open or flagged cell, and flags a bare one. */
  toggleFlag(cell: Cell): void {
    this.paint(cell, this.position.cells[cell] === HIDDEN ? FLAG : HIDDEN);
  }

  clear(): void {
    this.load(cleared(this.position));
  }

  /** `null` for unknown. Left out, it is the last total that the board had, or a likely one. */
  setTotal(mines: number | null = this.#likelyTotal()): void {
    this.#lastTotal = this.position.mines ?? this.#lastTotal;
    this.load({ ...this.position, mines });
  }

  setContinues(sides: readonly Side[]): void {
    this.load({ ...this.position, continues: SIDES.filter((side) => sides.includes(side)) });
  }

  undo(): void {
    this.#travel(this.#earlier, this.#later);
  }

  redo(): void {
    this.#travel(this.#later, this.#earlier);
  }

  #likelyTotal(): number {
    const { position, density } = this.sheet;
    return this.#lastTotal ?? standardTotal(position) ?? Math.floor(position.cells.length * density);
  }

  #edit(position: PartialPosition, maker?: object): void {
    if (position !== this.position) this.#step({ position, density: this.sheet.density }, maker);
  }

  #step(sheet: StudySheet, maker?: FieldName | object): void {
    const isNewStep = maker === undefined || maker !== this.#maker;
    if (isNewStep && this.#earlier.push(this.sheet) > MOST_UNDOS) this.#earlier.shift();
    this.#later = [];
    this.#show(sheet, maker);
  }

  #travel(from: StudySheet[], to: StudySheet[]): void {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.#show(sheet);
  }

  #show(sheet: StudySheet, maker?: FieldName | object): void {
    // Whatever else changes the board, as a key can in mid-drag, ends the stroke.
    if (maker !== this.#stroke) this.endStroke();
    this.sheet = sheet;
    this.#maker = maker;
    this.#onChange();
  }
}

/** The mines of the standard board of this size, either way round. */
export function standardTotal({ width, height }: PartialPosition): number | undefined {
  const sides = [width, height].sort().join();
  return Object.values(LEVELS).find((level) => [level.width, level.height].sort().join() === sides)?.mines;
}
