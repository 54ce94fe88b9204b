import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { UnmarkedPastes } from '../../../src/terminal/screen/device/pastes.ts';
import { passesReports } from '../../../src/terminal/screen/device/windows.ts';

const CODE = 'https://example.org/#D1nq-r3Zk';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the pieces is a wait. What was pasted is shown in brackets. */
function sorted(areMarkedAsARule, pieces) {
  const heard = [];
  const pastes = new UnmarkedPastes(areMarkedAsARule, {
    typed: (bytes) => heard.push(bytes.toString()),
    pasted: (text) => heard.push(`[${text}]`),
  });
  for (const piece of [...pieces, 1000]) {
    if (typeof piece === 'number') vi.advanceTimersByTime(piece);
    else pastes.feed(Buffer.from(piece));
  }
  return heard;
}

describe('where no paste is marked', () => {
  test.each([
    ['a word', ['nqr'], ['[nqr]']],
    ['a link with its line end', [`${CODE}\r`], [`[${CODE}\r]`]],
    ['a board', ['..*\r...\r'], ['[..*\r...\r]']],
    ['a letter at a time', ['n', 2, 'e', 2, 'w', 60, 'q'], ['[newq]']],
    ['cut within a character', [[0xe6, 0x89], 1, [0xab], '雷 n'], ['[扫雷 n]']],
    ['quick typing', ['j', 30, 'l', 30, ' ', 30, 'f'], ['j', 'l', ' ', 'f']],
    ['a held key', ['llllll'], ['llllll']],
    ['arrows', ['\x1b[A\x1b[C'], ['\x1b[A\x1b[C']],
  ])('%s', (_, pieces, heard) => {
    expect(sorted(false, pieces)).toEqual(heard);
  });
});

describe('where pastes are marked as a rule', () => {
  test.each([
    ['a link that is not', [CODE], [`[${CODE}]`]],
    ['a line that a program types', [`${CODE}\r`], [`[${CODE}]`, '\r']],
    ['a marked one', [`\x1b[200~${CODE}\x1b[201~`], [`\x1b[200~${CODE}\x1b[201~`]],
    ['keys bunched up by a slow link', ['jjjl lf kkh c'], ['jjjl lf kkh c']],
  ])('%s', (_, pieces, heard) => {
    expect(sorted(true, pieces)).toEqual(heard);
  });
});

test('Node passes mouse reports on Windows from 22.17 and 24.2', () => {
  const versions = ['v20.19.0', 'v22.16.9', 'v22.17.0', 'v23.11.0', 'v24.1.0', 'v24.2.0', 'v25.0.0'];
  const passing = (platform) => versions.filter((version) => passesReports({ platform, version }));
  expect(passing('win32')).toEqual(['v22.17.0', 'v24.2.0', 'v25.0.0']);
  expect(passing('linux')).toEqual(versions);
});
