import { describe, expect, test } from 'vitest';
import { DemineError } from '../../../src/core/errors.ts';
import { formatReplay } from '../../../src/formats/demine-replay.ts';
import { parseLayout } from '../../../src/formats/text/board-text.ts';
import { inlineRunner } from '../../../src/play/tasks.ts';
import { demine, scratchFile } from '../../support/cli.ts';
import { KEYS, openScreen, SMALL } from '../../support/screen.ts';

const replay = {
  layout: parseLayout(SMALL),
  player: '扫雷\x1b[2J',
  events: [
    { timeMs: 0, action: 'start', cell: 0 },
    { timeMs: 0, action: 'open', cell: 12 },
    { timeMs: 2000, action: 'open', cell: 14 },
    { timeMs: 4000, action: 'open', cell: 11 },
  ],
};

describe('the viewer', () => {
  test('opens on the summary, with the name of the player as plain text', async () => {
    const screen = await openScreen({ replay });
    expect(await screen.shows('Lost.')).toContain('Where the time went');
    expect(screen.lines[0]).toContain('扫雷\ufffd[2J');
  });

  test('plays in time with the clock, at the speed picked, and pauses', async () => {
    const screen = await openScreen({ replay });
    await screen.keys('+ ');
    screen.host.pass(1000);
    await screen.shows(/2\.00 .* 4\.00 +2×/);
    await screen.keys(' ');
    screen.host.pass(5000);
    await screen.keys('y');
    expect((await screen.board())[2]).toBe('..1.1');
  });

  test('steps both ways, giving the verdict on the move to come', async () => {
    const screen = await openScreen({ replay });
    await screen.keys(KEYS.end);
    expect((await screen.board())[2]).toBe('.!1.1');
    await screen.keys(KEYS.left.repeat(3));
    await screen.shows('Move 1 of 3. Open (3, 3): proven');
    expect((await screen.board())[2]).toBe('.....');
  });

  test('jumps to a mistake, and shows what was safe', async () => {
    const screen = await openScreen({ replay });
    await screen.keys('e');
    await screen.shows(/Move 2 of 3\. Open \(3, 5\): needless guess, risk .*\n.* was safe/);
    expect((await screen.board()).join('')).toContain('S');
  });

  test('gives the odds and the proof at any move', async () => {
    const screen = await openScreen({ replay });
    await screen.keys(KEYS.home, 'i');
    await screen.shows(/\(1\/\d\)/);
    await screen.keys('I');
    await screen.shows(/\(3, 3\).* safe/);
    await screen.keys('io');
    await screen.shows('Chance of a mine at (3, 3): 0%');
  });

  test('seeks by a click on the time bar', async () => {
    const screen = await openScreen({ replay });
    await screen.shows('Lost.');
    const { x, y } = screen.find(' 4.00');
    screen.click('left', { x: x - 1, y });
    expect((await screen.board())[2]).toBe('.!1.1');
  });

  test('keeps counters running, and plays the ZiNi solution', async () => {
    const screen = await openScreen({ replay });
    await screen.keys(KEYS.home);
    await screen.shows(/Left 0 +Right 0 +Chords 0/);
    await screen.keys('z');
    await screen.shows('The ZiNi solution');
    screen.host.pass(60_000);
    await screen.shows(/3BV \d+ /);
    expect((await screen.board()).join('')).not.toContain('.');
  });

  test('plays on from just before the losing move, as an assisted game', async () => {
    const screen = await openScreen({ replay });
    await screen.keys(KEYS.end, 'c');
    await screen.shows('It is your move');
    expect(screen.lines[0]).toContain('(3, 2)');
    await screen.keys('H ');
    expect((await screen.board())[2]).toBe('1.1.1');
    expect(screen.lines[0]).toContain('assisted');
  });

  test('is one key away once a game has ended, and not before', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('v');
    expect(screen.text).toContain('once it has ended');
    await screen.keys('jjl ', 'v');
    await screen.shows('Replay');
    await screen.keys('q');
    await screen.shows('Game over.');
  });

  test('reviews a loss from just before the losing move, and still plays it from the start', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('jjll ');
    screen.host.pass(1000);
    await screen.keys('ll ');
    screen.host.pass(1000);
    await screen.keys('hhh ', 'v');
    await screen.shows('Lost.');
    expect((await screen.board())[2]).toBe('..1.1');
    expect(screen.find('[')).toEqual({ ...screen.pointOf(3, 2), x: screen.pointOf(3, 2).x - 1 });
    await screen.keys(' ');
    expect((await screen.board())[2]).toBe('..1..');
  });

  test('takes a cancelled review up again when the summary is asked for', async () => {
    let runs = 0;
    const run = (name, input, { signal }) =>
      runs++ === 0
        ? new Promise((_, reject) =>
            signal.addEventListener('abort', () => reject(new DemineError('cancelled', {}))),
          )
        : inlineRunner.run(name, input);
    const screen = await openScreen({ replay, runner: { run } });
    await screen.shows('Esc cancels');
    await screen.keys('\x1b');
    expect(screen.text).not.toContain('Esc cancels');
    await screen.keys('v');
    await screen.shows('Lost.');
  });
});

test('demine replay without a terminal says what to use instead', () => {
  const { status, stdout, stderr } = demine(['replay', scratchFile('game.demine', formatReplay(replay))]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/terminal.*demine review/);
});
