// What the network makes of each cell of a picture.
import type { Size } from '../../core/grid.ts';
import { type Box, type Picture, scaleBox, shrink } from '../picture.ts';
import { distance } from './likeness.ts';
import { createActivations, forward, SIGNS, type Sign } from './network.ts';
import { shrinkingFor, type Tile, tileAt } from './tile.ts';
import packed from './weights.json' with { type: 'json' };

export interface Sighting extends Tile {
  /** In the order of `SIGNS`. */
  readonly chances: Float32Array;
  /** The likeliest. */
  readonly sign: Sign;
}

const WEIGHTS = packed.map(({ scale, bytes }) => {
  const codes = atob(bytes);
  return new Float32Array(codes.length).map((_, at) => (codes.charCodeAt(at) - 128) * scale);
});
const PLAIN = Float32Array.from(SIGNS, (sign) => (sign === 'blank' ? 1 : 0));
const BLANK = SIGNS.indexOf('blank');
const MINE = SIGNS.indexOf('mine');
const PLAIN_CONTRAST = 42;
const SAME_GLYPH = 0.03;
const MOST_NAMED = 24;
const activations = createActivations();

/** The network sees all ink at full strength and size, so it is here that faint ink is taken for noise, and a dot for no mine. */
function chancesOf(named: Float32Array, { contrast, isSpeck }: Tile): Float32Array {
  const chances = named.slice();
  if (isSpeck) [chances[BLANK], chances[MINE]] = [chances[BLANK] + chances[MINE], 0];
  chances[BLANK] *= 1 + (PLAIN_CONTRAST / contrast) ** 6;
  const sum = chances.reduce((total, chance) => total + chance);
  return chances.map((chance) => chance / sum);
}

export function likeliest(chances: Float32Array): Sign {
  const sign = SIGNS[chances.indexOf(Math.max(...chances))];
  return sign === '9' ? 'other' : sign;
}

/** Looks at the cells of one picture, each only once. */
export class Eye {
  readonly #picture: Picture;
  readonly #shrunk = new Map<number, Picture>();
  readonly #named: { glyph: Float32Array; chances: Float32Array }[] = [];
  readonly #seen = new Map<string, Sighting>();

  constructor(picture: Picture) {
    this.#picture = picture;
  }

  get size(): Size {
    return this.#picture;
  }

  /** The picture at the size at which cells of this pitch are looked at. */
  pictureFor(pitch: number): { picture: Picture; scale: number } {
    const factor = shrinkingFor(pitch);
    const picture = this.#shrunk.get(factor) ?? shrink(this.#picture, factor);
    this.#shrunk.set(factor, picture);
    return { picture, scale: 1 / factor };
  }

  see(box: Box): Sighting {
    const key = [box.left, box.top, box.width, box.height].map((pixels) => Math.round(4 * pixels)).join();
    const sighting = this.#seen.get(key) ?? this.#look(box);
    this.#seen.set(key, sighting);
    return sighting;
  }

  #look(box: Box): Sighting {
    const { picture, scale } = this.pictureFor(Math.min(box.width, box.height));
    const tile = tileAt(picture, scaleBox(box, scale));
    const chances = tile.glyph ? chancesOf(this.#name(tile.glyph), tile) : PLAIN;
    return { ...tile, chances, sign: likeliest(chances) };
  }

  /** A game draws the same few glyphs over and over, so the network need not see each. */
  #name(glyph: Float32Array): Float32Array {
    const twin = this.#named.findLast((other) => distance(glyph, other.glyph, SAME_GLYPH) < Infinity);
    if (twin) return twin.chances;
    const chances = forward(WEIGHTS, glyph, activations).slice();
    if (this.#named.push({ glyph, chances }) > MOST_NAMED) this.#named.shift();
    return chances;
  }
}
