import type { Answer } from '../../analysis/study.ts';
import { DemineError } from '../../core/errors.ts';
import type { Cell } from '../../core/grid.ts';
import { ASSUMED_DENSITY, type PartialPosition } from '../../core/partial.ts';
import { wholeNumberIn } from '../../formats/text/decode.ts';
import type { ReadingNote } from '../../formats/text/notes.ts';
import { mayBeCrop } from '../../scan/crop.ts';
import { MOST_LINES, type Picture, type Placement } from '../../scan/picture.ts';
import type { Scan } from '../../scan/scan.ts';
import { Jobs } from '../jobs.ts';
import { Observable } from '../observable.ts';
import type { Surroundings } from '../table.ts';
import type { Runner } from '../tasks.ts';
import { corrected } from './corrections.ts';
import { type Corner, firstPlacement, type Point, withCorner } from './placing.ts';

/** The player's work on a picture. */
export interface Checked {
  readonly scan: Scan;
  /** The total as it was typed, where the assumed one was not left to stand. */
  readonly typedTotal?: string;
}

/** A screenshot on its way to the analysis board: it is read, and the player checks and corrects the reading. */
export class Scanner extends Observable {
  readonly jobs: Jobs;
  picture: Picture | undefined;
  checked: Checked | undefined;
  /** What the solver makes of the reading. There is none while any cell is doubtful. */
  answer: Answer | undefined;
  /** Why the picture, or the grid set by hand, could not be read. */
  refusal: DemineError | undefined;
  /** The grid, while it is being set by hand. A side is NaN while its field is wrong. */
  placing: Placement | undefined;
  selected: Cell | undefined;
  correctsLookAlikes = true;
  readonly #runner: Runner;
  #earlier: Checked[] = [];

  constructor({ host, onFailure }: Pick<Surroundings, 'host' | 'onFailure'>) {
    super();
    this.#runner = host.runner;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
  }

  /** Nothing until the picture is read, or while the typed total is wrong. */
  get position(): PartialPosition | undefined {
    if (!this.checked) return undefined;
    const { width, height, cells, continues } = this.checked.scan;
    const mines = totalOf(this.checked);
    return mines === undefined ? undefined : { width, height, cells, mines, continues };
  }

  /** What the analysis board must go on saying of the position. */
  get notes(): ReadingNote[] {
    if (!this.checked) return [];
    const { scan, typedTotal } = this.checked;
    const notes: ReadingNote[] = [];
    if (typedTotal === undefined && scan.mines !== null)
      notes.push({ code: 'assumed-total', mines: scan.mines });
    if (typedTotal === undefined && mayBeCrop(scan)) notes.push({ code: 'unframed' });
    if (scan.doubtful.length > 0) notes.push({ code: 'unchecked', count: scan.doubtful.length });
    return notes;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** `checked` is earlier work on the same picture, as before a reload. */
  take(picture: Picture, checked?: Checked): void {
    this.jobs.cancel();
    this.picture = picture;
    this.checked = this.answer = this.refusal = this.placing = this.selected = undefined;
    this.#earlier = [];
    if (checked) this.#show(checked);
    else this.#read(picture);
  }

  select(cell: Cell | undefined): void {
    this.selected = cell;
    this.changed();
  }

  selectNextDoubt(): void {
    const doubtful = this.checked?.scan.doubtful ?? [];
    this.select(doubtful.find((cell) => cell > (this.selected ?? -1)) ?? doubtful[0] ?? this.selected);
  }

  setCorrectsLookAlikes(isOn: boolean): void {
    this.correctsLookAlikes = isOn;
    this.changed();
  }

  /** Says what the selected cell really is. */
  correct(state: number): void {
    const { checked, selected } = this;
    if (!checked || selected === undefined) return;
    if (checked.scan.cells[selected] === state && !checked.scan.doubtful.includes(selected)) return;
    this.#edit({ ...checked, scan: corrected(checked.scan, selected, state, this.correctsLookAlikes) });
  }

  confirmAll(): void {
    const { checked } = this;
    if (checked?.scan.doubtful.length) this.#edit({ ...checked, scan: { ...checked.scan, doubtful: [] } });
  }

  /** An empty total is unknown. */
  typeTotal(typedTotal: string): void {
    if (this.checked) this.#show({ ...this.checked, typedTotal });
  }

  undo(): void {
    const earlier = this.#earlier.pop();
    if (!earlier) return;
    if (earlier.scan.box !== this.checked?.scan.box) this.selected = undefined;
    this.#show({ scan: earlier.scan, typedTotal: this.checked?.typedTotal });
  }

  beginPlacing(): void {
    if (!this.picture) return;
    this.jobs.cancel('scanning');
    const { box, width, height } = this.checked?.scan ?? firstPlacement(this.picture);
    this.#place({ box, width, height });
  }

  moveCorner(corner: Corner, to: Point): void {
    if (this.placing && this.picture) this.#place(withCorner(this.placing, corner, to, this.picture));
  }

  typeLines(side: 'width' | 'height', typed: string): void {
    const lines = wholeNumberIn(typed) ?? 0;
    if (this.placing)
      this.#place({ ...this.placing, [side]: lines >= 1 && lines <= MOST_LINES ? lines : Number.NaN });
  }

  readPlaced(): void {
    if (this.placing && this.picture) this.#read(this.picture, this.placing);
  }

  cancelPlacing(): void {
    this.jobs.cancel('scanning');
    this.#place(undefined);
  }

  #place(placing: Placement | undefined): void {
    this.placing = placing;
    if (this.checked || this.refusal?.code === 'bad-placement') this.refusal = undefined;
    this.changed();
  }

  #read(picture: Picture, placement?: Placement): void {
    this.jobs.cancel('scanning');
    const work = async (): Promise<void> => {
      try {
        const scan = await this.jobs.run('scanning', (control) =>
          this.#runner.run('scan', { picture, placement }, control),
        );
        if (!scan) return;
        this.placing = this.refusal = undefined;
        this.selected = scan.doubtful[0];
        this.#edit({ scan, typedTotal: this.checked?.typedTotal });
      } catch (error) {
        if (!(error instanceof DemineError)) throw error;
        if (picture === this.picture) this.refusal = error;
      }
    };
    void this.jobs.launch(work());
    this.changed();
  }

  #edit(checked: Checked): void {
    if (this.checked) this.#earlier.push(this.checked);
    this.#show(checked);
  }

  #show(checked: Checked): void {
    this.checked = checked;
    this.answer = undefined;
    this.jobs.cancel('thinking');
    const { position } = this;
    if (position && checked.scan.doubtful.length === 0) void this.jobs.launch(this.#solve(position));
    this.changed();
  }

  async #solve(position: PartialPosition): Promise<void> {
    const question = { position, density: ASSUMED_DENSITY };
    const answer = await this.jobs.run('thinking', (control) => this.#runner.run('study', question, control));
    if (answer) this.answer = answer;
  }
}

/** `null` is unknown, and `undefined` a total that the board cannot have. */
function totalOf({ scan, typedTotal }: Checked): number | null | undefined {
  if (typedTotal === undefined || scan.continues) return scan.mines;
  if (typedTotal.trim() === '') return null;
  const mines = wholeNumberIn(typedTotal);
  return mines !== undefined && mines < scan.cells.length ? mines : undefined;
}
