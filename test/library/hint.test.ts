import { expect, test } from 'vitest';
import { hint, parsePosition, prove } from '../../src/index.ts';

test('a hint is the next move with its frames, a wrong flag first', () => {
  expect(hint(parsePosition('.....\n11111', 2), { near: 0 })).toMatchObject({
    kind: 'safe',
    move: { cell: 2, risk: 0 },
    skill: '1-1',
    steps: [{ pattern: '1-1' }],
    frames: [{ clues: [5], regions: [{ label: 'A', cells: [0, 1], least: 1, most: 1 }] }, { safe: [2] }],
  });
  expect(hint(parsePosition('..F..\n11111', 2)).kind).toBe('wrong-flag');
});

test('with nothing safe a hint is a guess with its reason, and once won there is none', () => {
  expect(hint(parsePosition('11\n..', 1))).toMatchObject({
    kind: 'guess',
    move: { risk: 0.5, reason: expect.any(String) },
    frames: [],
  });
  expect(hint(parsePosition('1.', 1))).toBeNull();
});

test('a chosen cell has a proof if it is certain, whatever its flag', () => {
  const position = parsePosition('.F...\n.121.', 2);
  expect(prove(position, 1, { language: 'zh-Hans' })).toMatchObject({ cell: 1, mine: true, skill: '1-2-1' });
  expect([prove(position, 6), prove(parsePosition('11\n..', 1), 2)]).toEqual([null, null]);
});
