// Measures how rare no-guess layouts are, and fits the generator's estimate to that again. The estimate decides
// which board a seed gives, so the fit is only compared with it.
import { type Board, LOGICS, type Logic } from '../../src/core/board.ts';
import { centreOf, type Size } from '../../src/core/grid.ts';
import { createRandom } from '../../src/core/random.ts';
import { deadEndsOn, drawsExpected, MARGIN, RARITY, SHAPE } from '../../src/generator/effort.ts';
import { Field } from '../../src/generator/field.ts';
import { Grader } from '../../src/generator/grader.ts';
import { clearCellsFor, scatter } from '../../src/generator/scatter.ts';
import { Sweep } from '../../src/generator/sweep.ts';
import { LeastSquares } from './least-squares.ts';

const SEED = 'rarity';
const SIZES: readonly Size[] = [
  [9, 9],
  [16, 16],
  [30, 16],
  [30, 30],
  [50, 50],
  [100, 100],
  [30, 5],
  [60, 8],
].map(([width, height]) => ({ width, height }));
/** Each size is measured at the mine totals where the estimate is about one layout in so many. */
const ONE_IN = [4, 15, 50];
/** Layouts are drawn until this many can be finished, which gives their share to about a sixth. */
const FINDS = 40;
const MOST_DRAWS = 20_000;

interface Measure {
  readonly board: Board;
  readonly logic: Logic;
  readonly oneIn: number;
}

/** Prints the fit beside the figures in use, and returns whether those still serve. */
export function checkGenerator(): boolean {
  const measures = LOGICS.flatMap((logic) =>
    SIZES.flatMap((size) => ONE_IN.map((oneIn) => measure(boardFor(size, logic, oneIn), logic))),
  );
  const { rarity, shape } = fit(measures);
  const row = (inUse: number, fitted: number): object => ({
    'in use': inUse,
    fitted: Number(fitted.toPrecision(3)),
  });
  console.table({
    ...Object.fromEntries(LOGICS.map((logic, place) => [logic, row(RARITY[logic], rarity[place])])),
    corners: row(SHAPE.corners, shape.corners),
    narrowness: row(SHAPE.narrowness, shape.narrowness),
  });
  const factors = measures
    .map(({ board, logic, oneIn }) => Math.exp(Math.abs(Math.log(drawsExpected(board, logic) / oneIn))))
    .sort((one, other) => one - other);
  const [median, worst] = [factors[factors.length >> 1], Math.max(...factors)];
  console.log(
    `On ${measures.length} boards the estimate in use is off by a factor of ${median.toFixed(2)} at the median,`,
    `and ${worst.toFixed(2)} at worst; ${MARGIN} is allowed.`,
  );
  // The generator allows itself that many times the draws that it expects to need.
  return worst <= MARGIN;
}

function boardFor(size: Size, logic: Logic, oneIn: number): Board {
  let mines = 1;
  while (drawsExpected({ ...size, mines }, logic) < oneIn) mines++;
  return { ...size, mines };
}

function measure(board: Board, logic: Logic): Measure {
  const random = createRandom([SEED, board.width, board.height, board.mines, logic].join());
  const start = centreOf(board);
  const clear = clearCellsFor(board, 'no-guess', start);
  const mineAt = new Uint8Array(board.width * board.height);
  const field = new Field(board);
  const grader = new Grader(new Sweep(field), field.siteOf(start));
  let finds = 0;
  let draws = 0;
  for (; finds < FINDS && draws < MOST_DRAWS; draws++) {
    scatter(mineAt, board.mines, clear, random);
    field.load(mineAt);
    if (grader.logicNeeded(logic)) finds++;
  }
  return { board, logic, oneIn: draws / Math.max(finds, 1) };
}

/** The logarithm of the estimate is linear in the rarities and in the shape, so each is fitted in turn. */
function fit(measures: readonly Measure[]): { rarity: number[]; shape: typeof SHAPE } {
  const none = { corners: 0, narrowness: 0 };
  let shape = none;
  let rarity: number[] = [];
  for (let round = 0; round < 100; round++) {
    const byLogic = new LeastSquares(LOGICS.length);
    for (const { board, logic, oneIn } of measures) {
      const figures = LOGICS.map((each) => (each === logic ? deadEndsOn(board, shape) : 0));
      byLogic.add({ figures, target: Math.log(oneIn), weight: 1 });
    }
    rarity = byLogic.solve();
    const byShape = new LeastSquares(2);
    for (const { board, logic, oneIn } of measures) {
      const logAt = (part: Partial<typeof SHAPE>): number =>
        rarity[LOGICS.indexOf(logic)] * deadEndsOn(board, { ...none, ...part });
      const figures = [logAt({ corners: 1 }) - logAt({}), logAt({ narrowness: 1 }) - logAt({})];
      byShape.add({ figures, target: Math.log(oneIn) - logAt({}), weight: 1 });
    }
    const [corners, narrowness] = byShape.solve();
    shape = { corners, narrowness };
  }
  return { rarity, shape };
}
