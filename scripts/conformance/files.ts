// Board, position and replay files of other programs, against the values listed in files/expected.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DemineError } from '../../src/core/errors.ts';
import { type Content, readContent } from '../../src/formats/content.ts';
import { type FileFacts, factsOf } from '../../src/formats/facts.ts';
import { writeContent } from '../../src/formats/write.ts';
import type { Check } from './main.ts';

type Expected = Partial<FileFacts> & {
  file: string;
  valid: boolean;
  reason?: string;
  timeToleranceMs?: number;
};

const FIELDS = [
  'width',
  'height',
  'mines',
  'bbbv',
  'openings',
  'islands',
  'zini',
  'timeMs',
  'outcome',
] as const;

/** Faults that need not stop a game from being read: a name's encoding, and a game that never began. */
const HARMLESS = /not valid UTF-8|before any cell is opened/;

export const checkFiles: Check = function* (folder) {
  const list: Expected[] = JSON.parse(readFileSync(join(folder, 'files', 'expected.json'), 'utf8'));
  for (const expected of list) {
    const bytes = readFileSync(join(folder, 'files', expected.file));
    yield [expected.file, faultOf(bytes, expected)];
  }
};

function faultOf(bytes: Uint8Array, expected: Expected): string | undefined {
  try {
    const content = readContent(bytes, expected.file);
    if (!expected.valid) return HARMLESS.test(expected.reason ?? '') ? undefined : 'read, but it is invalid';
    if (content.format !== expected.format) return `taken for ${content.format}`;
    const forms: [string, Content][] = [
      ['read', content],
      ['unnamed', readContent(bytes)],
      ...exportsOf(content),
    ];
    const faults = forms.flatMap(([form, each]) =>
      differences(each, expected).map((fault) => `${form}: ${fault}`),
    );
    return faults.join('; ') || undefined;
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    return expected.valid ? error.message : undefined;
  }
}

/** The content after a trip through each format that can hold it. */
function exportsOf(content: Content): [string, Content][] {
  const formats = {
    replay: ['evf', 'rawvf', 'demine'],
    layout: ['mbf', 'tatham'],
    position: ['mine'],
  } as const;
  return formats[content.kind].map((format) => [`as ${format}`, readContent(writeContent(content, format))]);
}

function differences(content: Content, expected: Expected): string[] {
  const facts = factsOf(content);
  const isNear =
    Math.abs((facts.timeMs ?? NaN) - (expected.timeMs ?? NaN)) <= (expected.timeToleranceMs ?? 0);
  return FIELDS.filter((field) => field in expected && facts[field] !== expected[field])
    .filter((field) => field !== 'timeMs' || !isNear)
    .map((field) => `${field} is ${facts[field]}, not ${expected[field]}`);
}
