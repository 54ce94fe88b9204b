import { describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { DemineError } from '../../../src/core/errors.ts';
import { inlineRunner } from '../../../src/play/tasks.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';
import { KEYS, openScreen, SMALL } from '../../support/screen.ts';

const OPENED = ['001..', '112..', '.....', '.....'];

/** Opens every safe cell that is still covered, with the mouse. */
async function clear(screen) {
  const { position, layout } = screen.session.game;
  for (const [cell, isMine] of layout.mineAt.entries()) {
    if (!isMine && position.cells[cell] > 8)
      screen.click('left', screen.pointOf(Math.floor(cell / 5) + 1, (cell % 5) + 1));
  }
  await screen.shows('You win!');
}

describe('the keyboard', () => {
  test.each([
    ['arrows', KEYS.down + KEYS.down + KEYS.right + KEYS.right + KEYS.up + KEYS.left, '(2, 2)'],
    ['hjkl', 'jjllkh', '(2, 2)'],
    ['wasd', 'ssddwa', '(2, 2)'],
    ['jumps to an edge', 'LJ', '(4, 5)'],
    ['a jump to the next unsolved number', 'ee', '(2, 1)'],
  ])('moves the cursor by %s', async (_, keys, place) => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys(keys);
    expect(screen.lines[0]).toContain(place);
    const { x, y } = screen.pointOf(...place.match(/\d/g).map(Number));
    expect(screen.find('[')).toEqual({ x: x - 1, y });
  });

  test('tells when an input method is in the way', async () => {
    const screen = await openScreen({ layout: SMALL, language: 'zh-Hans' });
    await screen.keys('发');
    expect(screen.text).toContain('请切换到英文输入');
  });

  test('flags, chords and opens', async () => {
    const screen = await openScreen({ layout: SMALL });
    expect(await screen.board()).toEqual(OPENED);
    await screen.keys('jjlf', 'kc', 'Lj ');
    expect(await screen.board()).toEqual(['001..', '112..', '1F1.1', '.....']);
    expect(screen.text).toContain('⚑ 2');
  });

  test('says why a move changed nothing', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('j ');
    expect(screen.text).toContain('(2, 1) shows 1 but has 0 flags round it');
  });

  test('keeps the keys that are typed while the mines are laid', async () => {
    const screen = await openScreen({ request: { board: LEVELS.beginner, seed: 'a' } });
    await screen.keys(' Jf');
    await screen.shows('⚑ 9');
  });

  test('follows the settings, and tells of a binding that it cannot use', async () => {
    const screen = await openScreen({
      layout: SMALL,
      settings: { keys: { flag: ['x'], open: ['hyper+1'] } },
    });
    expect(screen.text).toContain('"hyper+1"');
    expect(screen.lines.at(-1)).toContain('Space Open  x Flag');
    await screen.keys('Jx', 'lf');
    expect((await screen.board())[3]).toBe('F....');
  });

  test('takes a move back and makes it again', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ', 'u');
    expect(await screen.board()).toEqual(OPENED);
    expect(screen.lines[0]).toContain('assisted');
    await screen.keys('U');
    expect((await screen.board())[3]).toBe('1....');
  });
});

describe('the mouse', () => {
  test('presses a cell, follows the drag, and opens on release', async () => {
    const screen = await openScreen({ layout: SMALL });
    screen.press('left', screen.pointOf(3, 2));
    expect((await screen.board())[2]).toBe('.o...');
    expect(screen.text).toContain(':o');
    screen.drag(screen.pointOf(3, 3));
    expect((await screen.board())[2]).toBe('..o..');
    screen.release('left', screen.pointOf(3, 3));
    expect((await screen.board())[2]).toBe('..1..');
  });

  test.each([
    ['off the board', (screen) => screen.release('left', screen.find('Quit'))],
    [
      'after the window lost the focus',
      (screen) => {
        screen.type('\x1b[O');
        screen.release('left', screen.pointOf(3, 2));
      },
    ],
  ])('opens nothing when let go %s', async (_, letGo) => {
    const screen = await openScreen({ layout: SMALL });
    screen.press('left', screen.pointOf(3, 2));
    letGo(screen);
    expect(await screen.board()).toEqual(OPENED);
  });

  test.each([
    ['a left click', ['-right', '+left', '-left']],
    ['a middle click', ['-right', '+middle', '-middle']],
    ['left then right', ['-right', '+left', '+right', '-left', '-right']],
    ['right then left', ['-right', '+right', '+left', '-right', '-left']],
    ['the 1.5 click', ['+left', '-left', '-right']],
  ])('flags on the press, and chords by %s', async (_, steps) => {
    const screen = await openScreen({ layout: SMALL });
    screen.press('right', screen.pointOf(3, 2));
    expect((await screen.board())[2]).toBe('.F...');
    for (const step of steps)
      screen[step[0] === '+' ? 'press' : 'release'](step.slice(1), screen.pointOf(2, 2));
    expect((await screen.board())[2]).toBe('1F1..');
  });

  test('flags with the left button in flag mode', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('m');
    screen.click('left', screen.pointOf(3, 2));
    expect((await screen.board())[2]).toBe('.F...');
    expect(screen.lines[0]).toContain('Flag mode');
  });

  test("a double click on the footer's New gives up no game; a second thought does", async () => {
    const screen = await openScreen({ layout: SMALL });
    const clickNew = () => screen.click('left', screen.find('New game'));
    await screen.keys('J ');
    clickNew();
    clickNew();
    expect((await screen.board())[3]).toBe('1....');
    screen.host.pass(1000);
    clickNew();
    await vi.waitFor(async () => expect(await screen.board()).toEqual(Array(4).fill('.....')));
  });

  test('works the footer and the face', async () => {
    const screen = await openScreen({ layout: SMALL });
    screen.click('left', screen.find('Hint'));
    await screen.shows('assisted');
    screen.click('left', screen.find(':)'));
    expect(await screen.board()).toEqual(Array(4).fill('.....'));
  });
});

describe('help from the solver', () => {
  test('a hint lights its clues at the second press, and begins its frames at the third', async () => {
    const screen = await openScreen({ layout: 'start: 1 1\n...\n...\n*.*\n...' });
    const underlined = () =>
      screen.cells.flat().filter((cell) => cell.isUnderline() && /\d/.test(cell.getChars()));
    await screen.keys('i');
    await screen.shows('assisted');
    expect(underlined()).toEqual([]);
    await screen.keys('i');
    await screen.shows('Look at');
    expect(underlined().length).toBeGreaterThan(0);
    expect((await screen.board(3))[2]).toBe('...');
    await screen.keys('i');
    await screen.shows('These numbers make a 1-2-1.');
    await screen.keys('i');
    await screen.shows('This 1 puts exactly one mine in A.');
    expect(screen.text).toMatch(/ 3 .*A {2}A/);
    await screen.keys(',');
    await screen.shows('(1/4)');
    await screen.keys('I');
    await screen.shows('(3, 2) is safe.');
    expect((await screen.board(3))[2][1]).toBe('S');
    await screen.keys(' ');
    expect((await screen.board(3))[2]).toBe('.2.');
    expect(underlined()).toEqual([]);
  });

  test('a hint too long for the window can be read to its end', async () => {
    const layout = 'start: 1 1\n...\n...\n*.*\n...';
    const [roomy, cramped] = [
      await openScreen({ layout, columns: 40, rows: 40 }),
      await openScreen({ layout, columns: 40, rows: 10 }),
    ];
    await roomy.keys('I');
    await cramped.keys('I');
    await roomy.shows('(4/4)');
    await cramped.shows('(4/4)');
    const pages = Number(/i › 1\/(\d+)/.exec(cramped.text)[1]);
    const read = [];
    for (let page = 0; page < pages; page++) {
      read.push(...cramped.lines.slice(7, 9).map((line) => line.replace(/i › .*/, '')));
      await cramped.keys('i');
    }
    const start = roomy.find('(4/4)').y;
    expect(read.join('').replaceAll(' ', '')).toBe(roomy.lines.slice(start, -1).join('').replaceAll(' ', ''));
  });

  test('the odds give the figure for the cursor, and follow each move', async () => {
    const screen = await openScreen({ layout: 'start: 1 1\n...\n.*.\n...\n..*' });
    await screen.keys('o', 'l');
    await screen.shows('Chance of a mine at (1, 2): 33.3%');
    await screen.keys(' ', 'l');
    await screen.shows('Chance of a mine at (1, 3): 0%');
    await screen.keys('o');
    expect(screen.text).not.toContain('Chance');
  });

  test('the solver plays on in sight until a key stops it, and can finish the game', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('!');
    await screen.shows('The solver is playing');
    await screen.keys('n');
    expect(screen.text).not.toMatch(/The solver is playing|Give up/);
    await screen.keys('!');
    expect(await screen.shows('You win!')).toContain('assisted');
  });

  test('the solver lets go as soon as its guess ends the game', async () => {
    const screen = await openScreen({ layout: 'start: 1 1\n..*\n...' });
    await screen.keys('!');
    await screen.shows('Game over');
    await screen.keys('u');
    expect(screen.session.game.status).toBe('playing');
  });

  test('slow work shows its progress, leaves the keys alive, and can be cancelled', async () => {
    const run = (name, input, { signal, onProgress }) =>
      name === 'generate'
        ? new Promise((_, reject) => {
            onProgress(0.4);
            signal.addEventListener('abort', () => reject(new DemineError('cancelled', {})));
          })
        : inlineRunner.run(name, input);
    const screen = await openScreen({ request: { board: LEVELS.beginner }, runner: { run } });
    await screen.keys(' ');
    await screen.shows(/Laying the mines.* 40% +Esc cancels/);
    await screen.keys('K');
    await screen.shows('(1, 5)');
    await screen.keys('\x1b');
    await screen.shows('Open every safe cell');
    expect(screen.session.started).toBe(false);
  });
});

describe('the end of a game', () => {
  test('a win cannot be undone', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.settled();
    await clear(screen);
    await screen.keys('u');
    expect(screen.text).toMatch(/You win!.*This game has ended/s);
    expect(screen.session.assisted).toBe(false);
  });

  test('a loss shows the mines, and keeps the safe move for the player to find', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('jjl ');
    await screen.shows(/Game over\.\n.*another cell was safe/);
    const board = (await screen.board()).join('');
    expect(
      board
        .replace(/[^*!S]/g, '')
        .split('')
        .sort()
        .join(''),
    ).toBe('!**');
    await screen.keys('x');
    await screen.shows('You lost a game here, and need not have.');
    await screen.keys('\x1b');
    await screen.shows('Game over.');
  });

  test('a loss names the wrong flag that a chord trusted', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('jjf', 'k ');
    await screen.shows(/flag.*\(3, 1\)/);
    expect((await screen.board())[2]).toMatch(/^X!/);
  });

  test('a win gives the time, the rates and the record', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ');
    screen.host.pass(4000);
    await clear(screen);
    expect(await screen.shows('New best time!')).toMatch(
      /Time 4\.00 s, 3BV \d+, 3BV\/s \d\.\d\d, efficiency \d+%/,
    );
  });
});

describe('the clock', () => {
  test('runs from the first open, and a pause stops it and hides the board', async () => {
    const screen = await openScreen({ layout: SMALL });
    screen.host.pass(9000);
    await screen.keys('J ');
    screen.host.pass(3000);
    await screen.keys('p');
    screen.host.pass(60_000);
    expect(await screen.board()).toEqual(Array(4).fill('.....'));
    await screen.keys('f');
    expect(await screen.board()).toEqual([...OPENED.slice(0, 3), '1....']);
    expect(screen.text).toContain('0:03');
  });

  test('ticks with no input, and saves as it goes', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ');
    screen.host.pass(7000);
    await screen.shows('0:07');
    // What kill -9 would leave: the files as they are, and no locks.
    const next = await openScreen({ store: memoryStore(memoryDisk(Object.fromEntries(screen.store.files))) });
    expect(await next.shows('Your saved game is back')).toContain('0:07');
  });

  test('stands still under the help', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ', '?');
    screen.host.pass(5000);
    await screen.keys('q');
    expect(screen.session.clockRunning).toBe(true);
    expect(screen.text).toContain('0:00');
  });
});
