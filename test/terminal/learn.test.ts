import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { learnText } from '../../src/messages/learn/index.ts';
import { textWidth } from '../../src/terminal/text-width.ts';
import { demine, scratchFolder } from '../support/cli.ts';
import { KEYS, openScreen } from '../support/screen.ts';

describe('the full screen', () => {
  test('offers the first lesson once, and comes back to the game', async () => {
    const screen = await openScreen();
    await screen.shows('Press g to learn it in two minutes');
    await screen.keys('g');
    await screen.shows(/How to play +1 of 7/);
    await screen.keys('kkhh ', 'jll ');
    await screen.shows('Opening one loses the game');
    await screen.keys(' ', 'f', 'l ', 'lf', 'jhhh ', 'll ', 'j ', 'kl ', 'jj ', 'h ');
    await screen.shows('you won');
    await screen.keys(' ');
    await screen.shows('Lesson done');
    await screen.keys('\r');
    await screen.shows('Open every safe cell');
    expect(screen.text).not.toContain('Press g');
    await screen.keys('g');
    await screen.shows(/Up next: One number[\s\S]*✓ How to play/);
  });

  test.each(['en', 'zh-Hans', 'zh-Hant'])(
    'has room in 80 columns for what it says of practice and the run, in %s',
    (language) => {
      const { practise, run } = learnText[language].abouts;
      const besideTheName = 80 - 24;
      for (const about of [practise(0), practise(120), run(undefined), run(45)])
        expect(textWidth(about)).toBeLessThanOrEqual(besideTheName);
    },
  );

  test('has the logic cap and the needed skill in its menu, and keeps them at peace', async () => {
    const screen = await openScreen({ request: { board: LEVELS.beginner, logic: 'single' } });
    await screen.keys('\x1b');
    await screen.shows(/Hardest logic +‹ One number ›/);
    while (!/›Must need/.test(screen.text)) await screen.keys(KEYS.down);
    await screen.keys(KEYS.right, KEYS.right);
    await screen.shows(/Hardest logic +‹ Any ›\s+›Must need +‹ 1-1 ›/);
    await screen.keys('\x1b');
    await screen.shows('no-guess, needs 1-1');
  });
});

describe('the plain game', () => {
  test('takes a lesson by typed lines, keeps it, and leaves the history empty', () => {
    const home = scratchFolder();
    const moves = [
      'f 4 2',
      '4 3',
      '9 9',
      'c 5 2',
      '',
      '4 2',
      '5 3',
      '5 1',
      '',
      'f 4 4',
      '3 4',
      '5 1',
      '4 5',
      '',
    ];
    const { stdout, status } = demine(['learn', '--plain', '--lesson', 'clicks'], {
      home,
      input: `${moves.join('\n')}\n1\n`,
    });
    expect(stdout.match(/Cleared in \d clicks|off the board|Lesson done|Saving clicks - done/g)).toEqual([
      'off the board',
      'Cleared in 3 clicks',
      'Cleared in 3 clicks',
      'Cleared in 4 clicks',
      'Lesson done',
      'Saving clicks - done',
    ]);
    expect([status, demine(['history', '--json'], { home }).stdout]).toEqual([0, '']);
  });

  test('has the logic cap and the needed skill in its menu, and keeps them for the next run', () => {
    const home = scratchFolder();
    demine(['--plain'], { home, input: '4\n5\n2\n4\n6\n4\n0\n' });
    expect(demine(['--plain'], { home, input: '0\n' }).stdout).toContain(
      'logic up to Two numbers - needs 1-2',
    );
  });

  test('reads a puzzle out for a screen reader', () => {
    const { stdout } = demine(['learn', '--announce', '--lesson', '1-2-2-1'], { input: '\n' });
    expect(stdout).toContain('Row 3, column 1: 1; columns 2 to 3: 2; column 4: 1.');
    expect(stdout).not.toContain('---|');
  });
});
