import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw, examples, proofOf, quote } from '../../scripts/pictures/hints.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { describeFrame, describeFrameAloud, describeStep } from '../../src/messages/proof/index.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { hardestStep } from '../../src/solver/proof/proof.ts';
import { prove } from '../../src/solver/proof/prove.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { positionOf, smallPositions } from '../solver/brute-force.ts';

const WALL = positionOf(2, '.....', '11111', '00000');
const lastStep = (position, language) => describeStep(prove(position).steps.at(-1), position, language);

describe('the guide to patterns', () => {
  test.each(examples().map((example) => [example.picture.pathname.split('/').at(-1), example]))(
    'quotes and draws the real frames for %s',
    (_, { position, quoted, picture }) => {
      expect(quoted).toBe(quote(position));
      expect(readFileSync(picture, 'utf8')).toBe(draw(position));
    },
  );

  test('shows every skill that has a proof, in order', () => {
    const skills = examples().map(({ position }) => hardestStep(proofOf(position)).skill);
    expect([...new Set(skills), 'guess']).toEqual(SKILLS);
  });
});

test('a pattern is named along a column as along a row', () => {
  expect(lastStep(positionOf(3, '01.', '02.', '01.', '02.', '01.'), 'en')).toMatch(/^1-2-1 pattern/);
});

test('a step names its cells, and a region only once', () => {
  expect(LANGUAGES.map((language) => lastStep(WALL, language))).toEqual([
    '1-1 pattern: The 1 at (2, 1) puts exactly one mine in A [(1, 1); (1, 2)]. The 1 at (2, 2) gets its mine from A, so (1, 3) is safe.',
    '1-1 定式：(2, 1) 的 1 说明 A［(1, 1)、(1, 2)］里正好有一颗雷。(2, 2) 的 1 要一颗雷，A 已经给够了，所以 (1, 3) 安全。',
    '1-1 定式：(2, 1) 的 1 說明 A［(1, 1)、(1, 2)］裡正好有一顆雷。(2, 2) 的 1 要一顆雷，A 已經給夠了，所以 (1, 3) 安全。',
  ]);
});

test('read aloud, a frame has its cells by row and column', () => {
  expect(describeFrameAloud(framesOf(prove(WALL))[1], WALL, 'en')).toBe(
    'The 1 at row 2 column 2 gets its mine from A [row 1 column 1; row 1 column 2], so row 1 column 3 is safe.',
  );
});

test('every frame is one clean sentence with its own letters and no coordinate, in each language', () => {
  const positions = [...fc.sample(smallPositions(16), 400), ...examples().map(({ position }) => position)];
  for (const position of positions) {
    const { mines } = analyse(position);
    const proofs = [prove(position), mines.length > 0 && prove(position, { target: mines.at(-1) })];
    for (const frame of proofs.filter(Boolean).flatMap(framesOf)) {
      const [english, ...chinese] = LANGUAGES.map((language) => describeFrame(frame, language));
      expect(english).toMatch(/^[A-Z][^.()]*\.$/);
      expect(english.split(' ').length, english).toBeLessThanOrEqual(25);
      expect(english).not.toMatch(/undefined|NaN| {2}| [,.;]|\bone (more )?(mines|cells)|all one|\d mine\b/);
      for (const text of chinese) expect(text).not.toMatch(/[a-z(]| {2}| [，。；、]|[，。；、] |零/);
      const labels = new Set(frame.regions.map(({ label }) => label));
      for (const text of [english, ...chinese])
        expect(new Set(text.match(/\b[A-Z]\b/g)), text).toEqual(labels);
    }
  }
});
