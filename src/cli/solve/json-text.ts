// An answer's lists of numbers can have a million entries. Written to text a row at a time, they cost a fraction
// of the time and memory that building them all for `JSON.stringify` does.
import { type Cell, type Coordinates, coordinatesOf, type Size } from '../../core/grid.ts';
import { printableJson } from '../../core/printable.ts';

/** Stands for a list of `[row, column]`. */
export class CellList {
  readonly #size: Size;
  readonly #cells: readonly Cell[];

  constructor(size: Size, cells: readonly Cell[]) {
    this.#size = size;
    this.#cells = cells;
  }

  toJSON(): Coordinates[] {
    return this.#cells.map((cell) => coordinatesOf(this.#size, cell));
  }

  /** The text of each run of cells that share a row. */
  *rows(): Generator<string> {
    const cells = this.#cells;
    const { width } = this.#size;
    for (let next = 0; next < cells.length; ) {
      const first = cells[next] - (cells[next] % width);
      const [row, firstColumn] = coordinatesOf(this.#size, first);
      const columns: number[] = [];
      while (cells[next] >= first && cells[next] < first + width)
        columns.push(firstColumn + cells[next++] - first);
      yield `[${row},${columns.join(`],[${row},`)}]`;
    }
  }
}

/** Stands for a list of rows of chances. An open cell's NaN is written as null. */
export class OddsTable {
  readonly #width: number;
  readonly #odds: Float64Array;

  constructor({ width }: Size, odds: Float64Array) {
    this.#width = width;
    this.#odds = odds;
  }

  *rows(): Generator<string> {
    const row: number[] = [];
    for (let first = 0; first < this.#odds.length; first += this.#width) {
      for (let column = 0; column < this.#width; column++) row[column] = this.#odds[first + column];
      yield JSON.stringify(row);
    }
  }
}

/** As `printableJson`, for a value that holds those two. */
export function jsonText(value: unknown): string {
  const pieces: string[] = [];
  const addEach = <Item>(brackets: string, items: Iterable<Item>, addItem: (item: Item) => void): void => {
    const start = pieces.push(brackets[0]);
    for (const item of items) {
      if (pieces.length > start) pieces.push(',');
      addItem(item);
    }
    pieces.push(brackets[1]);
  };
  const addField = ([name, field]: [string, unknown]): void => {
    pieces.push(`${printableJson(name)}:`);
    add(field);
  };
  const add = (part: unknown): void => {
    if (part instanceof CellList || part instanceof OddsTable)
      addEach('[]', part.rows(), (row) => pieces.push(row));
    else if (Array.isArray(part)) addEach('[]', part, add);
    else if (typeof part !== 'object' || part === null) pieces.push(printableJson(part));
    else
      addEach(
        '{}',
        Object.entries(part).filter(([, field]) => field !== undefined),
        addField,
      );
  };
  add(value);
  return pieces.join('');
}
