import { expect, test } from 'vitest';
import { cellAt } from '../../src/core/grid.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { skillText } from '../../src/messages/skill/index.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { SkillFinder, skillOf } from '../../src/solver/proof/skill-finder.ts';
import { cluesOf, positionOf } from './brute-force.ts';
import { follows, tightPositions } from './proof-checker.ts';

test.each([
  ['one-number', [3, 4], positionOf(1, '0000', '0111', '01..', '01..')],
  ['1-1', [1, 3], positionOf(2, '.....', '11111', '00000')],
  ['1-2', [1, 5], positionOf(3, '......', '..122.')],
  ['1-2-1', [1, 3], positionOf(2, '.....', '.121.')],
  ['1-2-2-1', [1, 3], positionOf(2, '......', '.1221.')],
  ['reduction', [2, 1], positionOf(5, '...100', '..3100', '.21000', '.10000')],
  ['hole', [1, 3], positionOf(2, '.....', '..1..', '.111.')],
  ['triangle', [1, 1], positionOf(5, '......', '.23221', '..1000', '..1000')],
  ['pair', [1, 1], positionOf(4, '....', '.14.', '....')],
  ['corner', [2, 5], positionOf(6, '.....', '.111.', '.101.', '.213.', '.....')],
  ['chain', [1, 3], positionOf(2, '1..', '.2.', '..1')],
  ['supposition', [1, 5], positionOf(6, '1....', '.322.', '.201.', '.211.', '.....')],
  ['total', [1, 3], positionOf(3, '1..', '...', '...', '.2.')],
  ['guess', [2, 1], positionOf(1, '11', '..')],
])('%s is the skill of %j', (skill, [row, column], position) => {
  expect(skillOf(position, cellAt(position, row, column))).toBe(skill);
});

test('a mine that the player has found takes no skill again', () => {
  const position = positionOf(2, '.....', '11211', '00000');
  expect(skillOf(position, 0)).not.toBe('one-number');
  expect(skillOf(position, 0, { knownMines: [1] })).toBe('one-number');
});

test('skills up to two numbers need no analysis', () => {
  const analysis = () => expect.unreachable();
  expect(skillOf(positionOf(4, '....', '.14.', '....'), 0, { analysis })).toBe('pair');
});

test('each skill settles more than the one before, all of it certain, whatever is asked first', () => {
  for (const position of tightPositions({ width: 7, height: 7, mines: 13 }, 30)) {
    const { safe, mines } = analyse(position);
    const finder = new SkillFinder(position);
    expect(finder.provableWith('total')).toEqual({ safe, mines });
    const byClues = (cells, isMine) =>
      cells.filter((cell) => follows(position, { clues: cluesOf(position) }, new Map(), cell, isMine));
    expect(finder.provableWith('supposition')).toEqual({
      safe: byClues(safe, false),
      mines: byClues(mines, true),
    });
    SKILLS.forEach((skill, index) => {
      const isEasier = (cell) => SKILLS.indexOf(finder.skillOf(cell)) <= index;
      const settled = new SkillFinder(position).provableWith(skill);
      expect(settled).toEqual({ safe: safe.filter(isEasier), mines: mines.filter(isEasier) });
    });
  }
});

test.each(LANGUAGES)('no two skills share a name in %s', (language) => {
  expect(new Set(SKILLS.map((skill) => skillText[language][skill].name)).size).toBe(SKILLS.length);
});
