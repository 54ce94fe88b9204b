import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt, neighboursOf } from '../../src/core/grid.ts';
import { layoutFromMap, mineCellsOf, numbersOf } from '../../src/core/layout.ts';
import { FLAG, HIDDEN, isOpen } from '../../src/core/position.ts';
import { generate } from '../../src/generator/generate.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { Allowance } from '../../src/solver/proof/allowance.ts';
import { readClue } from '../../src/solver/proof/clues/tally.ts';
import { hardestStep, RULES } from '../../src/solver/proof/proof.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { supposeOtherwise } from '../../src/solver/proof/rules/supposition.ts';
import { skillOf } from '../../src/solver/proof/skill-finder.ts';
import { cluesOf, positionOf, smallPositions } from './brute-force.ts';
import { faultsIn, follows, idleStepsIn, tightPositions } from './proof-checker.ts';

const unmarked = (position) => ({
  ...position,
  cells: position.cells.map((state) => Math.min(state, HIDDEN)),
});
const coveredAround = (position, clue) =>
  neighboursOf(position, clue).filter((cell) => !isOpen(position.cells[cell]));

/** Positions from play, and some that need each kind of hard argument. */
const POSITIONS = [
  ...tightPositions({ width: 7, height: 7, mines: 13 }, 60),
  ...fc.sample(smallPositions(14), 300).map(unmarked),
  positionOf(3, '...', '.32', '.2.'),
  positionOf(6, '1....', '.322.', '.201.', '.211.', '.....'),
  positionOf(5, '.....', '24.3.', '....1'),
  positionOf(4, '....', '24..', '...1'),
  positionOf(3, '.2..', '....', '2.2.'),
  positionOf(4, '...', '1.1', '.3.', '...'),
  positionOf(6, '......', '....3.', '2.2.21', '..2...', '......'),
];

/** Whether sets of `size` clues, used again and again, lead to a safe cell. */
function findsSafeCell(position, size) {
  const clues = cluesOf(position).filter((clue) => coveredAround(position, clue).length > 0);
  const shareCells = (one, other) =>
    coveredAround(position, one).some((cell) => coveredAround(position, other).includes(cell));
  const sets = clues.flatMap((one) =>
    size === 1
      ? [[one]]
      : clues.filter((other) => other >= one && shareCells(one, other)).map((other) => [one, other]),
  );
  const known = new Map();
  for (let before = -1; known.size > before; ) {
    before = known.size;
    for (const set of sets) {
      for (const cell of set.flatMap((clue) => coveredAround(position, clue))) {
        if (follows(position, { clues: set }, known, cell, false)) return true;
        if (follows(position, { clues: set }, known, cell, true)) known.set(cell, true);
      }
    }
  }
  return false;
}

/** The fewest steps of one clue that reach a safe cell, by trying every set of steps. */
function fewestSingles(position) {
  const crowded = cluesOf(position).filter(
    (clue) => coveredAround(position, clue).length === position.cells[clue],
  );
  const isEnough = (mines) =>
    cluesOf(position).some((clue) => {
      const around = coveredAround(position, clue);
      return (
        around.length > position.cells[clue] &&
        around.filter((cell) => mines.includes(cell)).length === position.cells[clue]
      );
    });
  const reaches = (mines, from, steps) =>
    steps === 0
      ? isEnough(mines)
      : crowded.some(
          (clue, index) =>
            index >= from && reaches([...mines, ...coveredAround(position, clue)], index + 1, steps - 1),
        );
  return [0, 1, 2, 3, 4, 5, 6, 7].find((steps) => reaches([], 0, steps)) + 1;
}

describe('every proof', () => {
  test('exists just where a cell is safe, is sound, and has no idle step', () => {
    const seen = new Set();
    for (const position of POSITIONS) {
      const proof = prove(position);
      expect(proof !== undefined).toBe(analyse(position).safe.length > 0);
      if (!proof) continue;
      expect(proof.steps.at(-1).safe).toContain(proof.cell);
      expect([...faultsIn(position, proof), ...idleStepsIn(position, proof)]).toEqual([]);
      for (const { rule, argument } of proof.steps) seen.add(`${rule} ${argument.kind}`);
    }
    expect([...seen].sort()).toEqual([
      'group chain',
      'group supposition',
      'pair count',
      'single count',
      'total chain',
      'total supposition',
    ]);
  });

  test('of a chosen cell, safe or mine, is as sound and as lean', () => {
    POSITIONS.forEach((position, index) => {
      const { safe, mines } = analyse(position);
      const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
      const target = covered[index % covered.length];
      if (target === undefined) return;
      const proof = prove(position, { target });
      expect(proof?.cell).toBe([...safe, ...mines].find((cell) => cell === target));
      if (proof) expect([...faultsIn(position, proof), ...idleStepsIn(position, proof)]).toEqual([]);
    });
  });

  test('is sound whatever the flags, which are never evidence', () => {
    fc.assert(
      fc.property(smallPositions(14), (position) => {
        const flagged = { ...position, cells: position.cells.slice() };
        for (const mine of analyse(position).mines) flagged.cells[mine] = FLAG;
        const proof = prove(flagged);
        expect(proof !== undefined).toBe(analyse(position).safe.length > 0);
        if (proof) expect(faultsIn(flagged, proof)).toEqual([]);
      }),
    );
  });

  test('takes one clue before two, and two before more, and the fewest single steps', () => {
    for (const position of POSITIONS.filter((_, index) => index % 2 === 0)) {
      const proof = prove(position);
      if (!proof) continue;
      const easiest = [1, 2].findIndex((size) => findsSafeCell(position, size));
      expect(Math.min(RULES.indexOf(hardestStep(proof).rule), 2)).toBe(easiest < 0 ? 2 : easiest);
      if (easiest === 0) expect(proof.steps).toHaveLength(fewestSingles(position));
    }
  });

  test('uses the total only where the clues alone settle no safe cell', () => {
    for (const position of POSITIONS.filter(({ width }) => width < 7)) {
      if (prove(position)?.steps.at(-1).rule !== 'total') continue;
      const byClues = (cell) => follows(position, { clues: cluesOf(position) }, new Map(), cell, false);
      expect(analyse(position).safe.filter(byClues)).toEqual([]);
    }
  });

  test('takes the skill that its cell is said to need', () => {
    for (const position of POSITIONS) {
      const proof = prove(position);
      if (proof) expect(hardestStep(proof).skill).toBe(skillOf(position, proof.cell));
    }
  });
});

test('given mines are not proved again, and a proof keeps to the cells and the means that it is allowed', () => {
  const wall = positionOf(2, '.....', '11211', '00000');
  expect(prove(wall, { knownMines: [1] }).steps).toMatchObject([{ rule: 'single' }]);
  expect(prove(wall, { among: (cell) => cell === 4 }).cell).toBe(4);
  expect(prove(positionOf(3, '1..', '...', '...', '.2.'), { withoutTotal: true })).toBeUndefined();
});

test('of two proofs that are as easy, the nearer is taken', () => {
  const position = positionOf(4, '.........', '11.....11');
  expect(prove(position, { near: 0 }).cell).toBe(cellAt(position, 1, 3));
  expect(prove(position, { near: 17 }).cell).toBe(cellAt(position, 2, 7));
});

test('an easier proof is taken before a nearer one', () => {
  const position = positionOf(4, '.........', '11......0');
  expect(prove(position, { near: 0 }).steps).toMatchObject([{ rule: 'single', clues: [17] }]);
});

test('out of budget, a step is still valid, and says that it lists no cases', () => {
  const position = positionOf(3, '...', '.32', '.2.');
  const tallies = cluesOf(position).map((clue) => readClue(position, clue));
  expect(supposeOtherwise(tallies, { cell: 0, isMine: false }, new Allowance(0)).kind).toBe('exhaustion');
});

describe('on a vast board', () => {
  const vast = (mines, firstRow, side = 300) => {
    const position = { width: side, height: side, mines, cells: new Uint8Array(side * side).fill(HIDDEN) };
    position.cells.set(positionOf(0, firstRow).cells);
    return position;
  };

  test('an easy proof nearby needs no analysis', () => {
    const position = vast(9000, '11.');
    const analysis = () => expect.unreachable();
    expect(prove(position, { near: 0, analysis }).steps).toMatchObject([{ pattern: '1-1' }]);
  });

  test('an easy proof far away is still found', () => {
    const position = vast(9000, '11.');
    expect(prove(position, { near: cellAt(position, 300, 300) }).steps).toMatchObject([{ pattern: '1-1' }]);
  });

  test('the total can rest on many thousands of plain mines, each clue sound and none spare', () => {
    const size = { width: 300, height: 300 };
    const walledIn = cellAt(size, 150, 150);
    const { mineAt } = generate({ ...size, mines: 15_000, mode: 'raw', seed: 'finished' }).layout;
    for (const cell of neighboursOf(size, walledIn)) mineAt[cell] = 1;
    mineAt[walledIn] = 0;
    const layout = layoutFromMap(size, mineAt);
    const cells = numbersOf(layout).map((number, cell) =>
      mineAt[cell] || cell === walledIn ? HIDDEN : number,
    );
    const { cell, steps } = prove({ ...size, mines: layout.mines, cells });
    expect([cell, steps.at(-1)]).toMatchObject([walledIn, { rule: 'total', clues: [], safe: [walledIn] }]);
    const [{ clues, mines }] = steps;
    expect([steps.length, clues.length > 5000, mines]).toEqual([2, true, mineCellsOf(layout)]);
    const shownBy = (clue) => neighboursOf(size, clue).filter((near) => cells[near] === HIDDEN);
    const timesShown = new Uint8Array(cells.length);
    for (const mine of clues.flatMap(shownBy)) timesShown[mine]++;
    const isSound = (clue) => shownBy(clue).length === cells[clue];
    const isNeeded = (clue) => shownBy(clue).some((mine) => timesShown[mine] === 1);
    expect(clues.filter((clue) => !isSound(clue) || !isNeeded(clue))).toEqual([]);
    expect(mines.filter((mine) => timesShown[mine] === 0)).toEqual([]);
  });

  test('the total is told as a sum', () => {
    const [step] = prove(vast(1, '1')).steps;
    expect(step).toMatchObject({ rule: 'total', clues: [0], argument: { kind: 'chain' } });
    expect(step.safe).toHaveLength(300 * 300 - 4);
  });
});
