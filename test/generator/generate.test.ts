import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { LEVEL_NAMES, LEVELS, MODES } from '../../src/core/board.ts';
import { type Layout, mineCellsOf } from '../../src/core/layout.ts';
import { dailyOptions } from '../../src/generator/daily.ts';
import { type GenerateOptions, generate } from '../../src/generator/generate.ts';
import { failureOf } from '../support/errors.ts';
import { openingLayouts, unevenness } from './support.ts';

function fingerprint(options: GenerateOptions, count = 1): string {
  const hash = createHash('sha256');
  for (let index = 0; index < count; index++) hash.update(generate({ ...options, index }).layout.mineAt);
  return hash.digest('hex').slice(0, 12);
}

describe('modes', () => {
  const small = { width: 5, height: 5, seed: 'modes' };

  it.each([
    ['no-guess', 12, 16],
    ['opening', 12, 16],
    ['opening', 2, 19],
    ['opening', 0, 21],
  ] as const)('%s on 5×5 from cell %i takes %i mines and refuses one more', (mode, start, most) => {
    expect(mineCellsOf(generate({ ...small, mode, start, mines: most }).layout)).toHaveLength(most);
    const error = failureOf(() => generate({ ...small, mode, start, mines: most + 1 }));
    expect(error).toMatchObject({ code: 'mode-limit', mode, most });
  });

  it('safe leaves the first click alone free on a full board', () => {
    const { layout } = generate({ ...small, mode: 'safe', start: 7, mines: 24 });
    expect([layout.mineAt.indexOf(0), layout.mineAt.lastIndexOf(0), layout.start]).toEqual([7, 7, 7]);
  });

  it('raw can put a mine under the first click, and then names no start', () => {
    const { layout } = generate({ ...small, mode: 'raw', start: 7, mines: 24 });
    expect([layout.mineAt[7], layout.start]).toEqual([1, undefined]);
  });

  it.each([
    [9, 9, 10, 'no-guess'],
    [10, 2, 5, 'opening'],
    [5, 5, 17, 'safe'],
  ])('with none asked for, %i×%i/%i gets %s', (width, height, mines, mode) => {
    expect(generate({ width, height, mines, seed: 'best' }).mode).toBe(mode);
  });

  it('asking for a logic is asking for no-guess', () => {
    const options = { width: 10, height: 2, mines: 5, seed: 'asked', logic: 'pair' } as const;
    expect(failureOf(() => generate(options))?.code).toBe('no-board-found');
  });

  it.each([2, 6])('opening lays %i mines evenly', (mines) => {
    const board = { width: 4, height: 3, mines };
    const draw = (index: number): Layout =>
      generate({ ...board, mode: 'opening', start: 0, seed: 'even', index }).layout;
    expect(unevenness([...openingLayouts(board, 0)], draw, 100)).toBeLessThan(3.5);
  });
});

describe('a bad request', () => {
  it.each([
    [{ width: 0 }, 'bad-side'],
    [{ mines: 81 }, 'bad-mines'],
    [{ start: 81 }, 'off-board'],
    [{ mode: 'easy' }, 'bad-choice'],
    [{ mode: '' }, 'bad-choice'],
    [{ logic: 'triple' }, 'bad-choice'],
    [{ index: -1 }, 'bad-number'],
    [{ index: 0.5 }, 'bad-number'],
    [{ seed: undefined }, 'option-needs'],
  ])('%j is refused as %s', (fault, code) => {
    const options = { ...LEVELS.beginner, seed: 'bad', ...fault } as GenerateOptions;
    expect(failureOf(() => generate(options))?.code).toBe(code);
  });
});

// These boards are promised to players. If one changes, mend the code, not the fingerprint.
describe('a seed gives the same boards in every release', () => {
  it('on the levels, in every mode', () => {
    const prints = LEVEL_NAMES.map((level) =>
      MODES.map((mode) => fingerprint({ ...LEVELS[level], mode, seed: 'pinned' }, 100)).join(' '),
    );
    expect(prints).toMatchInlineSnapshot(`
      [
        "c5e5f96e0ecc 4e3604d39c87 c9a68a1c09af b84018d5de53",
        "280a6ba8411b ed9610f44e0d 2c0f87878ba0 aadeaba1eeb7",
        "b772eba57d87 ac3418d9efb1 18d82fba80d7 ba71082ad4dc",
      ]
    `);
  });

  it('on the levels, under each cap and from a corner', () => {
    const prints = LEVEL_NAMES.map((level) =>
      (['single', 'pair', 'any'] as const)
        .map((logic) => fingerprint({ ...LEVELS[level], logic, start: 0, seed: '种子' }, 5))
        .join(' '),
    );
    expect(prints).toMatchInlineSnapshot(`
      [
        "ea74e48df29a 03564f2c78c9 03564f2c78c9",
        "07b38345f9a5 bfcd6a163845 ebc9599de093",
        "9ebf839146c6 362c7a47ebff 362c7a47ebff",
      ]
    `);
  });

  it('on a custom size where most cells are mines', () => {
    const options = { width: 40, height: 7, mines: 200, mode: 'safe', seed: 'pinned' } as const;
    expect(fingerprint(options)).toMatchInlineSnapshot(`"d3383e238027"`);
  });

  it('on each day', () => {
    const prints = ['2026-12-25', '2026-12-26'].map((day) =>
      LEVEL_NAMES.map((level) => fingerprint(dailyOptions(level, day))).join(' '),
    );
    expect(prints).toMatchInlineSnapshot(`
      [
        "4c7b9a56fc46 9c3b9812fff8 5ff7c79c498e",
        "d3bb928a7995 fa70209b8298 7f9b34e0b890",
      ]
    `);
  });
});

describe('the daily board', () => {
  it('needs no guess from the centre', () => {
    const options = dailyOptions('expert', '2028-02-29');
    expect(generate(options)).toMatchObject({ mode: 'no-guess', uniform: true, layout: { start: 255 } });
  });

  it.each(['2026-1-5', '2026-02-30', '2026-12-25T10:00Z', ''])('is refused for the day "%s"', (day) => {
    expect(failureOf(() => dailyOptions('beginner', day))?.code).toBe('bad-day');
  });
});
