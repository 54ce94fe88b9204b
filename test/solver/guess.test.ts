import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { cellAt, neighboursOf } from '../../src/core/grid.ts';
import { coveredPosition, FLAG, HIDDEN, isOpen, type Position } from '../../src/core/position.ts';
import { describeGuess } from '../../src/messages/guess/index.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestGuess, EFFORTS, type Effort } from '../../src/solver/guess.ts';
import { bitCount, layoutsOf, maskOf, positionOf, smallPositions } from './brute-force.ts';

const guessAt = (position: Position, effort?: Effort) => bestGuess(position, analyse(position), { effort });

/** The layouts that best play wins after opening a cell, by trying every order of moves with no shortcut. */
function winsByBruteForce(position: Position): (cell: number) => number {
  const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
  const known = new Map<string, number>();
  const after = (layouts: number[], opened: number, cell: number): number => {
    const around = maskOf(neighboursOf(position, cell));
    const pieces: number[][] = Array.from({ length: 9 }, () => []);
    for (const layout of layouts) if (!(layout & (1 << cell))) pieces[bitCount(layout & around)].push(layout);
    return pieces.reduce((sum, piece) => sum + best(piece, opened | (1 << cell)), 0);
  };
  const best = (layouts: number[], opened: number): number => {
    if (layouts.length <= 1) return layouts.length;
    const key = `${opened} ${layouts}`;
    const moves = covered.filter((cell) => !(opened & (1 << cell)));
    if (!known.has(key)) known.set(key, Math.max(...moves.map((cell) => after(layouts, opened, cell))));
    return known.get(key);
  };
  return (cell) => after(layoutsOf(position), 0, cell);
}

/** An expert board that is covered but for its top left corner. */
function expertCorner(...rows: string[]): Position {
  return positionOf(99, ...Array.from({ length: 16 }, (_, row) => (rows[row] ?? '').padEnd(30, '.')));
}

describe('bestGuess', () => {
  test('plays every small endgame perfectly, and knows its chance of winning', () => {
    const reasons = new Set();
    const twoPockets = positionOf(9, '2..5..2', '.......');
    const stuck = smallPositions(9).filter((position) => {
      const { safe, probabilities } = analyse(position);
      return position.cells.some(isOpen) && safe.length === 0 && probabilities.some((risk) => risk < 1);
    });
    fc.assert(
      fc.property(stuck, (position) => {
        const winsAfter = winsByBruteForce(position);
        const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
        const most = Math.max(...covered.map(winsAfter));
        const { cell, winChance, reason } = guessAt(position);
        reasons.add(reason);
        expect(winsAfter(cell)).toBe(most);
        expect(winChance).toBeCloseTo(most / layoutsOf(position).length, 12);
      }),
      { numRuns: 300, examples: [[twoPockets]] },
    );
    expect(reasons).toEqual(new Set(['endgame', 'region', 'unavoidable']));
  });

  test('passes over the safest cell for one that wins more', () => {
    const position = positionOf(5, '.....', '.1...', '.3...', '.....');
    expect(guessAt(position)).toMatchObject({ cell: 2, reason: 'endgame', winChance: 285 / 360 });
  });

  test.each(EFFORTS)('takes an unavoidable 50/50 before safer cells, at %s effort', (effort) => {
    // The third row is mined, so no number can tell the two cells of the first column apart.
    const position = expertCorner('.1', '.4');
    expect(guessAt(position, effort)).toMatchObject({ cell: 0, risk: 0.25, reason: 'unavoidable' });
  });

  test('leaves a smaller area for later, though it has a safer cell', () => {
    const rows = '0011100002.. 001.100125.. 22211012.... ..21002.5... .4.2102.4... ..3.1012.... ..211001....';
    const position = positionOf(20, ...rows.split(' '));
    const { cell, risk, reason } = guessAt(position);
    expect([cell, reason]).toEqual([cellAt(position, 6, 10), 'largest-area']);
    const leftRisks = [5, 6, 7].map((row) => analyse(position).probabilities[cellAt(position, row, 1)]);
    expect(Math.min(...leftRisks)).toBeLessThan(risk);
  });

  test('starts an untouched board in a corner', () => {
    expect(guessAt(coveredPosition(LEVELS.expert))).toEqual({ cell: 0, risk: 99 / 480, reason: 'first' });
  });

  test('tries another corner after a corner 1', () => {
    const position = expertCorner('1');
    const corners = [cellAt(position, 1, 30), cellAt(position, 16, 1), cellAt(position, 16, 30)];
    expect(corners).toContain(guessAt(position).cell);
  });

  test('takes no notice of flags, or of what was solved before', () => {
    const position = expertCorner('001', '012', '12.');
    const guess = guessAt(position);
    guessAt(expertCorner('2', '.', '.3'));
    const flagged = { ...position, cells: position.cells.map((state) => (state === HIDDEN ? FLAG : state)) };
    expect(guessAt(flagged)).toEqual(guess);
  });

  test('refuses an effort that does not exist', () => {
    expect(() => guessAt(expertCorner('1'), 'hard' as Effort)).toThrow(
      expect.objectContaining({ code: 'bad-choice' }),
    );
  });
});

test.each(LANGUAGES)('a guess is described with its cell, risk and chance of winning in %s', (language) => {
  const position = positionOf(5, '.....', '.1...', '.3...', '.....');
  const guess = guessAt(position);
  const sentence = describeGuess(guess, position, language);
  for (const figure of ['(1, 3)', `${Number((guess.risk * 100).toFixed(1))}%`, '79.2%'])
    expect(sentence).toContain(figure);
});
