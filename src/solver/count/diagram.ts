import { withRoom } from './storage.ts';

/** A connected piece of the frontier, counted. It names its stretch of the diagram. */
export interface Part {
  readonly firstBox: number;
  readonly endBox: number;
  readonly firstNode: number;
  readonly lastNode: number;
  /** The fewest mines that it can hold. */
  readonly least: number;
  /** Entry `k` is how many of its layouts hold `least + k` mines. Neither end is 0. */
  readonly ways: readonly number[];
}

export const CAN_BE_SAFE = 1;
export const CAN_BE_MINE = 2;

/** `CHOOSE[9 * cells + mines]` is the number of ways to lay so many mines in a box. */
export const CHOOSE = Float64Array.from({ length: 81 }, (_, index) => {
  let ways = 1;
  for (let mine = 0; mine < index % 9; mine++) ways = (ways * (Math.floor(index / 9) - mine)) / (mine + 1);
  return ways;
});

/**
 * All layouts of the counted parts, as a layered graph for each. A layer of edges decides how many mines
 * one box holds, and a node stands for all the ways of getting there that leave the clues needing the same.
 * Parts are stacked in shared arrays, so that a supposition allocates next to nothing.
 */
export class Diagram {
  boxes = 0;
  nodes = 0;
  /** Box `b` has the cells from `cellStart[b]` up to `cellStart[b + 1]`. Edges are listed likewise. */
  cellStart = new Int32Array(64);
  edgeStart = new Int32Array(64);
  /** As last weighed: the chance of a mine in each cell of a box, and its `CAN_BE_` bits. */
  risks = new Float64Array(64);
  options = new Uint8Array(64);
  cells = new Int32Array(64);
  /** Each cell's links when it was counted. While they stay the same, so does the part. */
  cellLinks = new Uint8Array(64);
  edgeFrom = new Int32Array(64);
  edgeTo = new Int32Array(64);
  edgeMines = new Uint8Array(64);
  /** A node is reached with from `least` to `most` mines, in as many ways as `ways` lists from `waysStart`. */
  least = new Int32Array(64);
  most = new Int32Array(64);
  waysStart = new Int32Array(64);
  ways = new Float64Array(64);
  /** Beside `ways`, for one part: the weight of all the ways to go on to the end. */
  #onward = new Float64Array(64);

  reserveBoxes(boxes: number, cells: number): void {
    if (boxes >= this.cellStart.length) {
      this.cellStart = withRoom(this.cellStart, boxes + 1);
      this.edgeStart = withRoom(this.edgeStart, boxes + 1);
      this.risks = withRoom(this.risks, boxes + 1);
      this.options = withRoom(this.options, boxes + 1);
    }
    if (cells > this.cells.length) {
      this.cells = withRoom(this.cells, cells);
      this.cellLinks = withRoom(this.cellLinks, cells);
    }
  }

  reserveGraph(nodes: number, edges: number): void {
    if (nodes >= this.least.length) {
      this.least = withRoom(this.least, nodes + 1);
      this.most = withRoom(this.most, nodes + 1);
      this.waysStart = withRoom(this.waysStart, nodes + 1);
    }
    if (edges > this.edgeFrom.length) {
      this.edgeFrom = withRoom(this.edgeFrom, edges);
      this.edgeTo = withRoom(this.edgeTo, edges);
      this.edgeMines = withRoom(this.edgeMines, edges);
    }
  }

  /**
   * Sets the risks and options of a part's boxes, given the chance of any one layout with each mine count.
   *
   * A chance must be 0 for an impossible count and for no other. It is only ever multiplied by whole
   * numbers and added to, so nothing can round to 0, and the options are exact however small the chances.
   */
  weigh(part: Part, chances: readonly number[]): void {
    const base = this.waysStart[part.firstNode];
    const last = this.waysStart[part.lastNode] - base;
    if (last + chances.length > this.#onward.length)
      this.#onward = new Float64Array(2 * last + chances.length);
    const onward = this.#onward;
    for (let index = 0; index < last; index++) onward[index] = 0;
    for (let extra = 0; extra < chances.length; extra++) onward[last + extra] = chances[extra];
    for (let box = part.endBox - 1; box >= part.firstBox; box--) this.#weighBox(box, base);
  }

  #weighBox(box: number, base: number): void {
    const { edgeFrom, edgeTo, edgeMines, least, waysStart, ways } = this;
    const onward = this.#onward;
    const size = this.cellStart[box + 1] - this.cellStart[box];
    let expected = 0;
    let options = 0;
    for (let edge = this.edgeStart[box], end = this.edgeStart[box + 1]; edge < end; edge++) {
      const from = edgeFrom[edge];
      const mines = edgeMines[edge];
      const choices = CHOOSE[9 * size + mines];
      let target = waysStart[edgeTo[edge]] + least[from] + mines - least[edgeTo[edge]] - base;
      let through = 0;
      for (let source = waysStart[from], stop = waysStart[from + 1]; source < stop; source++) {
        const weight = choices * onward[target++];
        onward[source - base] += weight;
        through += weight * ways[source];
      }
      if (through === 0) continue;
      expected += through * mines;
      options |= (mines > 0 ? CAN_BE_MINE : 0) | (mines < size ? CAN_BE_SAFE : 0);
    }
    this.risks[box] = expected / size;
    this.options[box] = options;
  }
}
