import { describe, expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { Gestures } from '../../src/core/gestures.ts';
import { makeLayout } from '../../src/core/layout.ts';

// 4×3 with mines on 0 and 11. Cell 5 is open and shows 1; its neighbours are 0 1 2, 4 6 and 8 9 10.
const NUMBER = 5;
const BUTTONS = { l: 'left', r: 'right', m: 'middle', s: 'left' };

/** Runs a script such as `lc5 mv6 lr6`, where `-` is off the board, and plays the moves that it makes. */
function mouse(script, options = {}) {
  const game = new Game(makeLayout({ width: 4, height: 3 }, [0, 11]));
  game.start(NUMBER);
  const gestures = new Gestures(game, options);
  const moves = [];
  for (const step of script.split(' ')) {
    const cell = step[2] === '-' ? undefined : Number(step.slice(2));
    let move;
    if (step === 'cancel') gestures.cancel();
    else if (step.startsWith('mv')) gestures.move(cell);
    else if (step[1] === 'c') move = gestures.press(BUTTONS[step[0]], cell, step[0] === 's');
    else move = gestures.release(BUTTONS[step[0]], cell);
    if (!move) continue;
    game.play(move);
    moves.push(`${move.action} ${move.cell}`);
  }
  return { moves: moves.join(', '), pressed: gestures.pressed, gestures };
}

describe('moves', () => {
  test.each([
    ['a press alone opens nothing', 'lc1', ''],
    ['the release opens where it happens', 'lc1 mv2 lr2', 'open 2'],
    ['a release off the board cancels', 'lc1 lr-', ''],
    ['a press from off the board still opens', 'lc- lr1', 'open 1'],
    ['a release without a press is ignored', 'lr1 rr1 mr5', ''],
    ['a flag goes on with the press', 'rc0', 'flag 0'],
    ['a second right click takes it off', 'rc0 rr0 rc0 rr0', 'flag 0, unflag 0'],
    ['left then right chords once, on either release', 'lc5 rc5 lr5 rr5 lc5 rc5 rr5 lr5', 'chord 5, chord 5'],
    [
      'an idle right press that becomes a chord is no click',
      'rc5 lc5 lr5 rr5 rc5 lc5 rr5 lr5',
      'chord 5, chord 5',
    ],
    ['an idle right click is one', 'rc5 rr1', 'flag 5'],
    ['the 1.5 click', 'rc0 mv5 lc5 rr5 lr5', 'flag 0, chord 5'],
    ['the left release after a chord opens nothing', 'lc5 rc5 rr5 mv11 lr11 lc1 lr1', 'chord 5, open 1'],
    ['holding one button chords with each click of the other', 'lc5 rc5 rr5 rc5 rr5 lr5', 'chord 5, chord 5'],
    ['a right press while left is held marks nothing', 'lc1 rc1 rr- lr1', ''],
    ['the middle button chords', 'mc1 mr5', 'chord 5'],
    ['Shift makes one left click a chord', 'sc5 lr5 lc1 lr1', 'chord 5, open 1'],
    ['a left click on a number is a wasted open', 'lc5 lr5', 'open 5'],
    ['cancelling forgets the buttons', 'rc5 lc5 cancel lr5 rr5 lc1 lr1', 'open 1'],
  ])('%s', (_, script, moves) => {
    expect(mouse(script).moves).toBe(moves);
  });

  test('left-click chording applies to open cells only', () => {
    expect(mouse('lc5 lr5 lc1 lr1', { leftChord: true }).moves).toBe('chord 5, open 1');
  });

  test('question marks join the cycle', () => {
    expect(mouse('rc0 rr0 rc0 rr0 rc0 rr0', { questionMarks: true }).moves).toBe(
      'flag 0, question 0, unflag 0',
    );
  });

  test('in flag mode the left button marks and chords, and never opens', () => {
    const options = { flagMode: true, leftChord: true };
    expect(mouse('lc0 lr0 lc5 lr11 lc5 lr5', options).moves).toBe('flag 0, chord 5');
  });

  test('it tells which buttons are down', () => {
    const { gestures } = mouse('lc1 mc1 lr-');
    expect([gestures.isDown('left'), gestures.isDown('middle')]).toEqual([false, true]);
  });
});

describe('cells that look pressed', () => {
  const block = [1, 2, 4, 6, 8, 9, 10];

  test.each([
    ['the held cell follows the drag', 'lc1 mv2', {}, [2]],
    ['none off the board', 'lc1 mv-', {}, []],
    ['none without a button', 'mv1', {}, []],
    ['not a flag', 'rc0 rr0 lc0', {}, []],
    ['the block of both buttons, less flags', 'rc0 mv5 lc5', {}, block],
    ['the block of the middle button', 'rc0 rr0 mc5', {}, block],
    ['the block of a left-click chord', 'rc0 rr0 lc5', { leftChord: true }, block],
    ['none once the chord is made', 'lc5 rc5 rr5 mv1', {}, []],
    ['none after cancelling', 'lc1 cancel', {}, []],
  ])('%s', (_, script, options, pressed) => {
    expect(mouse(script, options).pressed).toEqual(pressed);
  });
});
