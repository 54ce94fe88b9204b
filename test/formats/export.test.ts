import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { FLAG, HIDDEN, QUESTION } from '../../src/core/position.ts';
import { scoreReplay } from '../../src/core/score.ts';
import { gameOf, readContent } from '../../src/formats/content.ts';
import { MOUSE } from '../../src/formats/mouse/recording.ts';
import { writeContent } from '../../src/formats/write.ts';
import { failureOf } from '../support/errors.ts';
import { buildAvf, buildRawvf, STARTED_AT } from '../support/foreign-files.ts';
import { mouseGame } from '../support/mouse-game.ts';

const layout = makeLayout({ width: 4, height: 3 }, [2, 11]);
const ours = (events, extra = {}) => ({
  kind: 'replay',
  format: 'demine',
  replay: { layout, events, ...extra },
});
const through = (content, format) => readContent(writeContent(content, format));
const boardOf = (content) =>
  gameOf(content).position.cells.map((state) => (state === QUESTION ? HIDDEN : state));
const pathOf = ({ recording: { track } }) =>
  Array.from({ length: track.length }, (_, at) => [
    track.kinds[at],
    track.times[at],
    track.xs[at],
    track.ys[at],
  ]);

/** `open 0, undo` as events a second apart. */
function eventsOf(script) {
  return script.split(', ').map((step, index) => {
    const [action, cell] = step.split(' ');
    return { timeMs: index * 1000, action, ...(cell && { cell: Number(cell) }) };
  });
}

describe.each(['evf', 'rawvf'])('as %s', (format) => {
  test("another program's game keeps its mouse path, name and date", () => {
    const name = [0xd6, 0xd0, 0xce, 0xc4];
    const source = readContent(buildAvf(mouseGame(LEVELS.intermediate, 'export'), { name }));
    const copy = through(source, format);
    expect(pathOf(copy)).toEqual(pathOf(source));
    expect(copy.replay).toEqual({
      ...source.replay,
      player: '中文',
      startedAt: STARTED_AT,
      program: copy.replay.program,
    });
  });

  test('the path outlasts a stay in our own format', () => {
    const source = readContent(buildAvf(mouseGame(LEVELS.intermediate, 'export', 5)));
    const { events, path } = through(through(source, 'demine'), format).replay;
    expect(path.times.length).toBeGreaterThan(4 * events.length);
    expect({ events, path }).toEqual({ events: source.replay.events, path: source.replay.path });
  });

  test.each([
    { mode: 'no-guess' },
    { mode: 'opening' },
    { mode: 'safe' },
    { mode: 'given', variant: 'cheat' },
    { mode: 'no-guess', variant: 'weak-no-guess' },
    { variant: 'weak-guessable' },
  ])('keeps the mode %o, in our own format too', (rules) => {
    const { mode, variant } = through(through(ours(eventsOf('open 0'), rules), format), 'demine').replay;
    expect({ mode, variant }).toEqual(rules);
  });

  test('our own game keeps every click and its time, even a long wait', () => {
    const events = eventsOf('open 0, open 0, flag 1, flag 2, open 2, unflag 2, flag 2, chord 1, chord 9');
    events.push({ timeMs: 200_000, action: 'chord', cell: 6 });
    expect(through(ours(events), format).replay.events).toEqual(events);
  });

  test('a chord is made with two buttons', () => {
    const kinds = pathOf(through(ours(eventsOf('open 0, flag 2, chord 1')), format)).map(([kind]) => kind);
    expect(kinds.slice(-4)).toEqual([MOUSE.lc, MOUSE.rc, MOUSE.lr, MOUSE.rr]);
  });

  test.each([
    ['a start', 'start 0, open 3, open 6, open 7', 'won'],
    [
      'question marks',
      'open 0, flag 6, question 6, open 6, flag 3, question 3, unflag 3, open 3, open 7',
      'won',
    ],
    ['an undo and a redo', 'open 3, undo, open 0, open 6, open 6, undo, hint, redo, open 3, open 7', 'won'],
    ['a loss, undone and then won', 'open 0, open 2, undo, open 3, open 6, open 7', 'lost'],
  ])('a game with %s ends the same way', (_, script, outcome) => {
    const source = ours(eventsOf(script));
    const score = scoreReplay(through(source, format).replay);
    expect([scoreReplay(source.replay).outcome, score.outcome]).toEqual([outcome, outcome]);
    expect(score.timeMs).toBe(outcome === 'won' ? source.replay.events.at(-1).timeMs : 1000);
  });

  test('any game that is never lost leaves the same board', () => {
    const cell = fc.integer({ min: 0, max: 11 });
    const step = fc.oneof(
      cell.filter((at) => !layout.mineAt[at]).map((at) => `open ${at}`),
      fc.tuple(fc.constantFrom('flag', 'question', 'unflag', 'chord'), cell).map((move) => move.join(' ')),
      fc.constantFrom('undo', 'redo', 'pause'),
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 40, size: 'max' }), (steps) => {
        const source = ours(eventsOf(steps.join(', ')));
        fc.pre(scoreReplay(source.replay).outcome !== 'lost');
        expect(boardOf(through(source, format))).toEqual(boardOf(source));
      }),
    );
  });

  test('what the format cannot say is clicked again along the same path', () => {
    const clicks = [
      ['l', 8, 8],
      ['r', 40, 8],
      ['l', 24, 8],
      ['r', 56, 8],
      ['r', 56, 8],
      ['r', 56, 8],
      ['r', 56, 40],
    ];
    const events = clicks.flatMap(([button, x, y], index) => [
      [`${button}c`, index * 100, x, y],
      [`${button}r`, index * 100, x, y],
      ['mv', index * 100 + 20, x + 1, y],
    ]);
    const source = readContent(buildRawvf({ layout, events }, 'Marks: On\nSuperClick: On'));
    const copy = through(source, format);
    expect([6, 3, 11].map((at) => boardOf(copy)[at])).toEqual([2, HIDDEN, FLAG]);
    expect(pathOf(copy)).toContainEqual([MOUSE.mv, 220, 25, 8]);
  });

  test('a game with help is marked as played on a known board', () => {
    const modes = ['open 0', 'open 0, hint'].map(
      (script) => through(ours(eventsOf(script)), format).replay.mode,
    );
    expect(modes).toEqual(['safe', 'given']);
  });
});

test('RAWVF is written with 16 pixels to a cell, the only size that some readers know', () => {
  const events = [
    ['lc', 0, 23, 47],
    ['lr', 0, 23, 47],
  ];
  const copy = through(readContent(buildRawvf({ layout, events }, 'SquareSize: 24')), 'rawvf');
  expect(pathOf(copy).at(-1)).toEqual([MOUSE.lr, 0, 15, 31]);
  expect(copy.replay.events).toEqual(eventsOf('open 4'));
});

describe('EVF 4', () => {
  test('is laid out as specified, with the official and fair bits clear', () => {
    const events = [
      ['lc', -50, 8, 8],
      ['lr', 0, 8, 8],
      ['mv', 10, -5, 8],
      ['lc', 350, 40, 24],
      ['lr', 400, 40, 24],
    ];
    const { recording, replay } = readContent(
      buildRawvf({ layout: makeLayout({ width: 3, height: 2 }, [2]), events }),
    );
    const bytes = writeContent({ kind: 'replay', replay, recording: { ...recording, startedAt: 1 } }, 'evf');
    const expected = `04 90 00 02 03 0001 10 0000 0002 00000190 5858 00000000000003e8 0000000000061e68
      44656d696e6500 41646100 00 00 0000 20 0000
      02 00 0008 0008  03 32 0000 0000  01 0a 0028 0018  ff 0154  02 00 fff8 fff8  03 32 0000 0000  00 0000`;
    expect(Buffer.from(bytes).toString('hex')).toBe(expected.replace(/\s/g, ''));
  });

  test.each([
    ['safe', 0],
    ['opening', 4],
    ['no-guess', 5],
  ])('numbers the mode %s as %i', (mode, number) => {
    expect([...writeContent(ours(eventsOf('open 0'), { mode }), 'evf').subarray(8, 10)]).toEqual([0, number]);
  });

  test('names the program that first recorded a converted game', () => {
    const copy = through(readContent(buildAvf(mouseGame(LEVELS.beginner, 'export'))), 'evf');
    expect(copy.recording.program).toBe('Minesweeper Arbiter 0.52.3');
  });

  test('refuses a side over 255 and a game of 50 days, which RAWVF takes', () => {
    const wide = ours(eventsOf('open 0'), { layout: makeLayout({ width: 256, height: 1 }, [1]) });
    const slow = ours([...eventsOf('open 0'), { timeMs: 50 * 86_400_000, action: 'open', cell: 2 }]);
    for (const [content, what] of [
      [wide, 'side'],
      [slow, 'time'],
    ]) {
      expect(failureOf(() => writeContent(content, 'evf'))).toMatchObject({ code: 'cannot-hold', what });
      expect(through(content, 'rawvf').replay.events).toEqual(content.replay.events);
    }
  });
});
