import { expect, test } from 'vitest';
import { readContent } from '../../src/formats/content.ts';
import { isStrayText } from '../../src/web/stray-text.ts';

const isStray = (text) =>
  isStrayText(readContent(new TextEncoder().encode(text), '', { allowNoTotal: true }));

test.each(['...', '.', '..*', '...\n...\n...', '*..\n*..', '121'])('%j is stray', (text) => {
  expect(isStray(text)).toBe(true);
});

test.each(['..*\n...\n...', '121\n...', 'D1AgCBSnDjlaURMpW5WX'])('%j is a board', (text) => {
  expect(isStray(text)).toBe(false);
});
