import { describe, expect, it } from 'vitest';
import { cellAt } from '../../src/core/grid.ts';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { demine, jsonLines } from '../support/cli.ts';
import { faultsOf } from '../support/puzzle-checker.ts';

describe('demine puzzles', () => {
  it('prints fair puzzles as position records, the same for the same seed', () => {
    const print = (count) => demine(['puzzles', '--skill', '1-2', '--count', count, '--seed', 'club']).stdout;
    const records = jsonLines(print('3'));
    expect(jsonLines(print('1'))).toEqual(records.slice(0, 1));
    expect(records).toHaveLength(3);
    for (const { rows, mines, skill, window, answer } of records) {
      const position = parsePosition(rows.join('\n'), mines);
      const [[top, left], [bottom, right]] = window;
      const cells = (named) => named.map((cell) => cellAt(position, ...cell));
      const puzzle = {
        position,
        skill,
        goal: 'all',
        window: { top: top - 1, left: left - 1, height: bottom - top + 1, width: right - left + 1 },
        answer: { safe: cells(answer.safe), mines: cells(answer.mines) },
      };
      expect([skill, ...faultsOf(puzzle)]).toEqual(['1-2']);
    }
  });
});

describe('--needs', () => {
  it('is named in what generate prints, and is refused beyond the logic cap', () => {
    const [board] = jsonLines(demine(['generate', '--needs', '1-2-1', '--seed', 'a', '--json']).stdout);
    expect(board).toMatchObject({ mode: 'no-guess', needs: '1-2-1' });
    expect(demine(['play', '--needs', 'chain', '--logic', 'pair'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('The skill chain is beyond the logic "pair"'),
    });
  });
});
