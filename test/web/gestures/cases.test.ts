import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Rig } from './rig.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/**
 * Runs a script: `a↓15` puts pointer `a` down 15 px from the board's left edge, in its top row; `a→60` moves it,
 * `a↑` lifts it, `a✗` cancels it, `a?` loses it; a number waits. The board is 240 px wide, in cells of 30.
 */
function run(script, setUp = {}) {
  const rig = Object.assign(new Rig(), setUp);
  for (const step of script.split(' ')) {
    const [, id, verb, x] = /^([a-z]*)(\W?)(-?\d*)$/.exec(step);
    const at = { x: Number(x), y: 15 };
    if (id === 'shift') rig.shift(0, 5);
    else if (id === 'cover' || id === 'uncover') rig.cover(id === 'cover');
    else if (!id) rig.wait(at.x);
    else
      rig[{ '↓': 'down', '→': 'move', '↑': 'up', '✗': 'cancel', '?': 'lose' }[verb]](
        id,
        ...('↓→'.includes(verb) ? [at] : []),
      );
  }
  rig.wait(5000);
  return rig;
}

const told = (rig) => rig.heard.map((each) => each.join(' ')).join(', ');

test.each([
  ['a tap may wobble', 'a↓15 a→24 349 a↑', 'tap 0'],
  ['a long press flags while the finger is down', 'a↓15 a→24 350', 'hold 0'],
  ['a pan that comes back and rests', 'a↓15 a→26 a→15 400 a↑', ''],
  ['two thumbs that overlap', 'a↓15 60 b↓135 30 a↑ 60 b↑', 'tap 0, tap 4'],
  ['one thumb’s tap within the other’s', 'a↓15 40 b↓135 50 b↑ 20 a↑', 'tap 4, tap 0'],
  ['thumbs in turn, each overlapping', 'a↓15 70 b↓135 20 a↑ 50 a↓45 20 b↑ 70 a↑', 'tap 0, tap 4, tap 1'],
  ['a tap that overlaps a long press', 'a↓15 60 b↓135 30 a↑ 400 b↑', 'tap 0, hold 4'],
  ['a tap while the other thumb still lies on its flag', 'a↓15 400 b↓135 60 b↑ a↑', 'hold 0, tap 4'],
  ['two fingers that land together', 'a↓15 10 b↓135 60 a↑ b↑', ''],
  ['two fingers that linger', 'a↓15 50 b↓135 250 a↑ b↑', ''],
  ['a finger that takes a new grip in a pinch', 'a↓15 50 b↓135 b→160 b↑ 50 b↓135 50 b↑ a↑', ''],
  ['a pinch with the other finger off the board', 'a↓225 50 b↓250 b→300 50 a↑ b↑', ''],
  ['the same, but slow', 'b↓250 50 a↓225 500 b→300 a↑ b↑', ''],
  ['a pinch whose other finger the browser takes', 'a↓225 50 b↓250 b✗ 500 a↑', ''],
  ['a thumb that holds the phone', 'b↓300 900 a↓15 a→60 a↑ 50 a↓15 50 a↑ 50 a↓45 400 a↑', 'tap 0, hold 1'],
  ['a touch that the system takes away', 'a↓15 a✗', ''],
  ['a tap after a lift that went unheard', 'a↓15 a→60 a? 900 b↓15 50 b↑', 'tap 0'],
  ['a double tap on a sheet', 'cover a↓15 50 a↑ 150 a↓35 50 a↑', ''],
  ['a triple click on a sheet', 'cover mouse↓15 mouse↑ 100 mouse↓15 mouse↑ 100 mouse↓15 mouse↑', ''],
  ['a tap elsewhere, right after a sheet', 'cover a↓15 50 a↑ 100 a↓135 50 a↑', 'tap 4'],
  ['a tap in the same place, a little later', 'cover a↓15 50 a↑ 450 a↓15 50 a↑', 'tap 0'],
  ['a double tap on a cell', 'a↓15 50 a↑ 80 a↓15 50 a↑', 'tap 0, tap 0'],
  ['a sheet that comes and goes under a finger', 'a↓15 cover 50 uncover 50 a↑', ''],
  ['a sheet that comes while the button is down', 'mouse↓15 cover mouse↑', 'press left 0'],
  ['a board that shifts under a finger', 'a↓15 shift 400 a↑', ''],
  ['a tap on a board that has just shifted', 'shift 299 a↓15 50 a↑ 50 a↓45 50 a↑', 'tap 1'],
  ['a pen’s tip is a finger', 'pen↓15 50 pen↑ 50 pen↓45 400 pen↑ 50 pen↓15 pen→60 pen↑', 'tap 0, hold 1'],
])('%s', (_, script, heard) => {
  expect(told(run(script))).toBe(heard);
});

test.each([
  ['opens on the lift', 'a↓15 400 a↑', 'hold 0'],
  ['opens nothing before it', 'a↓15 400', ''],
  ['may turn into a pan', 'a↓15 400 a→60 a↑', ''],
  ['may turn into a pinch', 'a↓15 400 b↓135 50 a↑ b↑', ''],
])('in flag mode a resting finger %s', (_, script, heard) => {
  expect(told(run(script, { flagMode: true }))).toBe(heard);
});

test('a pinch zooms if either finger is on the board, and a drag beside the board leaves it be', () => {
  expect(run('a↓225 50 b↓250 b→300').hasZoomed).toBe(true);
  expect(run('a↓15 a→60')).toMatchObject({ hasPanned: true, hasZoomed: false });
  expect(run('a↓250 a→100')).toMatchObject({ hasPanned: false, hasZoomed: false });
});

const RIGHT_CLICK = 'press right 0, release right 0';

test.each([
  ['a pen’s side button', 'pen', [{ button: 2 }, {}], RIGHT_CLICK],
  ['the same, named as the tip', 'pen', [{ buttons: 3 }, {}], RIGHT_CLICK],
  [
    'the same, before the tip',
    'pen',
    [{ button: 2 }, { button: 0, buttons: 3 }, { buttons: 1 }, {}],
    RIGHT_CLICK,
  ],
  ['the same, after the tip', 'pen', [{}, { button: 2, buttons: 3 }, {}], RIGHT_CLICK],
  ['a pen’s eraser', 'pen', [{ button: 5, buttons: 32 }, {}], ''],
  ['Ctrl-click', 'mouse', [{ ctrl: true }, {}], RIGHT_CLICK],
  [
    'Ctrl-click in Firefox on a Mac',
    'mouse',
    [{ ctrl: true, button: 2, buttons: 1 }, { buttons: 1 }, {}],
    RIGHT_CLICK,
  ],
  [
    'the same, released as the left',
    'mouse',
    [
      { ctrl: true, button: 2, buttons: 1 },
      { button: 0, ctrl: false },
    ],
    RIGHT_CLICK,
  ],
  [
    'both buttons',
    'mouse',
    [{}, { button: 2, buttons: 3 }, { button: 0, buttons: 2 }, { button: 2 }],
    'press left 0, press right 0, release left 0, release right 0',
  ],
  ['a release that went unheard', 'mouse', [{}, { buttons: 0 }, {}], 'press left 0'],
  ['the back button', 'mouse', [{ button: 3, buttons: 8 }, {}], ''],
])('%s', (_, id, [first, ...rest], heard) => {
  const rig = new Rig();
  const at = { x: 15, y: 15 };
  rig.down(id, at, first);
  for (const event of rest.slice(0, -1)) rig.move(id, at, event);
  rig.up(id, rest.at(-1));
  rig.wait(5000);
  expect(told(rig)).toBe(heard);
});

test('the path has where each tap and long press landed, and nothing of a pan', () => {
  const { points } = run('a↓15 a→20 a↑ 500 a↓45 a→100 a↑ 500 a↓75 400 a↑');
  expect(points.map(({ x }) => x)).toEqual([15, 75]);
});
