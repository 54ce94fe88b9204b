// What a glyph's surroundings say of it. Flags take the most shapes, so they need this most.

import { type Cell, neighboursOf, type Size } from '../../core/grid.ts';
import { clamp } from '../../core/numbers.ts';
import { type Kind, reweighed } from '../glyphs/kinds.ts';
import { colourDistance } from '../glyphs/likeness.ts';
import { SIGNS } from '../glyphs/network.ts';
import { likeliest, type Sighting } from '../glyphs/sightings.ts';
import type { Colour } from '../glyphs/tile.ts';

/** The share of flags that touch a number. */
const FLAGS_BESIDE = 0.93;
/** The most that one such hint may multiply a chance by. */
const STRONGEST = 9;
export const SAME_GROUND = 8;
const CLEAR_INK = 36;
const [FLAG, MINE] = [SIGNS.indexOf('flag'), SIGNS.indexOf('mine')];

export function inContext(size: Size, sightings: readonly Sighting[], kinds: readonly Kind[]): Kind[] {
  const numbers = kinds.filter(
    ({ chances }) => /[1-8]/.test(likeliest(chances)) && Math.max(...chances) > 0.7,
  );
  const isBesideNumber = new Uint8Array(sightings.length);
  for (const cell of numbers.flatMap(({ cells }) => cells)) {
    for (const next of neighboursOf(size, cell)) isBesideNumber[next] = 1;
  }
  const grounds = numbers.map(({ cells }) => sightings[cells[0]].background);
  const isOpenGround = (ground: Colour): boolean =>
    grounds.some((other) => colourDistance(ground, other) < SAME_GROUND);
  const blanks = sightings.filter(({ sign }) => sign === 'blank');
  const isCoverColoured =
    blanks.filter(({ background }) => !isOpenGround(background)).length > blanks.length / 4;
  const stray = new Set(strayInk(sightings));
  return kinds.map((kind) => {
    const { background } = sightings[kind.cells[0]];
    return reweighed(byPlace(kind, isBesideNumber), (sign) => {
      if (sign === 'blank') return stray.has(kind.cells[0]) ? 1 / 2 : 1;
      // Where covered cells have a colour of their own, a mark does not stand on the numbers' colour.
      const isMark = sign === 'flag' || sign === 'question';
      return isMark && isCoverColoured && isOpenGround(background) ? 1 / STRONGEST : 1;
    });
  });
}

/** The cells that seem blank for all their clear ink, where most blanks have none and so it is no ornament. */
export function strayInk(sightings: readonly Sighting[]): Cell[] {
  const blanks = [...sightings.keys()].filter((cell) => sightings[cell].sign === 'blank');
  const isPlain = blanks.filter((cell) => sightings[cell].glyph).length < blanks.length / 4;
  return isPlain ? blanks.filter((cell) => sightings[cell].contrast > CLEAR_INK) : [];
}

/** Flags stand beside numbers, and a lost game's mines lie anywhere. */
function byPlace({ cells, chances }: Kind, isBesideNumber: Uint8Array): Kind {
  const share = (isBesideNumber.reduce((sum, one) => sum + one, 0) + 1) / (isBesideNumber.length + 2);
  const logOdds = cells.reduce(
    (sum, cell) =>
      sum + Math.log(isBesideNumber[cell] ? FLAGS_BESIDE / share : (1 - FLAGS_BESIDE) / (1 - share)),
    0,
  );
  // A player may leave a stray flag or two, but hardly a field of them.
  const most = STRONGEST ** clamp(cells.length / 3, 1, 3);
  const flag = chances[FLAG] * clamp(Math.exp(logOdds), 1 / most, most);
  const either = chances[FLAG] + chances[MINE];
  const flagShare = flag / (flag + chances[MINE]);
  return { cells, chances: chances.with(FLAG, either * flagShare).with(MINE, either * (1 - flagShare)) };
}
