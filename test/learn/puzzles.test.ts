import { describe, expect, it } from 'vitest';
import { neighboursOf } from '../../src/core/grid.ts';
import { FLAG, HIDDEN } from '../../src/core/position.ts';
import { exampleOf } from '../../src/learn/course/examples.ts';
import { Attempt } from '../../src/learn/puzzles/attempt.ts';
import { findPuzzle } from '../../src/learn/puzzles/find.ts';
import { Poser } from '../../src/learn/puzzles/pose.ts';
import { refute } from '../../src/learn/puzzles/refute.ts';
import { TURNS, turned, turnedCell } from '../../src/learn/puzzles/turn.ts';
import { cellsIn, isCutOff } from '../../src/learn/puzzles/window.ts';
import { positionOf } from '../solver/brute-force.ts';
import { faultsOf, fitsBoard } from '../support/puzzle-checker.ts';

const hiddenIn = ({ position, window }) =>
  cellsIn(position, window).filter((cell) => position.cells[cell] === HIDDEN);

// The mines are at 5 and 6, opposite the 2s, and the top row holds two more.
const WALL = positionOf(4, '....', '....', '1221', '0000');
const wall = () => new Poser(WALL).wholeAnswer(4, { side: 5, share: 0 }, 9);

describe('a puzzle', () => {
  it('asks for every certain cell in its window', () => {
    expect(wall()).toMatchObject({ skill: '1-2-2-1', answer: { safe: [4, 7], mines: [5, 6] } });
  });

  it('is the same for the same seed and index, and otherwise new', () => {
    const find = (index) => findPuzzle({ topic: '1-2', seed: 'same', index }).position;
    expect(find(0)).toEqual(find(0));
    expect(find(0)).not.toEqual(find(1));
  });

  it('can be turned and mirrored in eight ways, each of which keeps neighbours together', () => {
    const position = positionOf(1, '12.', '345');
    const turns = Array.from({ length: TURNS }, (_, turn) => turned(position, turn));
    expect(new Set(turns.map(({ width, cells }) => `${width} ${cells}`)).size).toBe(8);
    for (const [turn, other] of turns.entries()) {
      const moved = neighboursOf(position, 0).map((cell) => turnedCell(position, cell, turn));
      expect(moved.sort()).toEqual(neighboursOf(other, turnedCell(position, 0, turn)));
    }
  });

  it('cuts off only the numbers that count covered cells out of view', () => {
    const window = { top: 1, left: 0, width: 3, height: 3 };
    expect(cellsIn(WALL, window).filter((cell) => isCutOff(WALL, window, cell))).toEqual([10]);
  });
});

describe('the independent checker', () => {
  it('passes a fair puzzle, and names each way of spoiling it', () => {
    const puzzle = wall();
    const flagged = { ...WALL, cells: WALL.cells.with(0, FLAG) };
    expect(faultsOf(puzzle)).toEqual([]);
    expect(faultsOf({ ...puzzle, answer: { safe: [4], mines: [5, 6] } })).toEqual([
      'the safe cells are wrong',
    ]);
    expect(faultsOf({ ...puzzle, position: flagged })).toEqual(['a flag is not certain']);
    expect(faultsOf({ ...puzzle, skill: 'chain' })).toEqual(['an easier move gives it away']);
    for (const skill of ['1-1', '1-2', '1-2-1', 'reduction', 'hole', 'triangle', 'pair'])
      expect(faultsOf({ ...puzzle, skill })).toEqual(['its easiest move is of another skill']);
    const corner = exampleOf('corner');
    for (const skill of ['chain', 'supposition'])
      expect(faultsOf({ ...corner, goal: 'all', skill })).toEqual(['its easiest move is of another skill']);
    expect(faultsOf({ ...puzzle, window: { top: 0, left: 0, width: 4, height: 2 } })).toContain(
      'the window and the skill are not enough',
    );
  });
});

describe('an attempt', () => {
  it('takes the right answers in any order, and by a chord', () => {
    const attempt = new Attempt(wall());
    for (const cell of [6, 5]) attempt.play({ action: 'flag', cell });
    attempt.play({ action: 'open', cell: 7 });
    expect([attempt.isOver, attempt.missing]).toEqual([false, [4]]);
    attempt.play({ action: 'chord', cell: 9 });
    expect(attempt.isSolved).toBe(true);
  });

  it('passes over a second tap, a tap on a number without its flags, and a flag on a number', () => {
    const attempt = new Attempt(wall());
    attempt.play({ action: 'flag', cell: 5 });
    const idle = [
      ['open', 5],
      ['unflag', 5],
      ['chord', 10],
      ['flag', 9],
    ];
    expect(idle.map(([action, cell]) => attempt.play({ action, cell }))).toEqual([
      false,
      false,
      false,
      false,
    ]);
    expect([attempt.slip, ...attempt.flagged]).toEqual([undefined, 5]);
  });

  it.each([
    ['open', 0, false],
    ['flag', 0, false],
    ['open', 5, true],
    ['flag', 4, true],
  ])('ends at "%s %i", which is certainly wrong: %s', (action, cell, isCertain) => {
    const attempt = new Attempt(wall());
    attempt.play({ action, cell });
    expect(attempt.slip).toEqual({ cell, isMine: action === 'flag', isCertain });
    expect([attempt.isOver, attempt.isSolved]).toEqual([true, false]);
  });
});

describe('a refutation', () => {
  it.each(['reduction', 'total', 'guess'])(
    'of each wrong answer in a puzzle of %s fits the whole board',
    (topic) => {
      const puzzle = findPuzzle({ topic, seed: 'refute' });
      const shown = hiddenIn(puzzle);
      for (const cell of shown.slice(0, 8)) {
        for (const isMine of [false, true]) {
          const mines = refute(puzzle.position, { cell, isMine }, shown);
          const isRight = puzzle.answer[isMine ? 'mines' : 'safe'].includes(cell);
          expect(mines && [mines.includes(cell), fitsBoard(puzzle, mines)]).toEqual(
            isRight ? undefined : [!isMine, true],
          );
        }
      }
      expect(fitsBoard(puzzle, shown)).toBe(false);
    },
  );
});
