// The player's own mistakes and long waits, as puzzles.
import { type Stretch, stretchesOf } from '../analysis/stretches.ts';
import { type Cell, distanceBetween } from '../core/grid.ts';
import { FLAG, HIDDEN, isOpen, type Position } from '../core/position.ts';
import { positionsBefore, type Replay } from '../core/replay.ts';
import { analyse } from '../solver/analyse.ts';
import { isVast } from '../solver/proof/prove.ts';
import { difficultyOf, SKILLS } from '../solver/proof/skill.ts';
import { SkillFinder } from '../solver/proof/skill-finder.ts';
import { Poser } from './puzzles/pose.ts';
import type { LogicPuzzle } from './puzzles/puzzle.ts';
import { withFlags } from './puzzles/real-play.ts';
import { turned, turnedCell } from './puzzles/turn.ts';
import { fitsPhone } from './puzzles/window.ts';

/** A moment of a game, at which there was a safe move to find. */
export interface Missed {
  readonly eventIndex: number;
  /** What the player did instead: lost the game, took a risk that came off, or waited so long. */
  readonly lapse: Lapse;
  readonly puzzle: LogicPuzzle;
}

export type Lapse =
  { readonly kind: 'loss' | 'risk' } | { readonly kind: 'wait'; readonly durationMs: number };

export interface MistakeOrder {
  readonly replay: Replay;
  /** Only the moment before this event. */
  readonly eventIndex?: number;
  /** One of the `TURNS`, so that a puzzle that comes back is not known by its look. */
  readonly turn?: number;
}

const MOST_MISTAKES = 3;
const MOST_WAITS = 2;
/** A long wait is several times the game's usual pause. Beyond a minute, the player was more likely away. */
const WAIT = { times: 4, leastMs: 3000, mostMs: 60_000 };
/** A safe move this close to the click is one that the player could have seen. */
const WITHIN_SIGHT = 3;
const FRAMING = { side: 7, share: 0.5 };

/** The moves that a game missed: the losing one first, then other mistakes, then the longest waits. */
export function missedIn({ replay, eventIndex, turn = 0 }: MistakeOrder): Missed[] {
  const stretches = stretchesOf(replay);
  const chosen =
    eventIndex === undefined
      ? [...mistakesAmong(stretches), ...longWaitsAmong(stretches)]
      : stretches.filter((stretch) => stretch.eventIndex === eventIndex).slice(0, 1);
  const inOrder = chosen.toSorted((one, other) => one.eventIndex - other.eventIndex);
  const puzzles = new Map<Stretch, LogicPuzzle | undefined>();
  for (const [stretch, position] of positionsBefore(replay, inOrder)) {
    if (stretch.cell === undefined || isVast(position)) continue;
    puzzles.set(stretch, puzzleNear(turned(position, turn), turnedCell(position, stretch.cell, turn)));
  }
  return chosen.flatMap((stretch) => {
    const puzzle = puzzles.get(stretch);
    return puzzle ? [{ eventIndex: stretch.eventIndex, lapse: lapseOf(stretch), puzzle }] : [];
  });
}

function mistakesAmong(stretches: readonly Stretch[]): Stretch[] {
  // Clicking about for an opening is no mistake, but once it has lost the game there is a move to find.
  const mistakes = stretches.filter(
    ({ mistake, hitMine, cause }) => mistake || (hitMine && cause === 'opening'),
  );
  return mistakes.sort((one, other) => Number(!one.hitMine) - Number(!other.hitMine)).slice(0, MOST_MISTAKES);
}

function longWaitsAmong(stretches: readonly Stretch[]): Stretch[] {
  const deductions = stretches
    // Time that went on reading a hint is no wait.
    .filter(({ assisted, mistake }) => !assisted && !mistake)
    .filter(({ cause }) => cause !== 'guess' && SKILLS.some((skill) => skill === cause))
    .sort((one, other) => other.durationMs - one.durationMs);
  const usualMs = deductions[deductions.length >> 1]?.durationMs ?? 0;
  const leastMs = Math.max(WAIT.leastMs, WAIT.times * usualMs);
  return deductions
    .filter(({ durationMs }) => durationMs >= leastMs && durationMs <= WAIT.mostMs)
    .slice(0, MOST_WAITS);
}

function lapseOf({ mistake, hitMine, durationMs }: Stretch): Lapse {
  if (hitMine) return { kind: 'loss' };
  return mistake ? { kind: 'risk' } : { kind: 'wait', durationMs };
}

/** The position keeps the player's right flags, and gets more only if its proof would not otherwise fit a phone. */
function puzzleNear(seen: Position, clicked: Cell): LogicPuzzle | undefined {
  const analysis = analyse(seen);
  const flags = analysis.mines.filter((mine) => seen.cells[mine] === FLAG);
  const position = withFlags(
    { ...seen, cells: seen.cells.map((state) => (isOpen(state) ? state : HIDDEN)) },
    flags,
  );
  const skills = new SkillFinder(position, { analysis: () => analysis, knownMines: flags });
  const target = analysis.safe.includes(clicked)
    ? clicked
    : easiestNear(position, analysis.safe, clicked, skills);
  if (target === undefined) return undefined;
  const asSeen = new Poser(position).anySafeCell(target, FRAMING);
  if (asSeen && fitsPhone(asSeen.window)) return asSeen;
  const flagged = withFlags(position, skills.provableWith('one-number').mines);
  return new Poser(flagged).anySafeCell(target, FRAMING);
}

function easiestNear(
  position: Position,
  safe: readonly Cell[],
  clicked: Cell,
  skills: SkillFinder,
): Cell | undefined {
  const distance = (cell: Cell): number => distanceBetween(position, cell, clicked);
  const nearest = safe.toSorted((one, other) => distance(one) - distance(other));
  const inSight = nearest.filter((cell) => distance(cell) <= WITHIN_SIGHT);
  const difficulty = (cell: Cell): number => difficultyOf(skills.skillOf(cell));
  return (inSight.length > 0 ? inSight : nearest).sort(
    (one, other) => difficulty(one) - difficulty(other),
  )[0];
}
