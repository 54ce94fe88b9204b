import { describe, expect, it } from 'vitest';
import { practisedSince } from '../../src/learn/progress/entries.ts';
import { standingsOf, weakestSkills } from '../../src/learn/progress/levels.ts';
import { scheduleOf } from '../../src/learn/progress/spacing.ts';
import { syllabusOf } from '../../src/learn/progress/syllabus.ts';

const DAY = 86_400_000;
const answers = (count, fields) =>
  Array.from({ length: count }, (_, at) => ({
    kind: 'answer',
    id: 'x',
    at,
    skill: '1-2',
    right: true,
    timeMs: 2000,
    ...fields,
  }));
const levelOf = (entries) => standingsOf(entries).find(({ skill }) => skill === '1-2').level;

describe('a level', () => {
  it.each([
    [0, []],
    [1, answers(20, { right: false })],
    [2, answers(20, { timeMs: 20_000 })],
    [2, [...answers(7, { right: false }), ...answers(13)]],
    [3, answers(20, { timeMs: 10_000 })],
    [4, answers(10)],
    [5, answers(15)],
    [5, [...answers(50, { right: false }), ...answers(18)]],
  ])('is %i by accuracy, speed and number of answers', (level, entries) => {
    expect(levelOf(entries)).toBe(level);
  });
});

describe('the weakest skills', () => {
  it('are the easiest for a newcomer', () => {
    expect(weakestSkills(standingsOf([]), 3)).toEqual(['one-number', '1-1', '1-2']);
  });

  it('put what goes badly before what is new, and that before what goes well', () => {
    const entries = [
      ...answers(20, { skill: 'one-number' }),
      ...answers(20, { skill: '1-1' }),
      ...answers(5, { skill: 'chain', right: false }),
    ];
    expect(weakestSkills(standingsOf(entries), 3)).toEqual(['chain', '1-2', 'one-number']);
  });
});

describe('a mistake', () => {
  const mistake = { game: 'abcdef', eventIndex: 7 };

  it('comes back at growing intervals, and soon again after a miss', () => {
    const entries = [];
    const days = [false, true, true, true, false].map((right) => {
      const at = scheduleOf(entries)[0]?.dueAt ?? 0;
      entries.push(...answers(1, { mistake, at, right, timeMs: 5000 }));
      return (scheduleOf(entries)[0].dueAt - at) / DAY;
    });
    expect(days[0]).toBe(1);
    for (const index of [1, 2, 3]) expect(days[index]).toBeGreaterThan(days[index - 1]);
    expect(days[4]).toBeLessThan(days[3] / 4);
  });

  it('counts as due only from its day', () => {
    const entries = answers(1, { mistake, right: false });
    expect([syllabusOf(entries, DAY - 1).due, syllabusOf(entries, DAY).due]).toEqual([0, 1]);
  });
});

it('goes on from the furthest lesson, and then fills the gaps', () => {
  const upNext = (...lessons) =>
    syllabusOf(
      lessons.map((lesson) => ({ kind: 'lesson', id: 'x', at: 0, lesson })),
      0,
    ).upNext;
  expect([upNext(), upNext('1-2'), upNext('basics', 'clicks')]).toEqual(['basics', '1-2-1', 'one-number']);
});

it('tells when each skill was first practised', () => {
  expect([...practisedSince([...answers(1, { at: 9 }), ...answers(1, { at: 4 })])]).toEqual([['1-2', 4]]);
});
