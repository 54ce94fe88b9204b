/** Work left for one search. A search that runs out settles for a longer proof, never for a wrong one. */
export class Allowance {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  get isSpent(): boolean {
    return this.#left < 0;
  }

  /** Returns whether the work was affordable. */
  spend(work: number): boolean {
    this.#left -= work;
    return !this.isSpent;
  }
}
