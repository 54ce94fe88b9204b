import { expect, test } from 'vitest';
import { parseTypedBoard } from '../../src/play/typed-board.ts';
import { readTyped } from '../../src/terminal/plain/typed.ts';

test.each([
  '3 5',
  '3,5',
  '(3, 5)',
  '[3;5]',
  '\t3\t5\t',
  '  03   5 \r',
  '３，５',
  '（３、５）',
  '3\u30005',
  '\ufeff3 5',
  'Open 3 5',
])('%j opens row 3, column 5', (line) => {
  expect(readTyped(line)).toMatchObject({ kind: 'cell', verb: 'open', row: 3, column: 5 });
});

test.each(['f 3 5', 'F 3,5', 'f3 5', 'f(3, 5)', 'ｆ　３，５', 'FLAG 3 5', '3 5 f'])(
  '%j flags row 3, column 5',
  (line) => {
    expect(readTyped(line)).toMatchObject({ kind: 'cell', verb: 'flag', row: 3, column: 5 });
  },
);

test.each([
  'a b',
  '3 x',
  '3.5',
  '3-5',
  '3 5x',
  '1e1 2',
  'hint 3',
  'f 3 5 c',
  ',',
  'constructor',
  '1'.repeat(5000),
])('line %# is no move', (line) => {
  expect(readTyped(line).kind).toBe('unknown');
});

test.each([
  ['30 16 99', 99],
  ['30x16/99', 99],
  ['３０×１６，９９', 99],
  ['30 16', 80],
  ['30 16 20%', 96],
  ['30 16 1/4', 120],
])('the size %j has %i mines', (line, mines) => {
  expect(parseTypedBoard(line)).toEqual({ width: 30, height: 16, mines });
});
