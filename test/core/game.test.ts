import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faceOf } from '../../src/core/face.ts';
import { Game } from '../../src/core/game.ts';
import { cellAt, centreOf } from '../../src/core/grid.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { MOVE_ACTIONS } from '../../src/core/move.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { positionRows } from '../../src/formats/text/symbols.ts';
import { failureOf } from '../support/errors.ts';
import { anyLayout } from '../support/layouts.ts';
import { NaiveGame } from './naive-game.ts';

const gameOn = (...rows) => new Game(parseLayout(rows.join('\n')));
const play = (game, action, row, column) => game.play({ action, cell: cellAt(game.position, row, column) });
const symbols = (position) => Array.from(position.cells, (state) => '012345678.F?'[state]);

test('any run of moves, undos and redos goes as in a naive model', () => {
  const action = fc.constantFrom(...MOVE_ACTIONS, 'open', 'flag', 'chord', 'undo', 'redo');
  const moves = fc.array(fc.tuple(action, fc.nat()), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(anyLayout(), moves, (layout, script) => {
      const [game, model] = [new Game(layout), new NaiveGame(layout)];
      for (const [action, pick] of script) {
        const before = symbols(game.position);
        const move = { action, cell: pick % before.length };
        const [{ changed, refusal }] = [game, model].map((each) =>
          action.endsWith('do') ? each[action]() : each.play(move),
        );
        const after = symbols(game.position);
        expect([after, game.status]).toEqual([model.state.shown, model.status]);
        expect([...changed].sort((a, b) => a - b)).toEqual(
          model.cells.filter((cell) => before[cell] !== after[cell]),
        );
        if (!refusal && action !== 'undo') expect(symbols(game.previousPosition())).toEqual(before);
        const flags = after.filter((symbol) => symbol === 'F').length;
        expect(game.minesLeft).toBe(game.status === 'won' ? 0 : layout.mines - flags);
      }
    }),
  );
});

describe('faults that console Minesweepers are known for', () => {
  test('numbers on the last row and column are right', () => {
    const game = gameOn('*..*', '....', '..*.');
    for (let cell = 0; cell < 12; cell++) if (!game.layout.mineAt[cell]) game.play({ action: 'open', cell });
    expect(positionRows(game.position)).toEqual(['.11.', '1222', '01.1']);
  });

  test('0 mines is a win', () => {
    for (const rows of [['.'], ['...', '...']]) {
      const game = gameOn(...rows);
      expect(game.status).toBe('playing');
      play(game, 'open', 1, 1);
      expect(game.status).toBe('won');
    }
  });

  test('1000×1000 with one mine in the middle opens in one move', () => {
    const size = { width: 1000, height: 1000 };
    const game = new Game(makeLayout(size, [centreOf(size)]));
    expect(play(game, 'open', 1, 1).changed.length).toBe(999_999);
    expect(game.status).toBe('won');
  });

  test('a wrongly flagged cell that a flood went round can be unflagged and opened', () => {
    const game = gameOn('....', '....', '...*');
    play(game, 'flag', 1, 2);
    play(game, 'open', 3, 1);
    expect(positionRows(game.position)).toEqual(['0F00', '0011', '001.']);
    expect(play(game, 'open', 1, 2).refusal).toBe('flagged');
    play(game, 'unflag', 1, 2);
    play(game, 'open', 1, 2);
    expect(game.status).toBe('won');
  });
});

test('flagging every mine does not win', () => {
  const game = gameOn('*.');
  play(game, 'flag', 1, 1);
  expect(game.status).toBe('playing');
});

test('each move that changes nothing says why', () => {
  const game = gameOn('.*.', '...', '..*');
  play(game, 'open', 3, 1);
  const moves = [
    ['open', 3, 1],
    ['flag', 3, 1],
    ['unflag', 1, 1],
    ['chord', 1, 1],
    ['chord', 2, 2],
    ['chord', 3, 1],
  ];
  expect(moves.map((move) => play(game, ...move).refusal)).toEqual([
    'already-open',
    'already-open',
    'already-marked',
    'not-open',
    'flag-count',
    'nothing-to-open',
  ]);
  expect(failureOf(() => game.play({ action: 'open', cell: 9 }))).toMatchObject({
    code: 'off-board',
    cell: [4, 1],
  });
  expect(failureOf(() => game.play({ action: 'dig', cell: 0 }))).toMatchObject({
    code: 'bad-choice',
    value: 'dig',
  });
});

test('a chord that trusts a wrong flag loses, and the end shows what happened', () => {
  const game = gameOn('.*.*', '...*');
  play(game, 'open', 2, 1);
  play(game, 'flag', 1, 1);
  play(game, 'flag', 2, 4);
  play(game, 'chord', 2, 1);
  expect(Array.from({ length: 8 }, (_, cell) => faceOf(game, cell))).toEqual([
    'wrong-flag',
    'hit',
    'hidden',
    'mine',
    1,
    1,
    'hidden',
    'flagged-mine',
  ]);
});

test.each([
  [false, ['flag', 'unflag', 'flag']],
  [true, ['flag', 'question', 'unflag']],
])('with question marks %s, marks go %j', (questionMarks, expected) => {
  const game = gameOn('*.');
  const marks = expected.map(() => {
    const action = game.nextMark(0, questionMarks);
    game.play({ action, cell: 0 });
    return action;
  });
  expect(marks).toEqual(expected);
});
