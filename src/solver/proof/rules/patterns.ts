import { type Cell, coordinatesOf, isOnBoard, type Size } from '../../../core/grid.ts';
import { isOpen, type Position } from '../../../core/position.ts';
import { partsOf, type Tally, within } from '../clues/tally.ts';
import type { Count, Link, Pattern } from '../proof.ts';
import type { Skill } from '../skill.ts';
import { pairCount } from './count.ts';
import { linksOf } from './link.ts';

/** The pattern that a count of two clues belongs to. `tallyOf` takes the known mines off a number. */
export function pairPattern(
  position: Position,
  tallyOf: (clue: Cell) => Tally,
  { needy: [needy], limiting: [limiting] }: Count,
): Pattern | undefined {
  if (!needy || !limiting || !areSideBySide(position, needy.clue, limiting.clue)) return undefined;
  const tallies = [limiting, needy];
  const shared = within(needy.cells, limiting.cells);
  if (shared.length === 3) return { name: 'triangle', tallies };
  const isBetweenShared = ({ clue }: Tally): boolean => shared[0] + shared[1] === 2 * clue;
  if (shared.length === 2 && tallies.some(isBetweenShared)) return { name: 'hole', tallies };
  if (limiting.needs !== 1 || needy.needs > 2) return undefined;
  if (needy.needs === 1) return { name: '1-1', tallies };
  const whole = wallPattern(position, tallyOf, limiting, needy);
  // A 1-2 that stands as it is, is easier than a longer pattern in disguise.
  return whole && isReduced(whole.tallies) === isReduced(tallies) ? whole : { name: '1-2', tallies };
}

/** The 1-2-1 or 1-2-2-1 that begins with this 1 and 2. */
function wallPattern(
  position: Position,
  tallyOf: (clue: Cell) => Tally,
  one: Tally,
  two: Tally,
): Pattern | undefined {
  const stride = two.clue - one.clue;
  if (!facesWall(two.cells, stride)) return undefined;
  const [row, column] = coordinatesOf(position, two.clue);
  const [fromRow, fromColumn] = coordinatesOf(position, one.clue);
  const beyond = (steps: number): Tally | undefined => {
    const cell = two.clue + steps * stride;
    const isThere = isOnBoard(
      position,
      row + steps * (row - fromRow),
      column + steps * (column - fromColumn),
    );
    return isThere && isOpen(position.cells[cell]) ? tallyOf(cell) : undefined;
  };
  const closes = (inner: Tally, end: Tally | undefined): end is Tally =>
    end?.needs === 1 && pairCount(inner, end)?.mines.length === 1;
  const [third, fourth] = [beyond(1), beyond(2)];
  if (third?.needs === 2) {
    const isSameWall = third.cells.join() === two.cells.map((cell) => cell + stride).join();
    return isSameWall && closes(third, fourth)
      ? { name: '1-2-2-1', tallies: [one, two, third, fourth] }
      : undefined;
  }
  return closes(two, third) ? { name: '1-2-1', tallies: [one, two, third] } : undefined;
}

/** The pattern of a chain whose three numbers turn the corner of a covered block. */
export function cornerPattern(size: Size, chain: Link): Pattern | undefined {
  const tallies = linksOf(chain).flatMap(({ tally }) => partsOf(tally));
  const corner = tallies.length === 3 ? tallies.find(({ cells }) => cells.length === 5) : undefined;
  if (!corner) return undefined;
  const [first, last] = tallies.filter((tally) => tally !== corner);
  const isArm = (arm: Tally): boolean =>
    areSideBySide(size, corner.clue, arm.clue) && within(arm.cells, corner.cells).length === 2;
  if (!last || !isArm(first) || !isArm(last) || first.clue + last.clue === 2 * corner.clue) return undefined;
  const name = `${first.needs}-${corner.needs}-${last.needs}`;
  return name === '1-3-1' || name === '2-2-2' ? { name, tallies: [first, corner, last] } : undefined;
}

/** The skill of a count of two clues, or of a chain: that of its pattern, if it has one. */
export function skillOfPattern(pattern: Pattern | undefined, otherwise: Skill): Skill {
  if (!pattern) return otherwise;
  const { name, tallies } = pattern;
  if (name === '1-3-1' || name === '2-2-2') return 'corner';
  return name !== 'hole' && name !== 'triangle' && isReduced(tallies) ? 'reduction' : name;
}

export function isReduced(tallies: readonly Tally[]): boolean {
  return tallies.some(({ found }) => found.length > 0);
}

function areSideBySide({ width }: Size, one: Cell, other: Cell): boolean {
  const gap = Math.abs(one - other);
  return gap === width || (gap === 1 && Math.max(one, other) % width !== 0);
}

/** Three cells in a line, running the way the clues do. */
function facesWall(cells: readonly Cell[], stride: number): boolean {
  return cells.length === 3 && cells.every((cell, index) => cell === cells[0] + index * Math.abs(stride));
}
