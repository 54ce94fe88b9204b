// Checks each frame of a proof from the frames before it, by trying every way to place the mines.
// It shares no reasoning with the code that finds proofs.
import { type Cell, neighboursOf } from '../../src/core/grid.ts';
import { isOpen, type Position } from '../../src/core/position.ts';
import type { Frame, Region } from '../../src/solver/proof/frames/frame.ts';

type Limit = Pick<Region, 'cells' | 'least' | 'most'>;
type Known = ReadonlyMap<Cell, boolean>;

/** Whether some placement meets every limit. Cells that are in the same limits are counted together. */
function canMeet(limits: readonly Limit[], known: Known): boolean {
  const memberships = new Map<Cell, number[]>();
  const placed = limits.map(() => 0);
  const free = limits.map(() => 0);
  limits.forEach(({ cells }, index) => {
    for (const cell of cells) {
      if (known.get(cell)) placed[index]++;
      if (known.has(cell)) continue;
      free[index]++;
      memberships.set(cell, [...(memberships.get(cell) ?? []), index]);
    }
  });
  const alike = new Map<string, { of: number[]; size: number }>();
  for (const of of memberships.values())
    alike.set(`${of}`, { of, size: (alike.get(`${of}`)?.size ?? 0) + 1 });
  const groups = [...alike.values()];
  const fits = (index: number): boolean =>
    placed[index] <= limits[index].most && placed[index] + free[index] >= limits[index].least;
  const fill = (next: number): boolean => {
    if (next === groups.length) return true;
    const { of, size } = groups[next];
    const put = (mines: number, cells: number): void => {
      for (const index of of) {
        placed[index] += mines;
        free[index] -= cells;
      }
    };
    for (let mines = 0; mines <= size; mines++) {
      put(mines, size);
      const isMet = of.every(fits) && fill(next + 1);
      put(-mines, -size);
      if (isMet) return true;
    }
    return false;
  };
  return limits.every((_, index) => fits(index)) && fill(0);
}

function implies(limits: readonly Limit[], known: Known, { cells, least, most }: Limit): boolean {
  const fewer = { cells, least: 0, most: least - 1 };
  const more = { cells, least: most + 1, most: cells.length };
  return ![fewer, more].some((otherwise) => canMeet([...limits, otherwise], known));
}

const suppositionsOf = ({ supposing }: Frame): string[] =>
  supposing.map(({ cell, isMine }) => `${cell} ${isMine}`);
const holdsIn = (frame: Frame) => (earlier: Frame) =>
  suppositionsOf(earlier).every((supposition, index) => supposition === suppositionsOf(frame)[index]);
const breaks = ({ thought }: Frame): boolean => thought.kind === 'tooMany' || thought.kind === 'tooFew';

function knownAt(frame: Frame, earlier: readonly Frame[], given: Known): Known {
  const known = new Map(given);
  for (const { safe, mines } of earlier) {
    for (const cell of safe) known.set(cell, false);
    for (const cell of mines) known.set(cell, true);
  }
  for (const { cell, isMine } of frame.supposing) known.set(cell, isMine);
  return known;
}

/** All that a frame may lean on: its numbers, the regions that it shows again, and the total if it speaks of it. */
function premisesOf(position: Position, frame: Frame, earlier: readonly Frame[]): Limit[] {
  const covered = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => !isOpen(position.cells[cell]));
  const exactly = (mines: number, cells: readonly Cell[]): Limit => ({
    cells: covered(cells),
    least: mines,
    most: mines,
  });
  const isShownAgain = (region: Region): boolean =>
    frame.regions.some(({ label, cells }) => label === region.label && `${cells}` === `${region.cells}`);
  return [
    ...frame.clues.map(({ cell }) => exactly(position.cells[cell], neighboursOf(position, cell))),
    ...earlier.flatMap(({ regions }) => regions).filter(isShownAgain),
    ...('left' in frame.thought ? [exactly(position.mines, [...position.cells.keys()])] : []),
  ];
}

/** A supposition may be given up only straight after it has broken something. */
function isRefuted(frame: Frame, previous: Frame | undefined): boolean {
  const opposite = [
    ...frame.safe.map((cell) => `${cell} true`),
    ...frame.mines.map((cell) => `${cell} false`),
  ];
  return (
    !!previous &&
    breaks(previous) &&
    `${suppositionsOf(previous)}` === `${[...suppositionsOf(frame), ...opposite]}`
  );
}

/** The figures that the sentence and the marks state. */
function wrongFigures(position: Position, frame: Frame, known: Known): (string | false)[] {
  const { thought, clues, regions, mines } = frame;
  const minesAmong = (cells: readonly Cell[]): number => cells.filter((cell) => known.get(cell)).length;
  const isRun = thought.kind === 'singles' || thought.kind === 'minesLeft';
  const left = position.mines - minesAmong([...known.keys()]) - (isRun ? mines.length : 0);
  const inputs = thought.kind === 'bound' ? regions.slice(0, -1) : regions;
  const held = (bound: 'least' | 'most'): number => inputs.reduce((sum, region) => sum + region[bound], 0);
  // A run keeps the numbers' face values, and a whole pattern the values that it was pointed out with.
  const isAsItStands = !isRun && thought.kind !== 'wholePattern';
  const isMisread = ({ cell, number, needs }: Frame['clues'][number]): boolean =>
    number !== position.cells[cell] ||
    (isAsItStands && needs !== number - minesAmong(neighboursOf(position, cell)));
  return [
    clues.some(isMisread) && 'misreads a number',
    'left' in thought && thought.left !== left && 'miscounts the mines left',
    'given' in thought &&
      inputs.length > 0 &&
      thought.given !== held('least') &&
      thought.given !== held('most') &&
      'misadds its regions',
    regions.some(({ cells }) => cells.length === 0 || cells.some((cell) => known.has(cell))) &&
      'has a stale region',
  ];
}

/** The ways in which frames fail to prove `goal`. The `given` cells are the player's right flags. */
export function faultsInFrames(
  position: Position,
  frames: readonly Frame[],
  goal: Cell,
  given: Known = new Map(),
): string[] {
  const faults = frames.flatMap((frame, index) => {
    const earlier = frames.slice(0, index).filter(holdsIn(frame));
    const known = knownAt(frame, earlier, given);
    const premises = premisesOf(position, frame, earlier);
    const { regions, safe, mines } = frame;
    const concluded = [
      { cells: safe, least: 0, most: 0 },
      { cells: mines, least: mines.length, most: mines.length },
    ];
    const follows =
      frame.thought.kind === 'refuted'
        ? isRefuted(frame, frames[index - 1])
        : [...regions, ...concluded].every((limit) => implies(premises, known, limit));
    return [
      !follows && 'does not follow',
      canMeet(premises, known) === breaks(frame) && 'is wrong about a clash',
      ...wrongFigures(position, frame, known),
    ].flatMap((fault) => (fault ? `frame ${index + 1} ${fault}` : []));
  });
  const last = frames[frames.length - 1];
  const isPremise = frames[0].thought.kind === 'chord';
  const ends = [...last.safe, ...last.mines].includes(goal) && (isPremise || last.supposing.length === 0);
  return ends ? faults : [...faults, 'the last frame does not settle the cell'];
}
