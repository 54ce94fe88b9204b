// Tells the skills of two and three numbers apart, by their shapes as the manual gives them. It shares no code with the engine.

/** A number, less the mines that are known round it. */
export interface Reading {
  readonly clue: number;
  readonly cells: readonly number[];
  readonly mines: number;
  readonly isReduced: boolean;
}

/** From the easiest up. */
export const PAIR_SKILLS = ['1-1', '1-2', '1-2-1', '1-2-2-1', 'reduction', 'hole', 'triangle', 'pair'];

/** The skill of two numbers that settle a cell together. `all` are the numbers of a board `width` wide. */
export function skillOfPair(pair: readonly Reading[], all: readonly Reading[], width: number): string {
  const [low, high] = pair.toSorted((one, other) => one.mines - other.mines);
  if (!areBeside(low, high, width)) return 'pair';
  const shared = low.cells.filter((cell) => high.cells.includes(cell));
  if (shared.length === 3) return 'triangle';
  if (shared.length === 2 && pair.some(({ clue }) => clue - shared[0] === shared[1] - clue)) return 'hole';
  if (low.mines !== 1 || high.mines > 2) return 'pair';
  if (pair.some(({ isReduced }) => isReduced)) return 'reduction';
  return high.mines === 1 ? '1-1' : wallFrom(low, high, all, width);
}

/** A 1-2 takes the name of the longer pattern that it begins, if that stands along a wall unreduced. */
function wallFrom(one: Reading, two: Reading, all: readonly Reading[], width: number): string {
  const step = two.clue - one.clue;
  const next = (from: Reading): Reading | undefined =>
    all.find((each) => each.clue === from.clue + step && areBeside(from, each, width) && !each.isReduced);
  const facesWall = ({ cells }: Reading): boolean =>
    cells.length === 3 && cells[2] - cells[1] === Math.abs(step) && cells[1] - cells[0] === Math.abs(step);
  const isClosed = (inner: Reading): boolean => {
    const end = next(inner);
    return end?.mines === 1 && inner.cells.filter((cell) => !end.cells.includes(cell)).length === 1;
  };
  if (!facesWall(two)) return '1-2';
  const third = next(two);
  if (third?.mines !== 2) return isClosed(two) ? '1-2-1' : '1-2';
  const isSameWall = facesWall(third) && third.cells[0] === two.cells[0] + step;
  return isSameWall && isClosed(third) ? '1-2-2-1' : '1-2';
}

/** Whether a 1-3-1 or a 2-2-2 turns the corner of a covered block. */
export function showsCorner(all: readonly Reading[], width: number): boolean {
  return all.some((corner) => {
    const arms = all.filter(
      (arm) =>
        areBeside(corner, arm, width) &&
        arm.mines + corner.mines === 4 &&
        arm.cells.filter((cell) => corner.cells.includes(cell)).length === 2,
    );
    const isBent = arms.length === 2 && arms[0].clue + arms[1].clue !== 2 * corner.clue;
    return (
      isBent &&
      corner.cells.length === 5 &&
      [2, 3].includes(corner.mines) &&
      showsChainOfThree([corner, ...arms])
    );
  });
}

/** Whether one number, set against two that lie apart, leaves no slack: the shortest chain there is. */
export function showsChainOfThree(all: readonly Reading[]): boolean {
  const touch = (one: Reading, other: Reading): boolean =>
    one.cells.some((cell) => other.cells.includes(cell));
  return all.some((middle) => {
    const near = all.filter((each) => each !== middle && touch(each, middle));
    return near.some((first) =>
      near.some((last) => {
        const ends = [...first.cells, ...last.cells];
        const own = middle.cells.filter((cell) => !ends.includes(cell)).length;
        const theirs = ends.filter((cell) => !middle.cells.includes(cell)).length;
        const excess = middle.mines - first.mines - last.mines;
        return !touch(first, last) && own + theirs > 0 && (excess === own || excess === -theirs);
      }),
    );
  });
}

function areBeside({ clue: one }: Reading, { clue: other }: Reading, width: number): boolean {
  const rows = Math.floor(one / width) - Math.floor(other / width);
  return Math.abs(rows) + Math.abs((one % width) - (other % width)) === 1;
}
