import type { Board } from './board.ts';
import { classicLevelOf } from './classic-levels.ts';
import type { Score } from './score.ts';

/** What speed players compare besides time and 3BV/s. Each is `null` until time has passed and 3BV is solved. */
export interface SpeedFigures {
  /** The time that the whole board would take at this pace. */
  readonly estimatedMs: number | null;
  /** Lower is better for these two. */
  readonly rqp: number | null;
  readonly qg: number | null;
  /** Higher is better, on one scale for the three classic levels. Other boards have none. */
  readonly stnb: number | null;
}

const QG_POWER = 1.7;
const STNB_SCALES = [36, 162, 435];

export function speedFiguresOf(
  board: Board,
  score: Pick<Score, 'timeMs' | 'bbbv' | 'solvedBbbv' | 'freeBbbv'>,
): SpeedFigures {
  const { timeMs, freeBbbv } = score;
  const bbbv = score.bbbv - freeBbbv;
  const solvedBbbv = score.solvedBbbv - freeBbbv;
  if (timeMs === 0 || solvedBbbv === 0) return { estimatedMs: null, rqp: null, qg: null, stnb: null };
  const seconds = timeMs / 1000;
  const qg = seconds ** QG_POWER / solvedBbbv;
  const level = classicLevelOf(board);
  return {
    estimatedMs: Math.round((timeMs * bbbv) / solvedBbbv),
    rqp: seconds ** 2 / solvedBbbv,
    qg,
    stnb: level < 0 ? null : (STNB_SCALES[level] / qg) * Math.sqrt(solvedBbbv / bbbv),
  };
}
