// A glance that rules out most positions for a rare skill, at a hundredth of the cost of naming their skills.
import { SET_SIZE } from '../solver/count/directions.ts';
import type { Skill } from '../solver/proof/skill.ts';
import type { Site } from './field.ts';
import type { Mask } from './ring.ts';
import type { Sweep } from './sweep.ts';

// Sets of neighbours, with the bits in reading order.
const ABOVE: Mask = 0b0000_0111;
const BELOW: Mask = 0b1110_0000;
const LEFT: Mask = 0b0010_1001;
const RIGHT: Mask = 0b1001_0100;
const CORNERS: readonly Mask[] = [ABOVE | LEFT, ABOVE | RIGHT, BELOW | LEFT, BELOW | RIGHT];

type Hallmark = (sweep: Sweep, clue: Site) => boolean;

const HALLMARKS: Partial<Record<Skill, Hallmark>> = {
  '1-2-1': (sweep, clue) => standsAlongWall(sweep, clue, [1, 2, 1]),
  '1-2-2-1': (sweep, clue) => standsAlongWall(sweep, clue, [1, 2, 2, 1]),
  corner: turnsCorner,
};

/** False only if no numbers on the field are placed as the skill needs them. */
export function mayShow(sweep: Sweep, skill: Skill): boolean {
  const hallmark = HALLMARKS[skill];
  if (!hallmark) return true;
  for (let index = 0; index < sweep.opened; index++) {
    const clue = sweep.trail[index];
    if (sweep.isLiveClue(clue) && hallmark(sweep, clue)) return true;
  }
  return false;
}

/** Whether the clue faces three covered cells in a line, and is the second of these numbers along them. */
function standsAlongWall(sweep: Sweep, clue: Site, numbers: readonly number[]): boolean {
  const { field } = sweep;
  const wall = sweep.unknownAround[clue];
  const isAcross = wall === ABOVE || wall === BELOW;
  if (!isAcross && wall !== LEFT && wall !== RIGHT) return false;
  return numbers.every((number, index) => {
    const site = clue + (index - 1) * (isAcross ? 1 : field.stride);
    return sweep.isLiveClue(site) && SET_SIZE[field.minesAround[site]] === number;
  });
}

/** Whether the clue sits in the inner corner of a covered block, with a 1 or a 2 on either hand. */
function turnsCorner(sweep: Sweep, clue: Site): boolean {
  if (!CORNERS.includes(sweep.unknownAround[clue])) return false;
  const needs = (site: Site): number => SET_SIZE[sweep.field.minesAround[site] & sweep.unknownAround[site]];
  const beside = [1, -1, sweep.field.stride, -sweep.field.stride].map((step) => clue + step);
  const arms = beside.filter((site) => sweep.isLiveClue(site) && needs(site) + needs(clue) === 4);
  return arms.length === 2;
}
