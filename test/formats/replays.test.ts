import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { scoreReplay } from '../../src/core/score.ts';
import { readContent, readContents, replayOf } from '../../src/formats/content.ts';
import { bitPositions } from '../../src/formats/foreign/mvf-shuffle.ts';
import { failureOf } from '../support/errors.ts';
import {
  buildAvf,
  buildEvfs,
  buildMvf,
  buildOldEvf,
  buildRawvf,
  buildRmv,
  STARTED_AT,
} from '../support/foreign-files.ts';
import { mouseGame } from '../support/mouse-game.ts';
import { CLASSIC_BEGINNER, foreignReplays } from '../support/sample-files.ts';

const read = (bytes, name = '') => replayOf(readContent(bytes, name));
const actionsOf = (bytes) => read(bytes).events.map(({ action, cell }) => `${action} ${cell}`);
const text = (content) => new TextEncoder().encode(content);
const hex = (digits) => Uint8Array.from(Buffer.from(digits.replace(/\s/g, ''), 'hex'));

// 3×2 with a mine at the top right. A click on cell 0 opens all but cell 5.
const layout = makeLayout({ width: 3, height: 2 }, [2]);
const click = (button, timeMs, x, y) => [
  [`${button}c`, timeMs, x, y],
  [`${button}r`, timeMs, x, y],
];
const won = { layout, events: [...click('l', 0, 8, 8), ...click('l', 400, 40, 24)] };

describe.each([CLASSIC_BEGINNER, LEVELS.expert])('a $width×$height game', (board) => {
  const game = mouseGame(board, 'replays');

  test.each([...foreignReplays(game)])('reads move for move from %s, under any name', (name, bytes) => {
    for (const disguise of [name, name.toUpperCase(), '', 'game.mbf', 'game.evf', 'game.mvf']) {
      const content = readContent(bytes, disguise);
      expect(content.format).toBe(name.split('.').at(-1));
      expect(replayOf(content).layout).toEqual(game.layout);
      expect(replayOf(content).events).toEqual(game.moves);
    }
    const { player, startedAt } = read(bytes);
    expect(player).toBe(name === '0.75.mvf' ? undefined : 'Ada');
    expect(startedAt).toBe(/^0\.\d+\.mvf/.test(name) ? undefined : STARTED_AT);
  });
});

test.each([
  ['AVF', (game, extras) => buildAvf(game, extras)],
  ['RMV', (game, extras) => buildRmv(game, 2, extras)],
  ['MVF', (game, extras) => buildMvf(game, 2007, extras)],
  ['RAWVF', (game, { questionMarks }) => buildRawvf(game, `Marks: ${questionMarks ? 'ON' : 'Off'}`)],
])('%s says whether question marks are on, on a custom board', (_, build) => {
  const game = {
    layout,
    events: [...click('l', 0, 8, 8), ...click('r', 100, 40, 8), ...click('r', 200, 40, 8)],
  };
  expect(actionsOf(build(game, { questionMarks: true }))).toEqual(['open 0', 'flag 2', 'question 2']);
  expect(actionsOf(build(game, { questionMarks: false }))).toEqual(['open 0', 'flag 2', 'unflag 2']);
});

test('a mine loses, even on the first click, and what follows is ignored', () => {
  const replay = read(buildAvf({ layout, events: [...click('l', 0, 40, 8), ...won.events] }));
  expect(replay.events).toEqual([{ timeMs: 0, action: 'open', cell: 2 }]);
  expect(scoreReplay(replay).outcome).toBe('lost');
});

test('a replay says when its events stop before the game ends', () => {
  const stopsEarly = (events) => read(buildRawvf({ layout, events })).stopsEarly;
  expect([stopsEarly(won.events), stopsEarly(won.events.slice(0, -1))]).toEqual([undefined, true]);
});

describe('AVF', () => {
  test('opaque bytes that look like one event are not taken for the list', () => {
    expect(actionsOf(buildAvf(won, { gap: [0xee, 3, 0, 1, 0, 0, 0, 0, 0, 0xee] }))).toEqual([
      'open 0',
      'open 5',
    ]);
  });

  test('a first click in the top right is not read a byte early', () => {
    const events = [
      ['lc', 0, 300, 3],
      ['mv', 0, 298, 4],
      ['lr', 0, 297, 4],
    ];
    const game = { layout: makeLayout({ width: 20, height: 3 }, [40]), events };
    expect(actionsOf(buildAvf(game, { gap: [7, 7, 3] }))).toEqual(['open 18']);
  });

  test('a first press that is stamped a tick late takes nothing off the time', () => {
    const events = [['lc', 10, 8, 8], ['lr', 0, 8, 8], ...click('l', 400, 40, 24)];
    expect(read(buildAvf({ layout, events })).events.map(({ timeMs }) => timeMs)).toEqual([0, 400]);
  });

  test('a first click far to the right, and a name with a colon', () => {
    const wide = { layout: makeLayout({ width: 100, height: 1 }, [0]), events: click('l', 0, 1590, 8) };
    expect(read(buildAvf(wide, { name: text('Skin: me') }))).toMatchObject({
      player: 'Skin: me',
      events: [{ cell: 99 }],
    });
  });

  test("FreeSweeper's milliseconds are added", () => {
    const game = { layout, events: [...click('l', 0, 8, 8), ...click('l', 437, 40, 24)] };
    expect(scoreReplay(read(buildAvf(game, { version: 0 }))).timeMs).toBe(437);
  });
});

describe('RMV', () => {
  test('early flags are placed first', () => {
    expect(actionsOf(buildRmv(won, 1, { flags: [[2, 0]] }))).toEqual(['flag 2', 'open 0', 'open 5']);
  });

  test('a later version is refused by name', () => {
    expect(failureOf(() => read(buildRmv(won, 3)))).toEqual({
      code: 'newer-file',
      format: 'rmv',
      version: 3,
      newest: 2,
    });
  });
});

describe('EVF', () => {
  const header =
    '04 90 00 02 03 0001 10 0000 0002 00000190 5858 0000000000000000 0000000000061a80 5800 4100 00 00 0000 20';

  test('version 4 counts from the first open, across waits and events that are not the mouse', () => {
    const others = '64 0a 0000  c8 0a 2710 0000000000000000  c9 0a 2710 6100  51 0a';
    const bytes = hex(
      `${header} 0001 6d00  020000080008 033200000000 ff015e ${others} 020000200010 033200000000 00 0000`,
    );
    expect(read(bytes)).toMatchObject({
      player: 'A',
      events: [
        { timeMs: 0, cell: 0 },
        { timeMs: 440, cell: 5 },
      ],
    });
  });

  test("its own codes: an early flag, both buttons down, and a button's change of state", () => {
    const events = [
      ['rc', 0, 40, 8],
      ...click('l', 0, 8, 8),
      ['lc', 10, 24, 8],
      ['rc', 20, 24, 8],
      ['lr', 30, 24, 8],
    ];
    const codes = [8, 10, 10, 2, 9, 10];
    const bytes = buildOldEvf({ layout, events }, 3, { codeOf: (_, index) => codes[index] });
    expect(actionsOf(bytes)).toEqual(['flag 2', 'open 0', 'chord 1']);
  });

  test('a known board is marked, and recursive chords are refused by name', () => {
    expect(read(buildOldEvf(won, 3, { mode: 1 })).mode).toBe('given');
    expect(failureOf(() => read(buildOldEvf(won, 3, { mode: 11 })))).toEqual({
      code: 'other-rules',
      format: 'evf',
      mode: 11,
    });
  });

  test('a bundle gives each of its games', () => {
    const bundle = buildEvfs([buildOldEvf(won, 3), buildOldEvf(won, 3, { name: text('Bo') })]);
    expect(Array.from(readContents(bundle), (content) => replayOf(content).player)).toEqual(['Ada', 'Bo']);
  });
});

describe('MVF', () => {
  test('the key gives the known order of bits', () => {
    expect(bitPositions(56766, 5).slice(0, 8)).toEqual([0, 3, 9, 17, 27, 30, 6, 8]);
  });

  test("0.97's late first release does not shorten the game", () => {
    const events = [['lc', 0, 8, 8], ['lr', 10, 8, 8], ...click('l', 400, 40, 24)];
    expect(scoreReplay(read(buildMvf({ layout, events }, 2005))).timeMs).toBe(400);
  });
});

describe('RAWVF', () => {
  const board = 'Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n';
  const plain = `${board}Events:\n0.00 lc (8 8)\n0.00 lr (8 8)\n1.00 lc (40 24)\n1.005 lr (40 24)\n`;

  test.each([
    ['as it is', text(plain)],
    ['with CRLF, spaces and blank lines', text(plain.replaceAll('\n', ' \r\n\r\n'))],
    ['with CR alone', text(plain.replaceAll('\n', '\r'))],
    ['in capitals, with a byte order mark', text(`\ufeff${plain.toUpperCase()}`)],
    ['as UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['with decimal commas', text(plain.replaceAll('.', ','))],
    ['without Events:', text(plain.replace('Events:\n', ''))],
    [
      'annotated',
      text(
        plain
          .replace('Board:', 'RAW_3BV: 2')
          .replace('1.00 ', 'Cell opened (Number 1) 1 2\n0.5 Solved 3BV: 1 of 2\n1.00 '),
      ),
    ],
    [
      'with held buttons, scrolling and early moves',
      text(plain.replace('0.00 lc', '-0.363 mv (-2 11) (r)\n0.00 sx 3\n0.00 lc 1 1')),
    ],
    ['with a small step back', text(plain.replace('1.00 lc', '1.003 mv (1 1)\n1.00 lc'))],
    ['with larger cells', text(`SquareSize: 20\n${plain.replace('lr (40 24)', 'lr (59 39)')}`)],
  ])('reads %s, to the millisecond', (_, bytes) => {
    expect(scoreReplay(read(bytes))).toMatchObject({ outcome: 'won', timeMs: 1005 });
  });

  test('a pixel left of the board is off it', () => {
    expect(actionsOf(text(`${board}0 lc (-1 8)\n0 lr (-1 8)\n`))).toEqual([]);
  });

  test('Shift, toggled question marks and SuperClick', () => {
    const events =
      '0 lc (8 8)\n0 lr (8 8)\n1 sc (24 8)\n1 lr (24 8)\n1 lc (24 8)\n1 lr (24 8)\n2 mt\n2 rc (40 8)\n2 rr (40 8)\n3 rc (40 8)\n';
    expect(actionsOf(text(board + events))).toEqual(['open 0', 'chord 1', 'open 1', 'flag 2', 'question 2']);
    expect(actionsOf(text(`SuperClick: On\n${board}${events}`))[2]).toBe('chord 1');
  });

  test.each([
    ['2021-05-22T16:39:05', STARTED_AT],
    ['2021-05-23 00:39:05+08:00', STARTED_AT],
    [STARTED_AT / 1000, STARTED_AT],
    ['22.5.2021.16:39:05:9912', STARTED_AT + 912],
    ['last Tuesday', undefined],
  ])('the date %s', (date, startedAt) => {
    expect(read(text(`Timestamp: ${date}\n${plain}`)).startedAt).toBe(startedAt);
  });

  test.each([
    ['1.005 lr', '0.5 lr', 11, 'time-backwards', 500],
    ['1.00 lc', '1.00 ll', 10, 'event', 'll'],
    ['lc (40 24)', 'lc (40)', 10, 'syntax', '1.00 lc (40)'],
    ['00*', '0x*', 5, 'character', 'x'],
    ['00*', '00*0', 5, 'row-length', 3],
    ['Mines: 1', 'Mines: 2', 5, 'mine-count', 2],
    ['Height: 2', 'Height: two', 2, 'value', 'two'],
    ['Width: 3', 'Width: 1001', 1, 'board', '1001×2/1'],
    ['Mines: 1\n', '', 4, 'missing', 'Mines:'],
  ])('"%s" turned to "%s" is refused at line %i', (right, wrong, line, fault, value) => {
    const failure = failureOf(() => read(text(plain.replace(right, wrong))));
    expect(failure).toEqual({ code: 'damaged-file', format: 'rawvf', at: { line }, fault, value });
  });
});
