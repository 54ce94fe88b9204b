// Generates no-guess boards of many kinds and has a naive player, which shares no code with the
// generator, finish each with just the logic reported. Usage: npm run soak:no-guess [-- BOARDS]
import { type Board, LEVELS, LOGICS } from '../../src/core/board.ts';
import { neighboursOf } from '../../src/core/grid.ts';
import { mineCellsOf } from '../../src/core/layout.ts';
import { createRandom } from '../../src/core/random.ts';
import { type Generated, type GenerateOptions, generate } from '../../src/generator/generate.ts';
import { playNaively } from '../../test/support/naive-player.ts';

/** Each board with its share of the run, in thousandths. */
const MIX: readonly (readonly [Board, number])[] = [
  [LEVELS.beginner, 300],
  [LEVELS.intermediate, 200],
  [LEVELS.expert, 100],
  [{ width: 5, height: 5, mines: 8 }, 100],
  [{ width: 9, height: 9, mines: 35 }, 100],
  [{ width: 12, height: 12, mines: 110 }, 80],
  [{ width: 40, height: 1, mines: 8 }, 5],
  [{ width: 2, height: 20, mines: 8 }, 5],
  [{ width: 60, height: 4, mines: 70 }, 19],
  [{ width: 30, height: 16, mines: 130 }, 30],
  [{ width: 30, height: 16, mines: 170 }, 30],
  [{ width: 30, height: 16, mines: 200 }, 30],
  [{ width: 100, height: 100, mines: 2000 }, 1],
];

function faultIn(
  { layout, logic }: Generated,
  request: GenerateOptions & { start: number },
): string | undefined {
  const opening = [request.start, ...neighboursOf(layout, request.start)];
  if (layout.start !== request.start || opening.some((cell) => layout.mineAt[cell])) return 'no opening';
  if (mineCellsOf(layout).length !== request.mines) return 'the wrong number of mines';
  const needed = playNaively(layout, request.logic);
  if (!needed) return 'needs a guess';
  return needed === logic ? undefined : `needs ${needed} logic, not ${logic}`;
}

function soak(board: Board, count: number): Record<string, string | number> {
  const name = `${board.width}x${board.height}/${board.mines}`;
  const row = { board: name, boards: count, single: 0, pair: 0, any: 0, repaired: 0, faults: 0 };
  const starts = createRandom(name);
  for (let index = 0; index < count; index++) {
    const start = starts.below(board.width * board.height);
    const request = { ...board, seed: 'soak', index, start, logic: LOGICS[index % LOGICS.length] };
    const generated = generate(request);
    const fault = faultIn(generated, request);
    if (generated.logic) row[generated.logic]++;
    if (!generated.uniform) row.repaired++;
    if (!fault) continue;
    row.faults++;
    process.exitCode = 1;
    console.error(`${JSON.stringify(request)}: ${fault}`);
  }
  return row;
}

const total = Number(process.argv[2] ?? 100_000);
if (!Number.isInteger(total) || total < 1) {
  console.error('Give the number of boards as a whole number from 1.');
  process.exit(2);
}
console.table(MIX.map(([board, share]) => soak(board, Math.ceil((total * share) / 1000))));
