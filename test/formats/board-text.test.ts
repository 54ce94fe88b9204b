import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { readContent } from '../../src/formats/content.ts';
import {
  formatLayout,
  formatPosition,
  parseLayout,
  parsePosition,
} from '../../src/formats/text/board-text.ts';
import { decodeText } from '../../src/formats/text/decode.ts';
import { toRecord } from '../../src/formats/text/record.ts';
import { formatShareCode, parseShareCode } from '../../src/formats/text/share-code.ts';
import { failureOf } from '../support/errors.ts';
import { anyLayout } from '../support/layouts.ts';

const CLEAN = 'start: 1 1\n..*.\n....\n...*\n';
const LAYOUT = makeLayout({ width: 4, height: 3 }, [2, 11], 0);
const separated = (separator) =>
  `start: 1 1\n${['..*.', '....', '...*'].map((row) => [...row].join(separator)).join('\n')}`;

test('every layout survives each of its three forms', () => {
  fc.assert(
    fc.property(anyLayout(24), (layout) => {
      expect(parseLayout(formatLayout(layout))).toEqual(layout);
      expect(parseLayout(JSON.stringify(toRecord(layout)))).toEqual(layout);
      expect(parseShareCode(formatShareCode(layout))).toEqual(layout);
    }),
  );
});

test('every position survives both of its forms', () => {
  fc.assert(
    fc.property(
      anyLayout(),
      fc.array(fc.tuple(fc.constantFrom('open', 'flag'), fc.nat())),
      (layout, moves) => {
        const game = new Game(layout);
        for (const [action, pick] of moves) game.play({ action, cell: pick % layout.mineAt.length });
        expect(parsePosition(formatPosition(game.position))).toEqual(game.position);
        expect(parsePosition(JSON.stringify(toRecord(game.position)))).toEqual(game.position);
      },
    ),
  );
});

test.each(
  Object.entries({
    'a byte order mark': Buffer.from(`\ufeff${CLEAN}`),
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
    'UTF-16 with no byte order mark': Buffer.from(CLEAN, 'utf16le'),
    'big-endian UTF-16 with none': Buffer.from(CLEAN, 'utf16le').swap16(),
    'a title in GBK': Buffer.concat([Buffer.from('d6d0cec40a', 'hex'), Buffer.from(CLEAN)]),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'blank lines and trailing spaces': `\n${CLEAN.replaceAll('\n', ' \t\n\n')}`,
    'a title': `My board, no. 2\n====\n${CLEAN}`,
    'a title as long as a row': `Test\n${CLEAN}`,
    'a title that starts like a header': `Mines from Tuesday\n${CLEAN}`,
    comments: `# ..*.\n${CLEAN}# the end`,
    'a code fence': `\`\`\`text\r\n${CLEAN}\`\`\`\r\n`,
    spaces: separated(' '),
    tabs: separated('\t'),
    commas: separated(', '),
    semicolons: separated(';'),
    "a spreadsheet's padding": 'Title,,,\n"start: 1,1",,,\n,,,\n".",".","*","."\n.,.,.,.,\n.,.,.,*',
    'a Chinese input method': 'START：１，１\n。。＊。\n。。。。\n。。。＊',
    "a word processor's ellipsis": 'start: 1 1\nmines: 2\n..*.\n….\n…*',
    'JSON on many lines, with unknown keys': JSON.stringify({ note: 'x', ...toRecord(LAYOUT) }, null, 2),
    'JSON lines': `${JSON.stringify(toRecord(LAYOUT))}\n{"rows":["*."]}\n`,
  }),
)('a layout saved with %s reads as the clean one', (_, saved) => {
  expect(parseLayout(decodeText(Buffer.from(saved), 'typed'))).toEqual(LAYOUT);
});

test.each([
  ['', { code: 'no-grid' }],
  ['Dear diary', { code: 'no-grid' }],
  ['..*.\r\n\r\n...\r\n', { code: 'ragged-row', line: 3, column: 4, found: 3, expected: 4 }],
  ['. . *\n. . . .', { code: 'ragged-row', line: 2, column: 7 }],
  ['..*.\n.x..', { code: 'bad-character', line: 2, column: 2, character: 'x' }],
  ['..x.\n.*..', { code: 'bad-character', line: 1, column: 3 }],
  ['xxxx\n.*..', { code: 'bad-character', line: 1, column: 1 }],
  ['011\n..*', { code: 'bad-character', line: 1, column: 1 }],
  ['.,,*\n.,,.', { code: 'empty-cell', line: 1, column: 3 }],
  ['mines: 3\n..*.', { code: 'count-disagrees', line: 1, column: 8, stated: 3, found: 1 }],
  ['mines: some\n..*.', { code: 'bad-header', name: 'mines', value: 'some' }],
  ['start: 2 1\n..*.', { code: 'bad-start', fault: 'off-board' }],
  ['start: 1 3\n..*.', { code: 'bad-start', fault: 'mine' }],
  ['**\n**', { code: 'bad-mines', most: 3 }],
  ['.'.repeat(1001), { code: 'bad-side', side: 'width' }],
  ['.\n'.repeat(1001), { code: 'bad-side', side: 'height' }],
  ['{"rows":\n["."] x', { code: 'bad-json', line: 2, column: 7 }],
  [
    '{\n"mines": 0,\n"rows": [\n"....",\n"....",\n],\n"width": 4\n}',
    { code: 'bad-json', line: 6, column: 1 },
  ],
  [`{\n"rows": ['.']}`, { code: 'bad-json', line: 2, column: 10 }],
  ['{"rows":[]}', { code: 'bad-field', field: 'rows' }],
  ['{"rows":["."],"start":[1]}', { code: 'bad-field', field: 'start' }],
  ['{"rows":["."],"width":2}', { code: 'field-disagrees', field: 'width', stated: 2, found: 1 }],
])('bad layout %# is refused with its cause and place', (text, failure) => {
  expect(failureOf(() => parseLayout(text))).toMatchObject(failure);
});

test('a position takes its total from the header or the caller, and either case of F', () => {
  expect(toRecord(parsePosition('mines: 2\n1f.\n1F.'))).toEqual({
    width: 3,
    height: 2,
    mines: 2,
    rows: ['1F.', '1F.'],
  });
  expect(parsePosition('mines: 2\n1..', 1).mines).toBe(1);
  expect(failureOf(() => parsePosition('1..'))).toEqual({ code: 'no-mine-total' });
  expect(failureOf(() => parsePosition('19.\n...', 1))).toMatchObject({
    code: 'bad-character',
    line: 1,
    column: 2,
  });
});

test('dots alone are a layout unless they have mines to hide', () => {
  expect(readContent(Buffer.from('...')).kind).toBe('layout');
  expect(readContent(Buffer.from('mines: 1\n...')).kind).toBe('position');
});

test('damaged text gives a board or our own error', () => {
  const forms = [
    CLEAN,
    JSON.stringify(toRecord(LAYOUT)),
    'mines: 2\n01..\n01F.',
    '   | 1 | 2\n---|---|---\n 1 | 1 |',
  ];
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'\n,.*|9"[}'));
  fc.assert(
    fc.property(fc.constantFrom(...forms), fc.nat(), fc.nat(3), junk, (form, pick, cut, inserted) => {
      const at = pick % form.length;
      failureOf(() => {
        const text = form.slice(0, at) + inserted + form.slice(at + cut);
        const { layout, position } = readContent(Buffer.from(text), '', { mines: 1 });
        const read = layout ?? position;
        expect(read.mineAt ?? read.cells).toHaveLength(read.width * read.height);
      });
    }),
    { numRuns: 2000 },
  );
});

describe('share codes', () => {
  const code = 'D1AgCBSnDjlaURMpW5WX';

  test('a released code keeps its meaning, alone, wrapped or in a link', () => {
    const rows = [
      '..*......',
      '.........',
      '*........',
      '.......*.',
      '........*',
      '......**.',
      '*........',
      '....*....',
      '*..*.....',
    ];
    for (const text of [
      code,
      ...['.', ').', '）。', '%E3%80%82', '>'].map((end) => `https://example.org/#${code}${end}`),
      ` ${code.slice(0, 9)}\n${code.slice(9)} `,
      `http://127.0.0.1:8080/play/#${code}`,
      `Share code: ${code}`,
      `分享码：${code}`,
    ]) {
      expect(toRecord(parseShareCode(text))).toEqual({ width: 9, height: 9, mines: 10, rows, start: [5, 5] });
    }
  });

  test('a code is short and needs no escaping in a URL', () => {
    const sparse = formatShareCode(makeLayout({ width: 1000, height: 1000 }, [500_500], 0));
    expect(sparse.length).toBeLessThan(25);
    expect(encodeURIComponent(sparse)).toBe(sparse);
  });

  test('any one slip is caught', () => {
    for (let at = 0; at < code.length; at++) {
      for (const damaged of [
        code.slice(0, at),
        code.slice(0, at) + code.slice(at + 1),
        `${code.slice(0, at)}7${code.slice(at + 1)}`,
      ]) {
        expect(failureOf(() => parseShareCode(damaged))?.code).toBe('bad-code');
      }
    }
  });
});
