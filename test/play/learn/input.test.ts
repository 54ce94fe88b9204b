import { expect, it } from 'vitest';
import { standingsOf } from '../../../src/learn/progress/levels.ts';
import { describeLesson, describeStanding, titleOf } from '../../../src/messages/learn/index.ts';
import { cursorAfter } from '../../../src/play/cursor.ts';
import { learnActionFor, moveOn, positionOf } from '../../../src/play/learn/input.ts';

const board = { width: 3, height: 1, faces: ['flag', 1, 'hidden'], takesMoves: true };

it('leaves the keys of play to a board that takes moves, and steps with them otherwise', () => {
  const actionsFor = (sheet) =>
    ['open', 'left', 'right', 'hint', 'new'].map((key) => learnActionFor(key, sheet));
  expect(actionsFor({ board, actions: ['show-me'] })).toEqual([
    undefined,
    undefined,
    undefined,
    'show-me',
    undefined,
  ]);
  expect(actionsFor({ board: { ...board, takesMoves: false }, actions: ['next', 'back', 'skip'] })).toEqual([
    'next',
    'back',
    'next',
    undefined,
    'skip',
  ]);
});

it('chords on a number and lifts a flag, as the game does', () => {
  const moves = [
    moveOn(board, 1, 'open'),
    moveOn(board, 2, 'open'),
    moveOn(board, 0, 'flag'),
    moveOn(board, 2, 'flag'),
  ];
  expect(moves.map(({ action }) => action)).toEqual(['chord', 'open', 'unflag', 'flag']);
  expect(cursorAfter('next-number', positionOf(board), 0)).toBe(1);
});

it('names lessons, drills and standings in each language', () => {
  const [standing] = standingsOf([{ kind: 'answer', skill: 'one-number', right: true, timeMs: 2340 }]);
  expect([
    describeLesson('fifty-fifty', 'zh-Hans').name,
    titleOf({ kind: 'drill', skill: 'total' }, 'zh-Hant'),
    describeStanding(standing, 'en'),
  ]).toEqual(['死猜', '專項：數雷', '1 of 1 right, 2.3 s']);
});
