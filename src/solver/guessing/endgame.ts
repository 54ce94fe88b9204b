import type { Budget } from '../count/budget.ts';
import { KeyTable, scramble, withRoom } from '../count/storage.ts';
import { EXPLODES, type LayoutTable, MOST_CELLS } from './layout-table.ts';

// A move is packed as the layouts it survives and its column, so that the safest, then the first, sorts highest.
const moveOf = (column: number, survivals: number): number => (survivals << 8) | (255 - column);
const columnOf = (move: number): number => 255 - (move & 255);
const survivalsOf = (move: number): number => move >> 8;

const OUTCOMES = EXPLODES + 1;
/** Sets this small fit their layouts in the bits of a word. */
const WORD = 32;
const VISIT_COST = 30;

/**
 * Best play over an explicit list of layouts. What a player knows is the set of layouts that still fit;
 * opening a cell splits the set by the number shown, and its worth is the layouts won in all the pieces.
 *
 * Three facts keep the search small and exact. A cell that is safe in every layout is opened first. A cell
 * that can show only one number is never worth opening early. And no cell wins more layouts than it survives.
 */
export class Endgame {
  #shows: Uint8Array = new Uint8Array(0);
  #layouts = 0;
  #budget: Budget = { left: 0 };
  /** A set is a stretch of this list, and splitting it reorders it in place. */
  #order = new Int32Array(0);
  #spare = new Int32Array(0);
  /** At each depth, the moves still worth trying, and where each outcome of the present one ends. */
  readonly #moves = new Int32Array((MOST_CELLS + 2) * MOST_CELLS);
  readonly #moveCounts = new Int32Array(MOST_CELLS + 2);
  readonly #ends = new Int32Array((MOST_CELLS + 2) * OUTCOMES);
  /** For a small set at each depth, the layouts in which each column holds a mine. */
  readonly #mineMasks = new Int32Array((MOST_CELLS + 2) * MOST_CELLS);
  /** Sets met before, by size and a 64-bit fingerprint: their wins, or minus a bound on them. */
  readonly #seen = new KeyTable();
  #known = new Int32Array(64);
  readonly #key = new Int32Array(3);
  #bestColumn = 0;

  /** The column to open and how many layouts that wins. Undefined if the budget runs out. */
  solve(table: LayoutTable, budget: Budget): { column: number; wins: number } | undefined {
    this.#begin(table, budget);
    this.#bestColumn = this.#safestColumn(table);
    const wins = this.#wins(0, table.layouts, 1, 0);
    return budget.left < 0 ? undefined : { column: this.#bestColumn, wins };
  }

  /** For each of the columns, how many layouts are won by opening it first and playing best after. */
  winsByColumn(table: LayoutTable, columns: readonly number[], budget: Budget): number[] | undefined {
    this.#begin(table, budget);
    const wins = columns.map((column) => this.#winsByOpening(column, 0, table.layouts, 0, 0));
    return budget.left < 0 ? undefined : wins;
  }

  #begin({ cells, layouts, shows }: LayoutTable, budget: Budget): void {
    this.#shows = shows;
    this.#layouts = layouts;
    this.#budget = budget;
    this.#order = withRoom(this.#order, layouts);
    this.#spare = withRoom(this.#spare, layouts);
    for (let layout = 0; layout < layouts; layout++) this.#order[layout] = layout;
    for (let column = 0; column < cells.length; column++) this.#moves[column] = moveOf(column, layouts);
    this.#moveCounts[0] = cells.length;
    this.#seen.reset(this.#key.length);
  }

  /** The move when no cell can tell layouts apart, and any one that is not a sure mine will do. */
  #safestColumn({ cells, layouts, shows }: LayoutTable): number {
    const losses = cells.map((_, column) => {
      let count = 0;
      for (let layout = 0; layout < layouts; layout++)
        if (shows[column * layouts + layout] === EXPLODES) count++;
      return count;
    });
    return losses.indexOf(Math.min(...losses));
  }

  /** The layouts that best play wins of a set. If that is `floor` or fewer, the result is only a bound, no higher. */
  #wins(start: number, end: number, depth: number, floor: number): number {
    if (end - start <= Math.max(floor, 1) || this.#budget.left < 0) return end - start;
    const entry = this.#recall(start, end);
    const known = this.#known[entry];
    if (known > 0 || -known <= floor) return Math.abs(known);
    const safeColumn = this.#listMoves(start, end, depth);
    if (safeColumn >= 0 && depth === 1) this.#bestColumn = safeColumn;
    const wins =
      safeColumn >= 0
        ? this.#winsByOpening(safeColumn, start, end, depth, floor)
        : this.#winsByGuessing(start, end, depth, floor);
    this.#known[entry] = wins > floor ? wins : -wins;
    return wins;
  }

  #winsByGuessing(start: number, end: number, depth: number, floor: number): number {
    // Any one layout can be won, by playing as if it were the real one.
    let best = 1;
    for (let index = 0; index < this.#moveCounts[depth]; index++) {
      const move = this.#moves[depth * MOST_CELLS + index];
      const toBeat = Math.max(best, floor);
      if (survivalsOf(move) <= toBeat) return Math.max(best, survivalsOf(move));
      if (end - start <= WORD && this.#isOutdone(depth, index)) continue;
      const wins = this.#winsByOpening(columnOf(move), start, end, depth, toBeat);
      if (wins > best && depth === 1) this.#bestColumn = columnOf(move);
      best = Math.max(best, wins);
    }
    return best;
  }

  /** Whether an earlier move is safe wherever this one is, and so could be made first at no cost. */
  #isOutdone(depth: number, index: number): boolean {
    const row = depth * MOST_CELLS;
    const mines = this.#mineMasks[row + columnOf(this.#moves[row + index])];
    for (let earlier = 0; earlier < index; earlier++) {
      if ((this.#mineMasks[row + columnOf(this.#moves[row + earlier])] & ~mines) === 0) return true;
    }
    return false;
  }

  #winsByOpening(column: number, start: number, end: number, depth: number, floor: number): number {
    this.#split(column, start, end, depth);
    const row = depth * OUTCOMES;
    let hope = this.#ends[row + EXPLODES - 1] - start;
    for (let number = 0, from = start; number < EXPLODES && hope > floor; number++) {
      const to = this.#ends[row + number];
      const others = hope - (to - from);
      if (to - from > 1) hope = others + this.#wins(from, to, depth + 1, floor - others);
      from = to;
    }
    return hope;
  }

  /** Sorts a set by what a column shows. */
  #split(column: number, start: number, end: number, depth: number): void {
    const shows = this.#shows;
    const order = this.#order;
    const spare = this.#spare;
    const ends = this.#ends;
    const base = column * this.#layouts;
    const row = depth * OUTCOMES;
    for (let outcome = 0; outcome < OUTCOMES; outcome++) ends[row + outcome] = 0;
    for (let index = start; index < end; index++) {
      spare[index] = order[index];
      ends[row + shows[base + order[index]]]++;
    }
    for (let outcome = 0, from = start; outcome < OUTCOMES; outcome++) {
      const count = ends[row + outcome];
      ends[row + outcome] = from;
      from += count;
    }
    for (let index = start; index < end; index++)
      order[ends[row + shows[base + spare[index]]]++] = spare[index];
    this.#budget.left -= VISIT_COST + 2 * (end - start);
  }

  /** Keeps those of the moves one level up that can show two numbers, safest first. Returns a safe one, or -1. */
  #listMoves(start: number, end: number, depth: number): number {
    const shows = this.#shows;
    const order = this.#order;
    const moves = this.#moves;
    const row = depth * MOST_CELLS;
    let count = 0;
    for (let index = 0; index < this.#moveCounts[depth - 1]; index++) {
      const column = columnOf(moves[row - MOST_CELLS + index]);
      const base = column * this.#layouts;
      let numbers = 0;
      let survived = end - start;
      let mineMask = 0;
      for (let member = start; member < end; member++) {
        const shown = 1 << shows[base + order[member]];
        numbers |= shown;
        survived -= shown >> EXPLODES;
        mineMask = (mineMask << 1) | (shown >> EXPLODES);
      }
      numbers &= ~(1 << EXPLODES);
      if ((numbers & (numbers - 1)) === 0) continue;
      this.#mineMasks[row + column] = mineMask;
      const move = moveOf(column, survived);
      let place = row + count++;
      for (; place > row && moves[place - 1] < move; place--) moves[place] = moves[place - 1];
      moves[place] = move;
    }
    this.#moveCounts[depth] = count;
    this.#budget.left -= (4 + end - start) * this.#moveCounts[depth - 1];
    return count > 0 && survivalsOf(moves[row]) === end - start ? columnOf(moves[row]) : -1;
  }

  /** A set's place in `#known`. A new set starts with its size as the bound. */
  #recall(start: number, end: number): number {
    let low = 0;
    let high = 0;
    for (let index = start; index < end; index++) {
      const first = scramble(this.#order[index] + 1);
      low = (low + first) | 0;
      high = (high + scramble(first)) | 0;
    }
    const key = this.#key;
    key[0] = low;
    key[1] = high;
    key[2] = end - start;
    const fresh = this.#seen.size;
    const entry = this.#seen.numberOf(key);
    if (entry === this.#known.length) this.#known = withRoom(this.#known, entry + 1);
    if (entry === fresh) this.#known[entry] = start - end;
    this.#budget.left -= VISIT_COST + end - start;
    return entry;
  }
}
