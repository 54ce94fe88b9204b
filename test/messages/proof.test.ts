import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw, examples, hintFor } from '../../scripts/pictures/hints.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { describeStep } from '../../src/messages/proof/index.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { positionOf, smallPositions } from '../solver/brute-force.ts';

const lastStep = (position, language) => describeStep(prove(position).steps.at(-1), position, language);

describe('the guide to patterns', () => {
  test.each(examples().map((example) => [example.picture.pathname.split('/').at(-1), example]))(
    'quotes and draws the real hint for %s',
    (_, { position, quoted, picture }) => {
      expect(analyse(position).safe).toContain(hintFor(position).focus);
      expect(quoted).toBe(hintFor(position).lines.join(' '));
      expect(readFileSync(picture, 'utf8')).toBe(draw(position));
    },
  );

  test('shows every rule and every pattern', () => {
    const names = examples().flatMap(({ position }) =>
      prove(position).steps.map((step) => step.pattern ?? step.rule),
    );
    expect(new Set(names)).toEqual(
      new Set(['single', 'pair', 'group', 'total', '1-1', '1-2', '1-2-1', '1-2-2-1']),
    );
  });
});

test('a pattern is named along a column as along a row', () => {
  expect(lastStep(positionOf(3, '01.', '02.', '01.', '02.', '01.'), 'en')).toMatch(/^A 1-2-1 pattern/);
});

test('cases are numbered, within each other too', () => {
  const text = lastStep(positionOf(6, '......', '....3.', '2.2.21', '..2...', '......'), 'en');
  expect(text.match(/Case [\d.]+/g)).toEqual(['Case 1', 'Case 2', 'Case 2.1', 'Case 2.2']);
  expect(text).toMatch(/^If (\(\d, \d\)) were a mine, .* Every case fails, so \1 is safe\.$/);
});

test('Chinese says the same in its own words', () => {
  const wall = positionOf(2, '.....', '11111', '00000');
  expect(lastStep(wall, 'zh-Hans')).toBe(
    '1-1 定式：(2, 1) 的 1 需要 1 颗雷，只能在 (1, 1)、(1, 2) 之中。这些格子也都挨着 (2, 2) 的 1，而它只需要 1 颗，所以 (1, 3) 安全。',
  );
  expect(lastStep(positionOf(3, '1..', '...', '...', '.2.'), 'zh-Hant')).toBe(
    '全盤共 3 顆雷。(1, 1) 的 1 和 (4, 2) 的 2 沒有共用的格子，一共需要 1 + 2 = 3 顆雷，正好把雷用完，所以 (1, 3)、(2, 3) 都安全。',
  );
});

test('every step is clean prose that names the same cells in each language', () => {
  const cellsIn = (text) => [...new Set(text.match(/\(\d+, \d+\)/g))].sort();
  const hard = [
    positionOf(5, '.....', '24.3.', '....1'),
    positionOf(3, '.2..', '....', '2.2.'),
    positionOf(3, '.1.', '...', '1..'),
  ];
  for (const position of [
    ...fc.sample(smallPositions(16), 600),
    ...hard,
    ...examples().map((each) => each.position),
  ]) {
    for (const step of prove(position)?.steps ?? []) {
      const [english, ...chinese] = LANGUAGES.map((language) => describeStep(step, position, language));
      expect(english).toMatch(/^[A-Z].*\.$/);
      expect(english).not.toMatch(/undefined|NaN| {2}| [,.;]|\b1 (more )?(mines|cells)/);
      for (const text of chinese) {
        expect(text).not.toMatch(/[a-z]| {2}| [，。；、]|[，。；、] /i);
        expect(cellsIn(text)).toEqual(cellsIn(english));
      }
    }
  }
});
