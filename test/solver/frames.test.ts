import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultsInFrames } from '../../scripts/soak/frame-checker.ts';
import { hardMoments } from '../../scripts/soak/hard-moments.ts';
import { LEVELS } from '../../src/core/board.ts';
import { coordinatesOf } from '../../src/core/grid.ts';
import { FLAG } from '../../src/core/position.ts';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { areaOf, countLabel, marksOf } from '../../src/solver/proof/frames/marks.ts';
import { prove, proveOneIsMine } from '../../src/solver/proof/prove.ts';
import { withoutMarks } from '../../src/solver/solve.ts';
import { positionOf, smallPositions } from './brute-force.ts';

const fixture = (name) =>
  parsePosition(readFileSync(new URL(`../fixtures/proofs/${name}.txt`, import.meta.url), 'utf8'));
const kindsOf = (frames) => frames.map(({ thought }) => thought.kind);
const faultsOf = (position, proof, given) => faultsInFrames(position, framesOf(proof), proof.cell, given);
const PARITY = positionOf(6, '......', '....3.', '2.2.21', '..2...', '......');

describe('each frame follows from those before it', () => {
  test('in the hard moments of Expert games', () => {
    for (const { position, proof } of hardMoments(LEVELS.expert, 6))
      expect(faultsOf(position, proof)).toEqual([]);
  });

  test('for any certain cell of a small position', () => {
    const kinds = new Set();
    for (const position of [...fc.sample(smallPositions(14), 200), PARITY].map(withoutMarks)) {
      const { safe, mines } = analyse(position);
      for (const target of [safe[0], safe.at(-1), mines[0]].filter((cell) => cell !== undefined)) {
        const proof = prove(position, { target });
        expect(faultsOf(position, proof)).toEqual([]);
        for (const kind of kindsOf(framesOf(proof))) kinds.add(kind);
      }
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(['singles', 'sum', 'bound', 'pattern', 'minesLeft', 'refuted']),
    );
  });

  test('given the flags that are right', () => {
    for (const { position } of hardMoments(LEVELS.intermediate, 10)) {
      const { mines } = analyse(position);
      const plain = mines.filter((target) =>
        prove(position, { target }).steps.every(({ rule }) => rule === 'single'),
      );
      for (const mine of plain) position.cells[mine] = FLAG;
      const proof = prove(position);
      expect(faultsOf(position, proof, new Map(plain.map((mine) => [mine, true])))).toEqual([]);
      expect(framesOf(proof).flatMap((frame) => frame.mines.filter((mine) => plain.includes(mine)))).toEqual(
        [],
      );
    }
  });

  test('under the supposition of a chord', () => {
    const position = positionOf(1, '..', '11');
    const proof = proveOneIsMine(position, [0, 1]);
    expect(kindsOf(framesOf(proof))).toEqual(['chord', 'crowded']);
    expect(faultsOf(position, proof)).toEqual([]);
  });
});

test('the checker finds a wrong count, a wrong cell, a missing frame and a supposition that broke nothing', () => {
  const wall = positionOf(3, '......', '..122.');
  const { cell } = prove(wall);
  const frames = framesOf(prove(wall));
  const withFirst = (changes) => faultsInFrames(wall, frames.with(0, { ...frames[0], ...changes }), cell);
  expect(withFirst({ regions: [{ ...frames[0].regions[0], least: 1 }] })).toContain(
    'frame 1 does not follow',
  );
  expect(withFirst({ safe: [0] })).toContain('frame 1 does not follow');
  expect(faultsInFrames(wall, frames.slice(1), cell)).toContain('frame 1 does not follow');
  const supposing = prove(PARITY);
  const cut = framesOf(supposing).toSpliced(-2, 1);
  expect(faultsInFrames(PARITY, cut, supposing.cell)).toContain(`frame ${cut.length} does not follow`);
});

test('a count is carried along a chain, with nothing supposed', () => {
  const position = fixture('chain');
  const frames = framesOf(prove(position));
  expect(kindsOf(frames)).toEqual(['singles', 'bound', 'bound', 'bound', 'satisfied']);
  expect(frames.at(-1).clues.map(({ cell }) => coordinatesOf(position, cell))).toEqual([[2, 29]]);
});

test('the total counts the known mines first, in one frame', () => {
  const frames = framesOf(prove(fixture('total-backwards')));
  expect(frames[0].thought).toEqual({ kind: 'minesLeft', total: 40, left: 3 });
  expect(frames.length).toBeLessThanOrEqual(4);
});

test('a total over many numbers needs no cases', () => {
  const position = fixture('total-with-cases');
  const proof = prove(position);
  expect(faultsOf(position, proof)).toEqual([]);
  expect(Math.max(...framesOf(proof).map(({ supposing }) => supposing.length))).toBe(0);
});

test('a 1-2-1 is shown whole: three numbers and two mines', () => {
  const last = framesOf(prove(positionOf(2, '.....', '.121.'))).at(-1);
  expect([last.clues.length, last.mines.toSorted(), last.safe.toSorted()]).toEqual([
    3,
    [1, 3],
    [0, 2, 4, 5, 9],
  ]);
});

describe('marks', () => {
  test('show a reduced value, and keep an earlier mine without lighting it', () => {
    const position = positionOf(5, '...100', '..3100', '.21000', '.10000');
    const frames = framesOf(prove(position));
    const marks = marksOf(frames, frames.length - 1);
    expect(marks.get(13)).toEqual({ kind: 'clue', needs: 1, isBroken: false });
    expect(marks.get(7)).toEqual({ kind: 'mine', isSupposed: false, isLit: false });
    expect(countLabel(marks.get(12).region)).toBe('=1');
    expect(areaOf(frames.slice(-1), position)).toEqual({ top: 1, left: 0, bottom: 3, right: 2 });
  });

  test('of a supposition are gone once it is given up', () => {
    const frames = framesOf(prove(PARITY));
    const marksAt = (index) => [...marksOf(frames, frames.length + index).values()];
    expect(marksAt(-2).some((mark) => mark.isSupposed)).toBe(true);
    expect(marksAt(-1).filter((mark) => mark.isSupposed)).toEqual([]);
  });
});
