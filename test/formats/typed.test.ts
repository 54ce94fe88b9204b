import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { readContent, readContents } from '../../src/formats/content.ts';
import {
  formatLayout,
  formatPosition,
  parsePosition,
  parseReading,
} from '../../src/formats/text/board-text.ts';
import { decodeText } from '../../src/formats/text/decode.ts';
import { toRecord } from '../../src/formats/text/record.ts';
import { readLinesOrFaults } from '../../src/formats/text/streamed-lines.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { describeNotes } from '../../src/messages/reading/index.ts';
import { failureOf } from '../support/errors.ts';
import { anyLayout } from '../support/layouts.ts';

const entries = (text) => [...readContents(Buffer.from(text), '', { mines: null, prefer: 'position' })];
const rowsOf = ({ layout, position }) => toRecord(position ?? layout).rows.join('/');
const codesOf = ({ notes }) => notes.map(({ code }) => code).join(' ');

describe('a grid as people post it', () => {
  test.each([
    ['? beside . for 0', '..1??\n..1??\n..1??', '001../001../001..', 'signs maybe-covered'],
    ['rows of # that look like comments', '# # # # #\n# # # # #\n1 F 2 F 1', '...../...../1F2F1', 'signs'],
    ['rows of - that look like rules', '-----\n-----\n1F2F1\n11211', '...../...../1F2F1/11211', 'signs'],
    ['a row that starts with #', '# 1 0\n1 1 0', '.10/110', 'signs'],
    ['x', 'x x x x\n1 1 1 1\n0 0 0 0', '..../1111/0000', 'signs'],
    ['a first row like the header of a .mine file', '1x2x1\n11211', '1.2.1/11211', 'signs'],
    ['_ and H', '_1H\n_1H', '01./01.', 'signs'],
    ['* for a known mine', '121\n*.*', '121/F.F', 'signs'],
    ['emoji', '⬜⬜1️⃣🟦\n1️⃣1️⃣2️⃣🟦\n🚩🟦🟦🟦', '001./112./F...', 'signs'],
    ['dark and light squares', '⬛⬛⬛\n1️⃣1️⃣⬛\n⬜1️⃣⬛\n⬜1️⃣⬛\n⬜1️⃣1️⃣', '.../11./01./01./011', 'signs'],
    ['a Chinese input method', '雷数：１\n口口口\n１１旗', '.../11F', 'signs'],
    ['spaces for 0', '  1##\n112##\n#####', '001../112../.....', 'signs'],
    ['spaces for 0, spaced', '# 1\n1 1\n    1 1\n    1 #', '.100/1100/0011/001.', 'signs'],
    ['spaces for 0 down an edge', '  1??\n  1??', '001../001..', 'signs'],
    ['an empty line for a row of 0', '#1\n11\n\n  11\n  1#', '.100/1100/0000/0011/001.', 'signs joined'],
    ['an indent, which touches covered cells', '    ###\n    121', '.../121', 'signs'],
    ['empty fields for 0', ',,1,?\n,,1,?', '001./001.', 'signs'],
    ['empty fields for covered', '0,1,,\n0,1,F,', '01../01F.', 'signs'],
    ["a spreadsheet's empty margin", ',,,\n,0,1,.\n,0,1,.', '01./01.', 'blank-edge'],
    ['decimals', '0.0,1.0,#\n0.0,1.0,#', '01./01.', 'signs'],
    ['a comma after each row', '01..,\n01..,', '01../01..', ''],
    ['a 0 in the corner of the labels', '0 1 2 3\n1 # # #\n2 1 2 1', '.../121', 'signs labels labels'],
    ['a size and a date for titles', '2026-03-01\nmines: 1\n30x16\n1..', '1..', 'left-out'],
    ['a rule above the header', '---\nmines: 1\n1..', '1..', 'left-out'],
    ['a row like a size', '1x1\n111', '1.1/111', 'signs'],
    ['a comment among the rows', '1..\n...\n# here\n...\n...', '1../.../.../...', 'joined'],
    ['the marks of a quotation', '> ###\n> 121', '.../121', 'signs'],
    ['a table', '| 1 | # |\n|---|---|\n| 1 | # |', '1./1.', 'signs'],
    ['a frame', '+---+\n|  1|\n|112|\n|###|\n+---+', '001/112/...', 'signs'],
    ['labels on two sides', '  1 2 3\n1 # # #\n2 1 2 1', '.../121', 'signs labels labels'],
    ['labels from 0, with bars', '  | 0 | 1\n0 | . | 1\n1 | . | 1', '.1/.1', 'labels labels'],
    ['letters for labels', ',A,B,C\n1,.,.,.\n2,1,2,1', '.../121', 'labels labels'],
    ['labels over blank zeros', '  a b c d\n1     1 x\n2     1 x', '001./001.', 'signs labels labels'],
    ['row labels alone', '1: ...\n2: 121', '.../121', 'labels'],
    ['a ruler', '123456789012\n............\n111111111111', '............/111111111111', 'labels'],
    ['labels all round', '  A B\n3 . 1 3\n2 . 1 2\n1 . 1 1\n  A B', '.1/.1/.1', 'labels labels'],
    ['a row that counts up', '123\n...', '123/...', 'maybe-labels'],
    ['. and ? as marks', '1?.\n...', '1../...', 'not-zero'],
    ['. and ? beside a 0', '01?\n01.', '01./01.', ''],
    ['. beside x for a mine', '1x.\n11.', '1../11.', 'signs not-zero'],
    ['a title and a plea', 'Stuck\n-----\n1....\n\nAny help?', '1....', 'left-out'],
    ['a row turned into a comment', '# 01..\n01..\n01..', '01../01..', 'left-out'],
    ['a comment', '# my game\n01..', '01..', ''],
    ['a blank line under each row', '###\n\n121\n\n121\n\n###', '.../121/121/...', 'signs joined'],
  ])('is read with %s', (_, text, rows, notes) => {
    expect(entries(text).map((entry) => [rowsOf(entry), codesOf(entry)])).toEqual([[rows, notes]]);
    for (const language of LANGUAGES) {
      expect(describeNotes(entries(text)[0].notes, language).join()).not.toMatch(/undefined|object/);
    }
  });

  test.each([
    ['n/a,1,.,.\n0,1,F,.\n0,1,.,.', { code: 'bad-character', line: 1, character: 'n/a' }],
    ['0,1,F,.\n0,1,.,.\nn/a,1,.,.', { code: 'bad-character', line: 3, character: 'n/a' }],
    ['01..\nsee below\n01..', { code: 'bad-character', line: 2 }],
    ['121 # top row\n...', { code: 'bad-character', line: 1 }],
    ['about 0,1,#\n0,1,#', { code: 'bad-character', line: 1 }],
    ['0,10,#\n00,1,#', { code: 'bad-character', line: 1, column: 3, character: '10' }],
    [',1,#\n0,1,#', { code: 'empty-cell', line: 1, column: 1 }],
    ['# # # #\n1 F 2 F 1', { code: 'ragged-row', line: 2 }],
    ['----\n1F2F1', { code: 'ragged-row', line: 2 }],
    ['A B C D\n0 1 .\n0 1 .', { code: 'ragged-row', found: 3, expected: 4 }],
    ['0,1,,#\n0,1,#,#', { code: 'empty-cell', line: 1 }],
    ['⬜1️⃣⬛\n⬜1️⃣⬛', { code: 'two-readings', signs: ['⬜', '⬛'] }],
    [`1..${' '.repeat(20_000)}..`, { code: 'long-line', line: 1 }],
    ['continues: up\n1.', { code: 'bad-header', name: 'continues' }],
    ['3x2x2\n121\nHHH\nHHH\nHHH', { code: 'damaged-file', fault: 'extra-row', at: { line: 4 } }],
  ])('number %# is refused with its cause', (text, failure) => {
    expect(failureOf(() => entries(text))).toMatchObject(failure);
  });

  test('the note on two readings names both signs', () => {
    expect(describeNotes(entries('..1??')[0].notes, 'en')).toEqual([
      'Read as 5×1: "?" is covered, "." is 0.',
      'If "." is a covered cell too, write "." in place of each "?".',
    ]);
  });

  test('a partial position survives both of its forms, and is never taken for a whole one', () => {
    const { position } = parseReading('continues: left, top\nmines: 99\n1.\n1F', {});
    expect(toRecord(position)).toMatchObject({ mines: null, continues: ['top', 'left'], rows: ['1.', '1F'] });
    for (const text of [formatPosition(position), JSON.stringify(toRecord(position))]) {
      expect(parseReading(text, {}).position).toEqual(position);
      expect(failureOf(() => parsePosition(text, 1)).code).toBe('partial-grid');
    }
  });
});

describe('several grids', () => {
  test.each([
    ['mines: 1\n1..\n...\n\nmines: 2\n...\n..1', ['1../...', '.../..1']],
    ['mines: 1\n1..\nmines: 2\n..1', ['1..', '..1']],
    ['1..\n...\n\n...\n..1', ['1../...', '.../..1']],
    ['# one\n1..\n...\n# two\n...\n..1', ['1../...', '.../..1']],
    ['1..\n...\n===\n...\n..1', ['1../...', '.../..1']],
    ['Monday\n1..\n\nTuesday\n..1', ['1..', '..1']],
    ['```\n1..\n```\n```\n..1\n```', ['1..', '..1']],
    ['mines: 1\n1..\n...\n\n...\n..1', ['1../.../.../..1']],
  ])('%j', (text, grids) => {
    expect(entries(text).map(rowsOf)).toEqual(grids);
  });

  test('a total under each grid is that of its own', () => {
    const text = '1..\n...\nmines: 1\n\n...\n..1\nmines: 2';
    expect([...readContents(Buffer.from(text))].map(({ position }) => position.mines)).toEqual([1, 2]);
  });

  test('any layouts that are printed one after another come back', () => {
    const tall = anyLayout(12).filter(({ height, start }) => height > 1 && start !== undefined);
    fc.assert(
      fc.property(fc.array(tall, { minLength: 1, maxLength: 4 }), (layouts) => {
        const text = layouts.map(formatLayout).join('\n');
        expect([...readContents(Buffer.from(text))].map(({ layout }) => layout)).toEqual(layouts);
      }),
    );
  });

  test('a reader of one says that there are more', () => {
    const text = 'mines: 1\n1..\n\nmines: 1\n..1';
    expect(codesOf(readContent(Buffer.from(text)))).toBe('only-first');
    expect(failureOf(() => parsePosition(text))).toEqual({ code: 'several-grids', line: 5 });
  });
});

describe('nothing is misread in silence', () => {
  const played = fc
    .tuple(anyLayout(12), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }))
    .map(([layout, picks]) => {
      const game = new Game(layout);
      const cells = picks.map((pick) => pick % layout.mineAt.length);
      for (const cell of cells) game.play({ action: layout.mineAt[cell] ? 'flag' : 'open', cell });
      return toRecord(game.position).rows;
    });
  const style = fc.record({
    covered: fc.constantFrom(...'.#?x-_H■', '🟦'),
    zero: fc.constantFrom('0', '.', ' '),
    flag: fc.constantFrom('F', '*', '🚩'),
    between: fc.constantFrom('', ' ', ',', '\t', ' | '),
    isLabelled: fc.boolean(),
  });
  const typed = (rows, { covered, zero, flag, between, isLabelled }) => {
    const signs = { '.': covered, 0: covered === '.' ? '0' : zero, F: flag };
    const lines = rows.map((row) => Array.from(row, (sign) => signs[sign] ?? sign).join(between));
    if (!isLabelled) return lines.join('\n');
    const top = Array.from(rows[0], (_, column) => 'ABCDEFGHIJKL'[column]).join(between);
    return [`    ${top}`, ...lines.map((line, row) => `${String(row + 1).padStart(2)}: ${line}`)].join('\n');
  };
  /** A position that shows what its signs mean: it has a number, a covered cell and some room. */
  const isTelling = (rows) =>
    rows.length > 3 && rows[0].length > 3 && /[1-8]/.test(rows.join('')) && rows.join('').includes('.');

  test('a played position in any style is read as it is', () => {
    fc.assert(
      fc.property(played.filter(isTelling), style, (rows, chosen) => {
        const text = `mines: 1\n${typed(rows, chosen)}`;
        expect(entries(text).map(rowsOf), text).toEqual([rows.join('/')]);
      }),
      { numRuns: 400 },
    );
  });

  test('of any lines, each sign is read, or else there is a note or a refusal', () => {
    const line = fc.string({ unit: fc.constantFrom(...'0112..##--?xF*,  |'), maxLength: 7 });
    fc.assert(
      fc.property(fc.array(line, { maxLength: 5 }), (lines) => {
        let read = [];
        failureOf(() => {
          read = entries(lines.join('\n'));
        });
        if (
          read.length === 0 ||
          read.some(({ notes }) => notes.some(({ code }) => /left-out|labels/.test(code)))
        )
          return;
        // A `#` alone is an empty comment, and a run of dashes between bars is a table's rule.
        const signs = lines
          .filter((text) => !/^[\s,]*#[\s,|]*$|--\s*\||\|\s*--/.test(text))
          .join('')
          .replace(/[\s,|]/g, '');
        expect(read.map(rowsOf).join('').replaceAll('/', '').length).toBeGreaterThanOrEqual(signs.length);
      }),
      { numRuns: 2000 },
    );
  });
});

test.each([
  ['UTF-8', Buffer.from('{"id":"中文"}')],
  ['GBK', Buffer.from('{"id":"\xd6\xd0\xce\xc4"}', 'latin1')],
  ['UTF-16', Buffer.from('\ufeff{"id":"中文"}', 'utf16le')],
  ['UTF-16 with no byte order mark', Buffer.from('{"id":"中文"}', 'utf16le')],
])('%s reads the same whole and as a stream', async (name, bytes) => {
  async function* chunks() {
    if (!name.startsWith('UTF-16')) yield Buffer.from('\r\n');
    yield bytes.subarray(0, 9);
    yield bytes.subarray(9);
  }
  let last;
  for await (const line of readLinesOrFaults(chunks(), 'typed')) last = line;
  expect([last, decodeText(bytes, 'typed')]).toEqual(['{"id":"中文"}', '{"id":"中文"}']);
});
