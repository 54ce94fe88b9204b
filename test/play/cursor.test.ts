import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { cellAt, coordinatesOf } from '../../src/core/grid.ts';
import { parseLayout, parsePosition } from '../../src/formats/text/board-text.ts';
import { cursorAfter, moveAt } from '../../src/play/cursor.ts';

const position = parsePosition(['mines: 3', '1F1001..', '111001..', '000001..'].join('\n'));

test.each([
  ['up', [1, 3], [1, 3]],
  ['left', [2, 1], [2, 1]],
  ['down', [1, 3], [2, 3]],
  ['leap-right', [2, 2], [2, 7]],
  ['leap-right', [2, 7], [2, 8]],
  ['edge-down', [1, 3], [3, 3]],
  ['edge-left', [2, 7], [2, 1]],
  ['next-number', [1, 1], [1, 6]],
  ['next-number', [3, 6], [1, 6]],
  ['previous-number', [1, 6], [3, 6]],
])('%s goes from %j to %j', (action, from, to) => {
  expect(coordinatesOf(position, cursorAfter(action, position, cellAt(position, ...from)))).toEqual(to);
});

test('the cursor stays where no number is unsolved, and other actions do not move it', () => {
  expect(cursorAfter('next-number', parsePosition('mines: 1\n..\n..'), 2)).toBe(2);
  expect(cursorAfter('flag', position, 2)).toBeUndefined();
});

test('the open key chords on a number, and the flag key goes round the marks', () => {
  const game = new Game(parseLayout('..\n.*'));
  game.play({ action: 'open', cell: 0 });
  game.play({ action: 'flag', cell: 3 });
  const moves = [
    moveAt('open', game, 0),
    moveAt('open', game, 1),
    moveAt('flag', game, 3),
    moveAt('flag', game, 3, true),
    moveAt('up', game, 1),
  ];
  expect(moves.map((move) => move?.action)).toEqual(['chord', 'open', 'unflag', 'question', undefined]);
});
