import { describe, expect, test } from 'vitest';
import { runTrial, trialAt } from '../../scripts/fuzz/trial.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { readContent } from '../../src/formats/content.ts';
import { csvHeader, csvLine } from '../../src/formats/csv.ts';
import { MAX_ACTIONS } from '../../src/formats/faults.ts';
import { decodeName } from '../../src/formats/names.ts';
import { failureOf } from '../support/errors.ts';
import { buildAvf, buildRawvf } from '../support/foreign-files.ts';
import { sampleFiles } from '../support/sample-files.ts';

const files = [...sampleFiles('bad input')];
const text = (content) => new TextEncoder().encode(content);
const layout = makeLayout({ width: 3, height: 2 }, [2]);

test('mutated files are read or get our own error', () => {
  const results = Array.from({ length: 6000 }, (_, index) => runTrial(trialAt(files, 'quick', index)));
  expect([...new Set(results)]).toEqual(expect.arrayContaining(['read', 'truncated-file', 'damaged-file']));
});

// MVF before 0.97 has no count, so its first part is a valid, shorter game; AVF's end is free text.
test.each(files.filter(([name]) => /\.(rmv|evf|mbf|abf|avf)$|^\d+\.mvf$/.test(name)))(
  '%s, cut anywhere, is refused under its format and with a place',
  (name, bytes) => {
    const format = name.split('.').at(-1);
    const end = format === 'avf' ? Buffer.from(bytes).indexOf('cs=') + 20 : bytes.length;
    for (let length = 1; length < end; length += length < 120 ? 1 : 7) {
      const failure = failureOf(() => readContent(bytes.subarray(0, length), name));
      expect(failure, `at ${length}`).toMatchObject({ format, at: { byte: expect.any(Number) } });
    }
  },
);

test.each([
  ['nothing', [], 'empty-file'],
  ['blank lines', text('\n \n'), 'empty-file'],
  ['a picture', [0x89, ...text('PNG\r\n\x1a\n\0\0\0\rIHDR')], 'is-a-picture'],
  ['an archive', text('PK\x03\x04\x14\0\0\0'), 'unknown-format'],
  ['prose', text('# Notes\n\nSee [the rules](rules.md), 2 pages.\n`v1.0`\n'), 'unknown-format'],
  ['a grid with a slip', text('..x\n*..\n'), 'bad-character'],
  ['a byte over the limit', new Uint8Array(32 * 2 ** 20 + 1), 'too-large'],
  [
    'JSON that would fill the memory',
    text(`{"rows":[${'[],'.repeat(2 * MAX_ACTIONS)}[]]}`),
    'too-many-actions',
  ],
])('%s is refused', (_, bytes, code) => {
  expect(
    failureOf(() => readContent(bytes instanceof Uint8Array ? bytes : Uint8Array.from(bytes)))?.code,
  ).toBe(code);
});

test('a replay with too many clicks is refused', () => {
  const start = new TextDecoder().decode(buildRawvf({ layout, events: [] }));
  const bytes = text(start + '0 rc (0 0)\n'.repeat(MAX_ACTIONS + 1));
  expect(failureOf(() => readContent(bytes))).toEqual({ code: 'too-many-actions', most: MAX_ACTIONS });
});

describe('names', () => {
  const latin1 = (content) => Buffer.from(content, 'latin1');

  test.each([
    ['小明 é', text('小明 é')],
    ['中文', latin1('\xd6\xd0\xce\xc4')],
    ['Li李', latin1('Li\xc0\xee')],
    ['张玥 abc', latin1('\xd5\xc5\xab\x68 abc')],
    ['a中文b', latin1('a\xd6\xd0\xce\xc4b')],
    ['Jürgen Müller', latin1('J\xfcrgen M\xfcller')],
    ['Conceição', latin1('Concei\xe7\xe3o')],
    ['Muñoz Šimon', latin1('Mu\xf1oz \x8aimon')],
    ['Kamiński', latin1('Kami\xf1ski')],
    ['Michał Gołąb', latin1('Micha\xb3 Go\xb3\xb9b')],
    ['Jiří', latin1('Ji\xf8\xed')],
    ['Иван Петров', latin1('\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2')],
    ['a\ufffd[2J\ufffdb\ufffdc', text(' a\x1b[2J\u009bb\u202ec\0\0')],
  ])('%s is guessed', (name, bytes) => {
    expect(decodeName(bytes)).toBe(name);
  });

  test('an overlong one is cut once, and then survives UTF-8', () => {
    const name = decodeName(latin1('\xe9'.repeat(2000)));
    expect([name.length, decodeName(text(name))]).toEqual([256, name]);
  });

  test('an encoding can be given, and must exist', () => {
    const bytes = buildAvf(
      {
        layout,
        events: [
          ['lc', 0, 0, 0],
          ['lr', 0, 0, 0],
        ],
      },
      { name: [0xa4, 0xa4, 0xa4, 0xe5] },
    );
    expect(readContent(bytes, '', { encoding: 'big5' }).replay.player).toBe('中文');
    expect(failureOf(() => readContent(bytes, '', { encoding: 'big6' }))?.code).toBe('unknown-encoding');
  });
});

describe('CSV', () => {
  test.each([
    ['=1+1', "'=1+1"],
    ['  @SUM(A1)', "'  @SUM(A1)"],
    ['-2+3', "'-2+3"],
    ['＝1', "'＝1"],
    ['a;+1', `"a;'+1"`],
    ['\t=1\r\n', '\ufffd=1\ufffd\ufffd'],
    ['say "hi", you', '"say ""hi"", you"'],
    ['a-b', 'a-b'],
  ])('%j stays text', (value, field) => {
    expect(csvLine([value])).toBe(field);
  });

  test('other values are written plainly', () => {
    expect(csvLine([-1.5, true, null, undefined, ''])).toBe('-1.5,true,,,');
    expect([csvHeader(['a'], false), csvHeader(['a'], true)]).toEqual(['a', '\ufeffa']);
  });
});
