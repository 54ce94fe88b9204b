// Which blank cells are covered, and which are open zeros. No colour says so on every skin, but the rules do:
// a number needs covered cells beside it, and a zero has none.
import { type Cell, neighboursOf } from '../../core/grid.ts';
import { HIDDEN, isOpen } from '../../core/position.ts';
import { distance, distanceToNearest, grouped, median, rimDistanceToNearest } from '../glyphs/likeness.ts';
import type { Sign } from '../glyphs/network.ts';
import type { Tile } from '../glyphs/tile.ts';
import { faultsOf, type Outline, unseenNeighbours } from './faults.ts';

/** What each oddity costs a reading, roughly as the logarithm of its rarity. */
const COST = {
  wantingMine: 6,
  zeroBesideCovered: 2,
  coveredBesideNumber: 0.4,
  unlikeItsKind: 9,
  coveredWithOpenRim: 4,
};
/** Blanks are grouped by look at each of these distances, as no one distance suits every skin. */
const DISTANCES = [3, 6, 12, 24];
const MOST_EXAMPLES = 120;
const MOST_RIMS = 30;
const SAME_RIM = 3;

interface Region {
  readonly cells: Cell[];
  /** How much dearer the reading is with this region open than covered. */
  readonly lean: number;
}

export class Blanks {
  readonly #outline: Outline;
  readonly #tiles: readonly Tile[];
  readonly #neighbours: Cell[][];
  readonly #unseen: Uint8Array;
  readonly #blanks: readonly Cell[];
  readonly #numbers: readonly Cell[];
  readonly #excused: Uint8Array;
  readonly #groups: Cell[][];
  #cells: Uint8Array = new Uint8Array();

  constructor(outline: Outline, tiles: readonly Tile[], signs: readonly Sign[]) {
    const blanks = signs.flatMap((sign, cell) => (sign === 'blank' ? cell : []));
    this.#outline = outline;
    this.#tiles = tiles;
    this.#neighbours = tiles.map((_, cell) => neighboursOf(outline, cell));
    this.#unseen = unseenNeighbours(outline);
    this.#blanks = blanks;
    this.#numbers = signs.flatMap((sign, cell) => (/[1-8]/.test(sign) ? cell : []));
    this.#excused = Uint8Array.from(signs, (sign) => (sign === 'other' || sign === 'crossed' ? 1 : 0));
    this.#groups = DISTANCES.flatMap((limit) =>
      grouped(blanks, (one, other) => distance(tiles[one].look, tiles[other].look, limit) <= limit),
    );
  }

  /** Makes each blank of `cells` 0 or `HIDDEN`, and returns those that might be the other. */
  settle(cells: Uint8Array): Cell[] {
    this.#cells = cells;
    this.#set(this.#blanks, HIDDEN);
    this.#followRules([...this.#groups, ...this.#regions().map((region) => region.cells)]);
    const unsure = this.#followRims();
    return [...unsure, ...this.#followLooks(this.#regions())];
  }

  /**
   * A small opening may keep the rules just as well with its zeros and covered cells exchanged. The zeros are then
   * those that look more like the numbers, or else the fewer. Returns the cells that this leaves in doubt.
   */
  #followRims(): readonly Cell[] {
    const [zeros, covered] = [0, HIDDEN].map((state) =>
      this.#blanks.filter((cell) => this.#cells[cell] === state),
    );
    if (zeros.length === 0 || covered.length === 0) return [];
    const [ofZeros, ofCovered] = [this.#toNumbers(zeros), this.#toNumbers(covered)];
    if (ofCovered >= SAME_RIM + 2 * ofZeros) return [];
    const looksExchanged = ofZeros >= SAME_RIM + 2 * ofCovered;
    const exchanged = this.#cells.slice();
    for (const cell of this.#blanks) exchanged[cell] = HIDDEN - exchanged[cell];
    if (faultsOf(this.#outline, exchanged, 1).length > 0) return looksExchanged ? this.#blanks : [];
    if (!looksExchanged && zeros.length <= covered.length) return zeros;
    this.#cells.set(exchanged);
    return looksExchanged ? [] : covered;
  }

  /** How unlike the numbers' rims those of some blanks are. */
  #toNumbers(blanks: readonly Cell[]): number {
    const numbers = this.#someTiles(this.#numbers, MOST_RIMS);
    return median(this.#someTiles(blanks, MOST_RIMS).map((tile) => rimDistanceToNearest(tile, numbers)));
  }

  #followRules(moves: readonly Cell[][]): void {
    for (let isImproving = true; isImproving; ) {
      // The greatest gains go first, so that a lucky small one cannot block them.
      const gains = moves
        .flatMap((cells) => [0, HIDDEN].map((state) => ({ cells, state, gain: -this.#costOf(cells, state) })))
        .filter(({ gain }) => gain > 0.01)
        .sort((one, other) => other.gain - one.gain);
      for (const { cells, state } of gains) if (this.#costOf(cells, state) < 0) this.#set(cells, state);
      isImproving = gains.length > 0;
    }
  }

  /** A region on which the rules say little goes with the regions that look like it. */
  #followLooks(regions: readonly Region[]): Cell[] {
    const surest = Math.min(1.5 * COST.wantingMine, ...[Math.max(1, ...regions.map(({ lean }) => lean))]);
    const covered = this.#examples(regions.filter(({ lean }) => lean >= surest));
    if (covered.length === 0) return [];
    const spread = median(
      covered.map((tile) =>
        distanceToNearest(
          tile,
          covered.filter((other) => other !== tile),
        ),
      ),
    );
    const unlike = Math.max(4, 2.5 * (covered.length > 1 ? spread : 2));
    const unsure = regions
      .filter(({ lean }) => lean < surest)
      .map((region) => ({ ...region, toCovered: this.#distance(region, covered) }));
    const zeros = unsure.filter(({ lean, toCovered }) => lean < -2 && toCovered > unlike);
    return unsure.flatMap((region) => {
      const open = this.#examples(zeros.filter((other) => other !== region));
      const isExample = zeros.includes(region);
      const toOpen = Math.min(
        this.#distance(region, open),
        isExample || open.length === 0 ? unlike : Infinity,
      );
      const likeness = (toOpen - region.toCovered) / (toOpen + region.toCovered + 1);
      const hasOpenRim = !this.#tiles[region.cells[0]].glyph && this.#toNumbers(region.cells) < SAME_RIM;
      const lean = region.lean + COST.unlikeItsKind * likeness - (hasOpenRim ? COST.coveredWithOpenRim : 0);
      this.#set(region.cells, lean >= 0 ? HIDDEN : 0);
      return Math.abs(lean) < 2 ? region.cells : [];
    });
  }

  #examples(regions: readonly Region[]): Tile[] {
    return this.#someTiles(
      regions.flatMap((region) => region.cells),
      MOST_EXAMPLES,
    );
  }

  #someTiles(cells: readonly Cell[], most: number): Tile[] {
    return cells
      .filter((_, at) => at % Math.ceil(cells.length / most) === 0)
      .map((cell) => this.#tiles[cell]);
  }

  #distance(region: Region, others: readonly Tile[]): number {
    return median(this.#examples([region]).map((tile) => distanceToNearest(tile, others)));
  }

  /** The blanks that touch and are read alike. */
  #regions(): Region[] {
    const waiting = new Set(this.#blanks);
    const regions: Region[] = [];
    for (const first of waiting) {
      waiting.delete(first);
      const cells = [first];
      for (const cell of cells) {
        cells.push(
          ...this.#neighbours[cell].filter(
            (next) => this.#cells[next] === this.#cells[first] && waiting.delete(next),
          ),
        );
      }
      regions.push({ cells, lean: this.#costOf(cells, 0) - this.#costOf(cells, HIDDEN) });
    }
    return regions;
  }

  /** How much dearer the reading would be with `cells` in `state`. */
  #costOf(cells: readonly Cell[], state: number): number {
    const changed = cells.filter((cell) => this.#cells[cell] !== state);
    const touched = new Set(changed);
    for (const cell of changed) for (const next of this.#neighbours[cell]) touched.add(next);
    let cost = 0;
    for (const cell of touched) cost -= this.#costAt(cell);
    this.#set(changed, state);
    for (const cell of touched) cost += this.#costAt(cell);
    this.#set(changed, HIDDEN - state);
    return cost;
  }

  #costAt(cell: Cell): number {
    const state = this.#cells[cell];
    let covered = 0;
    let excused = 0;
    let numbers = 0;
    for (const next of this.#neighbours[cell]) {
      excused += this.#excused[next];
      if (!isOpen(this.#cells[next])) covered++;
      else if (this.#cells[next] > 0) numbers++;
    }
    // A cell that could not be read may be open, and a crossed flag is no mine.
    if (state === 0) return COST.zeroBesideCovered * (covered - excused);
    if (isOpen(state))
      return COST.wantingMine * Math.min(2, Math.max(0, state - covered - this.#unseen[cell]));
    return numbers > 0 ? COST.coveredBesideNumber : 0;
  }

  #set(cells: readonly Cell[], state: number): void {
    for (const cell of cells) this.#cells[cell] = state;
  }
}
