import { Matrix, solve } from 'ml-matrix';

export interface Row {
  readonly figures: ArrayLike<number>;
  readonly target: number;
  readonly weight: number;
}

/** Fits weights for figures to targets. Rows are summed as they come, so that they take no memory. */
export class LeastSquares {
  readonly #width: number;
  /** The lower triangle of the sums of products, with the target as one more figure. */
  readonly #products: Float64Array;
  readonly #row: Float64Array;

  constructor(width: number) {
    this.#width = width;
    this.#products = new Float64Array((width + 1) ** 2);
    this.#row = new Float64Array(width + 1);
  }

  add({ figures, target, weight }: Row): void {
    this.#row.set(figures);
    this.#row[this.#width] = target;
    this.#addRow(weight);
  }

  /** Rows of which only the differences count: what they have in common is taken off first. */
  addContrasts(rows: readonly Row[]): void {
    const width = this.#width;
    const total = rows.reduce((sum, { weight }) => sum + weight, 0);
    const mean = new Float64Array(width + 1);
    for (const { figures, target, weight } of rows) {
      for (let place = 0; place < width; place++) mean[place] += (figures[place] * weight) / total;
      mean[width] += (target * weight) / total;
    }
    for (const { figures, target, weight } of rows) {
      for (let place = 0; place < width; place++) this.#row[place] = figures[place] - mean[place];
      this.#row[width] = target - mean[width];
      this.#addRow(weight);
    }
  }

  solve(): number[] {
    const width = this.#width;
    const product = (one: number, other: number): number =>
      this.#products[Math.max(one, other) * (width + 1) + Math.min(one, other)];
    const places = Array.from({ length: width }, (_, place) => place);
    const normal = places.map((one) => places.map((other) => product(one, other)));
    // A figure that never varies gets the weight 0.
    for (const place of places) normal[place][place] ||= 1;
    return solve(
      new Matrix(normal),
      Matrix.columnVector(places.map((place) => product(place, width))),
    ).to1DArray();
  }

  #addRow(weight: number): void {
    const row = this.#row;
    const products = this.#products;
    for (let one = 0; one < row.length; one++) {
      const factor = weight * row[one];
      const first = one * row.length;
      for (let other = 0; other <= one; other++) products[first + other] += factor * row[other];
    }
  }
}
