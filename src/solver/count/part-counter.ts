import type { Budget } from './budget.ts';
import { CHOOSE, type Diagram, type Part } from './diagram.ts';
import type { Frontier } from './frontier.ts';
import { MOST_SLOTS, type Plan } from './plan.ts';
import { KeyTable, withRoom } from './storage.ts';

// A node's key lists what each half-done clue still needs. That is under 8, so it fits in three bits.
const SLOTS_IN_WORD = 10;
const MOST_WORDS = MOST_SLOTS / SLOTS_IN_WORD;
const WORD_OF = Uint8Array.from({ length: MOST_SLOTS }, (_, slot) => Math.floor(slot / SLOTS_IN_WORD));
const SHIFT_OF = Uint8Array.from({ length: MOST_SLOTS }, (_, slot) => 3 * (slot % SLOTS_IN_WORD));

/** A part with more layouts than this is left uncounted, which keeps every sum well inside a double. */
const MOST_WAYS = 1e280;

// The budget pays for memory as well as time.
const EDGE_COST = 40;
const WAYS_COST = 12;

/** Counts the layouts of one part, box by box, into the diagram. */
export class PartCounter {
  readonly #frontier: Frontier;
  readonly #plan: Plan;
  readonly #diagram: Diagram;
  #layer = new KeyTable();
  #nextLayer = new KeyTable();
  #words = 1;
  #edges = 0;
  readonly #key = new Int32Array(MOST_WORDS);
  /** What the present box adds to a key for its new clues, and takes from it for each mine. */
  readonly #added = new Int32Array(MOST_WORDS);
  readonly #perMine = new Int32Array(MOST_WORDS);

  constructor(frontier: Frontier, plan: Plan, diagram: Diagram) {
    this.#frontier = frontier;
    this.#plan = plan;
    this.#diagram = diagram;
  }

  /** Follows the plan, and gives up if the budget falls below `floor`. Only a part stays in the diagram. */
  run(budget: Budget, floor: number): Part | 'clash' | 'too-hard' {
    const diagram = this.#diagram;
    const { boxes: firstBox, nodes: firstNode } = diagram;
    this.#begin();
    for (let step = 0; step < this.#plan.boxes; step++) {
      this.#branch(step);
      budget.left -= this.#layOutWays();
      const isClash = this.#layer.size === 0;
      // Looking a layer ahead keeps the last and largest from running far over.
      const isSpent = budget.left - 2 * (EDGE_COST + WAYS_COST) * this.#layer.size < floor;
      if (isClash || isSpent || this.#addUpWays() > MOST_WAYS) {
        diagram.boxes = firstBox;
        diagram.nodes = firstNode;
        return isClash ? 'clash' : 'too-hard';
      }
    }
    // No clue is half done any more, so the last layer is a single node.
    const lastNode = diagram.nodes - 1;
    const ways: number[] = [];
    for (let index = diagram.waysStart[lastNode]; index < diagram.waysStart[lastNode + 1]; index++) {
      ways.push(diagram.ways[index]);
    }
    return { firstBox, endBox: diagram.boxes, firstNode, lastNode, least: diagram.least[lastNode], ways };
  }

  /** Copies the boxes into the diagram and makes the node that nothing is decided at. */
  #begin(): void {
    const diagram = this.#diagram;
    const { boxes, cells, cellStart, width } = this.#plan;
    const firstCell = diagram.cellStart[diagram.boxes];
    diagram.reserveBoxes(diagram.boxes + boxes, firstCell + cellStart[boxes]);
    for (let box = 1; box <= boxes; box++)
      diagram.cellStart[diagram.boxes + box] = firstCell + cellStart[box];
    for (let index = 0; index < cellStart[boxes]; index++) {
      diagram.cells[firstCell + index] = cells[index];
      diagram.cellLinks[firstCell + index] = this.#frontier.links[cells[index]];
    }
    this.#words = WORD_OF[width - 1] + 1;
    for (let word = 0; word < this.#words; word++) this.#key[word] = 0;
    this.#layer.reset(this.#words);
    this.#layer.numberOf(this.#key);

    const root = diagram.nodes++;
    diagram.reserveGraph(diagram.nodes, 0);
    diagram.least[root] = 0;
    diagram.most[root] = 0;
    diagram.waysStart[root + 1] = diagram.waysStart[root] + 1;
    diagram.ways = withRoom(diagram.ways, diagram.waysStart[root + 1]);
    diagram.ways[diagram.waysStart[root]] = 1;
  }

  /** Adds a layer: from each node, an edge for every number of mines that the box's clues allow. */
  #branch(step: number): void {
    const diagram = this.#diagram;
    const { cellStart, touchStart, slots, newNeeds, rooms } = this.#plan;
    const layer = this.#layer;
    const size = cellStart[step + 1] - cellStart[step];
    const firstTouch = touchStart[step];
    const endTouch = touchStart[step + 1];
    const mostEdges = layer.size * (size + 1);
    this.#edges = diagram.edgeStart[diagram.boxes];
    diagram.reserveGraph(diagram.nodes + mostEdges, this.#edges + mostEdges);
    this.#prepareKeys(firstTouch, endTouch);
    for (let index = 0; index < layer.size; index++) {
      let fewest = 0;
      let most = size;
      for (let touch = firstTouch; touch < endTouch; touch++) {
        const word = layer.keys[index * this.#words + WORD_OF[slots[touch]]];
        const need = ((word >> SHIFT_OF[slots[touch]]) & 7) + newNeeds[touch];
        fewest = Math.max(fewest, need - rooms[touch]);
        most = Math.min(most, need);
      }
      for (let mines = fewest; mines <= most; mines++) this.#addEdge(index, mines);
    }
    diagram.edgeStart[++diagram.boxes] = this.#edges;
    diagram.nodes += this.#nextLayer.size;
    this.#layer = this.#nextLayer;
    this.#nextLayer = layer;
  }

  #prepareKeys(firstTouch: number, endTouch: number): void {
    const { slots, newNeeds } = this.#plan;
    this.#nextLayer.reset(this.#words);
    for (let word = 0; word < this.#words; word++) {
      this.#added[word] = 0;
      this.#perMine[word] = 0;
    }
    for (let touch = firstTouch; touch < endTouch; touch++) {
      const slot = slots[touch];
      this.#added[WORD_OF[slot]] += newNeeds[touch] << SHIFT_OF[slot];
      this.#perMine[WORD_OF[slot]] += 1 << SHIFT_OF[slot];
    }
  }

  #addEdge(index: number, mines: number): void {
    const diagram = this.#diagram;
    const { least, most } = diagram;
    const words = this.#words;
    for (let word = 0; word < words; word++) {
      this.#key[word] =
        this.#layer.keys[index * words + word] + this.#added[word] - mines * this.#perMine[word];
    }
    const from = diagram.nodes - this.#layer.size + index;
    const fresh = diagram.nodes + this.#nextLayer.size;
    const to = diagram.nodes + this.#nextLayer.numberOf(this.#key);
    least[to] = to === fresh ? least[from] + mines : Math.min(least[to], least[from] + mines);
    most[to] = to === fresh ? most[from] + mines : Math.max(most[to], most[from] + mines);
    diagram.edgeFrom[this.#edges] = from;
    diagram.edgeTo[this.#edges] = to;
    diagram.edgeMines[this.#edges++] = mines;
  }

  /** Gives each new node its stretch of `ways`, and returns what the layer costs. */
  #layOutWays(): number {
    const { nodes, boxes, least, most, waysStart, edgeStart } = this.#diagram;
    const first = nodes - this.#layer.size;
    for (let node = first; node < nodes; node++) {
      waysStart[node + 1] = waysStart[node] + most[node] - least[node] + 1;
    }
    return (
      EDGE_COST * (edgeStart[boxes] - edgeStart[boxes - 1]) +
      WAYS_COST * (waysStart[nodes] - waysStart[first])
    );
  }

  /** Fills in the ways to reach the new nodes, and returns their sum. */
  #addUpWays(): number {
    const diagram = this.#diagram;
    const { nodes, boxes, least, waysStart, edgeFrom, edgeTo, edgeMines } = diagram;
    const size = diagram.cellStart[boxes] - diagram.cellStart[boxes - 1];
    if (waysStart[nodes] > diagram.ways.length) diagram.ways = withRoom(diagram.ways, waysStart[nodes]);
    const { ways } = diagram;
    for (let index = waysStart[nodes - this.#layer.size]; index < waysStart[nodes]; index++) ways[index] = 0;
    let sum = 0;
    for (let edge = diagram.edgeStart[boxes - 1]; edge < this.#edges; edge++) {
      const from = edgeFrom[edge];
      const choices = CHOOSE[9 * size + edgeMines[edge]];
      let target = waysStart[edgeTo[edge]] + least[from] + edgeMines[edge] - least[edgeTo[edge]];
      for (let source = waysStart[from], stop = waysStart[from + 1]; source < stop; source++) {
        ways[target++] += choices * ways[source];
        sum += choices * ways[source];
      }
    }
    return sum;
  }
}
