// Where a game's time went: each stretch of it is put down to the click that ended it.
import type { Cell } from '../core/grid.ts';
import type { Replay } from '../core/replay.ts';
import { difficultyOf, SKILLS } from '../solver/proof/skill.ts';
import { type Click, ClickWalk } from './clicks.ts';
import type { Judge } from './judge.ts';
import { type FoundSkill, hasProof } from './skill-tracker.ts';
import { travelMs } from './travel.ts';
import { cellsOpenedBy, inSightOf, isMistake } from './verdict.ts';

/**
 * The causes that are no deduction. `flagging` is any mark but a flag on a mine that took more than single
 * numbers, `idle` the time after the last click, and `unknown` a move beyond the solver's budget.
 */
export const OTHER_CAUSES = ['flagging', 'wasted', 'opening', 'idle', 'unknown'] as const;
export const CAUSES = [...SKILLS, ...OTHER_CAUSES] as const;
export type Cause = (typeof CAUSES)[number];

export interface Stretch {
  /** The event that ended it, and when. */
  readonly eventIndex: number;
  readonly endMs: number;
  readonly durationMs: number;
  readonly cause: Cause;
  /** The cell whose skill is the cause: the one clicked, or the hardest of a chord's. */
  readonly cell?: Cell;
  /** The part that the pointer spent on its way to the click, if there is a path. The rest is thought. */
  readonly travelMs?: number;
  /** The click had help, so its time says nothing of the player. */
  readonly assisted?: true;
  /**
   * The skill that would have spared a mistake: of a blunder's mine, or of the easiest safe cell in sight of a
   * needless guess. It is `guess` if the safe cells were all elsewhere.
   */
  readonly mistake?: FoundSkill;
  readonly isBlunder?: true;
  readonly hitMine?: true;
}

/** Every stretch of a game, in order. Their durations add up to its time. */
export function stretchesOf(replay: Replay): Stretch[] {
  const walk = new ClickWalk(replay);
  const timer = new StretchTimer(replay, walk.judge);
  for (const click of walk.clicks()) timer.add(click);
  return timer.finish(walk.timeMs);
}

/** Collects the stretches during a walk. */
export class StretchTimer {
  readonly #replay: Replay;
  readonly #judge: Judge;
  readonly #stretches: Stretch[] = [];
  #startMs = 0;

  constructor(replay: Replay, judge: Judge) {
    this.#replay = replay;
    this.#judge = judge;
  }

  add(click: Click): Stretch {
    const { eventIndex, timeMs, judgement } = click;
    const { cause, cell } = this.#causeOf(click);
    const stretch: { -readonly [Key in keyof Stretch]: Stretch[Key] } = {
      eventIndex,
      endMs: timeMs,
      durationMs: timeMs - this.#startMs,
      cause,
      cell,
    };
    const travel = travelMs(this.#replay, click.cell, this.#startMs, timeMs);
    if (travel !== undefined) stretch.travelMs = travel;
    if (click.isAssisted) stretch.assisted = true;
    if (click.hitMine) stretch.hitMine = true;
    if (isMistake(judgement)) stretch.mistake = this.#skillMissed(click, cause, cell);
    if (judgement?.verdict === 'blunder') stretch.isBlunder = true;
    this.#startMs = timeMs;
    this.#stretches.push(stretch);
    return stretch;
  }

  /** `endMs` is the game's time. */
  finish(endMs: number): Stretch[] {
    const eventIndex = this.#replay.events.length - 1;
    const idle = { eventIndex, endMs, durationMs: endMs - this.#startMs, cause: 'idle' } as const;
    return idle.durationMs > 0 ? [...this.#stretches, idle] : this.#stretches;
  }

  #causeOf(click: Click): { cause: Cause; cell: Cell } {
    const { action, cell, judgement } = click;
    const { position, skills } = this.#judge;
    if (click.isWasted) return { cause: 'wasted', cell };
    if (!judgement) {
      const skill = action === 'flag' && this.#replay.layout.mineAt[cell] ? skills.flag(cell) : 'guess';
      return { cause: hasProof(skill) && skill !== 'one-number' ? skill : 'flagging', cell };
    }
    const { verdict } = judgement;
    if (click.isOpening) return { cause: 'opening', cell };
    if (verdict === 'unknown') return { cause: 'unknown', cell };
    const cells = cellsOpenedBy(position, click);
    if (verdict === 'proven') return bySkill(cells, (each) => skills.ofSafe(each))[cells.length - 1];
    const { safe, mines } = this.#judge.analysis();
    const certainMines = cells.filter((each) => mines.includes(each));
    const [easiestMine] = bySkill(certainMines, (each) => skills.ofMine(each));
    return easiestMine ?? { cause: 'guess', cell: cells.find((each) => !safe.includes(each)) ?? cell };
  }

  #skillMissed({ judgement }: Click, cause: Cause, cell: Cell): FoundSkill {
    if (judgement?.verdict !== 'blunder') {
      const { position, skills } = this.#judge;
      const near = inSightOf(position, cell, this.#judge.analysis().safe);
      return near.length > 0 ? skills.easiestOf(near) : 'guess';
    }
    // A chord can be a blunder though none of its cells is certainly a mine.
    return cause === 'guess' ? 'supposition' : (SKILLS.find((skill) => skill === cause) ?? 'unknown');
  }
}

/** The cells with their skills, from the easiest up. */
function bySkill(
  cells: readonly Cell[],
  skillOf: (cell: Cell) => FoundSkill,
): { cause: FoundSkill; cell: Cell }[] {
  const rank = (skill: FoundSkill): number => (skill === 'unknown' ? SKILLS.length : difficultyOf(skill));
  return cells
    .map((cell) => ({ cause: skillOf(cell), cell }))
    .sort((one, other) => rank(one.cause) - rank(other.cause));
}
