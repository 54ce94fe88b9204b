import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS, LOGICS, type Logic } from '../../src/core/board.ts';
import { centreOf } from '../../src/core/grid.ts';
import { type Layout, layoutFromMap } from '../../src/core/layout.ts';
import { hasCoinToss } from '../../src/generator/coin-toss.ts';
import { Field } from '../../src/generator/field.ts';
import { generate } from '../../src/generator/generate.ts';
import { Grader } from '../../src/generator/grader.ts';
import { Sweep } from '../../src/generator/sweep.ts';
import { playNaively } from '../support/naive-player.ts';
import { openingLayouts } from './support.ts';

function fieldOf(layout: Layout): Field {
  const field = new Field(layout);
  field.load(layout.mineAt);
  return field;
}

function grade(layout: Layout, cap: Logic = 'any'): Logic | undefined {
  const field = fieldOf(layout);
  return new Grader(new Sweep(field), field.siteOf(layout.start ?? 0)).logicNeeded(cap);
}

function drawn(picture: string): Layout {
  const rows = picture.trim().split(/\s+/);
  const size = { width: rows[0].length, height: rows.length };
  return layoutFromMap(
    size,
    Uint8Array.from(rows.join(''), (cell) => Number(cell === '*')),
    centreOf(size),
  );
}

describe('the logic that a layout needs', () => {
  it.each([
    [{ width: 5, height: 4, mines: 4 }, 0],
    [{ width: 6, height: 3, mines: 5 }, 7],
    [{ width: 7, height: 2, mines: 4 }, 0],
    [{ width: 9, height: 1, mines: 3 }, 3],
  ])('is what a naive player needs on every layout of %j', (board, start) => {
    const layouts = [...openingLayouts(board, start)];
    expect(layouts.map((layout) => grade(layout))).toEqual(layouts.map((layout) => playNaively(layout)));
  });

  it('is what a naive player needs on random boards, under each cap', () => {
    const side = fc.integer({ min: 4, max: 12 });
    const percent = fc.integer({ min: 5, max: 30 });
    fc.assert(
      fc.property(
        side,
        side,
        percent,
        fc.nat(),
        fc.constantFrom(...LOGICS),
        (width, height, share, n, cap) => {
          const cells = width * height;
          const mines = Math.floor((cells * share) / 100);
          const { layout } = generate({
            width,
            height,
            mines,
            mode: 'opening',
            seed: `${n}`,
            start: n % cells,
          });
          expect(grade(layout, cap)).toBe(playNaively(layout, cap));
        },
      ),
      { numRuns: 1000 },
    );
  });

  it('is what a naive player needs on expert boards', () => {
    const layouts = Array.from(
      { length: 150 },
      (_, index) => generate({ ...LEVELS.expert, mode: 'opening', seed: 'judge', index }).layout,
    );
    const needed = layouts.map((layout) => playNaively(layout));
    expect(layouts.map((layout) => grade(layout))).toEqual(needed);
    expect(needed).toEqual(expect.arrayContaining([undefined, 'pair', 'any']));
  });

  it('is found for a board that was once taken for unsolvable', () => {
    const layout = drawn(`
      ******..*
      ****.*...
      ..*...*.*
      *.*...*..
      *.....***
      *.....*..
      *.*.**...
      ..***....
      ..****...`);
    expect([grade(layout), playNaively(layout)]).toEqual(['pair', 'pair']);
  });
});

describe('a coin toss', () => {
  it.each([
    ['two cells in a corner', '*.*.. ..*.. ..... ..... .....', true],
    ['the same with a clue that tells them apart', '*.*.. ..... ..... ..... .....', false],
    ['two cells off an edge', '...... ...... ...... .***.. ...... ..*...', true],
    ['a square in a corner', '.*.... *..... ..*... ...... ...... ......', true],
    ['the same with a clue off its corner', '.*.... *..... ...... ...... ...... ......', false],
  ])('%s: %s is %s', (_, picture, expected) => {
    expect(hasCoinToss(fieldOf(drawn(picture)))).toBe(expected);
  });
});
