import type { Skill } from '../../solver/proof/skill.ts';

export type SkillText = Readonly<Record<Skill, { readonly name: string; readonly idea: string }>>;

export const en: SkillText = {
  'one-number': {
    name: 'One number',
    idea: 'Compare a number with the covered cells and the mines around it.',
  },
  '1-1': {
    name: '1-1',
    idea: 'When all the cells of one 1 touch a second 1, the other cells of the second are safe.',
  },
  '1-2': {
    name: '1-2',
    idea: 'The cells that a 2 shares with a 1 hold one mine at most, so its third cell is a mine.',
  },
  '1-2-1': { name: '1-2-1', idea: 'Along a wall, the mines of a 1-2-1 lie opposite the 1s.' },
  '1-2-2-1': { name: '1-2-2-1', idea: 'Along a wall, the mines of a 1-2-2-1 lie opposite the 2s.' },
  reduction: {
    name: 'Reduced pattern',
    idea: 'Take the known mines off the numbers, and a familiar pattern appears.',
  },
  hole: {
    name: 'Hole',
    idea: 'A number in a gap of the wall shares the two cells on either side of it with the next number.',
  },
  triangle: {
    name: 'Triangle',
    idea: 'Two numbers side by side share three cells: how many mines can those hold?',
  },
  pair: { name: 'Two numbers', idea: 'Two numbers share some cells: how many mines can those hold?' },
  corner: {
    name: 'Corner',
    idea: 'Round a corner, a 1-3-1 has a mine in the corner cell, and a 2-2-2 has none.',
  },
  chain: { name: 'Chain', idea: 'Carry a count from one number to the next.' },
  supposition: {
    name: 'What if',
    idea: 'Try a mine in a cell, and follow where it leads until a number breaks.',
  },
  total: { name: 'Mine count', idea: 'Count the mines that are left on the whole board.' },
  guess: { name: 'Guess', idea: 'Nothing proves the cell, so weigh the odds.' },
};
