import { describe, expect, it } from 'vitest';
import { statisticsOf } from '../../src/analysis/statistics.ts';
import { LEVELS } from '../../src/core/board.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { historyLines, historyNotes } from '../../src/terminal/records/history-view.ts';
import { statsLines } from '../../src/terminal/records/stats-view.ts';
import { textWidth } from '../../src/terminal/text-width.ts';
import { historyOf } from '../support/history.ts';

const VIEW = { language: 'en', width: 80, ascii: false };

const HISTORY = historyOf(
  { timeMs: 40_000 },
  { ...LEVELS.expert, outcome: 'lost', assisted: true, solvedBbbv: 55, bbbv: 170, timeMs: 110_000 },
  { daily: '2026-03-01' },
  { timeMs: 5000 },
);

describe('the history table', () => {
  it('fits 80 columns', () => {
    expect(historyLines(HISTORY.slice(0, 3), VIEW)).toEqual([
      'Id          Date              Board     Mode      Result  Time (s)  3BV/s',
      'game0xxxxx  2026-03-01 14:00  9×9/10    no-guess  won        40.00   0.50',
      'game1xxxxx  2026-03-01 14:01  30×16/99  no-guess  lost*     110.00   0.50',
      'game2xxxxx  2026-03-01 14:02  9×9/10    daily     won        20.00   1.00',
    ]);
  });

  it('shows the 3BV where there is room, and the result where there is little', () => {
    expect(historyLines(HISTORY, { ...VIEW, width: 100 })[2]).toContain(' 55/170 ');
    expect(historyLines(HISTORY, { ...VIEW, width: 30 })[2]).toBe('30×16/99  lost*     110.00');
  });

  it.each(LANGUAGES)('lines up in %s', (language) => {
    expect(new Set(historyLines(HISTORY, { ...VIEW, language }).map(textWidth)).size).toBe(1);
  });
});

describe('the statistics', () => {
  it('give each group its tally, records and trend', () => {
    expect(statsLines(statisticsOf(HISTORY), VIEW).slice(0, -2)).toEqual([
      'Beginner 9×9/10, no-guess',
      '  Played 3, won 3 (100%), streak 3 (best 3)',
      '            Best  Average  Last 3 wins',
      '  Time (s)  5.00    21.67  █▄▁',
      '  3BV/s     4.00     1.83  ▁▂█',
      '',
      'Expert 30×16/99, no-guess',
      '  Played 1, won 0 (0%), streak 0 (best 0)',
    ]);
  });

  it('chart only as many of the latest wins as fit', () => {
    const games = Array.from({ length: 100 }, (_, index) => ({ timeMs: index < 99 ? 9000 : 1000 }));
    const lines = statsLines(statisticsOf(historyOf(...games)), { ...VIEW, width: 47 });
    expect(lines.find((line) => line.includes('Time'))).toMatch(/ █{18}▁$/);
  });
});

describe('both views', () => {
  const linesOf = (view) => [
    ...historyLines(HISTORY, view),
    ...statsLines(statisticsOf(HISTORY), view),
    ...statsLines([], view),
  ];

  it.each(LANGUAGES)('keep within any width in %s', (language) => {
    for (let width = 1; width <= 90; width++) {
      expect(Math.max(...linesOf({ ...VIEW, language, width }).map(textWidth))).toBeLessThanOrEqual(width);
    }
  });

  it('can be drawn in ASCII alone', () => {
    expect(linesOf({ ...VIEW, ascii: true }).join('')).toMatch(/^[ -~]+$/);
  });
});

it('the history numbers the reasons why wins are not ranked, and names an imported player as text', () => {
  const games = historyOf(
    { known: 'shown' },
    { assisted: true },
    { repeat: true },
    { imported: 'avf', player: '\x1b[2J' },
  );
  const view = { ...VIEW, width: Infinity };
  expect(historyLines(games, view).slice(1).join('\n')).toMatch(
    /won \(1\).*\n.*won\*.*\n.*won \(2\).*Demine\n.*\ufffd\[2J$/,
  );
  expect(historyNotes(games, view)).toEqual([
    '* assisted',
    '(1) not ranked: mines seen before',
    '(2) not ranked: board played before',
  ]);
});
