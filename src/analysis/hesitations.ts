import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { positionsBefore, type Replay } from '../core/replay.ts';
import { hardestStep, type PatternName, type Rule } from '../solver/proof/proof.ts';
import { analyseOnce, prove } from '../solver/proof/prove.ts';
import type { ReviewedMove } from './review.ts';
import type { Cause } from './stretches.ts';

/** A long wait between two moves, put down to the move that ended it. */
export interface Hesitation {
  readonly eventIndex: number;
  /** When the wait began. */
  readonly timeMs: number;
  readonly durationMs: number;
  readonly cause: Cause;
  readonly cell: Cell;
  /** The hardest rule in the proof of `cell`; `guess` if it has none, and `unknown` if that is not settled. */
  readonly waiting: Rule | 'guess' | 'unknown';
  readonly pattern?: PatternName;
  /** `cell`, if it was certainly safe. */
  readonly safeCell?: Cell;
}

const HESITATIONS = 3;
/** A shorter wait is only the hand moving. */
const SHORTEST_MS = 200;

/** The longest first. A wasted click does not end a hesitation: some players click while they think. */
export function hesitationsIn(replay: Replay, moves: readonly ReviewedMove[]): Hesitation[] {
  const waits = moves.flatMap((move, index) => {
    const { eventIndex, timeMs, verdict, bySolver, stretch } = move;
    const before = moves[index - 1];
    const durationMs = before && !bySolver && verdict !== 'first' ? timeMs - before.timeMs : 0;
    if (durationMs < SHORTEST_MS) return [];
    return {
      eventIndex,
      timeMs: before.timeMs,
      durationMs,
      cause: stretch.cause,
      cell: stretch.cell ?? move.cell,
    };
  });
  const byLength = (one: { durationMs: number }, other: { durationMs: number }): number =>
    other.durationMs - one.durationMs;
  const longest = waits
    .sort(byLength)
    .slice(0, HESITATIONS)
    .sort((one, other) => one.eventIndex - other.eventIndex);
  const explained = Array.from(positionsBefore(replay, longest), ([wait, position]) => ({
    ...wait,
    ...proofOf(position, wait.cell),
  }));
  return explained.sort(byLength);
}

function proofOf(position: Position, cell: Cell): Pick<Hesitation, 'waiting' | 'pattern' | 'safeCell'> {
  const analysis = analyseOnce(position);
  const proof = prove(position, { target: cell, analysis });
  if (!proof) return { waiting: analysis().exact ? 'guess' : 'unknown' };
  const { rule, pattern } = hardestStep(proof);
  return { waiting: rule, pattern, safeCell: proof.steps.at(-1)?.safe.includes(cell) ? cell : undefined };
}
