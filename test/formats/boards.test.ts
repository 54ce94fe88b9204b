import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeLayout, mineCellsOf, packMines } from '../../src/core/layout.ts';
import { FLAG, HIDDEN } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import { layoutOf, positionOf, readContent, readContents, replayOf } from '../../src/formats/content.ts';
import { formatOfName, writeContent } from '../../src/formats/write.ts';
import { failureOf } from '../support/errors.ts';
import { buildAvf } from '../support/foreign-files.ts';
import { randomLayout } from '../support/mouse-game.ts';

const read = (text, name = '', options = {}) => readContent(new TextEncoder().encode(text), name, options);
const asContent = (layout) => ({ kind: 'layout', format: 'text', layout });
const written = (content, format) => new TextDecoder().decode(writeContent(content, format));

test.each(['mbf', 'abf', 'mine', 'tatham', 'text', 'json', 'code'])(
  'any layout survives %s, unnamed',
  (format) => {
    const side = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const layout = randomLayout(
          { width, height, mines: seed % (width * height) },
          createRandom(`${seed}`),
        );
        expect(layoutOf(readContent(writeContent(asContent(layout), format)))).toEqual(layout);
      }),
      { numRuns: 60 },
    );
  },
);

test.each(['mine', 'tatham', 'text', 'json', 'code'])('%s keeps the start', (format) => {
  const layout = makeLayout({ width: 4, height: 3 }, [2, 11], 0);
  expect(layoutOf(readContent(writeContent(asContent(layout), format)))).toEqual(layout);
});

describe('MBF', () => {
  const bytes = Uint8Array.of(3, 2, 0, 2, 2, 0, 0, 1);

  test('holds x, then y; only the extension tells it from ABF', () => {
    expect(mineCellsOf(layoutOf(readContent(bytes)))).toEqual([2, 3]);
    expect(['', 'a.ABF', 'a.avf'].map((name) => readContent(bytes, name).format)).toEqual([
      'mbf',
      'abf',
      'mbf',
    ]);
  });

  test('also comes as hex', () => {
    expect(read('03 02 00 02\r\n02 00 00 01\r\n')).toEqual(readContent(bytes));
  });

  test.each([
    [[3, 2, 0, 1, 3, 0], 4, 'mine-off-board', '(1, 4)'],
    [[3, 2, 0, 2, 1, 1, 1, 1], 6, 'mine-repeated', '(2, 2)'],
    [[3, 2, 255, 255], 0, 'board', '3×2/65535'],
    [[3, 2, 0, 0, 9], 4, 'extra-data', 1],
  ])('%j is refused at byte %i', (values, byte, fault, value) => {
    const failure = failureOf(() => readContent(Uint8Array.from(values), 'a.mbf'));
    expect(failure).toEqual({ code: 'damaged-file', format: 'mbf', at: { byte }, fault, value });
  });

  test('takes a side of 255 and no more', () => {
    const write = (width) => writeContent(asContent(makeLayout({ width, height: 1 }, [254])), 'mbf');
    expect([...write(255)]).toEqual([255, 1, 0, 1, 254, 0]);
    expect(failureOf(() => write(256))).toEqual({
      code: 'cannot-hold',
      format: 'mbf',
      what: 'side',
      most: 255,
    });
  });
});

describe('Tatham IDs', () => {
  const masked = '9x9:4,4,mb071b49fbd1cb6a0d5868';

  test.each([
    masked,
    '9x9:4,4,u004000007c00010022080',
    ' 9n10a:4,4,004000007C00010022080\r\n',
    `https://example.org/puzzles/js/mines.html#${masked}`,
    `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\nCPARAMS :6:9x9n10\nDESC    :26:${masked.slice(4)}\n`,
  ])('%j is the published board', (id) => {
    const layout = layoutOf(read(id));
    expect(Buffer.from(packMines(layout)).toString('hex')).toBe('004000007c000100220800');
    expect(layout.start).toBe(40);
    expect(written(asContent(layout), 'tatham')).toBe(`${masked}\n`);
  });

  test.each([
    ['9x9n10#12345', { code: 'seed-only' }],
    ['9x9:r10,u,abcdef', { code: 'seed-only' }],
    [masked.slice(0, -1), { code: 'truncated-file', format: 'tatham' }],
    [`${masked}0`, { fault: 'extra-data' }],
    ['2x2:0,0,u8', { fault: 'start', value: '(1, 1)' }],
    ['2x2:2,0,u1', { fault: 'start', value: '(1, 3)' }],
    ['2x2:uf', { fault: 'board', value: '2×2/4' }],
    ['99999x2:uf', { fault: 'board' }],
  ])('%s is refused', (id, failure) => {
    expect(failureOf(() => read(id))).toMatchObject(failure);
  });
});

describe('.mine', () => {
  test('is a position, in which an uncovered mine is hidden', () => {
    const content = read('3x2x3\r\n1F?\r\n12H\r\nmore lines\r\n');
    expect([...positionOf(content).cells]).toEqual([1, FLAG, HIDDEN, 1, 2, HIDDEN]);
    expect(failureOf(() => layoutOf(content))).toEqual({
      code: 'wrong-kind',
      format: 'mine',
      kind: 'position',
      wanted: 'layout',
    });
  });

  test('is a layout too if it shows every mine, but not if a number disagrees', () => {
    expect(mineCellsOf(layoutOf(read('3x2x2\n1F?\n12H\n')))).toEqual([1, 2]);
    expect(read('3x2x2\n1HF\n1HF\n').layout).toBeUndefined();
  });

  test('is written from a position as it stands', () => {
    expect(written(read('mines: 2\n01..\n01F.\n'), 'mine')).toBe('4x2x2\n01HH\n01FH\n');
  });

  test.each([
    ['3x2x1\nHHH\nHxH\n', { at: { line: 3 }, fault: 'character', value: 'x' }],
    ['3x2x1\nHH\nHHH\n', { at: { line: 2 }, fault: 'row-length' }],
    ['3x2x1\nHHH\nH', { code: 'truncated-file', at: { line: 3 } }],
  ])('%j is refused', (text, failure) => {
    expect(failureOf(() => read(text))).toMatchObject({ format: 'mine', ...failure });
  });
});

describe('our own forms', () => {
  test('a title that resembles another format does not hide a grid', () => {
    for (const title of ['9x9: my board', 'Width: 3'])
      expect(read(`${title}\n..*\n...\n`).format).toBe('text');
    expect(read('..*\n...\n', 'board.mine').format).toBe('text');
  });

  test('dots alone are a layout unless a position is preferred', () => {
    expect(read('...\n...\n').kind).toBe('layout');
    expect(read('...\n...\n', '', { prefer: 'position', mines: 2 }).position.mines).toBe(2);
  });

  test('records and codes may come one a line, and a fault names its line in the file', () => {
    const boards = [[0], [1, 2]].map((mines) => asContent(makeLayout({ width: 3, height: 2 }, mines)));
    const all = (text) =>
      [...readContents(new TextEncoder().encode(text))].map((content) => content.layout.mines);
    const lines = (format) => boards.map((board) => written(board, format)).join('\n');
    expect([all(lines('json')), all(lines('code'))]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(failureOf(() => all(`${lines('json')}{"rows":7}`))).toMatchObject({ code: 'bad-field', line: 4 });
  });
});

describe('one kind from another', () => {
  test("a lost replay's position is the one before the loss", () => {
    const events = [
      [8, 8],
      [40, 8],
    ].flatMap(([x, y]) => [
      ['lc', 0, x, y],
      ['lr', 0, x, y],
    ]);
    const content = readContent(buildAvf({ layout: makeLayout({ width: 3, height: 2 }, [2]), events }));
    expect([...positionOf(content).cells]).toEqual([0, 1, HIDDEN, 0, 1, HIDDEN]);
  });

  test('a layout is a position only with a start, and never a replay', () => {
    expect([...positionOf(read('start: 1 1\n..*.\n')).cells]).toEqual([0, 1, HIDDEN, HIDDEN]);
    expect(failureOf(() => positionOf(read('..*.\n')))).toMatchObject({
      code: 'wrong-kind',
      wanted: 'position',
    });
    expect(failureOf(() => replayOf(read('..*.\n')))).toMatchObject({ code: 'wrong-kind', wanted: 'replay' });
  });

  test('a name asks for a format by its extension', () => {
    const names = ['a.EVF', 'a.b.txt', 'a.demine', 'a.avf', 'evf', 'a.evf/b'];
    expect(names.map(formatOfName)).toEqual(['evf', 'text', 'demine', undefined, undefined, undefined]);
  });
});
