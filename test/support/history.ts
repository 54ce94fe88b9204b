import { withRanks } from '../../src/analysis/ranking.ts';
import { LEVELS } from '../../src/core/board.ts';

/** Summaries of games a minute apart: unassisted Beginner wins on new boards, but for the fields given. */
export function historyOf(...games) {
  const summaries = games.map((fields, index) => {
    const startedAt = new Date(2026, 2, 1, 14, index).getTime();
    return {
      id: `game${index}`.padEnd(10, 'x'),
      ...LEVELS.beginner,
      mode: 'no-guess',
      outcome: 'won',
      timeMs: 20_000,
      assisted: false,
      startedAt,
      endedAt: startedAt + 50_000,
      bbbv: 20,
      solvedBbbv: 20,
      clicks: 25,
      events: 25,
      fingerprint: String(index),
      ...fields,
    };
  });
  return withRanks(summaries);
}
